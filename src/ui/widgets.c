#include "ui/widgets.h"

#include <stdio.h>
#include <string.h>

enum { ROLL_TIME = 220, PULSE_TIME = 700 };

float key_radius(struct rect rect)
{
    return min_float(rect.w, rect.h) * 0.23f;
}

argb key_side(argb face)
{
    bool pale = colour_contrast(face, WHITE) < 1.3f;
    return colour_mix(face, pale ? RGB(0x2c2180) : RGB(0x401800), 0.27f);
}

argb ink_on(argb background)
{
    argb ink = colour_readable(background, INK, WHITE);
    return colour_contrast(background, ink) >= 4.5f ? ink
                                                    : colour_readable(background, BLACK, WHITE);
}

void key_contents(const struct scene *scene, struct rect face, const char *text, struct rect *icon,
                  struct rect *word)
{
    struct point centre = rect_centre(face);
    float side = min_float(face.h, face.w * 1.15f);
    *icon = rect_around(point_at(centre.x, centre.y - side * 0.15f), side * 0.46f, side * 0.46f);
    *word =
        rect_around(point_at(centre.x, centre.y + side * 0.28f), face.w - side * 0.1f, side * 0.4f);
    if (!text || !scene->scale->key_words || side < 50 || !label_fits(scene, text, *word)) {
        *icon = rect_around(centre, side * 0.58f, side * 0.58f);
        *word = (struct rect){0};
    }
}

void draw_key_word(struct scene *scene, const char *word, struct rect room, argb colour)
{
    if (room.w > 0)
        draw_centred(scene, word, room, min_float(room.h * 0.56f, scene->scale->key * 0.26f),
                     colour);
}

struct rect draw_key(struct scene *scene, struct rect rect, struct target_key target,
                     struct key_look look)
{
    struct canvas *canvas = scene->canvas;
    rect = rect_snapped(rect);
    float edge = roundf(max_float(min_float(rect.h, scene->scale->key) * 0.065f, 2));
    float radius = min_float(key_radius(rect), scene->scale->key * 0.3f);
    float sunk = scene_pressing(scene, target) ? edge - 1 : 0;
    argb colour = look.colour ? look.colour : WHITE;
    argb side = key_side(colour);
    struct rect face = rect_at(rect.x, rect.y + sunk, rect.w, rect.h - edge);

    draw_shadow(canvas, rect_moved(rect_inset(rect, edge * 0.4f), 0, edge * 0.9f - sunk * 0.7f),
                radius, edge * 1.5f, scene->theme->shadow);
    draw_rounded(canvas, rect_at(rect.x, rect.y + edge, rect.w, rect.h - edge), radius, side);
    draw_rounded(canvas, face, radius, sunk > 0 ? colour_mix(colour, side, 0.3f) : colour);

    argb ink = ink_on(colour);
    struct rect icon;
    struct rect word;
    key_contents(scene, face, look.word, &icon, &word);
    struct rect inside = rect_inset(face, face.h * 0.08f);
    if (look.word && (look.icon == ICON_NONE ||
                      (look.word_first && word.w == 0 && label_fits(scene, look.word, inside)))) {
        draw_centred(scene, look.word, inside, face.h * 0.38f, ink);
        return icon;
    }
    draw_icon(canvas, look.icon, rect_centre(icon), icon.w,
              look.dimmed ? colour_mix(ink, colour, 0.62f) : ink);
    if (look.word)
        draw_key_word(scene, look.word, word, look.dimmed ? colour_mix(ink, colour, 0.3f) : ink);
    return icon;
}

void draw_language_key(struct scene *scene, struct rect rect, struct target_key target,
                       struct key_look look, const struct strings *language)
{
    const struct strings *present = scene->strings;
    scene->strings = language;
    look.word = strings_language_name(language);
    look.word_first = true;
    draw_key(scene, rect, target, look);
    scene->strings = present;
}

void draw_pulse(struct scene *scene, struct rect rect, float radius, msec since)
{
    float t = scene_effect(scene, since, (msec)2 * PULSE_TIME);
    if (t <= 0 || t >= 1)
        return;
    float beat = fmodf(t * 2, 1);
    float spread = ease_out(beat) * 18 * scene->scale->unit;
    path_rounded(canvas_path(scene->canvas), rect_inset(rect, -spread), radius + spread);
    draw_stroke(scene->canvas, 6 * scene->scale->unit, colour_faded(scene->accent, 1 - beat));
}

void draw_focus_ring(struct scene *scene, struct rect rect)
{
    /* Dark beside bright, so that it shows on every backdrop. */
    float width = max_float(roundf(4 * scene->scale->unit), 2);
    path_rounded(canvas_path(scene->canvas), rect_inset(rect, -width / 2),
                 min_float(key_radius(rect), scene->scale->key * 0.3f) + width / 2);
    draw_stroke(scene->canvas, width * 2, INK);
    draw_stroke(scene->canvas, width, RGB(0x5ce1ff));
}

void roller_set(struct roller *roller, const char *text, msec now, bool roll)
{
    if (!roll)
        roller->changed_at = LONG_AGO;
    if (strcmp(roller->text, text) == 0)
        return;
    memcpy(roller->previous, roller->text, sizeof(roller->text));
    snprintf(roller->text, sizeof(roller->text), "%s", text);
    roller->changed_at = roll ? now : LONG_AGO;
}

void draw_roller(struct scene *scene, const struct roller *roller, struct rect room, float size,
                 argb colour)
{
    float t = ease_out(scene_effect(scene, roller->changed_at, ROLL_TIME));
    if (t >= 1) {
        draw_centred(scene, roller->text, room, size, colour);
        return;
    }
    canvas_push_clip(scene->canvas, room);
    draw_centred(scene, roller->previous, rect_moved(room, 0, -room.h * t), size,
                 colour_faded(colour, 1 - t));
    draw_centred(scene, roller->text, rect_moved(room, 0, room.h * (1 - t)), size, colour);
    canvas_pop(scene->canvas);
}
