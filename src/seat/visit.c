#include "seat/visit.h"

/* With no idle timeout a visit never ends, but a longer pause than this is not play. */
enum { LONGEST_PAUSE = 10 * MINUTE };
/* Long enough to photograph a voucher. */
enum { LAST_CARD_TIME = 15 * SECOND };

struct visit visit_begin(int game, msec now)
{
    return (struct visit){true, now, now, now, .closes_at = NEVER, .first_game = game};
}

int64_t visit_touch(struct visit *visit, msec now)
{
    int64_t seconds = (now - visit->counted_to) / SECOND;
    visit->touched_at = now;
    visit->counted_to += seconds * SECOND;
    return seconds <= LONGEST_PAUSE / SECOND ? seconds : 0;
}

bool visit_prolong(struct visit *visit, msec now)
{
    if (visit->was_prolonged)
        return false;
    visit->was_prolonged = visit->warned = true;
    visit->ends_at = now + LAST_CARD_TIME;
    return true;
}

void visit_forget_warning(struct visit *visit)
{
    visit->closes_at = NEVER;
    visit->warned = false;
}

bool visit_follow_hours(struct visit *visit, const struct kiosk_settings *options, bool open,
                        msec now)
{
    bool reopened = open && visit->closes_at != NEVER;
    if (reopened)
        visit_forget_warning(visit);
    else if (!open && visit->closes_at == NEVER)
        visit->closes_at = now + options->idle_warning;
    return reopened;
}

static msec warning_time(const struct visit *visit, const struct kiosk_settings *options)
{
    msec limit = options->turn_limit;
    msec for_turn =
        limit ? visit->began_at + max_int64(limit - options->idle_warning, limit / 2) : NEVER;
    return visit->warned ? NEVER : visit->closes_at != NEVER ? LONG_AGO : for_turn;
}

static enum visit_step warn(struct visit *visit, const struct kiosk_settings *options, msec now)
{
    msec limit = options->turn_limit;
    /* A limit that arrives by reload, already overdue, still gets its whole warning. */
    msec turn_ends =
        limit ? later(visit->began_at + limit, now + min_int64(options->idle_warning, limit / 2))
              : NEVER;
    visit->warned = true;
    visit->ends_at = earlier(visit->closes_at, turn_ends);
    return visit->closes_at != NEVER ? VISIT_CLOSING : VISIT_TURN_ENDING;
}

static msec idle_time(const struct visit *visit, const struct kiosk_settings *options)
{
    return options->idle_timeout ? visit->touched_at + options->idle_timeout : NEVER;
}

/* When the countdown that is running ends the visit, or NEVER. */
static msec end_time(const struct visit *visit, msec idle_ends_at)
{
    return earlier(visit->warned ? visit->ends_at : NEVER, idle_ends_at);
}

enum visit_step visit_tick(struct visit *visit, const struct kiosk_settings *options,
                           msec idle_ends_at, msec now)
{
    msec end = end_time(visit, idle_ends_at);
    if (now >= end)
        return VISIT_OVER;
    if (now >= warning_time(visit, options))
        return warn(visit, options, now);
    return end == NEVER && now >= idle_time(visit, options) ? VISIT_IDLE : VISIT_GOES_ON;
}

msec visit_deadline(const struct visit *visit, const struct kiosk_settings *options,
                    msec idle_ends_at, msec now)
{
    msec end = end_time(visit, idle_ends_at);
    msec next = end == NEVER ? idle_time(visit, options) : countdown_next(end, now);
    return earlier(warning_time(visit, options), next);
}
