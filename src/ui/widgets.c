#include "ui/widgets.h"

#include "ui/access/contrast.h"
#include "ui/sprites.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { PULSE_TIME = 700 };

float key_radius(struct rect rect)
{
    return min_float(rect.w, rect.h) * 0.27f;
}

argb ink_on(const struct scene *scene, argb background)
{
    if (scene->high_contrast)
        return contrast_ink(background);
    argb ink = colour_readable(background, scene->colours->ink, scene->colours->text);
    return colour_contrast(background, ink) >= 4.5f ? ink
                                                    : colour_readable(background, BLACK, WHITE);
}

static float outline_width(const struct scene *scene)
{
    return max_float(roundf(4 * scene->scale->unit), 2);
}

void draw_panel(struct scene *scene, struct rect rect, float radius)
{
    if (scene->high_contrast) {
        float line = outline_width(scene);
        draw_rounded(scene->canvas, rect_inset(rect, -line), radius + line, scene->colours->text);
        draw_rounded(scene->canvas, rect, radius, scene->world->panel);
        return;
    }
    argb colour = colour_set_off(scene->world->panel, scene->colours->text);
    draw_rounded(scene->canvas, rect_inset(rect, -max_float(roundf(scene->scale->unit * 1.5f), 1)),
                 radius + 1, colour_faded(WHITE, 0.16f));
    draw_rounded(scene->canvas, rect, radius, colour_faded(colour, 0.8f));
}

struct gold_star {
    struct point centre;
    float radius, shine;
    argb gold, rim;
};

static void draw_star_layers(struct canvas *canvas, const void *context)
{
    const struct gold_star *star = context;
    struct point centre = star->centre;
    float radius = star->radius;
    draw_star(canvas, point_at(centre.x, centre.y + radius * 0.07f), radius,
              colour_deepened(star->rim, 0.4f));
    draw_star(canvas, centre, radius, star->rim);
    const struct gradient_stop stops[] = {
        {centre.y - radius * 0.7f, colour_mix(star->gold, WHITE, star->shine)},
        {centre.y + radius * 0.5f, star->gold}};
    trace_star(canvas_path(canvas), point_at(centre.x, centre.y + radius * 0.012f), radius * 0.79f);
    draw_fill_gradient(canvas, (struct gradient){stops, COUNT(stops)});
}

void draw_gold_star(struct scene *scene, struct point centre, float radius, bool earned)
{
    argb gold = earned ? scene->colours->gold : colour_mix(scene->colours->shade, WHITE, 0.2f);
    struct gold_star star = {centre, radius, earned ? 0.62f : 0, gold,
                             earned ? colour_deepened(gold, 0.5f) : colour_mix(gold, WHITE, 0.2f)};
    canvas_repeat(scene->canvas, draw_star_layers, &star, sizeof(star));
}

void draw_avatar(struct scene *scene, int avatar, struct rect room)
{
    draw_picture(scene, picture_list_at(&scene_pictures(scene)->avatars, avatar), room);
}

void draw_player(struct scene *scene, int player, bool is_robot, struct rect square)
{
    const struct theme_pictures *pictures = scene_pictures(scene);
    draw_picture(scene,
                 is_robot ? pictures->robot.picture : picture_list_at(&pictures->avatars, player),
                 square);
}

/* Its line has the colour of its words, and a thinner one outside shows on a ground of that colour.
 */
static void draw_flat_slab(struct scene *scene, struct rect rect, float radius, argb colour)
{
    float line = outline_width(scene);
    float outer = roundf(line / 2);
    argb ink = contrast_ink(colour);
    draw_rounded(scene->canvas, rect_inset(rect, -outer), radius + outer, contrast_ink(ink));
    draw_rounded(scene->canvas, rect, radius, ink);
    draw_rounded(scene->canvas, rect_inset(rect, line), max_float(radius - line, 0),
                 contrast_ground(colour));
}

struct rect draw_slab(struct scene *scene, struct rect rect, float radius, argb colour, float sunk)
{
    struct canvas *canvas = scene->canvas;
    float side = min_float(rect.w, rect.h);
    float edge = roundf(max_float(min_float(side, scene->scale->key * 1.3f) * 0.07f, 2));
    float drop = roundf(sunk * (edge - 1));
    struct rect face = rect_at(rect.x, rect.y + drop, rect.w, rect.h - edge);
    if (scene->high_contrast) {
        struct rect flat = rect_inset(rect, drop);
        draw_flat_slab(scene, flat, radius, colour);
        return rect_around(rect_centre(rect), face.w - 2 * outline_width(scene), face.h);
    }
    bool pale = colour_contrast(colour, WHITE) < 1.25f;
    argb deep =
        pale ? colour_mix(colour, scene->colours->ink, 0.36f) : colour_deepened(colour, 0.6f);
    /* Its shading runs away from the colour of the words on it. */
    bool dark = colour_readable(colour, BLACK, WHITE) == WHITE;
    argb top = colour_mix(colour, WHITE, dark ? 0.06f : 0.25f);
    argb bottom = dark || pale ? colour_mix(colour, deep, pale ? 0.16f : 0.3f) : colour;

    draw_shadow(canvas, rect_moved(rect_inset(rect, edge * 0.4f), 0, edge * 0.8f - drop * 0.7f),
                radius, edge * 1.4f, scene_shadow(scene));
    float rim = max_float(roundf(edge * 0.22f), 1);
    draw_rounded(canvas, rect_at(rect.x, face.y, rect.w, rect.h - drop), radius, deep);
    struct rect inside = rect_at(face.x + rim, face.y + rim, face.w - 2 * rim, face.h - rim);
    /* A band of it has the very colour, which may be the operator's own. */
    const struct gradient_stop stops[] = {{inside.y, colour_mix(top, deep, sunk * 0.25f)},
                                          {inside.y + inside.h * 0.42f, colour},
                                          {inside.y + inside.h * 0.72f, colour},
                                          {rect_bottom(inside), bottom}};
    draw_rounded_stops(canvas, inside, radius - rim, (struct gradient){stops, COUNT(stops)});
    /* The gloss is too low to follow a large corner, so it keeps out of it. */
    float inset = side * 0.06f + max_float(radius - side * 0.27f, 0) * 0.7f;
    struct rect gloss =
        rect_at(face.x + inset, face.y + side * 0.05f, face.w - 2 * inset, face.h * 0.42f);
    if (radius * 2 >= rect.w)
        gloss = rect_inset(rect_at(face.x, face.y - side * 0.04f, face.w, face.h * 0.86f),
                           side * 0.11f);
    draw_rounded_gradient(canvas, gloss, radius - side * 0.04f,
                          colour_faded(WHITE, (dark ? 0.34f : 0.55f) * (1 - sunk * 0.6f)),
                          colour_faded(WHITE, 0.02f));
    return face;
}

/* Where an icon and its word go on a face of this size. `word` is empty if there is no room. */
static void key_contents(const struct scene *scene, struct rect face, const char *text,
                         struct rect *icon, struct rect *word)
{
    struct point centre = rect_centre(face);
    float side = min_float(face.h, face.w * 1.15f);
    *icon = rect_around(point_at(centre.x, centre.y - side * 0.15f), side * 0.46f, side * 0.46f);
    *word =
        rect_around(point_at(centre.x, centre.y + side * 0.28f), face.w - side * 0.1f, side * 0.4f);
    if (scene->high_contrast) {
        /* Room for two lines of large letters. */
        *icon =
            rect_around(point_at(centre.x, centre.y - face.h * 0.22f), side * 0.42f, side * 0.42f);
        *word =
            rect_around(point_at(centre.x, centre.y + face.h * 0.245f), word->w, face.h * 0.47f);
    }
    if (!text || !scene->scale->key_words || side < 50 || !label_fits(scene, text, *word)) {
        side *= scene->high_contrast ? 0.7f : 0.58f;
        *icon = rect_around(centre, side, side);
        *word = (struct rect){0};
    }
}

static void draw_key_word(struct scene *scene, const char *word, struct rect room, argb colour)
{
    if (room.w > 0)
        draw_centred(scene, word, room, min_float(room.h * 0.56f, scene->scale->key * 0.26f),
                     colour);
}

/* A wide key has its word beside the icon, and larger. Returns false if that does not fit. */
static bool lay_side_by_side(const struct scene *scene, struct rect face, const char *text,
                             struct rect *icon, struct rect *word)
{
    if (!text || face.w < face.h * 2.2f)
        return false;
    float side = face.h * 0.5f;
    float width = min_float(label_width(scene, text, face.h * 0.34f) + 1, face.w - side * 2.1f);
    float left = rect_centre(face).x - (side * 1.2f + width) / 2;
    struct rect room = rect_at(left + side * 1.2f, face.y + face.h * 0.14f, width, face.h * 0.72f);
    if (!label_fits(scene, text, room))
        return false;
    *icon = scene_mirror(scene, rect_at(left, rect_centre(face).y - side / 2, side, side), face);
    *word = scene_mirror(scene, room, face);
    return true;
}

float control_radius(const struct scene *scene, const struct control *key)
{
    return key->is_round ? key->rect.w / 2
                         : min_float(key_radius(key->rect), scene->scale->key * 0.36f);
}

/* The part of a key's face that can hold an icon above a word. */
static struct rect usable_face(const struct control *key, struct rect face)
{
    return key->is_round ? rect_inset(rect_moved(face, 0, -face.h * 0.03f), face.w * 0.09f) : face;
}

/* `text` may be NULL. Returns the room that the icon has. */
static struct rect draw_key(struct scene *scene, const struct control *key, enum icon picture,
                            const char *text)
{
    argb colour = key->colour ? key->colour
                  : key->lit  ? scene->colours->accent
                              : scene->world->keys;
    struct rect face = draw_slab(scene, rect_snapped(key->rect), control_radius(scene, key), colour,
                                 scene_pressing(scene, key->key));
    argb ink = ink_on(scene, colour);
    bool is_large = key->lit && key->group == GROUP_DIALOG;
    struct rect icon;
    struct rect word;
    key_contents(scene, text && picture != ICON_NONE ? usable_face(key, face) : face, text, &icon,
                 &word);
    if (picture == ICON_PLAY && scene->mirrored)
        picture = ICON_PLAY_LEFT;
    if (text && picture == ICON_NONE) {
        draw_centred(scene, text, rect_inset(face, face.h * 0.08f), face.h * 0.38f, ink);
    } else if (picture == ICON_PICTURE) {
        icon = rect_inset(face, min_float(face.w, face.h) * (key->is_round ? 0.17f : 0.11f));
        if (word.w > 0) {
            word.h = min_float(word.h, scene->scale->key * 0.5f);
            word.y = rect_bottom(face) - word.h * 1.05f;
            icon.h = word.y + word.h * 0.08f - icon.y;
            draw_key_word(scene, text, word, ink);
        }
    } else if (is_large && lay_side_by_side(scene, face, text, &icon, &word)) {
        argb line = colour_deepened(colour, 0.7f);
        draw_icon(scene->canvas, picture, rect_centre(rect_moved(icon, 0, icon.h * 0.07f)),
                  icon.w * 1.1f, line);
        draw_icon(scene->canvas, picture, rect_centre(icon), icon.w, scene->colours->text);
        draw_outlined(scene, text, word, face.h * 0.34f, line);
    } else {
        draw_icon(scene->canvas, picture, rect_centre(icon), icon.w,
                  key->dimmed ? colour_mix(ink, colour, 0.55f) : ink);
        draw_key_word(scene, text, word, ink);
    }
    return icon;
}

/* A small key has the name alone, or the code where even that is too long. */
static void draw_language_key(struct scene *scene, const struct control *key)
{
    const struct strings *present = scene->strings;
    const char *language = key->language->language;
    struct rect rect = key->rect;
    scene->strings = key->language;
    struct phrase code = phrase_format("%.*s", (int)strcspn(language, "-"), language);
    for (char *letter = code.text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    struct rect icon;
    struct rect word;
    key_contents(scene, usable_face(key, rect_inset(rect, rect.h * 0.04f)), key->label, &icon,
                 &word);
    bool fits = key->icon == ICON_NONE
                    ? label_fits(scene, key->label, rect_inset(rect, rect.h * 0.1f))
                    : word.w > 0 ||
                          label_width(scene, key->label, SMALLEST_TEXT) <= rect.w - rect.h * 0.16f;
    draw_key(scene, key, word.w > 0 ? key->icon : ICON_NONE, fits ? key->label : code.text);
    scene->strings = present;
}

void draw_control(struct scene *scene, const struct control *control)
{
    if (control->draw) {
        control->draw(control, scene, control->rect);
    } else if (control->language) {
        draw_language_key(scene, control);
    } else {
        struct rect room =
            draw_key(scene, control, control->icon, control->hides_label ? NULL : control->label);
        if (control->draw_icon)
            control->draw_icon(control, scene, room);
    }
}

void draw_controls(struct scene *scene, const struct controls *controls, enum control_group group)
{
    FOR_EACH_CONTROL (control, controls)
        if (control->group == group)
            draw_control(scene, control);
}

void draw_pulse(struct scene *scene, struct rect rect, float radius, msec since)
{
    float t = scene_effect(scene, since, (msec)2 * PULSE_TIME);
    if (t <= 0 || t >= 1)
        return;
    float beat = fmodf(t * 2, 1);
    float spread = ease_out(beat) * 18 * scene->scale->unit;
    path_rounded(canvas_path(scene->canvas), rect_inset(rect, -spread), radius + spread);
    draw_stroke(scene->canvas, 6 * scene->scale->unit,
                colour_faded(scene_highlight(scene), 1 - beat));
}
