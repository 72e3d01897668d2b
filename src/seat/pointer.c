#include "seat/pointer.h"

#include "seat/bar.h"

enum { REACH_TIME = 480, PRESS_TIME = 130, STROKE_TIME = 240 };

/* Of the board's width: half of a stroke. */
#define STROKE_REACH 0.24f

struct target pointer_target(const struct play *play, struct action action)
{
    struct targets targets = {0};
    struct target_key key = {action.kind == ACTION_SLIDE ? TARGET_ARROW : TARGET_PIECE,
                             action.index};
    if (action.kind == ACTION_UNDO || action.kind == ACTION_HINT) {
        key = (struct target_key){TARGET_CONTROL,
                                  action.kind == ACTION_UNDO ? CONTROL_UNDO : CONTROL_HINT};
        bar_list_targets(play, &targets);
    } else {
        play->shown->game->targets(play->shown->state, &targets);
    }
    const struct target *target = targets_find(&targets, key);
    return target ? *target : (struct target){.rect = play->layout.board};
}

/* Where the finger is at the start of the action, or with `end` at its end. */
static struct point action_point(const struct play *play, struct action action, bool end)
{
    if (action.kind != ACTION_SLIDE)
        return hand_aim(pointer_target(play, action).rect);
    struct rect board = play->shown->game->swipe_area(play->shown->state);
    struct point way = direction_vector((enum direction)action.index);
    float reach = board.w * (end ? STROKE_REACH : -STROKE_REACH);
    return point_at(rect_centre(board).x + way.x * reach, rect_centre(board).y + way.y * reach);
}

msec pointer_reach(struct hand *hand, const struct play *play, struct action action)
{
    hand_reach(hand, action_point(play, action, false), play->host.now, REACH_TIME);
    return play->host.now + REACH_TIME;
}

msec pointer_press(struct hand *hand, const struct play *play, struct action action)
{
    msec duration = action.kind == ACTION_SLIDE ? STROKE_TIME : PRESS_TIME;
    hand_press(hand, action_point(play, action, true), play->host.now, duration);
    return play->host.now + duration;
}
