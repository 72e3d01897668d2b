#include "seat/album/key_views.h"

#include "seat/album/die_cut.h"
#include "seat/album/passport_view.h"
#include "seat/album/stickers.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

void draw_album_icon(const struct control *control, struct scene *scene, struct rect room)
{
    (void)control;
    float side = min_float(room.w, room.h);
    struct point centre = rect_centre(room);
    draw_picture(scene, scene_pictures(scene)->album.picture,
                 rect_around(centre, side * 1.06f, side * 1.06f));
    draw_sticker(
        scene, sticker_picture(scene->theme, 0), 0,
        rect_around(point_at(centre.x, centre.y - side * 0.08f), side * 0.86f, side * 0.86f));
}

void draw_passport_icon(const struct control *control, struct scene *scene, struct rect room)
{
    (void)control;
    struct rect card = passport_fit(room);
    passport_draw_blank(scene, card, NULL);
    struct rect first = passport_slot(card, 0, scene->mirrored);
    draw_icon(scene->canvas, ICON_ONE_PLAYER, rect_centre(first), first.h * 0.66f,
              scene->colours->passport);
    for (int part = 1; part < CODE_PARTS; part++)
        passport_draw_part(scene, example_code, part, passport_slot(card, part, scene->mirrored));
}

static struct rect draw_pill(const struct control *control, struct scene *scene)
{
    return draw_slab(scene, control->rect, control->rect.h * 0.42f, scene->colours->paper,
                     scene_pressing(scene, control->key));
}

void draw_passport_pill(const struct control *control, struct scene *scene, struct rect room)
{
    (void)room;
    struct rect face = draw_pill(control, scene);
    float padding = face.h * 0.22f;
    struct rect strip =
        rect_at(face.x + padding, face.y + face.h * 0.15f, face.h * 1.9f, face.h * 0.72f);
    struct rect words = rect_at(rect_right(strip) + padding / 2, face.y + face.h * 0.1f,
                                face.w - strip.w - 2.5f * padding, face.h * 0.8f);
    if (words.w >= face.h && label_fits(scene, control->label, words))
        draw_centred(scene, control->label, scene_mirror(scene, words, face), face.h * 0.34f,
                     ink_on(scene, scene->colours->paper));
    else
        strip.x = rect_centre(face).x - strip.w / 2;
    strip = rect_snapped(scene_mirror(scene, strip, face));
    draw_rounded(scene->canvas, strip, strip.h * 0.26f, scene->colours->passport);
    float side = floorf(strip.h * 0.74f);
    for (int part = 1; part < CODE_PARTS; part++) {
        struct rect slot = rect_snapped(rect_around(
            point_at(rect_centre(strip).x + (float)(part - 2) * side * 1.11f, rect_centre(strip).y),
            side, side));
        draw_rounded(scene->canvas, slot, side * 0.2f, scene->colours->paper);
        passport_draw_part(scene, example_code, part, slot);
    }
}

void draw_carry_on_pill(const struct control *control, struct scene *scene, struct rect room)
{
    (void)room;
    struct rect face = draw_pill(control, scene);
    float side = min_float(face.h * 0.8f, face.w * 0.44f);
    struct point centre = rect_centre(face);
    float apart = face.w * (scene->mirrored ? -0.2f : 0.2f);
    draw_picture(scene, control->subject,
                 rect_around(point_at(centre.x - apart, centre.y), side, side));
    draw_icon(scene->canvas, scene->mirrored ? ICON_PLAY_LEFT : ICON_PLAY,
              point_at(centre.x + apart * 1.1f, centre.y), side * 0.72f,
              colour_set_off(scene->colours->go, scene->colours->paper));
}
