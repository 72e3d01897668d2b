/* A set is three cards. A turn goes on while they match, and three lamps say how far it has come.
 */
#include "games/memory/state.h"
#include "ui/icons.h"

enum { LAMPS_DELAY = 200, POP_TIME = 260 };

static bool suits(struct deck_terms deck)
{
    return !deck.has_unlike_pairs;
}

static void draw_emblem(struct canvas *canvas, struct point centre, float radius, argb colour)
{
    for (int i = 0; i < LARGEST_SET; i++) {
        float angle = 2 * PI * (float)i / LARGEST_SET;
        draw_star(canvas,
                  point_at(centre.x + radius * 0.64f * sinf(angle),
                           centre.y - radius * 0.64f * cosf(angle)),
                  radius * 0.56f, colour);
    }
}

static void ask_for_more(struct round *round, int card)
{
    const struct memory_table *table = &round->table;
    if (table->up_count != 2 || memory_is_turn_over(table))
        return;
    for (int i = 0; i < 2; i++)
        card_mark(&round->view.cards[table->up[i]], round_now(round) + LAMPS_DELAY);
    host_piece_cue(round->host, card, (struct cue){SOUND_ONE_MORE, .delay = LAMPS_DELAY});
    host_tell(round->host, MESSAGE("say_memory.one_more"));
}

/* Around the origin. The last of `lit` comes on as `pop` runs to 1. */
static void draw_lamps(struct scene *scene, float size, int lit, float pop)
{
    struct canvas *canvas = scene->canvas;
    struct rect plate = rect_around(point_at(0, 0), size * 2.7f, size);
    draw_rounded(canvas, rect_inset(plate, -max_float(size * 0.08f, 1)), size,
                 scene->colours->paper);
    draw_rounded(canvas, plate, size, scene->colours->ink);
    for (int i = 0; i < LARGEST_SET; i++) {
        struct point at = point_at((float)(scene->mirrored ? 1 - i : i - 1) * size * 0.82f, 0);
        float grown = i < lit - 1 ? 1 : i == lit - 1 ? pop + bump(pop) : 0;
        draw_circle(canvas, at, size * 0.17f, colour_faded(scene->colours->paper, 0.55f));
        if (grown > 0)
            draw_star(canvas, at, size * 0.42f * grown, scene->colours->gold);
    }
}

static void draw_progress(const struct round *round, struct scene *scene)
{
    const struct memory_table *table = &round->table;
    if (table->up_count == 0)
        return;
    const struct card_view *cards = round->view.cards;
    int last = table->up[table->up_count - 1];
    bool has_missed = memory_is_turn_over(table) && !memory_has_set(table);
    int lit = table->up_count - has_missed;
    float pop = scene_effect(scene, cards[last].turn.start + LAMPS_DELAY, POP_TIME);
    for (int i = 0; i < lit; i++) {
        const struct card_view *card = &cards[table->up[i]];
        struct card_pose pose = card_pose(card, &round->view.grid, table->up[i], scene);
        float presence =
            scene_effect(scene, card->turn.start + LAMPS_DELAY, POP_TIME) - (has_missed ? pop : 0);
        if (presence <= 0)
            continue;
        float size = max_float(min_float(pose.rect.w, pose.rect.h) * 0.2f, 12);
        canvas_push_transform(scene->canvas,
                              transform_place(rect_centre(pose.rect), pose.scale, pose.spin));
        canvas_push_transform(scene->canvas,
                              transform_place(point_at(0, pose.rect.h / 2 - size * 0.25f),
                                              ease_out_back(presence), 0));
        draw_lamps(scene, size, lit, has_missed ? 1 : pop);
        canvas_pop(scene->canvas);
        canvas_pop(scene->canvas);
    }
}

const struct memory_twist triples_twist = {
    {"triples", false},
    "memory.goal.triples",
    .suits = suits,
    .stand_in = TWIST_SWAP,
    .set_size = 3,
    .most_sets = 8,
    .lesson_sets = 2,
    .emblem = draw_emblem,
    .draw_over = draw_progress,
    .after_card = ask_for_more,
    .more_misses = {270, 750},
};
