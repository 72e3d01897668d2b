#include "games/memory/twists/glimpse.h"

#include "games/memory/speech.h"

enum { FADE_TIME = 320 };

/* They turn in a wave from the middle. */
static void turn_cards(struct round *round, uint64_t cards, bool up, msec spread)
{
    const struct card_grid *grid = &round->view.grid;
    float reach = max_float(hypotf(grid->block.w, grid->block.h) / 2, 1);
    for (int card = 0; card < round->table.count; card++) {
        float out =
            point_distance(rect_centre(grid->cards[card]), rect_centre(grid->block)) / reach;
        if (cards & card_bit(card))
            card_turn(&round->view.cards[card], up,
                      round_now(round) + (msec)(clamp_unit(out) * (float)spread));
    }
}

static void end(struct round *round, msec spread)
{
    struct glimpse *glimpse = &round->glimpse;
    turn_cards(round, glimpse->shown, false, spread);
    glimpse->shown = 0;
    tween_to(&glimpse->presence, 0, round_now(round), FADE_TIME, ease_out);
}

static void start(struct round *round)
{
    struct glimpse *glimpse = &round->glimpse;
    msec now = round_now(round);
    uint64_t cards = glimpse->plan.cards & memory_free_cards(&round->table);
    turn_cards(round, glimpse->shown & ~cards, false, 0);
    turn_cards(round, cards & ~glimpse->shown, true, glimpse->plan.spread);
    glimpse->is_waiting = false;
    glimpse->shown = cards;
    glimpse->starts_at = now;
    glimpse->ends_at = now + glimpse->plan.duration;
    tween_to(&glimpse->presence, cards != 0, now, FADE_TIME, ease_out);
    if (!cards)
        return;
    opponent_glimpse(&round->opponent, &round->table, cards);
    host_sound(round->host, glimpse->plan.sound, 0);
    host_tell(round->host, MESSAGE("say_memory.look"));
    memory_tell_cards(round, cards);
}

void glimpse_ask(struct round *round, struct glimpse_plan plan)
{
    round->glimpse.plan = plan;
    round->glimpse.is_waiting = true;
    round->glimpse.starts_at = round_now(round) + plan.delay;
}

bool glimpse_is_running(const struct round *round)
{
    const struct glimpse *glimpse = &round->glimpse;
    return glimpse->is_waiting || (glimpse->shown && round_now(round) < glimpse->ends_at);
}

void glimpse_interrupt(struct round *round)
{
    if (!glimpse_is_running(round))
        return;
    end(round, 0);
    round->glimpse.is_waiting = true;
    round->glimpse.starts_at = NEVER;
}

void glimpse_note_choice(struct round *round, int card)
{
    struct glimpse *glimpse = &round->glimpse;
    if (!glimpse->shown)
        return;
    glimpse->shown &= ~card_bit(card);
    /* An earlier tap was on its way before the cards turned. */
    if (!glimpse->shown ||
        (!glimpse->is_waiting && round_now(round) >= glimpse->starts_at + glimpse->plan.least))
        end(round, glimpse->plan.spread / 2);
}

void glimpse_advance(struct round *round)
{
    struct glimpse *glimpse = &round->glimpse;
    msec now = round_now(round);
    if (round->host->is_covered) {
        glimpse_interrupt(round);
        return;
    }
    if (glimpse->is_waiting && glimpse->starts_at == NEVER)
        glimpse->starts_at = now + glimpse->plan.delay;
    if (glimpse->is_waiting && now >= glimpse->starts_at)
        start(round);
    else if (glimpse->shown && !glimpse_is_running(round) && !glimpse_is_held(round))
        end(round, glimpse->plan.spread);
}

msec glimpse_deadline(const struct round *round)
{
    const struct glimpse *glimpse = &round->glimpse;
    return glimpse->is_waiting         ? glimpse->starts_at
           : glimpse_is_running(round) ? glimpse->ends_at
                                       : NEVER;
}
