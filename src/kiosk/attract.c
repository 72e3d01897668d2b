/* While nobody plays, the games take turns and a ghost finger plays them. */
#include "kiosk/model.h"

enum {
    FIRST_PAUSE = 1100,
    REACH_TIME = 480,
    PRESS_TIME = 130,
    STROKE_TIME = 240,
    PAUSE = 200,
    PATIENCE = 100, /* between asks, while the game has no move yet */
    ENCORE_PAUSE = 2400,
    DRIFT_EVERY = 20 * SECOND,
    DRIFT_TIME = 1200,
};

/* Of the board's width: half of a stroke. */
#define STROKE_REACH 0.24f

static void wait_for(struct attract *attract, msec time)
{
    attract->ghost = GHOST_WAITING;
    attract->ghost_due = time;
}

void attract_begin(struct kiosk *kiosk, int game)
{
    struct attract *attract = &kiosk->attract;
    msec now = kiosk->host.now;
    kiosk->screen = SCREEN_ATTRACT;
    play_show(kiosk, game);
    attract->turn_ends_at = now + kiosk->options->cycle_every;
    attract->drifts_at = later(attract->drifts_at, now + FIRST_PAUSE);
    if (attract->drifts == 0)
        attract->drifts_at = now + DRIFT_EVERY;
    attract->presence = tween_still(0);
    attract->x = tween_still(kiosk->scale.screen.w * 0.7f);
    attract->y = tween_still(rect_bottom(kiosk->layout.board));
    attract->pressed_at = LONG_AGO;
    wait_for(attract, now + FIRST_PAUSE);
}

/* Moves everything a little and the invitation a lot, so that nothing burns in. */
static void drift(struct kiosk *kiosk)
{
    struct attract *attract = &kiosk->attract;
    msec now = kiosk->host.now;
    msec duration = kiosk->options->reduced_motion ? 0 : DRIFT_TIME;
    if (duration == 0)
        frames_fade(kiosk);
    /* Steps of the golden angle never come back to the same place. */
    float angle = 2.39996f * (float)(attract->drifts++ % 4096);
    tween_to(&attract->drift_x, cosf(angle), now, duration, ease_in_out);
    tween_to(&attract->drift_y, sinf(angle), now, duration, ease_in_out);
    tween_to(&attract->glide, cosf(angle), now, duration, ease_in_out);
    attract->drifts_at = now + DRIFT_EVERY;
}

static void move_ghost(struct kiosk *kiosk, struct point to, msec duration)
{
    tween_to(&kiosk->attract.x, to.x, kiosk->host.now, duration, ease_in_out);
    tween_to(&kiosk->attract.y, to.y, kiosk->host.now, duration, ease_in_out);
    kiosk->attract.ghost_due = kiosk->host.now + duration;
}

/* Where the finger is at the start of the action, or with `end` at its end. */
static struct point action_point(struct kiosk *kiosk, bool end)
{
    const struct slot *slot = shown_slot(kiosk);
    struct action action = kiosk->attract.action;
    if (action.kind == ACTION_SLIDE) {
        struct rect board = slot->game->swipe_area(slot->state);
        struct point way = direction_vector((enum direction)action.index);
        float reach = board.w * (end ? STROKE_REACH : -STROKE_REACH);
        return point_at(rect_centre(board).x + way.x * reach, rect_centre(board).y + way.y * reach);
    }
    struct targets targets = {0};
    controls_list_board(kiosk, &targets);
    const struct target *piece =
        targets_find(&targets, (struct target_key){TARGET_PIECE, action.index});
    struct rect rect = piece ? piece->rect : kiosk->layout.board;
    return point_at(rect.x + rect.w * 0.58f, rect.y + rect.h * 0.62f);
}

static void choose_move(struct kiosk *kiosk)
{
    struct attract *attract = &kiosk->attract;
    struct slot *slot = shown_slot(kiosk);
    msec now = kiosk->host.now;
    if (slot->result_at != NEVER) {
        tween_to(&attract->presence, 0, now, 300, ease_linear);
        bool seen = now >= slot->result_at + ENCORE_PAUSE;
        wait_for(attract, seen ? now + FIRST_PAUSE : slot->result_at + ENCORE_PAUSE);
        if (seen)
            play_deal(kiosk, slot->level, slot->players);
    } else if (slot->game->demo_move(slot->state, &attract->action)) {
        attract->ghost = GHOST_REACHING;
        tween_to(&attract->presence, 1, now, 300, ease_linear);
        move_ghost(kiosk, action_point(kiosk, false), REACH_TIME);
    } else {
        /* It may have begun a search. */
        kiosk->game_due = now;
        wait_for(attract, now + PATIENCE);
    }
}

static void step_ghost(struct kiosk *kiosk)
{
    struct attract *attract = &kiosk->attract;
    if (attract->ghost == GHOST_WAITING) {
        choose_move(kiosk);
    } else if (attract->ghost == GHOST_REACHING) {
        attract->ghost = GHOST_PRESSING;
        attract->pressed_at = kiosk->host.now;
        move_ghost(kiosk, action_point(kiosk, true),
                   attract->action.kind == ACTION_SLIDE ? STROKE_TIME : PRESS_TIME);
    } else {
        play_act(kiosk, attract->action);
        wait_for(attract, kiosk->host.now + PAUSE);
    }
}

void attract_tick(struct kiosk *kiosk)
{
    struct attract *attract = &kiosk->attract;
    msec now = kiosk->host.now;
    if (now >= attract->turn_ends_at)
        attract_begin(kiosk, play_next_game(kiosk));
    if (attract->paused)
        return;
    if (now >= attract->drifts_at)
        drift(kiosk);
    if (now >= attract->ghost_due)
        step_ghost(kiosk);
}

msec attract_deadline(const struct kiosk *kiosk)
{
    const struct attract *attract = &kiosk->attract;
    return earlier(attract->turn_ends_at,
                   attract->paused ? NEVER : earlier(attract->ghost_due, attract->drifts_at));
}
