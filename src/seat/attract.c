#include "seat/attract.h"

#include "options/slide_settings.h"

enum {
    FIRST_PAUSE = 1100,
    PAUSE = 200,
    RETRY_PAUSE = 100, /* while the game has no move yet */
    PAUSE_AFTER_RESULT = 2400,
    DRIFT_EVERY = 20 * SECOND,
    DRIFT_TIME = 1200,
};

static void wait_until(struct demo_hand *hand, msec time)
{
    hand->state = HAND_WAITING;
    hand->due = time;
}

void attract_begin(struct attract *attract, struct play *play, int game)
{
    msec now = play->context->now;
    play_begin_demo(play, game);
    attract->shows_slide = false;
    attract->turn_ends_at = now + play->context->options->cycle_every;
    attract->drifts_at =
        attract->drifts == 0 ? now + DRIFT_EVERY : later(attract->drifts_at, now + FIRST_PAUSE);
    attract->hand = (struct demo_hand){HAND_WAITING, .due = now + FIRST_PAUSE};
    attract->today = today_now(play->context);
}

/* Moves everything a little, and the invitation and the scenery a lot, so that nothing burns in. */
static void drift(struct attract *attract, const struct play *play)
{
    msec now = play->context->now;
    msec duration = play->host.reduced_motion ? 0 : DRIFT_TIME;
    window_fade(play->window);
    float angle = GOLDEN_ANGLE * (float)(attract->drifts++ % 4096);
    attract->view = attract->drifts % 4096;
    tween_to(&attract->drift_x, cosf(angle), now, duration, ease_in_out);
    tween_to(&attract->drift_y, sinf(angle), now, duration, ease_in_out);
    attract->drifts_at = now + DRIFT_EVERY;
    attract->today = today_now(play->context);
}

static void choose_move(struct demo_hand *hand, struct play *play)
{
    const struct game_session *session = play->shown;
    msec now = play->context->now;
    if (session->result.card_at != NEVER) {
        hand_leave(&hand->drawn, now);
        bool seen = now >= session->result.card_at + PAUSE_AFTER_RESULT;
        wait_until(hand, seen ? now + FIRST_PAUSE : session->result.card_at + PAUSE_AFTER_RESULT);
        if (seen)
            play_deal(play, session->choice);
    } else if (play_demo_move(play, &hand->action)) {
        hand->state = HAND_REACHING;
        hand->due = pointer_reach(&hand->drawn, play, hand->action);
    } else {
        wait_until(hand, now + RETRY_PAUSE);
    }
}

static void step_hand(struct demo_hand *hand, struct play *play)
{
    msec now = play->context->now;
    switch (hand->state) {
    case HAND_WAITING:
        choose_move(hand, play);
        break;
    case HAND_REACHING:
        hand->state = HAND_PRESSING;
        hand->due = pointer_press(&hand->drawn, play, hand->action);
        break;
    case HAND_PRESSING:
        play_act(play, hand->action);
        wait_until(hand, now + PAUSE);
        break;
    }
}

int attract_slide(const struct attract *attract, const struct play *play)
{
    const struct slides *slides = play->context->slides;
    int today = play->context->conditions.today;
    int last = attract->slide_after - 1;
    /* From the one before, to find out whether it may still show. */
    if (attract->shows_slide)
        return slides_next(slides, last - 1, today) == last ? last : NO_SLIDE;
    return slides_next(slides, last, today);
}

bool attract_shows_picture(const struct attract *attract, const struct play *play)
{
    return attract->shows_slide && slides_picture(play->context->slides, attract->slide_after - 1);
}

static msec end_of_turn(const struct attract *attract, const struct slides *slides)
{
    int slide = attract->slide_after - 1;
    msec length = attract->shows_slide && slide < slides->count ? slides->items[slide].length : 0;
    return length > 0 ? attract->slide_began_at + length : attract->turn_ends_at;
}

/* A slide that is slow to load waits for another turn, and so does a film that has begun at another
 * seat. */
static bool begin_slide(struct attract *attract, struct play *play)
{
    int slide = attract_slide(attract, play);
    const struct slides *slides = play->context->slides;
    bool is_ready = slides_picture(slides, slide) && !slides->is_playing;
    if (attract->shows_slide || slide == NO_SLIDE || !(play->context->skips_time || is_ready))
        return false;
    const struct slide_settings *settings =
        settings_values(play->context->settings, &slides_section);
    attract->shows_slide = true;
    attract->slide_began_at = play->context->now;
    attract->slide_after = slide + 1;
    attract->turn_ends_at = play->context->now + settings->each;
    window_clear(play->window);
    return true;
}

void attract_tick(struct attract *attract, struct play *play)
{
    msec now = play->context->now;
    if (now >= end_of_turn(attract, play->context->slides) && !begin_slide(attract, play))
        attract_begin(attract, play, play_next_game(play));
    if (play->context->skips_time || attract->shows_slide)
        return;
    if (now >= attract->drifts_at)
        drift(attract, play);
    if (now >= attract->hand.due)
        step_hand(&attract->hand, play);
}

msec attract_deadline(const struct attract *attract, const struct context *context)
{
    if (context->skips_time || attract->shows_slide)
        return end_of_turn(attract, context->slides);
    return earlier(attract->turn_ends_at, earlier(attract->hand.due, attract->drifts_at));
}

struct point attract_drift(const struct attract *attract, const struct ui_scale *scale,
                           struct motion *motion)
{
    return point_at(roundf(tween_read(&attract->drift_x, motion) * scale->margin * 0.7f),
                    roundf(tween_read(&attract->drift_y, motion) * scale->margin * 0.4f));
}

struct point attract_lag(const struct attract *attract, const struct play *play)
{
    const struct ui_scale *scale = window_scale(play->window);
    struct point now = attract_drift(attract, scale, &(struct motion){play->context->now, NEVER});
    struct point end = attract_drift(attract, scale, &(struct motion){NEVER, NEVER});
    return point_at(end.x - now.x, end.y - now.y);
}
