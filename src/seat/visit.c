#include "seat/visit.h"

#include "options/options.h"

/* With no idle timeout a visit never ends, but a longer pause than this is not play. */
enum { LONGEST_PAUSE = 10 * MINUTE };
/* Long enough to photograph a voucher. */
enum { LAST_CARD_TIME = 15 * SECOND };
enum { AIDED_PATIENCE = 3 }; /* times the idle time */

void visit_begin(struct visit *visit, int game, msec now)
{
    int number = visit->count + 1;
    *visit = (struct visit){number, number, game, now, now, now, .closes_at = NEVER};
}

int64_t visit_touch(struct visit *visit, msec now)
{
    int64_t seconds = (now - visit->counted_to) / SECOND;
    visit->touched_at = visit->listens_until = now;
    visit->counted_to += seconds * SECOND;
    return seconds <= LONGEST_PAUSE / SECOND ? seconds : 0;
}

void visit_continue_turn(struct visit *visit, msec used)
{
    visit->began_at -= used;
}

void visit_stop_idling(struct visit *visit)
{
    if (visit->countdown == COUNTDOWN_IDLE)
        visit->countdown = COUNTDOWN_NONE;
}

void visit_forget_warning(struct visit *visit)
{
    visit->closes_at = NEVER;
    if (visit_must_end(visit))
        visit->countdown = COUNTDOWN_NONE;
}

void visit_note_card(struct visit *visit, int seat, bool is_owed)
{
    visit->owed_cards = (visit->owed_cards & ~(1u << seat)) | (unsigned)is_owed << seat;
}

void visit_note_aids(struct visit *visit, int seat, bool has_any)
{
    visit->aided = (visit->aided & ~(1u << seat)) | (unsigned)has_any << seat;
}

void visit_hold(struct visit *visit, msec until)
{
    visit->held_until = later(visit->held_until, until);
}

static void count_down(struct visit *visit, enum countdown countdown, msec from, msec to)
{
    visit->countdown = countdown;
    visit->counts_from = from;
    visit->ends_at = to;
}

static void warn(struct visit *visit, const struct kiosk_settings *options, msec now)
{
    msec limit = options->turn_limit;
    /* A limit that arrives by reload, already overdue, still gets its whole warning. */
    msec turn_ends =
        limit ? later(visit->began_at + limit, now + min_int64(options->idle_warning, limit / 2))
              : NEVER;
    count_down(visit, visit->closes_at != NEVER ? COUNTDOWN_CLOSING : COUNTDOWN_TURN, now,
               earlier(visit->closes_at, turn_ends));
}

void visit_check_hours(struct visit *visit, const struct context *context)
{
    bool is_closing = visit->closes_at != NEVER;
    if (context->conditions.is_open && is_closing) {
        visit_forget_warning(visit);
    } else if (!context->conditions.is_open && !is_closing) {
        visit->closes_at = context->now + context->options->idle_warning;
        if (!visit_must_end(visit))
            warn(visit, context->options, context->now);
    }
}

static msec warning_time(const struct visit *visit, const struct kiosk_settings *options)
{
    msec limit = options->turn_limit;
    return limit && !visit_must_end(visit)
               ? visit->began_at + max_int64(limit - options->idle_warning, limit / 2)
               : NEVER;
}

static msec idle_time(const struct visit *visit, const struct kiosk_settings *options)
{
    msec timeout = options->idle_timeout * (visit->aided ? AIDED_PATIENCE : 1);
    return timeout
               ? later(later(visit->touched_at, visit->listens_until) + timeout, visit->held_until)
               : NEVER;
}

bool visit_tick(struct visit *visit, const struct context *context)
{
    const struct kiosk_settings *options = context->options;
    msec now = context->now;
    if (visit->countdown != COUNTDOWN_NONE && now >= visit->ends_at) {
        if (visit->owed_cards == 0 || visit->was_prolonged) {
            visit->has_timed_out = visit->countdown == COUNTDOWN_IDLE;
            return true;
        }
        visit->was_prolonged = true;
        count_down(visit, COUNTDOWN_LAST_CARD, now, now + LAST_CARD_TIME);
    } else if (now >= warning_time(visit, options)) {
        warn(visit, options, now);
    } else if (visit->countdown == COUNTDOWN_NONE && now >= idle_time(visit, options)) {
        count_down(visit, COUNTDOWN_IDLE, now, now + options->idle_warning);
    }
    return false;
}

msec visit_deadline(const struct visit *visit, const struct context *context)
{
    return earlier(warning_time(visit, context->options),
                   visit->countdown == COUNTDOWN_NONE
                       ? idle_time(visit, context->options)
                       : countdown_next(visit->ends_at, context->now));
}
