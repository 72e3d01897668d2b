#include "seat/pointer.h"

enum { REACH_TIME = 480, PRESS_TIME = 130, STROKE_TIME = 240 };

/* Of the board's width: half of a stroke. */
#define STROKE_REACH 0.24f

const struct control *pointer_control(const struct play *play, struct action action)
{
    static const int kinds[] = {[ACTION_PICK] = CONTROL_PIECE,
                                [ACTION_SLIDE] = CONTROL_ARROW,
                                [ACTION_UNDO] = DO_UNDO,
                                [ACTION_HINT] = DO_HINT};
    /* The board is covered while it plays by itself. */
    FOR_EACH_CONTROL (control, &play->window->controls)
        if (key_equals(control->key, (struct control_key){kinds[action.kind], action.index}))
            return control;
    return NULL;
}

/* Where the finger is at the start of the action, or with `end` at its end. */
static struct point action_point(const struct play *play, struct action action, bool end)
{
    const struct control *control = pointer_control(play, action);
    if (action.kind != ACTION_SLIDE)
        return hand_aim(control ? control->rect : play->layout.board.area);
    struct rect board = play->shown->game->swipe_area(play->shown->state);
    struct point way = direction_vector((enum direction)action.index);
    float reach = board.w * (end ? STROKE_REACH : -STROKE_REACH);
    return point_at(rect_centre(board).x + way.x * reach, rect_centre(board).y + way.y * reach);
}

msec pointer_reach(struct hand *hand, const struct play *play, struct action action)
{
    hand_reach(hand, action_point(play, action, false), play->context->now, REACH_TIME);
    return play->context->now + REACH_TIME;
}

msec pointer_press(struct hand *hand, const struct play *play, struct action action)
{
    msec duration = action.kind == ACTION_SLIDE ? STROKE_TIME : PRESS_TIME;
    hand_press(hand, action_point(play, action, true), play->context->now, duration);
    return play->context->now + duration;
}
