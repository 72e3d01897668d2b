#include "games/2048/view/burst.h"

#include "base/phrase.h"
#include "games/2048/look.h"
#include "ui/confetti.h"
#include "ui/label.h"

#include <inttypes.h>

enum { GAIN_TIME = 700, RINGING_POWER = 4, GLOWING_POWER = 7 };

static void draw_drops(struct canvas *canvas, struct rect tile, int power, argb colour, float t)
{
    struct point centre = rect_centre(tile);
    float strength = merge_strength(power);
    int count = round_int(lerp(6, 20, strength));
    for (int i = 0; i < count; i++) {
        float angle = 2 * PI * ((float)i + 0.5f) / (float)count + (float)power;
        float farthest = lerp(0.9f, 1.65f, strength) * (i % 2 ? 0.8f : 1);
        float reach = tile.w * lerp(0.5f, farthest, ease_out(t));
        draw_circle(canvas,
                    point_at(centre.x + cosf(angle) * reach,
                             centre.y + sinf(angle) * reach + tile.w * 0.14f * t * t),
                    tile.w * (i % 2 ? 0.045f : 0.07f) * (1 - t * t),
                    colour_mix(colour, WHITE, i % 2 ? 1 : 0.25f));
    }
}

static void draw_burst(struct scene *scene, struct rect tile, int power, msec since)
{
    struct canvas *canvas = scene->canvas;
    struct point centre = rect_centre(tile);
    float strength = merge_strength(power);
    float t = scene_effect(scene, since, BURST_TIME);
    if (t > 0 && t < 1) {
        argb colour = tile_colours(tiles_look_of(scene->theme), power).face;
        if (power >= GLOWING_POWER && !scene_drops(scene, DROPPED_GLOWS))
            draw_glow(canvas, centre, tile.w * lerp(1, 1.5f, strength),
                      colour_faded(colour_as_light(colour), 0.8f * bump(sqrtf(t))));
        if (power >= RINGING_POWER && !scene_drops(scene, DROPPED_GLOWS)) {
            path_circle(canvas_path(canvas), centre,
                        tile.w * lerp(0.45f, lerp(0.72f, 1.2f, strength), ease_out(t)));
            draw_stroke(canvas, tile.w * lerp(0.05f, 0.1f, strength) * (1 - t),
                        colour_faded(WHITE, 0.85f * (1 - t * t)));
        }
        if (!scene_drops(scene, DROPPED_PARTICLES))
            draw_drops(canvas, tile, power, colour, t);
    }

    if (power >= BURSTING_POWER)
        draw_sparks(scene, centre, tile.w * lerp(0.85f, 1.1f, strength), scene->colours->gold,
                    since);
}

void draw_bursts(struct scene *scene, const struct tile_layout *layout,
                 const struct shown_move *move)
{
    for (uint64_t merged = move->slide.merged; merged; merged &= merged - 1) {
        int cell = __builtin_ctzll(merged);
        draw_burst(scene, tiles_cell(layout, cell), move->after.cells[cell], move->lands_at);
    }
}

void draw_twists_acts(struct scene *scene, const struct tile_layout *layout,
                      const struct shown_move *move)
{
    for (int twist = 0; twist < TILE_TWISTS; twist++) {
        for (uint64_t cells = move->slide.acted[twist]; cells; cells &= cells - 1) {
            float t = scene_effect(scene, move->lands_at, ACT_TIME);
            if (t > 0 && t < 1 && !scene_drops(scene, DROPPED_PARTICLES))
                tile_twists[twist].draw_act(scene, tiles_cell(layout, __builtin_ctzll(cells)), t);
        }
    }
}

void draw_gain(struct scene *scene, const struct tile_layout *layout, const struct shown_move *move,
               msec moved_on)
{
    int cell = best_merge(move);
    float size = layout->cell * 0.3f;
    if (cell < 0 || size < SMALLEST_TEXT)
        return;
    float t = scene_effect(scene, move->lands_at, GAIN_TIME);
    if (t <= 0 || t >= 1)
        return;
    float opacity = progress_within(t, 0, 0.08f) - progress_within(t, 0.75f, 1);
    if (moved_on != NEVER)
        opacity *= 1 - scene_effect(scene, moved_on, SLIDE_TIME);

    const struct tiles_look *look = tiles_look_of(scene->theme);
    struct rect tile = tiles_cell(layout, cell);
    /* Under a picture the numbers sit low, so the free band is lower too. */
    float band = tile.y + tile.h * (look->pictures.count > 0 ? 0.07f : -0.06f);
    float rise = tile.h * (look->pictures.count > 0 ? 0.06f : 0.13f) * (1 - 2 * ease_out(t));
    struct point centre =
        point_at(rect_centre(tile).x, max_float(band + rise, layout->board.y + size * 0.3f));
    canvas_push_opacity(scene->canvas, opacity);
    draw_outlined(scene, phrase_format("+%" PRId64, move->slide.gain).text,
                  rect_around(centre, tile.w * 1.2f, size), size, scene->colours->ink);
    canvas_pop(scene->canvas);
}
