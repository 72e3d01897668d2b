#include "games/2048/view/tile.h"

#include "base/phrase.h"
#include "ui/icons.h"
#include "ui/label.h"
#include "ui/sprites.h"

#include <string.h>

enum { MOST_DIGITS_IN_A_LINE = 6, GLINTING_POWER = 7, GILDED_POWER = 11, ICON_POWER_OF_TWO = 4 };

/* A smaller tile needs all its room for the number. */
#define SMALLEST_WITH_PICTURE 36.0f

float tile_radius(float side)
{
    return side * 0.2f;
}

void paint_tile_gloss(struct canvas *canvas, struct rect face)
{
    float side = face.w;
    draw_rounded_gradient(
        canvas, rect_at(face.x + side * 0.065f, face.y + side * 0.055f, side * 0.87f, side * 0.4f),
        tile_radius(side) * 0.72f, colour_faded(WHITE, 0.42f), colour_faded(WHITE, 0.03f));
    path_arc(canvas_path(canvas), point_at(face.x + side * 0.23f, face.y + side * 0.22f),
             side * 0.125f, PI * 1.05f, PI * 1.45f);
    draw_stroke(canvas, side * 0.036f, colour_faded(WHITE, 0.75f));
}

struct rect paint_tile_block(struct scene *scene, struct rect square, struct tile_colours colours)
{
    struct canvas *canvas = scene->canvas;
    float side = square.w;
    float radius = tile_radius(side);
    if (scene->high_contrast) {
        draw_rounded(canvas, square, radius, WHITE);
        draw_rounded(canvas, rect_inset(square, side * 0.045f), radius * 0.78f, BLACK);
        draw_rounded(canvas, rect_inset(square, side * 0.07f), radius * 0.66f, colours.face);
        return square;
    }
    struct rect face =
        rect_at(square.x, square.y, side, side - max_float(roundf(side * 0.075f), 1));
    draw_rounded_gradient(canvas, square, radius, colours.face, colours.side);
    draw_rounded_gradient(canvas, face, radius, colour_mix(colours.face, WHITE, 0.6f),
                          colour_mix(colours.face, WHITE, 0.22f));
    struct rect top = rect_inset(face, max_float(side * 0.018f, 0.7f));
    const struct gradient_stop stops[] = {
        {top.y, colour_mix(colours.face, WHITE, 0.16f)},
        {top.y + top.h * 0.6f, colours.face},
        {rect_bottom(top), colour_mix(colours.face, colours.side, 0.14f)}};
    draw_rounded_stops(canvas, top, radius * 0.92f, (struct gradient){stops, COUNT(stops)});
    paint_tile_gloss(canvas, face);
    return face;
}

/* Large tiles glint, and the largest have a gold rim too. */
static void paint_finery(struct scene *scene, struct rect face, int power)
{
    float side = face.w;
    if (power >= GILDED_POWER) {
        path_rounded(canvas_path(scene->canvas), rect_inset(face, side * 0.022f),
                     tile_radius(side) * 0.9f);
        draw_stroke(scene->canvas, side * 0.044f, colour_mix(scene->colours->gold, WHITE, 0.45f));
    }
    if (power >= GLINTING_POWER)
        draw_icon(scene->canvas, ICON_SPARK, point_at(face.x + side * 0.81f, face.y + side * 0.17f),
                  side * 0.17f, WHITE);
}

static void paint_digits(struct scene *scene, const char *digits, struct rect room, float size,
                         struct tile_colours colours)
{
    draw_label(scene, digits, room,
               (struct label_style){size, colours.digits, ALIGN_CENTRE, colours.outline});
}

static void paint_tile(struct scene *scene, struct rect area, const void *context)
{
    const struct tile *tile = context;
    int power = tile->power;
    const struct tiles_look *look = tiles_look_of(scene->theme);
    bool is_stark = scene->high_contrast;
    const struct picture *picture =
        is_stark && !tile->hides_number ? NULL : tile_picture(look, power, tile->has_creature);
    struct tile_colours colours = (is_stark ? tile_stark_colours : tile_colours)(look, power);
    struct rect face = paint_tile_block(scene, area, colours);
    if (!is_stark)
        paint_finery(scene, face, power);

    float side = face.w;
    struct phrase digits = phrase_format("%d", 1 << power);
    int length = (int)strlen(digits.text);
    struct rect line = rect_around(rect_centre(face), side * 0.82f, side * 0.27f);
    if (picture && tile->hides_number) {
        draw_picture(scene, picture,
                     rect_inset(face, side * (0.08f + 0.02f * (float)max_int(4 - power, 0))));
    } else if (picture && side >= SMALLEST_WITH_PICTURE) {
        struct rect room = rect_at(side * 0.14f, side * 0.06f, side * 0.72f, side * 0.6f);
        float smaller = tile->has_creature ? side * 0.025f * (float)max_int(5 - power, 0) : 0;
        draw_picture(scene, picture, rect_moved(rect_inset(room, smaller), 0, smaller * 0.8f));
        paint_digits(scene, digits.text, rect_moved(line, 0, side * 0.29f), side * 0.3f, colours);
    } else if (is_stark && length <= MOST_DIGITS_IN_A_LINE) {
        paint_digits(scene, digits.text, line, side * 0.72f, colours);
    } else if (length <= MOST_DIGITS_IN_A_LINE) {
        paint_digits(scene, digits.text, line, side * (length <= 2 ? 0.52f : 0.43f), colours);
    } else {
        paint_digits(scene, phrase_format("%.*s", length / 2, digits.text).text,
                     rect_moved(line, 0, -line.h / 2), line.h, colours);
        paint_digits(scene, digits.text + length / 2, rect_moved(line, 0, line.h / 2), line.h,
                     colours);
    }
}

void draw_tile(struct scene *scene, struct rect square, struct tile tile, float opacity)
{
    uint64_t variant =
        (uint64_t)tile.power << 2 | (uint64_t)tile.hides_number << 1 | tile.has_creature;
    draw_image(scene->canvas,
               scene_sprite(scene, paint_tile, variant, point_at(square.w, square.h), &tile),
               square, opacity);
}

void draw_tile_stop(struct scene *scene, struct rect square, struct tile tile, float lit)
{
    if (lit < 1) {
        argb colour = colour_set_off(colour_mix(scene->world->panel, scene->colours->shade, 0.6f),
                                     scene->colours->text);
        draw_rounded(scene->canvas, square, tile_radius(square.w), colour);
        draw_centred(scene, phrase_format("%d", 1 << tile.power).text,
                     rect_inset(square, square.w * 0.08f), square.w * 0.38f, scene->colours->text);
    }
    if (lit > 0)
        draw_tile(scene, square, tile, lit);
}

static void paint_icon(struct scene *scene, struct rect area, const void *look)
{
    struct tile_colours colours =
        (scene->high_contrast ? tile_stark_colours : tile_colours)(look, ICON_POWER_OF_TWO);
    paint_digits(scene, "2", paint_tile_block(scene, area, colours), area.w * 0.66f, colours);
}

void draw_tile_icon(struct scene *scene, struct rect square)
{
    float side = roundf(square.w * 0.9f);
    draw_image(
        scene->canvas,
        scene_sprite(scene, paint_icon, 0, point_at(side, side), tiles_look_of(scene->theme)),
        rect_snapped(rect_around(rect_centre(square), side, side)), 1);
}
