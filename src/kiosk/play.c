/* The game on screen: dealing it, switching it, and answering what it reports. */
#include "kiosk/model.h"

enum { MOVES_WORTH_ASKING = 10, MESSAGE_TIME = 2600, RESULT_PAUSE = 900, SLIDE_IN_TIME = 380 };

int play_place_of(const struct kiosk *kiosk, int game)
{
    for (int i = 0; i < kiosk->options->games.count; i++)
        if (kiosk->options->games.items[i] == game)
            return i;
    return -1;
}

int play_next_game(const struct kiosk *kiosk)
{
    const struct choice_list *games = &kiosk->options->games;
    return games->items[(play_place_of(kiosk, kiosk->shown) + 1) % games->count];
}

static void follow_result(struct kiosk *kiosk)
{
    struct slot *slot = shown_slot(kiosk);
    const struct game_report *report = &kiosk->report;
    if (report->results != slot->results_seen) {
        slot->results_seen = report->results;
        msec shown_at = later(report->at_rest, kiosk->host.now);
        slot->result_at = shown_at + RESULT_PAUSE;
        kiosk->confetti_at = report->celebrate ? shown_at - 150 : LONG_AGO;
        host_sound(&kiosk->host, report->celebrate ? SOUND_FANFARE : SOUND_SIGH,
                   shown_at - kiosk->host.now);
    }
    if (!report->headline && slot->result_at != NEVER) {
        slot->result_at = NEVER;
        kiosk->confetti_at = LONG_AGO;
    }
}

/* Gives the game its turn, then acts on what it has to say. */
static void follow_game(struct kiosk *kiosk, bool same_board)
{
    struct slot *slot = shown_slot(kiosk);
    struct game_host *host = &kiosk->host;
    bool was_stuck = same_board && kiosk->report.needs_undo;
    kiosk->game_due = slot->game->advance(slot->state);
    slot->game->report(slot->state, &kiosk->report);

    msec at_rest = later(kiosk->report.at_rest, host->now);
    if (kiosk->report.needs_undo && !was_stuck)
        kiosk->stuck_at = at_rest;
    else if (was_stuck && !kiosk->report.needs_undo)
        kiosk->toast.until = earlier(kiosk->toast.until, host->now + 200);
    if (host->message)
        kiosk_say(kiosk, host->message, kiosk->report.needs_undo ? at_rest : host->now,
                  MESSAGE_TIME);
    if (host->wants_fade)
        frames_fade(kiosk);
    host->message = NULL;
    host->wants_fade = false;

    records_follow_game(kiosk);
    follow_result(kiosk);
    if (kiosk->screen != SCREEN_PLAY)
        host->cues.count = 0;
    header_follow(kiosk, same_board);
}

static void present_board(struct kiosk *kiosk)
{
    kiosk_change_screen(kiosk, kiosk->screen);
    kiosk_arrange(kiosk);
    follow_game(kiosk, false);
}

static struct deal next_deal(struct kiosk *kiosk, struct random *seeds)
{
    const struct slot *slot = shown_slot(kiosk);
    return (struct deal){slot->level, slot->players, random_next(seeds),
                         kiosk->saved.best[kiosk->shown][slot->level],
                         kiosk->screen == SCREEN_ATTRACT};
}

static void start_afresh(struct kiosk *kiosk, bool loaded)
{
    struct slot *slot = shown_slot(kiosk);
    slot->dealt = kiosk->screen == SCREEN_PLAY;
    slot->loaded = loaded;
    slot->sets_no_record = slot->counted = slot->win_counted = false;
    slot->results_seen = 0;
    slot->result_at = NEVER;
    present_board(kiosk);
}

void play_deal(struct kiosk *kiosk, enum level level, enum players players)
{
    struct slot *slot = shown_slot(kiosk);
    slot->level = level;
    slot->players = players;
    slot->game->deal(
        slot->state,
        next_deal(kiosk, kiosk->screen == SCREEN_PLAY ? &slot->visit_seeds : &slot->demo_seeds));
    start_afresh(kiosk, false);
}

void play_request_deal(struct kiosk *kiosk, enum level level, enum players players)
{
    const struct game_report *report = &kiosk->report;
    bool unfinished = report->status == STATUS_PLAYING || report->can_continue;
    if (unfinished && report->moves >= MOVES_WORTH_ASKING && kiosk->dialog.kind != DIALOG_RESULT) {
        kiosk->wanted = (struct deal){.level = level, .players = players};
        dialog_open(kiosk, DIALOG_CONFIRM);
    } else {
        play_deal(kiosk, level, players);
    }
}

bool play_load(struct kiosk *kiosk, const char *board, struct buffer *error)
{
    struct slot *slot = shown_slot(kiosk);
    struct random seeds = slot->visit_seeds;
    struct deal deal = next_deal(kiosk, &seeds);
    deal.demo = false;
    if (!slot->game->load(slot->state, board, deal, error))
        return false;
    slot->visit_seeds = seeds;
    visit_begin(kiosk);
    start_afresh(kiosk, true);
    return true;
}

void play_show(struct kiosk *kiosk, int game)
{
    struct slot *slot = &kiosk->slots[game];
    if (game == kiosk->shown && slot->dealt) {
        dialog_close(kiosk);
        return;
    }
    if (game != kiosk->shown && !kiosk->options->reduced_motion) {
        bool forwards = kiosk->screen == SCREEN_ATTRACT ||
                        play_place_of(kiosk, game) > play_place_of(kiosk, kiosk->shown);
        kiosk->slide =
            (struct tween){forwards ? 0.12f : -0.12f, 0, kiosk->host.now, SLIDE_IN_TIME, ease_out};
    }
    kiosk->shown = game;
    if (slot->dealt)
        present_board(kiosk);
    else
        play_deal(kiosk, slot->level, slot->players);
}

void play_act(struct kiosk *kiosk, struct action action)
{
    struct slot *slot = shown_slot(kiosk);
    slot->game->act(slot->state, action);
    follow_game(kiosk, true);
}

/* The card waits for other dialogs, and for the par that its stars need. */
static bool result_may_show(const struct kiosk *kiosk)
{
    return kiosk->screen == SCREEN_PLAY && kiosk->dialog.kind == DIALOG_NONE &&
           !kiosk->report.thinking;
}

void play_tick(struct kiosk *kiosk)
{
    struct slot *slot = shown_slot(kiosk);
    if (kiosk->host.now >= kiosk->game_due)
        follow_game(kiosk, true);
    if (kiosk->host.now >= slot->result_at && result_may_show(kiosk)) {
        slot->result_at = NEVER;
        dialog_open(kiosk, DIALOG_RESULT);
    }
}

msec play_deadline(const struct kiosk *kiosk)
{
    return earlier(kiosk->game_due,
                   result_may_show(kiosk) ? kiosk->slots[kiosk->shown].result_at : NEVER);
}
