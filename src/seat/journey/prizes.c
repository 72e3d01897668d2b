#include "seat/journey/prizes.h"

#include "seat/journey/result_card.h"
#include "ui/confetti.h"

enum { RATTLE_DELAY = 500 };

/* Players who have said who they are get a gift on a screen of its own, before the card. */
static msec gift_due(const struct play *play)
{
    bool is_owed = play->host.age != AGE_UNKNOWN && journey_owes_gift(&play->journey);
    if (!is_owed && play->race_gift_at == NEVER)
        return NEVER;
    if (play->shown->result.card_at != NEVER)
        return play_card_due(play);
    if (dialog_is_open(&play->window->dialog) || racing_is_at_start(&play->racing))
        return NEVER;
    return later(play->report.at_rest + RESULT_PAUSE, is_owed ? LONG_AGO : play->race_gift_at);
}

static void wrap_gift(struct play *play)
{
    play->gift = (struct gift){play->journey.first_sticker + play->journey.gifts - 1,
                               play->context->now, NEVER};
    host_sound(&play->host, SOUND_RATTLE, RATTLE_DELAY);
}

static void bring_gift(struct play *play)
{
    play->journey.gifts++;
    play->journey.race_gifts += play->race_gift_at != NEVER;
    play->race_gift_at = NEVER;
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
    session->prize = journey_take_prize(&play->journey, session->index, &play->host);
    if (session->prize.has_gift)
        wrap_gift(play);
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
