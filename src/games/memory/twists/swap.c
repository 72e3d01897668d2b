/* The two cards that missed jump into each other's places. */
#include "games/memory/speech.h"

/* The way shows first, and they turn over as they land. */
enum { HOP_DELAY = 850, WAY_LEAD = 500, WAY_FADE = 200 };

/* The table changes at once, and the view catches up. */
static void swap(struct round *round)
{
    const int *last = round->table.up + round->table.up_count - 2;
    struct card_view *cards = round->view.cards;
    const struct card_view old[2] = {cards[last[0]], cards[last[1]]};
    memory_swap(&round->table, last[0], last[1]);
    opponent_watch_swap(&round->opponent, last[0], last[1]);
    for (int i = 0; i < 2; i++) {
        cards[last[i]] = old[!i];
        cards[last[i]].hops_from = last[!i];
        cards[last[i]].hops_at = round_now(round) + HOP_DELAY;
    }
    /* Two backs that fade into each other would show nothing. */
    if (round->host->reduced_motion)
        round->settles_at =
            later(round->settles_at, round_now(round) + HOP_DELAY + 2 * (msec)HOP_TIME);
    host_sound(round->host, SOUND_SWAP, HOP_DELAY);
    host_tell(round->host, MESSAGE("say_memory.swap"));
    memory_tell_cards(round, card_bit(last[0]) | card_bit(last[1]));
}

/* A quick player does not wait for them. */
static void hurry(struct round *round, int chosen)
{
    (void)chosen;
    for (int card = 0; card < round->table.count; card++)
        round->view.cards[card].hops_at =
            earlier(round->view.cards[card].hops_at, round_now(round));
}

static void trace_head(struct canvas *canvas, struct point tip, float size, float angle)
{
    canvas_push_transform(canvas, transform_place(tip, size, angle));
    const struct point corners[] = {{0.75f, 0}, {-0.45f, 0.75f}, {-0.45f, -0.75f}};
    path_polygon(canvas_path(canvas), corners, COUNT(corners));
    canvas_pop(canvas);
}

/* Two arrows that chase each other. */
static void draw_emblem(struct canvas *canvas, struct point centre, float radius, argb colour)
{
    float ring = radius * 0.74f;
    for (int i = 0; i < 2; i++) {
        float end = PI * ((float)i - 0.2f);
        path_arc(canvas_path(canvas), centre, ring, end - 0.66f * PI, end);
        draw_stroke(canvas, radius * 0.27f, colour);
        trace_head(canvas, point_at(centre.x + ring * cosf(end), centre.y + ring * sinf(end)),
                   radius * 0.52f, end + PI * 0.56f);
        draw_fill(canvas, colour);
    }
}

/* Dots from the edge of one place to the edge of the other, and an arrow's head. */
static void draw_way(struct scene *scene, struct rect from, struct rect to, float drawn,
                     float passed)
{
    float side = min_float(from.w, from.h);
    float length = point_distance(rect_centre(from), rect_centre(to));
    float margin = min_float(side * 0.42f / max_float(length, 1), 0.2f);
    int dots = clamp_int((int)((length + side * 0.6f) * (1 - 2 * margin) / (side * 0.17f)), 3, 48);
    for (int i = 0; i <= dots; i++) {
        float along = lerp(margin, 1 - margin, (float)i / (float)dots);
        float radius =
            side * 0.045f * clamp_unit((drawn - along) * 8) * clamp_unit((along - passed) * 8);
        struct point at = card_hop_point(from, to, along);
        struct point before = card_hop_point(from, to, along - 0.02f);
        for (int layer = 0; layer < 2 && radius > 0; layer++) {
            argb colour = layer ? scene_highlight(scene) : scene->colours->ink;
            float size = layer ? radius : radius * 1.4f;
            if (i < dots) {
                draw_circle(scene->canvas, at, size, colour);
                continue;
            }
            trace_head(scene->canvas, at, radius * (layer ? 2.6f : 3.6f),
                       atan2f(at.y - before.y, at.x - before.x));
            draw_fill(scene->canvas, colour);
        }
    }
}

static void draw_ways(const struct round *round, struct scene *scene)
{
    const struct card_grid *grid = &round->view.grid;
    for (int i = 0; i < round->table.count; i++) {
        const struct card_view *card = &round->view.cards[i];
        float hop = scene_progress(scene, card->hops_at, HOP_TIME);
        float drawn = scene_progress(scene, card->hops_at - WAY_LEAD, WAY_LEAD - WAY_FADE);
        bool is_still = scene->reduced_motion;
        if (hop < 1 && drawn > 0)
            draw_way(
                scene, grid->cards[card->hops_from], grid->cards[i], is_still ? 2 : drawn * 1.2f,
                is_still ? -1 : ease_in_out(hop) + 0.3f * progress_within(hop, 0, 0.3f) - 0.1f);
    }
}

const struct memory_twist swap_twist = {
    {"swap", true},         "memory.goal.swap",  .lesson_sets = 3,   .emblem = draw_emblem,
    .draw_over = draw_ways, .after_card = hurry, .after_miss = swap, .more_misses = {25, 28},
};
