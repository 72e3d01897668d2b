#include "seat/journey/finale.h"

#include "base/random.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

enum {
    ROCKETS = 14,
    LASTING_ROCKETS = 4,
    ROCKET_STAGGER = 520,
    RISE_TIME = 500,
    BURST_TIME = 1400
};
enum { RAYS = 14, MARCH_DELAY = 400, MARCH_TIME = 2600, STEPS = 8, PRIZE_DELAY = 1200 };
enum { PRIZE_TIME = 600, CHEER_TIME = 520, CHEER_STAGGER = 130, CHEERS = 3, CHEER_EVERY = 1500 };

/* How far a burst has come when it is at its best. */
#define FULL_BLOOM 0.5f

static void draw_burst(struct point centre, float radius, argb colour, float t, struct scene *scene)
{
    struct canvas *canvas = scene->canvas;
    float light = 1 - progress_within(t, FULL_BLOOM, 1);
    float reach = radius * ease_out(progress_within(t, 0, 0.7f));
    float sag = radius * 0.3f * t * t;
    if (!scene_drops(scene, DROPPED_GLOWS))
        draw_glow(canvas, centre, radius * 0.7f, colour_faded(colour, 0.5f * light));
    for (int i = 0; i < 2 * RAYS; i++) {
        float out = reach * (i % 2 ? 0.62f : 1);
        struct point way = point_at(cosf(PI * (float)i / RAYS), sinf(PI * (float)i / RAYS));
        struct point tip = point_at(centre.x + way.x * out, centre.y + way.y * out + sag);
        struct point tail = point_lerp(centre, tip, 0.3f + 0.55f * t);
        float width = radius * 0.034f * light;
        const struct point streak[] = {tail,
                                       {tip.x - way.y * width, tip.y + way.x * width},
                                       {tip.x + way.y * width, tip.y - way.x * width}};
        path_polygon(canvas_path(canvas), streak, COUNT(streak));
        draw_fill(canvas, i % 2 ? colour_mix(colour, WHITE, 0.55f) : colour);
        draw_circle(canvas, tip, width * 1.25f, colour_mix(colour, WHITE, 0.7f));
    }
}

/* The last few stay in bloom. With reduced motion they are all that shows. */
static void draw_rocket(const struct dialog *dialog, int index, struct scene *scene)
{
    struct rect sky = scene->scale->visible;
    struct random random = random_stream((uint64_t)index, "rocket");
    bool lasts = index >= ROCKETS - LASTING_ROCKETS;
    bool is_high = index / 2 % 2 == 1;
    float inward = (is_high ? 0.11f : 0.25f) + random_between(&random, -0.03f, 0.03f);
    float down = (is_high ? 0.24f : 0.48f) + random_between(&random, -0.05f, 0.05f);
    struct point centre =
        point_at(sky.x + sky.w * (index % 2 ? inward : 1 - inward), sky.y + sky.h * down);
    float radius = min_float(sky.w, sky.h) * (is_high ? 0.19f : 0.14f);
    argb colour = colour_list_at(&scene->colours->confetti, index, scene->colours->gold);
    msec leaves = dialog_after_opening(dialog, (msec)index * ROCKET_STAGGER);
    float rise = scene_effect(scene, leaves, RISE_TIME);
    float t = lasts ? FULL_BLOOM * scene_effect(scene, leaves + RISE_TIME, BURST_TIME / 2)
                    : scene_effect(scene, leaves + RISE_TIME, BURST_TIME);
    if (scene_drops(scene, DROPPED_PARTICLES) && !lasts)
        return;
    if (rise > 0 && rise < 1) {
        float y = lerp(rect_bottom(sky), centre.y, ease_out(rise));
        draw_rounded_gradient(scene->canvas,
                              rect_at(centre.x, y, radius * 0.05f, radius * (1.1f - rise)),
                              radius * 0.025f, WHITE, colour_faded(colour, 0));
    }
    if (t > 0 && t < 1)
        draw_burst(centre, radius, colour, t, scene);
}

static void draw_rockets(const struct dialog *dialog, struct scene *scene)
{
    for (int i = 0; i < ROCKETS && !scene->high_contrast; i++)
        draw_rocket(dialog, i, scene);
}

/* Each land's companion marches in, and then they cheer in a wave. */
static void draw_parade(const struct dialog *dialog, struct scene *scene)
{
    const struct result_card *card = dialog->subject;
    struct rect row = dialog->shelf;
    float pitch = row.w / LANDS;
    float march = scene_effect(scene, dialog_after_opening(dialog, MARCH_DELAY), MARCH_TIME);
    float behind = (scene->scale->screen.w - row.x) * (1 - march) * (scene->mirrored ? -1.0f : 1);
    for (int land = 0; land < LANDS; land++) {
        const struct world *world = theme_world(scene->theme, card->game, land);
        struct rect square = rect_snapped(scene_mirror(
            scene, rect_at(row.x + pitch * (float)land + (pitch - row.h) / 2, row.y, row.h, row.h),
            row));
        float hop = 0.4f * bump(fmodf(march * STEPS + (float)(land % 2) / 2, 1)) * (march < 1);
        for (int i = 0; i < CHEERS; i++) {
            msec delay =
                MARCH_DELAY + MARCH_TIME + (msec)i * CHEER_EVERY + (msec)land * CHEER_STAGGER;
            hop += bump(scene_effect(scene, dialog_after_opening(dialog, delay), CHEER_TIME));
        }
        struct point foot = point_at(rect_centre(square).x + roundf(behind), rect_bottom(square));
        bool turns = (world->companion_faces == FACING_RIGHT) != scene->mirrored;
        draw_glow(scene->canvas, point_at(foot.x, rect_centre(square).y), row.h * 0.7f,
                  colour_faded(colour_as_light(world->keys), 0.55f));
        canvas_push_transform(scene->canvas,
                              (struct transform){turns ? -1.0f : 1, 0, 0, 1, roundf(foot.x),
                                                 foot.y - roundf(hop * row.h * 0.25f)});
        draw_picture(scene,
                     world->companion.picture ? world->companion.picture : world->emblem.picture,
                     rect_at(-floorf(square.w / 2), -square.h, square.w, square.h));
        canvas_pop(scene->canvas);
    }
}

static void draw_last_prize(const struct dialog *dialog, struct scene *scene)
{
    const struct result_card *card = dialog->subject;
    const struct picture *prize = theme_prize(scene->theme, card->game, LANDS);
    struct point centre = rect_centre(dialog->art);
    float grown = scene_effect(scene, dialog_after_opening(dialog, PRIZE_DELAY), PRIZE_TIME);
    if (card->prize.has_gift) {
        gift_draw(card->gift, dialog->art, scene);
        return;
    }
    canvas_push_transform(scene->canvas, grown < 1
                                             ? transform_about(centre, ease_out_back(grown), 0)
                                             : transform_shift(0, 0));
    draw_picture(scene, prize ? prize : scene_pictures(scene)->trophy.picture, dialog->art);
    canvas_pop(scene->canvas);
}

static void draw(const struct dialog *dialog, const struct controls *keys, struct scene *scene)
{
    /* The parts fade apart, because one layer would be as large as the screen. */
    static void (*const parts[])(const struct dialog *, struct scene *) = {
        draw_rockets, draw_last_prize, draw_parade, dialog_draw_heading};
    float presence = scene_tween(scene, &dialog->presence);
    dialog_draw_glow(dialog, dialog->art.w * 0.95f, 0.8f, scene);
    for (int i = 0; i < COUNT(parts); i++) {
        canvas_push_opacity(scene->canvas, presence);
        parts[i](dialog, scene);
        canvas_pop(scene->canvas);
    }
    canvas_push_opacity(scene->canvas, presence);
    FOR_EACH_CONTROL (control, keys) {
        struct control key = *control;
        key.colour = key.lit ? scene->colours->go : key.colour;
        if (key.group == GROUP_DIALOG && !key.is_art)
            draw_control(scene, &key);
    }
    canvas_pop(scene->canvas);
}

/* In the bar's row, clear of Access. The lit one is wide, where there is room for its word. */
static void place_keys(const struct dialog *dialog, struct controls *keys,
                       const struct seat_layout *layout, float gap)
{
    int count = 0;
    FOR_EACH_CONTROL (key, keys)
        count += key->group == GROUP_DIALOG && !key->is_art;
    struct rect corner = layout->keys[SLOT_RIGHT_CORNER];
    float room = corner.x - layout->bar.x;
    float pitch = min_float(corner.w + gap, room / (float)count);
    float extra = room - pitch * (float)count >= 2 * pitch ? 2 * pitch : 0;
    float width = pitch * (float)count + extra - gap;
    struct rect row =
        rect_at(min_float(rect_centre(layout->bar).x - width / 2, corner.x - gap - width), corner.y,
                width, corner.h);
    float x = row.x;
    for (struct control *key = keys->items; key < keys->items + keys->count; key++) {
        if (key->group != GROUP_DIALOG)
            continue;
        struct rect rect = rect_at(x, row.y, pitch - gap + (key->lit ? extra : 0), pitch - gap);
        key->rect = key->is_art ? dialog->art
                                : rect_snapped(strings_are_right_to_left(keys->strings)
                                                   ? rect_mirrored(rect, row)
                                                   : rect);
        key->is_round = key->hides_label = !key->is_art && !(key->lit && extra > 0);
        x += key->is_art ? 0 : rect.w + gap;
    }
}

void finale_attach(struct dialog *dialog, struct controls *keys, const struct seat_layout *layout,
                   const struct ui_scale *scale)
{
    struct rect room = rect_inset(scale->visible, scale->margin);
    room.h = layout->bar.y - scale->gap - room.y;
    float height = min_float(room.h, room.w * 1.3f);
    struct rect all = rect_around(rect_centre(room), min_float(room.w, height * 1.6f), height);
    float ribbon = max_float(height * 0.125f, SMALLEST_TARGET);
    float marcher = floorf(min_float(height * 0.27f, all.w / LANDS));
    dialog->unit = ribbon / 70;
    dialog->star_room = rect_at(all.x, all.y, all.w, height * 0.14f);
    dialog->ribbon = rect_snapped(
        rect_around(point_at(rect_centre(all).x, rect_bottom(dialog->star_room) + ribbon / 2),
                    min_float(all.w - ribbon, ribbon * 8), ribbon));
    dialog->shelf = rect_at(all.x, rect_bottom(all) - marcher, all.w, marcher);
    float top = rect_bottom(dialog->ribbon);
    float side = min_float((dialog->shelf.y - top) * 0.9f, all.w * 0.6f);
    dialog->art = rect_snapped(
        rect_around(point_at(rect_centre(all).x, (top + dialog->shelf.y) / 2), side, side));
    dialog->card = scale->screen;
    dialog->title = "map.finished";
    dialog->draw = draw;
    dialog->is_dark = true;
    dialog->shows_for = later(dialog->shows_for, PRIZE_DELAY + PRIZE_TIME);
    place_keys(dialog, keys, layout, scale->gap);
}
