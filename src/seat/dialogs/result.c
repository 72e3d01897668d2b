/* The card after a win or a loss. journey/result_card.c draws what lies above its keys. */
#include "seat/dialogs/dialogs.h"

/* Stars fly into the totals only when the card first opens. */
static struct result_card card_for(const struct play *play, const struct dialog *dialog)
{
    const struct game_session *session = play->shown;
    const struct game_report *report = &play->report;
    bool is_win = session->result.is_win;
    bool is_first = is_win && dialog->presence.start == play->last_card.opened_at;
    struct result_card card = {
        .context = play->context,
        .counters = {report->counters[0], report->counters[1]},
        .is_tally = report->is_tally,
        .stars = is_win ? session->win_stars : 0,
        .new_stars = is_first ? play->last_card.stars : (struct stars){0},
        .journey = play->journey,
        .prize = session->prize,
        .today = today_now(play->context),
        .own = {play->journey.listed_avatar, play->journey.stars.today},
        .racing = racing_place(&play->racing) > 0 ? &play->racing : NULL,
        .place = racing_place(&play->racing),
    };
    /* The last stars may still be in the outbox. */
    today_offer(&card.today, card.own);
    int place = today_place_of(&card.today, card.own.avatar);
    if (place >= 0)
        card.own = card.today.best[place];
    return card;
}

static struct control *add_again(const struct seat *seat, struct controls *keys)
{
    struct control key = seat_key(seat, DO_NEW);
    key.label = "key.again";
    return controls_add(keys, key);
}

static void add_next_game(const struct seat *seat, int kind, struct controls *keys)
{
    struct control key = game_key(seat, kind, play_next_game(&seat->play), "next_game");
    key.label = "key.next_game";
    if (key.key.index != seat->play.shown->index)
        controls_add(keys, key);
}

/* After the finish, `new` is a rematch. Before it, it is the same deal again. */
static void add_race_keys(const struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    const struct game_report *report = &seat->play.report;
    int place = racing_place(&seat->play.racing);
    struct control *again = add_again(seat, keys);
    again->lit = true;
    if (place > 0) {
        again->icon = ICON_RACE;
        dialog->title = place == 1 ? "race.won" : "dialog.won";
        add_next_game(seat, DO_CALL_RACE, keys);
    } else if (report->needs_undo && report->has_undo) {
        controls_add(keys, seat_key(seat, DO_UNDO));
    }
    controls_add(keys, players_key(PLAYERS_ONE));
}

static void add_keys(const struct seat *seat, struct controls *keys)
{
    const struct game_report *report = &seat->play.report;
    bool is_win = seat->play.shown->result.is_win;
    struct control *first = report->can_continue
                                ? controls_add(keys, seat_key(seat, DO_CLOSE_DIALOG))
                                : add_again(seat, keys);
    /* Scripts press Enter here, and must not get Next's kind of deal by it. */
    first->starts_focused = true;
    if (report->can_continue)
        first->icon = ICON_YES;
    else
        first->lit = !is_win;
    if (is_win)
        controls_add(keys, seat_key(seat, DO_NEXT_STAGE));
    if (report->can_continue)
        add_again(seat, keys);
    if (report->needs_undo && report->has_undo)
        controls_add(keys, seat_key(seat, DO_UNDO));
    else if (!report->can_continue)
        controls_add(keys, seat_key(seat, DO_ASK_LEVEL));
    add_next_game(seat, DO_SHOW_GAME, keys);
}

static void fill(struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    const struct game_result *result = &seat->play.shown->result;
    dialog->title = result->headline ? result->headline : "dialog.won";
    dialog->number = result->number;
    dialog->emblem = result->celebrates ? ICON_TROPHY : ICON_FLAG;
    dialog->celebrates = result->celebrates;
    seat->card = card_for(&seat->play, dialog);
    result_card_attach(&seat->card, dialog);
    if (racing_is_on(&seat->play.racing))
        add_race_keys(seat, dialog, keys);
    else
        add_keys(seat, keys);
}

const struct dialog_type result_dialog = {"result", fill, .outlasts_settings = true};
