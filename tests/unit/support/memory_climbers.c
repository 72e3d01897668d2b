#include "unit/support/memory_climbers.h"

#include "base/alloc.h"
#include "games/memory/stages.h"
#include "seat/layout.h"

#include <stdlib.h>

enum { REVEAL = 800 };

static const msec turn_time[] = {[WEAK] = 3500, [MIDDLING] = 3200, [STRONG] = 3000};
static const int forgets[] = {[WEAK] = 50, [MIDDLING] = 20, [STRONG] = 5};

struct memory_bench *memory_bench_create(void)
{
    struct memory_bench *bench = NEW(struct memory_bench);
    bench->context = (struct context){.now = SECOND,
                                      .outbox = &bench->outbox,
                                      .scale = ui_scale_for(800, 480, 0, 0),
                                      .skips_time = true};
    bench->host = (struct game_host){&bench->context, .scale = &bench->context.scale};
    bench->host.area = layout_arrange(bench->host.scale, (struct layout_needs){0}).board.area;
    bench->round.host = &bench->host;
    bench->round.reveal = REVEAL;
    bench->round.view.faces.context = &bench->context;
    dealt_deck_use(&bench->round.deck, NULL);
    return bench;
}

void memory_bench_destroy(struct memory_bench *bench)
{
    dealt_deck_free(&bench->round.deck);
    free(bench);
}

struct deal_plan memory_bench_plan(const struct memory_bench *bench, struct deal deal)
{
    const struct memory_settings settings = {0};
    return memory_plan(deal, (struct dealer){&bench->host, &settings,
                                             memory_size_at(&settings, deal.choice.level),
                                             bench->round.deck.chosen});
}

void memory_bench_deal(struct memory_bench *bench, struct deal deal, struct deal_plan plan,
                       int forgetfulness)
{
    struct round *round = &bench->round;
    struct random random = random_stream(deal.seed, "memory");
    struct memory_table table =
        memory_deal(plan.size.cards, plan.size.pictures, plan.twists.set_size,
                    memory_player_count(deal), &random);
    round->deal = deal;
    round->twists = plan.twists;
    round->view.pattern = plan.pattern;
    bench->outbox.count = 0;
    round_begin(round, &table, forgetfulness, &random);
    round_layout(round, (struct board_room){bench->host.area}, bench->host.scale);
}

void memory_bench_wait(struct memory_bench *bench, msec duration)
{
    msec end = bench->context.now + duration;
    for (msec due; (due = round_advance(&bench->round)) <= end; bench->outbox.count = 0)
        bench->context.now = later(due, bench->context.now);
    bench->context.now = end;
    bench->outbox.count = 0;
}

/* The player has the robot's mind, which the twists keep informed, and waits for all that shows. */
float memory_bench_play(struct memory_bench *bench, struct deal deal, struct deal_plan plan,
                        enum climber climber)
{
    struct round *round = &bench->round;
    msec start = bench->context.now;
    msec end = start + (msec)PATIENCE * SECOND;
    msec thinking =
        (msec)((float)(turn_time[climber] - FLIP_TIME - REVEAL) / 2 * plan.twists.strain);
    memory_bench_deal(bench, deal, plan, forgets[climber]);
    while (memory_cards_left(&round->table) > 0 && bench->context.now < end) {
        struct action action;
        if (round_demo_move(round, &action)) {
            memory_bench_wait(bench, thinking);
            round_pick(round, action.index);
        } else {
            memory_bench_wait(bench, earlier(round_advance(round), end) - bench->context.now);
        }
    }
    return (float)(earlier(bench->context.now, end) - start) / SECOND;
}

struct deal_choice memory_stage_choice(int rung)
{
    unsigned twists = memory_stage_at(rung).stage.twists;
    unsigned fresh = twists;
    for (int before = 0; before < rung; before++)
        fresh &= ~memory_stage_at(before).stage.twists;
    return (struct deal_choice){
        .rung = rung, .twists = fresh ? fresh : twists, .is_lesson = fresh != 0};
}

float climb_memory(struct attempt attempt)
{
    struct memory_bench *bench = memory_bench_create();
    struct deal deal = {{.rung = attempt.rung}, .seed = attempt.seed};
    if (attempt.has_twists)
        deal.choice = memory_stage_choice(attempt.rung);
    float seconds = memory_bench_play(bench, deal, memory_bench_plan(bench, deal), attempt.climber);
    memory_bench_destroy(bench);
    return seconds;
}
