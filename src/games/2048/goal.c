#include "games/2048/goal.h"

#include "games/2048/tile.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

enum { FEWEST_STOPS = 2, MOST_STOPS = 6 };

/* In heights of the panel: from stop to stop, and what the two ends add. */
#define PITCH 0.68f
#define ENDS 0.26f

struct rect goal_panel(struct rect room, const struct ui_scale *scale)
{
    float height = roundf(max_float(88 * scale->unit, 64));
    int stops = min_int(floor_int((room.w / height - ENDS) / PITCH), MOST_STOPS);
    if (stops < FEWEST_STOPS || height > room.h)
        return (struct rect){0};
    return rect_snapped(
        rect_around(rect_centre(room), height * (ENDS + PITCH * (float)stops), height));
}

/* A tile that is still to come shows only its number. */
static void draw_stop(struct scene *scene, struct rect square, int power, float lit)
{
    if (lit < 1) {
        argb colour = colour_set_off(colour_mix(scene->world->panel, scene->colours->shade, 0.6f),
                                     scene->colours->text);
        draw_rounded(scene->canvas, square, tile_radius(square.w), colour);
        draw_centred(scene, phrase_format("%d", 1 << power).text,
                     rect_inset(square, square.w * 0.08f), square.w * 0.38f, scene->colours->text);
    }
    if (lit > 0)
        draw_tile(scene, square, power, lit);
}

void draw_goal(struct scene *scene, struct rect panel, int target, float reached)
{
    float height = panel.h;
    int stops = min_int(round_int((panel.w / height - ENDS) / PITCH), target);
    float side = roundf(height * 0.52f);
    float end = height * (ENDS + PITCH) / 2;
    float pitch = (panel.w - 2 * end) / (float)(stops - 1);
    int first = target - stops + 1;
    draw_panel(scene, panel, height * 0.28f);

    struct rect track = rect_snapped(
        rect_at(panel.x + end, panel.y + height * 0.6f, panel.w - 2 * end, height * 0.08f));
    struct rect done = track;
    done.w *= progress_within(reached, (float)first, (float)target);
    draw_rounded(scene->canvas, scene_mirror(scene, track, panel), 0, colour_faded(WHITE, 0.25f));
    draw_rounded(scene->canvas, scene_mirror(scene, done, panel), 0, scene->colours->gold);
    for (int power = first; power <= target; power++) {
        struct rect square = rect_at(roundf(track.x + pitch * (float)(power - first) - side / 2),
                                     roundf(rect_centre(track).y - side / 2), side, side);
        draw_stop(scene, scene_mirror(scene, square, panel), power,
                  power == target ? 1 : clamp_unit(reached - (float)(power - 1)));
    }

    struct rect word = rect_at(track.x - side / 2, panel.y + height * 0.07f,
                               track.w - height * 0.04f, height * 0.28f);
    draw_label(
        scene, scene_string(scene, "2048.target"), scene_mirror(scene, word, panel),
        (struct label_style){height * 0.21f, scene->colours->text, .alignment = ALIGN_START});
    const struct theme_pictures *pictures = theme_values(scene->theme, &pictures_section);
    struct rect trophy =
        rect_around(point_at(rect_right(track), panel.y + height * 0.17f), side, side);
    draw_picture(scene, pictures->trophy.picture, scene_mirror(scene, trophy, panel));
}
