#include "seat/album/passport_view.h"

#include "base/hash.h"
#include "seat/album/passport.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

/* Widths, for a height of 1. */
#define UPRIGHT 0.72f
#define LYING 2.1f

struct rect passport_fit(struct rect room)
{
    float shape = room.w > room.h * 1.3f ? LYING : UPRIGHT;
    float height = min_float(room.h, room.w / shape);
    return rect_snapped(rect_around(rect_centre(room), height * shape, height));
}

/* Its place and size are in heights of the card, from the top at the side where reading begins. */
static struct rect part_of(struct rect card, struct rect part, bool mirrored)
{
    part = rect_at(card.x + part.x * card.h, card.y + part.y * card.h, part.w * card.h,
                   part.h * card.h);
    return mirrored ? rect_mirrored(part, card) : part;
}

struct rect passport_slot(struct rect card, int part, bool mirrored)
{
    float along = (float)(part - 1);
    struct rect slot;
    if (card.w > card.h)
        slot = part == 0 ? rect_at(0.14f, 0.17f, 0.64f, 0.64f)
                         : rect_at(0.85f + along * 0.38f, 0.35f, 0.35f, 0.35f);
    else
        slot = part == 0 ? rect_at(0.17f, 0.085f, 0.38f, 0.38f)
                         : rect_at(0.063f + along * 0.203f, 0.595f, 0.188f, 0.188f);
    slot = part_of(card, slot, mirrored);
    return rect_at(roundf(slot.x), roundf(slot.y), roundf(slot.w), roundf(slot.w));
}

/* A small card does without words. */
static void draw_words(struct scene *scene, const char *key, struct rect room, argb colour)
{
    if (key && room.h * 0.7f >= SMALLEST_TEXT && label_fits(scene, scene_string(scene, key), room))
        draw_centred(scene, scene_string(scene, key), room, room.h * 0.7f, colour);
}

static void draw_slot(struct scene *scene, struct rect slot, int part, argb edge)
{
    float radius = slot.w * (part == 0 ? 0.5f : 0.2f);
    draw_rounded(scene->canvas, rect_moved(slot, 0, slot.h * (part == 0 ? 0.025f : 0.045f)), radius,
                 edge);
    draw_rounded(scene->canvas, slot, radius, scene->colours->paper);
    for (int dot = 0; dot < part; dot++)
        draw_circle(
            scene->canvas,
            point_at(rect_centre(slot).x + ((float)dot - (float)(part - 1) / 2) * slot.w / 6,
                     rect_bottom(slot) + slot.h * 0.19f),
            slot.w * 0.052f, colour_mix(scene->colours->gold, WHITE, 0.35f));
}

void passport_draw_blank(struct scene *scene, struct rect card, const char *note)
{
    struct canvas *canvas = scene->canvas;
    bool lies = card.w > card.h;
    argb ink = ink_on(scene, scene->colours->passport);
    argb colour = colour_set_off(scene->colours->passport, ink);
    argb edge = colour_deepened(colour, 0.6f);
    float side = min_float(card.w, card.h);
    float radius = side * 0.1f;
    struct rect face = rect_at(card.x, card.y, card.w, card.h - roundf(side * 0.025f));
    draw_rounded(canvas, card, radius, edge);
    draw_rounded_gradient(canvas, face, radius, colour_mix(colour, WHITE, 0.16f),
                          colour_deepened(colour, 0.15f));
    path_rounded(canvas_path(canvas), rect_inset(face, side * 0.042f), radius * 0.66f);
    draw_stroke(canvas, max_float(side * 0.011f, 1),
                colour_mix(scene->colours->gold, WHITE, 0.35f));
    for (int part = 0; part < CODE_PARTS; part++)
        draw_slot(scene, passport_slot(card, part, scene->mirrored), part, edge);
    draw_words(
        scene, "passport.title",
        part_of(card,
                lies ? rect_at(0.85f, 0.11f, 1.11f, 0.21f) : rect_at(0.06f, 0.487f, 0.6f, 0.095f),
                scene->mirrored),
        ink);
    draw_words(
        scene, note,
        part_of(card,
                lies ? rect_at(0.85f, 0.8f, 1.11f, 0.12f) : rect_at(0.06f, 0.853f, 0.6f, 0.07f),
                scene->mirrored),
        ink);
}

void passport_draw_part(struct scene *scene, struct passport_code code, int part, struct rect slot)
{
    draw_picture(scene, code_picture(scene->theme, code_target(scene->theme, code, part)),
                 rect_inset(slot, slot.w * (part == 0 ? 0.13f : 0.08f)));
}

static float tilt_of(struct rect card, bool mirrored)
{
    return (card.w > card.h ? 0.03f : 0.06f) * (mirrored ? -1.0f : 1);
}

static void paint(struct scene *scene, struct rect area, const void *context)
{
    struct passport_code code = *(const struct passport_code *)context;
    struct rect card = passport_fit(rect_around(rect_centre(area), area.w * 0.92f, area.h * 0.92f));
    canvas_push_transform(scene->canvas,
                          transform_about(rect_centre(area), 1, tilt_of(card, scene->mirrored)));
    passport_draw_blank(scene, card, "passport.note");
    for (int part = 0; part < CODE_PARTS; part++)
        passport_draw_part(scene, code, part, passport_slot(card, part, scene->mirrored));
    canvas_pop(scene->canvas);
}

void passport_draw(struct scene *scene, struct passport_code code, struct rect room)
{
    struct rect area = passport_fit(room);
    const char *language = scene->strings->language;
    uint64_t variant = hash_bytes(hash_bytes(0, &code, sizeof(code)), language, strlen(language));
    draw_image(scene->canvas, scene_sprite(scene, paint, variant, point_at(area.w, area.h), &code),
               area, 1);
}
