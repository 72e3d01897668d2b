#include "seat/journey/today_view.h"

#include "seat/journey/stars.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

/* The part of `row` between two shares of its width. */
static struct rect part_of(const struct scene *scene, struct rect row, float from, float to)
{
    return scene_mirror(
        scene,
        rect_at(row.x + row.w * from, row.y + row.h * 0.1f, row.w * (to - from), row.h * 0.8f),
        row);
}

/* `rank` is 0 for a visit that has none. */
static void draw_row(int rank, struct ranked_visit visit, bool lit, struct rect row,
                     struct scene *scene)
{
    argb ink = lit ? ink_on(scene, scene->colours->accent) : scene->colours->text;
    if (lit)
        draw_rounded_gradient(scene->canvas, row, row.h * 0.3f,
                              colour_mix(scene->colours->accent, WHITE, 0.25f),
                              scene->colours->accent);
    if (rank > 0)
        draw_centred(scene, phrase_format("%d", rank).text, part_of(scene, row, 0.03f, 0.18f),
                     row.h * 0.5f, ink);
    draw_avatar(scene, visit.avatar, part_of(scene, row, 0.19f, 0.46f));
    draw_star_count(scene, visit.stars, rect_inset(part_of(scene, row, 0.5f, 0.97f), row.h * 0.06f),
                    ink);
}

void today_draw_panel(const struct today *today, struct ranked_visit own, struct rect room,
                      struct scene *scene)
{
    int own_place = today_place_of(today, own.avatar);
    bool adds_own = own_place < 0 && own.stars > 0;
    float padding = room.w * 0.04f;
    float pitch = floorf((room.h - 2 * padding) / (TODAYS_PLACES + 1.2f + (float)adds_own));
    room.h = 2 * padding + pitch * ((float)(today->count + adds_own) + 1.2f);
    draw_panel(scene, room, pitch * 0.45f);
    struct rect row =
        rect_at(room.x + padding, room.y + padding, room.w - 2 * padding, pitch * 1.1f);
    draw_picture(scene, scene_pictures(scene)->trophy.picture, part_of(scene, row, 0.02f, 0.24f));
    draw_label(scene, scene_string(scene, "dialog.today"), part_of(scene, row, 0.28f, 0.98f),
               (struct label_style){pitch * 0.5f, scene->colours->text, .alignment = ALIGN_START});
    row = rect_at(row.x, row.y + pitch * 1.2f, row.w, pitch * 0.94f);
    for (int place = 0; place < today->count; place++) {
        draw_row(place + 1, place == own_place ? own : today->best[place], place == own_place, row,
                 scene);
        row.y += pitch;
    }
    if (adds_own)
        draw_row(0, own, true, row, scene);
}

void today_draw_strip(const struct today *today, struct rect room, float along, struct scene *scene)
{
    float side = room.h;
    float pitch = side * 1.22f;
    int count = min_int(today->count, (int)((room.w - side * 1.1f) / pitch));
    float width = side * 1.1f + pitch * (float)count;
    struct rect strip =
        rect_snapped(rect_at(room.x + (room.w - width) * (along + 1) / 2, room.y, width, side));
    draw_panel(scene, strip, side * 0.36f);
    draw_picture(scene, scene_pictures(scene)->trophy.picture,
                 scene_mirror(scene,
                              rect_inset(rect_at(strip.x, strip.y, side, side), side * 0.14f),
                              strip));
    for (int place = 0; place < count; place++) {
        struct rect cell = scene_mirror(
            scene, rect_at(strip.x + side + pitch * (float)place, strip.y, pitch, side), strip);
        draw_avatar(scene, today->best[place].avatar,
                    rect_at(cell.x, cell.y + side * 0.04f, cell.w, side * 0.58f));
        draw_star_count(scene, today->best[place].stars,
                        rect_around(point_at(rect_centre(cell).x, cell.y + side * 0.78f),
                                    side * 0.9f, side * 0.4f),
                        scene->colours->text);
    }
}
