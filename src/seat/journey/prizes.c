#include "seat/journey/prizes.h"

#include "seat/album/passport.h"
#include "seat/journey/result_card.h"
#include "ui/confetti.h"

enum { RATTLE_DELAY = 500 };

static bool owes_prize(const struct play *play)
{
    return journey_owed_prize(&play->journey, play->shown->index, play->context) != NO_STICKER;
}

static bool owes_gift(const struct play *play)
{
    return journey_owes_gift(&play->journey) || owes_prize(play);
}

/* Players who have said who they are get a gift on a screen of its own, before the card. */
static msec gift_due(const struct play *play)
{
    bool is_owed = play->host.age != AGE_UNKNOWN && owes_gift(play);
    if (!is_owed && play->race_gift_at == NEVER)
        return NEVER;
    if (play->shown->result.card_at != NEVER)
        return play_card_due(play);
    if (dialog_is_open(&play->window->dialog) || racing_is_at_start(&play->racing))
        return NEVER;
    return later(play->report.at_rest + RESULT_PAUSE, is_owed ? LONG_AGO : play->race_gift_at);
}

/* A prize comes first, and a gift that is due too waits its turn. */
static void wrap_gift(struct play *play)
{
    struct journey *journey = &play->journey;
    int sticker = owes_prize(play) ? journey_take_prize(journey, play->shown->index, play->context)
                                   : journey_take_gift(journey, play->context->theme);
    play->gift = (struct gift){sticker, play->context->now, NEVER};
    passport_issue(journey, &play->host);
    host_sound(&play->host, SOUND_RATTLE, RATTLE_DELAY);
}

static void bring_gift(struct play *play)
{
    if (!owes_prize(play)) {
        play->journey.race_gifts += play->race_gift_at != NEVER;
        play->race_gift_at = NEVER;
    }
    wrap_gift(play);
    window_open_dialog(play->window, DIALOG_GIFT);
}

void prizes_open_gift(struct play *play)
{
    play->gift.opened_at = play->context->now;
    if (play->context->now >= play->window->confetti_at + CONFETTI_TIME)
        play->window->confetti_at = play->context->now;
    host_sound(&play->host, SOUND_GIFT, GIFT_BURST);
}

static void open_card(struct play *play)
{
    struct game_session *session = play->shown;
    session->result.card_at = NEVER;
    /* The finale has no room for a voucher, which then follows it. */
    session->prize = (struct prize){
        owes_gift(play), !play_has_finished(play) &&
                             journey_take_voucher(&play->journey, session->index, &play->host)};
    if (session->prize.has_gift)
        wrap_gift(play);
    /* A card has room for one gift. The last stage wins two prizes, and shows the ending's. */
    while (owes_prize(play))
        play->gift.sticker = journey_take_prize(&play->journey, session->index, play->context);
    play->last_card.stars = play->last_earned.stars;
    play->last_card.opened_at = play->context->now;
    play->last_earned.stars = (struct stars){0};
    result_card_play_sounds(session->result.is_win ? session->win_stars : 0, session->prize,
                            &play->host);
    window_open_dialog(play->window, DIALOG_RESULT);
}

/* A card brings the voucher, but 2048 also earns stars between its cards. */
static msec voucher_due(const struct play *play)
{
    bool is_earned = play->offer.picture && play->journey.stars.reward >= play->offer.stars;
    return is_earned && !play_owes_card(play) && !dialog_is_open(&play->window->dialog) &&
                   !racing_is_on(&play->racing)
               ? play->report.at_rest + RESULT_PAUSE
               : NEVER;
}

static void open_voucher(struct play *play)
{
    if (!journey_take_voucher(&play->journey, play->shown->index, &play->host))
        return;
    host_sound(&play->host, SOUND_GIFT, 0);
    window_open_dialog(play->window, DIALOG_VOUCHER);
}

void prizes_tick(struct play *play)
{
    if (play->context->now >= gift_due(play))
        bring_gift(play);
    if (play->context->now >= play_card_due(play))
        open_card(play);
    if (play->context->now >= voucher_due(play))
        open_voucher(play);
}

msec prizes_deadline(const struct play *play)
{
    return earlier(play_card_due(play), earlier(gift_due(play), voucher_due(play)));
}
