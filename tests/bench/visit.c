#include "bench/visit.h"

#include <stdio.h>

enum { PLAIN_MOVES = 20, TWISTED_MOVES = 6, LONGEST_WAIT = 20 * SECOND };

static int seat_count(const struct session *session)
{
    return session->variant->is_table ? MOST_SEATS : 1;
}

static const struct seat *choose(struct session *session, int seat)
{
    kiosk_choose_seat(session->kiosk, seat);
    return screens_seat(kiosk_screens(session->kiosk));
}

static void require(const struct session *session, bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "after %s, the visit lacks %s\n", session->next.after.text, what);
    exit(EXIT_FAILURE);
}

static void perform(struct session *session, const char *command, msec duration)
{
    for (int seat = 0; seat < seat_count(session); seat++) {
        choose(session, seat);
        session_command(session, command);
    }
    session_wait(session, duration);
}

/* At those seats where that dialog is open. Returns whether there are any. */
static bool answer(struct session *session, int dialog, const char *command, msec duration)
{
    bool is_open = false;
    for (int seat = 0; seat < seat_count(session); seat++) {
        if (choose(session, seat)->window.dialog.kind != dialog)
            continue;
        session_command(session, command);
        is_open = true;
    }
    session_wait(session, is_open ? duration : 0);
    return is_open;
}

static bool can_move(const struct seat *seat)
{
    return seat->play.report.status == STATUS_PLAYING && !seat->play.shown->result.headline &&
           !dialog_is_open(&seat->window.dialog);
}

/* The one that the game would make by itself. Choosing it is not timed. */
static bool choose_move(const struct seat *seat, struct action *action)
{
    const struct game_session *shown = seat->play.shown;
    bool has_move;
    while (!(has_move = shown->game->demo_move(shown->state, action)) &&
           shown->game->advance(shown->state) <= seat->context->now + 1)
        continue;
    return has_move;
}

/* Once a seat has won, frames no longer count as moves. */
static void make_moves(struct session *session, const struct script *script, int count)
{
    for (int i = 0; i < count; i++) {
        int playing = 0;
        for (int number = 0; number < seat_count(session); number++) {
            const struct seat *seat = choose(session, number);
            struct action action;
            if (!can_move(seat))
                continue;
            playing++;
            if (!choose_move(seat, &action))
                continue;
            struct phrase command =
                script->piece
                    ? phrase_format("tap %s.%d", script->piece, action.index)
                    : phrase_format("swipe %s", direction_name((enum direction)action.index));
            session_command(session, command.text);
        }
        if (playing == 0)
            break;
        session->in_move = playing == seat_count(session);
        session_wait(session, script->piece ? 600 : 400);
    }
    session->in_move = false;
}

static bool all_show_dialogs(struct session *session)
{
    for (int seat = 0; seat < seat_count(session); seat++)
        if (!dialog_is_open(&choose(session, seat)->window.dialog))
            return false;
    return true;
}

static void await_dialogs(struct session *session)
{
    for (msec waited = 0; !all_show_dialogs(session); waited += 100) {
        require(session, waited < LONGEST_WAIT, "a card");
        session_wait(session, 100);
    }
}

/* Up to its card. Returns whether a gift came with it. */
static bool win(struct session *session, const struct script *script, const char *ending)
{
    for (int seat = 0; seat < seat_count(session); seat++)
        if (!choose(session, seat)->play.shown->result.is_win)
            session_command(session, phrase_format("load %s", ending).text);
    session_wait(session, 900);
    if (script->piece)
        make_moves(session, script, PLAIN_MOVES);
    else if (can_move(choose(session, 0)))
        perform(session, "swipe left", 0);
    bool has_gift = false;
    for (;;) {
        await_dialogs(session);
        session_wait(session, 1500);
        if (!answer(session, DIALOG_GIFT, "tap gift", 2000))
            break;
        has_gift = answer(session, DIALOG_GIFT, "tap continue", 0);
    }
    require(session, choose(session, 0)->window.dialog.kind == DIALOG_RESULT, "a card");
    session_wait(session, 1500);
    return has_gift;
}

/* A land's last stage has its largest board, and the twists that it has brought. */
static void play_showpiece(struct session *session, const struct script *script, int land)
{
    perform(session, phrase_format("stage %d", (land + 1) * RUNGS_A_LAND).text, 1200);
    require(session, choose(session, 0)->play.report.twists != 0, "twists");
    make_moves(session, script, TWISTED_MOVES);
}

static void climb(struct session *session, const struct script *script)
{
    make_moves(session, script, TWISTED_MOVES);
    bool has_gift = win(session, script, script->ending);
    perform(session, "tap next", 1200);
    perform(session, "tap level", 700);
    perform(session, phrase_format("tap level.%s", script->level).text, 0);
    answer(session, DIALOG_CONFIRM, "tap yes", 0);
    session_wait(session, 1200);
    make_moves(session, script, PLAIN_MOVES);
    has_gift |= win(session, script, script->ending);

    play_showpiece(session, script, 0);
    has_gift |= win(session, script, script->ending);
    require(session, has_gift, "a gift");
    perform(session, "tap next", 1500);
    answer(session, DIALOG_MAP, "tap continue", 900);
    /* In 2048, Next goes on with a board that was loaded. */
    if (!script->piece)
        perform(session, "stage 7", 1500);
    require(session, play_land(&choose(session, 0)->play) == 1, "a new land");
    for (int land = 1; land < LANDS; land++)
        play_showpiece(session, script, land);
    win(session, script, script->last_ending);
    require(session, play_has_finished(&choose(session, 0)->play), "the finale");
}

static void look_around(struct session *session)
{
    perform(session, "stage 8", 1200);
    perform(session, "tap menu", 700);
    perform(session, "tap map", 1200);
    perform(session, "tap land.3", 900);
    perform(session, "tap continue", 700);
    perform(session, "tap menu", 700);
    perform(session, "tap album", 1000);
    perform(session, "tap page.previous", 900);
    perform(session, "tap page.next", 900);
    perform(session, "tap page.next", 900);
    perform(session, "tap continue", 700);
    for (int i = 0; i < game_count; i++)
        perform(session, "tap next_game", 1200);
}

static int count_still_frames(struct session *session)
{
    perform(session, "tap menu", 2000);
    int frames = 0;
    for (msec end = kiosk_now(session->kiosk) + 2 * SECOND; kiosk_now(session->kiosk) < end;) {
        frames += kiosk_frame_due(session->kiosk) <= kiosk_now(session->kiosk) + SECOND / 60;
        session_wait(session, 1);
    }
    return frames;
}

static void leave(struct session *session)
{
    session_skip(session, 55 * SECOND);
    for (msec waited = 0; choose(session, 0)->mode != SEAT_ATTRACT; waited += SECOND) {
        require(session, waited < MINUTE, "its end");
        session_wait(session, SECOND);
    }
    session_wait(session, 1000);
}

int visit_play(struct session *session, const struct script *script)
{
    /* The scenery moves after 20 seconds. */
    session_wait(session, 2500);
    session_skip(session, 16500);
    session_wait(session, 2500);
    perform(session, phrase_format("tap game.%s", script->game).text, 1200);
    require(session, answer(session, DIALOG_WHO, "tap who.grown", 1500), "the question of who");
    climb(session, script);
    look_around(session);
    int still_frames = count_still_frames(session);
    leave(session);
    return still_frames;
}
