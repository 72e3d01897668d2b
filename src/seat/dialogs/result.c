/* The card after a win or a loss. journey/result_card.c draws what lies above its keys. */
#include "seat/dialogs/dialogs.h"
#include "seat/journey/daily.h"
#include "seat/journey/finale.h"
#include "seat/journey/prizes.h"
#include "seat/journey/voucher_view.h"

/* Stars fly into the totals only when the card first opens. */
static struct result_card card_for(const struct play *play, const struct dialog *dialog)
{
    const struct game_session *session = play->shown;
    const struct game_report *report = &play->report;
    bool is_win = session->result.is_win;
    bool is_first = is_win && dialog->presence.start == play->last_card.opened_at;
    struct result_card card = {
        .context = play->context,
        .game = session->index,
        .counters = {report->counters[0], report->counters[1]},
        .is_tally = report->is_tally,
        .is_little = host_is_little(&play->host) && report->counters[0].player == 0,
        .stars = is_win ? session->win_stars : 0,
        .new_stars = is_first ? play->last_card.stars : (struct stars){0},
        .journey = play->journey,
        .prize = session->prize,
        .gift = play->gift,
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

static struct control *add_again(const struct seat *seat, const char *label, struct controls *keys)
{
    struct control key = seat_key(seat, DO_NEW);
    key.label = label;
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
    const struct racing *racing = &seat->play.racing;
    int place = racing_place(racing);
    bool goes_on = place > 0 && most_race_wins(racing->news.racers) < WINS_A_MATCH;
    struct control *again = add_again(seat, goes_on ? "race.next_round" : "key.again", keys);
    again->lit = true;
    if (place > 0) {
        again->icon = ICON_RACE;
        dialog->title = racing->news.racers[racing->seat].wins == WINS_A_MATCH ? "race.champion"
                        : place == 1                                           ? "race.won"
                                                                               : "dialog.won";
        add_next_game(seat, DO_CALL_RACE, keys);
    } else if (report->needs_undo && report->has_undo) {
        controls_add(keys, seat_key(seat, DO_UNDO))->lit = false;
    }
    controls_add(keys, players_key(PLAYERS_ONE));
}

static void add_keys(const struct seat *seat, struct controls *keys)
{
    const struct game_report *report = &seat->play.report;
    bool is_win = seat->play.shown->result.is_win;
    struct control *first = report->can_continue
                                ? controls_add(keys, seat_key(seat, DO_CLOSE_DIALOG))
                                : add_again(seat, "key.again", keys);
    /* Scripts press Enter here, and must not get Next's kind of deal by it. */
    first->starts_focused = true;
    if (report->can_continue)
        first->icon = ICON_YES;
    else
        first->lit = !is_win;
    if (is_win)
        controls_add(keys, seat_key(seat, DO_NEXT_STAGE));
    if (report->can_continue)
        add_again(seat, "key.again", keys);
    if (report->needs_undo && report->has_undo)
        controls_add(keys, seat_key(seat, DO_UNDO))->lit = false;
    else if (!report->can_continue)
        controls_add(keys, seat_key(seat, DO_ASK_LEVEL));
    if (is_win && play_has_map(&seat->play))
        controls_add(keys, seat_key(seat, DO_MAP));
    if (seat->play.struggle.offers_easier)
        controls_add(keys, seat_key(seat, DO_EASIER));
    add_next_game(seat, DO_SHOW_GAME, keys);
}

static void add_little_keys(const struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    if (dialog->number > 0)
        dialog->title = "dialog.won";
    controls_add(keys, seat_key(seat, DO_NEXT_STAGE));
    add_next_game(seat, DO_SHOW_GAME, keys);
}

static void add_shelf(const struct seat *seat, struct controls *keys)
{
    struct control *key = controls_add(keys, seat_key(seat, DO_ALBUM));
    key->is_art = key->is_shelf = true;
}

static bool has_wrapped_gift(const struct play *play)
{
    return play->shown->prize.has_gift && play->gift.opened_at == NEVER;
}

static void show_solvers(struct seat *seat, struct dialog *dialog)
{
    struct solvers solvers = daily_solvers(seat->play.shown, seat->context);
    if (solvers.count == 0)
        return;
    dialog->title = "daily.solved";
    dialog->number = solvers.count;
    if (solvers.fewest_moves == 0 || seat->card.is_tally)
        return;
    seat->card.counters[1] = (struct counter){"daily.fewest", .value = solvers.fewest_moves};
    seat->card.is_tally = true;
}

static void fill(struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    const struct game_result *result = &seat->play.shown->result;
    dialog->title = result->headline ? result->headline : "dialog.won";
    dialog->number = result->number;
    dialog->emblem = result->celebrates ? ICON_TROPHY : ICON_FLAG;
    dialog->celebrates = result->celebrates;
    seat->card = card_for(&seat->play, dialog);
    if (seat->play.shown->present.is_daily && result->is_win)
        show_solvers(seat, dialog);
    result_card_attach(&seat->card, dialog);
    if (racing_is_on(&seat->play.racing))
        add_race_keys(seat, dialog, keys);
    else if (host_is_little(&seat->play.host))
        add_little_keys(seat, dialog, keys);
    else
        add_keys(seat, keys);
    if (has_wrapped_gift(&seat->play))
        controls_add(keys, seat_key(seat, DO_OPEN_GIFT))->is_art = true;
    else if (!seat->card.racing)
        add_shelf(seat, keys);
    if (play_has_finished(&seat->play))
        finale_attach(dialog, keys, &seat->play.layout, window_scale(&seat->window));
}

static msec deadline(const struct seat *seat)
{
    return has_wrapped_gift(&seat->play) ? seat->window.dialog.presence.start + GIFT_PATIENCE
                                         : NEVER;
}

static void tick(struct seat *seat)
{
    prizes_open_gift(&seat->play);
}

/* The gift comes last, so that opening it adds only its sticker. */
static void tell(const struct seat *seat, struct buffer *out)
{
    const struct result_card *card = &seat->card;
    if (card->place > 0)
        tell_sentence(out, MESSAGE("say.place", card->place));
    for (int i = 0; i < MOST_COUNTERS && !card->is_little; i++)
        counter_tell(&card->counters[i], out);
    if (!card->is_little)
        tell_sentence(out, MESSAGE("say.all_stars", card->journey.stars.visit));
    if (card->prize.has_voucher)
        voucher_tell(&card->journey.voucher, out);
    if (!card->prize.has_gift)
        return;
    tell_sentence(out, MESSAGE("dialog.gift"));
    const struct picture *sticker = sticker_picture(seat->context->theme, card->gift.sticker);
    if (sticker && card->gift.opened_at != NEVER)
        tell_sentence(out, MESSAGE("say.gift", PICTURE_NAME(sticker)));
}

const struct dialog_type result_dialog = {
    "result", fill, .deadline = deadline, tick, .outlasts_settings = true, .tell = tell};
