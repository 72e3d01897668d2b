/* Lets the game catch up, and acts on what it reports. */
#include "seat/album/passport.h"
#include "seat/play/parts.h"

enum { MESSAGE_TIME = 2600, CONFETTI_LEAD = 150 };

static msec at_rest(const struct play *play)
{
    return later(play->report.at_rest, play->context->now);
}

static void begin_result(struct play *play, const struct out_event *event)
{
    struct game_result *result = &play->shown->result;
    /* A board that gets stuck just after a win still has that win's card. */
    if (event->kind == OUT_LOST && result->is_win && result->card_at != NEVER) {
        result->status = play->report.status;
        return;
    }
    msec shown_at = at_rest(play);
    session_set_result(play->shown, event, &play->report, &play->host, shown_at + RESULT_PAUSE);
    bool celebrates = result->celebrates;
    play->window->confetti_at = celebrates ? shown_at - CONFETTI_LEAD : LONG_AGO;
    host_sound(&play->host, celebrates ? SOUND_FANFARE : SOUND_SIGH, shown_at - play->context->now);
    if (celebrates)
        companion_react(&play->companion, MOOD_LEAPING, shown_at - CONFETTI_LEAD);
}

static bool handle_game_event(void *owner, const struct out_event *event)
{
    struct play *play = owner;
    if (event->seat != play->host.seat)
        return false;
    switch (event->kind) {
    case OUT_WON:
    case OUT_LOST:
        begin_result(play, event);
        return true;
    case OUT_GOOD_MOVE:
        companion_react(&play->companion, MOOD_CHEERING, event->at);
        return true;
    case OUT_MESSAGE:
        toast_show(&play->window->toast, event->text,
                   play->report.needs_undo ? at_rest(play) : play->context->now, MESSAGE_TIME);
        return true;
    case OUT_BOARD_REPLACED:
        window_fade(play->window);
        return true;
    default:
        return false;
    }
}

/* A win shows on the map, and opens the next stage there. */
static void mark_map(struct play *play)
{
    const struct game_session *session = play->shown;
    struct map_progress *map = &play->journey.progress.maps[session->index];
    int rung = session_rung(session);
    if (session->loaded || !session->goal.cleared)
        return;
    map->twists_met |= session->present.twists;
    if (!session_is_on_ladder(session) || session->present.is_warm_up ||
        precedes_showpiece(session->present) || rung >= RUNGS ||
        session->choice.level == LEVEL_CUSTOM)
        return;
    map->stars[rung] = (uint8_t)max_int(map->stars[rung], session->win_stars);
    map->reached = max_int(map->reached, rung + 1);
}

static void collect_stars(struct play *play)
{
    struct earning earning = session_take_earning(play->shown, &play->report);
    if (earning.is_win || earning.stars.visit > 0)
        mark_map(play);
    journey_earn(&play->journey, earning, &play->host);
    if (earning.stars.visit == 0)
        return;
    play->last_earned.stars = earning.stars;
    play->last_earned.at = at_rest(play);
    /* Other games' stars sound on their card. */
    if (play->report.goal_milestone > 0)
        host_cue(&play->host, (struct cue){SOUND_STAR, at_rest(play) - play->context->now,
                                           .step = play->report.stars_earned - 1});
}

static void offer_easier_if_due(struct play *play)
{
    bool has_easier = !play->host.is_demo && ladder_has_easier(play->shown);
    /* A dead end has a message of its own. */
    if (struggle_update(&play->struggle, &play->report, has_easier, play->context->now) &&
        !play->struggle.is_lost)
        toast_show(&play->window->toast, "message.easier", play->struggle.offered_at, MESSAGE_TIME);
}

void play_settle(struct play *play, bool is_paused)
{
    struct game_session *session = play->shown;
    struct game_report *report = &play->report;
    msec now = play->context->now;
    bool was_stuck = !play->is_new_board && report->needs_undo;
    /* A dialog, a cancelled touch or a new layout may have taken the finger away. */
    if (!gestures_dragging(&play->window->gestures))
        play_end_drag(play);
    bool was_covered = play->host.is_covered;
    play->host.is_covered =
        is_paused || dialog_is_open(&play->window->dialog) || racing_is_at_start(&play->racing);
    if (play->host.is_covered != was_covered || (now >= play->game_due && !is_paused))
        play->game_due = session->game->advance(session->state);
    session_read_report(session, play->context->records, report);

    if (report->needs_undo && !was_stuck)
        play->stuck_at = at_rest(play);
    else if (was_stuck && !report->needs_undo)
        toast_end(&play->window->toast, now);
    outbox_offer(play->context->outbox, handle_game_event, play);
    /* Undo has taken the result back. */
    if (session->result.headline && session->result.status != report->status) {
        if (session->result.card_at != NEVER)
            play->window->confetti_at = LONG_AGO;
        session->result = NO_RESULT;
    }

    bool droops = (report->needs_undo || session->result.headline) && !session->result.celebrates;
    companion_droop(&play->companion, droops, droops ? at_rest(play) : now);
    session_post_counts(session, report, &play->host);
    collect_stars(play);
    passport_update(&play->journey, &play->host);
    play->offer = journey_offer(&play->journey, play->context);
    offer_easier_if_due(play);
    racing_post_progress(&play->racing, report->progress, session->result.is_win, &play->host);
    header_update(&play->header, report, &play->journey, now, !play->is_new_board);
    play->is_new_board = false;
}

bool play_arrange(struct play *play, struct layout_needs needs, bool has_moved)
{
    const struct ui_scale *scale = window_scale(play->window);
    struct board_room old = play->layout.board;
    play->layout = layout_arrange(scale, needs);
    play->host.area = play->layout.board.area;
    if (!play->needs_layout && !has_moved &&
        box_equals(box_of_rect(old.area), box_of_rect(play->layout.board.area)) &&
        box_equals(box_of_rect(old.middle), box_of_rect(play->layout.board.middle)))
        return false;
    play->companion.room = play->shown->game->layout(play->shown->state, play->layout.board, scale);
    play->needs_layout = false;
    return true;
}

void play_tick(struct play *play)
{
    if (racing_tick(&play->racing, &play->host)) {
        window_fade(play->window);
        host_sound(&play->host, SOUND_DEAL, 0);
    }
    if (play->context->now >= play->game_due)
        play_settle(play, false);
}

msec play_deadline(const struct play *play)
{
    return earlier(play->game_due, racing_deadline(&play->racing));
}
