/* Fireflies rise from each set that is found, and light up the cards beside it. */
#include "games/memory/twists/glimpse.h"
#include "ui/icons.h"

enum { FLIGHT_TIME = 620, BASE_TIME = 1700, TIME_A_CARD = 200 };

/* In cells. It takes in a row that is shifted by half a card, but no diagonal. */
#define REACH 1.2f

/* The one of `causes` that `card` lies beside, or NO_CARD. */
static int cause_beside(const struct round *round, uint64_t causes, int card)
{
    for (int other = 0; other < round->table.count; other++)
        if (causes & card_bit(other) && grid_distance(&round->view.grid, other, card) < REACH)
            return other;
    return NO_CARD;
}

static void release(struct round *round)
{
    const struct memory_table *table = &round->table;
    struct glimpse_plan plan = {TWIST_FIREFLIES, .delay = LEAP_DELAY + 100 + FLIGHT_TIME,
                                .sound = SOUND_FIREFLIES};
    for (int i = 0; i < table->up_count; i++)
        plan.causes |= card_bit(table->up[i]);
    for (int card = 0; card < table->count; card++)
        if (memory_can_turn(table, card) && cause_beside(round, plan.causes, card) != NO_CARD)
            plan.cards |= card_bit(card);
    /* A choice does not put the light out, so a lit set can be taken at once. */
    plan.duration = plan.least = BASE_TIME + (msec)__builtin_popcountll(plan.cards) * TIME_A_CARD;
    if (plan.cards)
        glimpse_ask(round, plan);
}

/* Around the origin, in its own units, heading up. `beat` opens its wings, from 0 to 1. */
static void draw_firefly(struct scene *scene, float beat)
{
    struct canvas *canvas = scene->canvas;
    const struct theme_colours *colours = scene->colours;
    argb body = colour_mix(colours->ink, colours->access, 0.45f);
    draw_circle(canvas, point_at(0, 0.42f), 0.56f, colour_deepened(colours->gold, 0.45f));
    draw_rounded_gradient(canvas, rect_around(point_at(0, 0.42f), 1, 1), 0.5f, colours->gold,
                          colour_mix(colours->gold, WHITE, 0.45f));
    draw_icon(canvas, ICON_SPARK, point_at(0, 0.52f), 0.62f, WHITE);
    for (int i = -1; i <= 1; i += 2) {
        float side = (float)i;
        canvas_push_transform(canvas,
                              transform_place(point_at(0, -0.18f), 1, side * lerp(1, 1.6f, beat)));
        struct path *path = canvas_path(canvas);
        path_move(path, 0, 0);
        path_cubic(path, point_at(0.95f, 1.4f), point_at(-0.95f, 1.4f), point_at(0, 0));
        draw_fill(canvas, colour_mix(scene_player_colour(scene, 2), WHITE, 0.65f));
        draw_stroke(canvas, 0.06f, body);
        canvas_pop(canvas);
        path = canvas_path(canvas);
        path_move(path, side * 0.12f, -0.7f);
        path_quadratic(path, point_at(side * 0.14f, -1), point_at(side * 0.38f, -1.02f));
        draw_stroke(canvas, 0.08f, body);
    }
    draw_circle(canvas, point_at(0, -0.38f), 0.42f, body);
    for (int i = -1; i <= 1; i += 2) {
        draw_circle(canvas, point_at((float)i * 0.17f, -0.42f), 0.15f, WHITE);
        draw_circle(canvas, point_at((float)i * 0.17f + 0.03f, -0.39f), 0.08f, colours->ink);
    }
}

static void draw_emblem(struct canvas *canvas, struct point centre, float radius, argb colour)
{
    draw_icon(canvas, ICON_SPARK, centre, radius * 2.1f, colour);
    for (int i = 0; i < 4; i++)
        draw_circle(canvas,
                    point_at(centre.x + radius * (i % 2 ? 0.6f : -0.6f),
                             centre.y + radius * (i < 2 ? 0.6f : -0.6f)),
                    radius * 0.17f, colour);
}

static void draw_halos(const struct round *round, struct scene *scene)
{
    const struct glimpse *glimpse = &round->glimpse;
    const struct card_grid *grid = &round->view.grid;
    float presence = scene_tween(scene, &glimpse->presence);
    if (glimpse->plan.twist != TWIST_FIREFLIES || presence <= 0 ||
        scene_drops(scene, DROPPED_GLOWS))
        return;
    for (int card = 0; card < round->table.count; card++)
        if (glimpse->shown & card_bit(card))
            draw_shadow(
                scene->canvas, rect_inset(grid->cards[card], -grid->gap * 0.3f), grid->gap * 2,
                grid->gap * 1.2f,
                colour_faded(colour_mix(scene->colours->gold, WHITE, 0.4f), presence * 0.8f));
}

/* On a loop from the set to the corner of its card. */
static struct point place_on_way(struct rect from, struct rect to, int card, float along)
{
    struct point perch = point_at(to.x + to.w * 0.1f, to.y + to.h * 0.1f);
    struct point at = point_lerp(rect_centre(from), perch, ease_in_out(along));
    float angle = along * 2 * PI + GOLDEN_ANGLE * (float)card;
    float loop = bump(along) * from.w * 0.3f;
    return point_at(at.x + loop * cosf(angle), at.y + loop * sinf(angle));
}

static void draw_one(const struct round *round, int card, float along, float presence,
                     struct scene *scene)
{
    struct canvas *canvas = scene->canvas;
    int cause = cause_beside(round, round->glimpse.plan.causes, card);
    struct rect to = round->view.grid.cards[card];
    /* A new layout may have parted them. */
    struct rect from = cause == NO_CARD ? to : round->view.grid.cards[cause];
    float size = min_float(to.w, to.h) * 0.19f * presence;
    argb light = colour_mix(scene->colours->gold, WHITE, 0.3f);
    for (int i = 1; i <= 5 && along < 1; i++)
        draw_icon(canvas, ICON_SPARK,
                  place_on_way(from, to, card, max_float(along - 0.06f * (float)i, 0)),
                  size * (1.3f - 0.2f * (float)i) * bump(along), i % 2 ? light : WHITE);
    struct point at = place_on_way(from, to, card, along);
    draw_glow(canvas, at, size * 2, colour_faded(light, 0.8f));
    canvas_push_transform(canvas, transform_place(at, size, -0.35f * cosf(along * 4 * PI)));
    draw_firefly(scene, (1 + cosf(along * 10 * PI)) / 2);
    canvas_pop(canvas);
}

static void draw_swarm(const struct round *round, struct scene *scene)
{
    const struct glimpse *glimpse = &round->glimpse;
    if (glimpse->plan.twist != TWIST_FIREFLIES || glimpse->starts_at == NEVER)
        return;
    float along = scene_effect(scene, glimpse->starts_at - FLIGHT_TIME, FLIGHT_TIME);
    float presence = glimpse->shown ? 1 : scene_tween(scene, &glimpse->presence);
    if (glimpse->is_waiting)
        presence = scene_progress(scene, glimpse->starts_at - FLIGHT_TIME, FLIGHT_TIME / 4);
    uint64_t cards = glimpse->plan.cards & memory_free_cards(&round->table);
    if (glimpse->shown && !glimpse->is_waiting)
        cards &= glimpse->shown;
    for (int card = 0; card < round->table.count && presence > 0; card++)
        if (cards & card_bit(card))
            draw_one(round, card, along, presence, scene);
}

const struct memory_twist fireflies_twist = {
    {"fireflies", true},    "memory.goal.fireflies",   .lesson_sets = 3,
    .emblem = draw_emblem,  .draw_under = draw_halos,  .draw_over = draw_swarm,
    .after_match = release, .more_misses = {-35, -15},
};
