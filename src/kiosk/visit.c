/* A visit lasts from somebody's first touch until they walk away, their turn is up, or it closes.
 */
#include "kiosk/model.h"

void visit_begin(struct kiosk *kiosk)
{
    msec now = kiosk->host.now;
    if (!kiosk->visit.going) {
        kiosk->visit = (struct visit){true, now, now, now, .closes_at = NEVER};
        records_count_visit(kiosk, 1);
    }
    kiosk->screen = SCREEN_PLAY;
    visit_notice_activity(kiosk);
    visit_follow_hours(kiosk, opening_is_open(kiosk));
}

void visit_end(struct kiosk *kiosk)
{
    for (int i = 0; i < game_count; i++) {
        struct slot *slot = &kiosk->slots[i];
        slot->dealt = false;
        slot->level = slot->usual_level;
        slot->players = PLAYERS_ONE;
    }
    kiosk->visit.going = false;
    kiosk->language = 0;
    kiosk->muted = false;
    kiosk->focus.visible = false;
    opening_rest(kiosk);
}

void visit_notice_activity(struct kiosk *kiosk)
{
    struct visit *visit = &kiosk->visit;
    visit->touched_at = kiosk->host.now;
    /* With no idle timeout a visit never ends, but its long pauses are not play. */
    msec seconds = (visit->touched_at - visit->counted_to) / SECOND;
    visit->counted_to += seconds * SECOND;
    if (seconds > 0 && seconds <= 10 * MINUTE / SECOND)
        records_count_seconds(kiosk, seconds);
}

static bool is_countdown(enum dialog_kind kind)
{
    return kind == DIALOG_IDLE || kind == DIALOG_TURN_LIMIT || kind == DIALOG_CLOSING;
}

static void interrupt(struct kiosk *kiosk, enum dialog_kind kind)
{
    if (!is_countdown(kiosk->dialog.kind))
        kiosk->visit.interrupted = kiosk->dialog.kind;
    dialog_open(kiosk, kind);
}

static void resume(struct kiosk *kiosk)
{
    if (kiosk->visit.interrupted == DIALOG_NONE)
        dialog_close(kiosk);
    else
        dialog_open(kiosk, kiosk->visit.interrupted);
}

bool visit_notice_player(struct kiosk *kiosk)
{
    if (kiosk->screen == SCREEN_ATTRACT) {
        visit_begin(kiosk);
        play_show(kiosk, kiosk->shown);
        return true;
    }
    visit_notice_activity(kiosk);
    bool answered = is_countdown(kiosk->dialog.kind);
    if (answered)
        resume(kiosk);
    return answered;
}

void visit_follow_hours(struct kiosk *kiosk, bool open)
{
    struct visit *visit = &kiosk->visit;
    if (open && visit->closes_at != NEVER) {
        visit->closes_at = NEVER;
        visit->warned = false;
        if (kiosk->dialog.kind == DIALOG_CLOSING)
            resume(kiosk);
    } else if (!open && visit->closes_at == NEVER) {
        visit->closes_at = kiosk->host.now + kiosk->options->idle_warning;
    }
}

static msec warning_time(const struct kiosk *kiosk)
{
    const struct visit *visit = &kiosk->visit;
    msec limit = kiosk->options->turn_limit;
    msec for_turn =
        limit ? visit->began_at + later(limit - kiosk->options->idle_warning, limit / 2) : NEVER;
    return visit->warned ? NEVER : visit->closes_at != NEVER ? LONG_AGO : for_turn;
}

static void warn(struct kiosk *kiosk)
{
    struct visit *visit = &kiosk->visit;
    msec limit = kiosk->options->turn_limit;
    /* A limit that arrives by reload, already overdue, still gets its whole warning. */
    msec turn_ends = limit
                         ? later(visit->began_at + limit,
                                 kiosk->host.now + earlier(kiosk->options->idle_warning, limit / 2))
                         : NEVER;
    visit->warned = true;
    visit->ends_at = earlier(visit->closes_at, turn_ends);
    interrupt(kiosk, visit->closes_at != NEVER ? DIALOG_CLOSING : DIALOG_TURN_LIMIT);
}

static msec idle_time(const struct kiosk *kiosk)
{
    return kiosk->options->idle_timeout ? kiosk->visit.touched_at + kiosk->options->idle_timeout
                                        : NEVER;
}

/* When the countdown that is running ends the visit, or NEVER. */
static msec end_time(const struct kiosk *kiosk)
{
    return earlier(kiosk->visit.warned ? kiosk->visit.ends_at : NEVER,
                   kiosk->dialog.kind == DIALOG_IDLE ? kiosk->dialog.counts_to : NEVER);
}

void visit_tick(struct kiosk *kiosk)
{
    msec now = kiosk->host.now;
    if (now >= end_time(kiosk))
        visit_end(kiosk);
    else if (now >= warning_time(kiosk))
        warn(kiosk);
    else if (end_time(kiosk) == NEVER && now >= idle_time(kiosk))
        interrupt(kiosk, DIALOG_IDLE);
}

msec visit_deadline(const struct kiosk *kiosk)
{
    if (end_time(kiosk) == NEVER)
        return earlier(warning_time(kiosk), idle_time(kiosk));
    return earlier(warning_time(kiosk),
                   kiosk->host.now + later(end_time(kiosk) - kiosk->host.now - 1, 0) % SECOND + 1);
}
