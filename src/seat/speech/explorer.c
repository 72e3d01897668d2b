#include "seat/speech/explorer.h"

enum { HOLD_TIME = 2 * SECOND, LONGEST_FLICK = 350 };

/* From the Access key to the edges, which a hand can feel. */
static bool is_in_corner(const struct seat *seat, struct point at)
{
    struct rect key = seat->play.layout.keys[SLOT_RIGHT_CORNER];
    float margin = window_scale(&seat->window)->margin;
    return at.x >= key.x - margin && at.y >= key.y - margin;
}

/* With Slow, a long press is an ordinary one. */
void explorer_watch_corner(struct seat *seat, const struct event *event)
{
    struct explorer *explorer = &seat->explorer;
    if (event_is_press(event)) {
        explorer->is_holding = event->kind == EVENT_DOWN && is_in_corner(seat, event->at) &&
                               !seat_has_aid(seat, AID_SLOW);
        explorer->holder = event->finger;
        explorer->held_from = seat->context->now;
    } else if (event->finger == explorer->holder) {
        explorer->is_holding &= event->kind == EVENT_MOVE && is_in_corner(seat, event->at);
    }
}

msec explorer_deadline(const struct explorer *explorer)
{
    return explorer->is_holding ? explorer->held_from + HOLD_TIME : NEVER;
}

/* A command that names its target has no need to look for it. */
bool explorer_takes(const struct seat *seat, const struct event *event)
{
    if (event->kind == EVENT_KEY || event->scripted || !seat_has_aid(seat, AID_SPEECH))
        return false;
    return event->kind == EVENT_DOWN ||
           (seat->explorer.is_down && event->finger == seat->explorer.finger);
}

static struct spot spot_at(const struct seat *seat, struct point at)
{
    const struct controls *controls = &seat->window.controls;
    const struct game_session *session = seat->play.shown;
    const struct control *control = controls_at(controls, at);
    if (control)
        return (struct spot){SPOT_CONTROL, control->key};
    if (controls->has_dialog && !dialog_covers(&seat->window.dialog, at))
        return (struct spot){.kind = SPOT_BESIDE};
    int cell = controls->has_board && !controls->has_dialog && session->game->piece_at
                   ? session->game->piece_at(session->state, at)
                   : -1;
    return cell >= 0 ? (struct spot){SPOT_CELL, {CONTROL_PIECE, cell}} : (struct spot){0};
}

static bool spot_equals(struct spot a, struct spot b)
{
    return a.kind == b.kind && key_equals(a.key, b.key);
}

static void name(struct seat *seat, struct spot spot)
{
    static const enum query queries[] = {[SPOT_NONE] = QUERY_PLACE,
                                         [SPOT_CONTROL] = QUERY_CONTROL,
                                         [SPOT_CELL] = QUERY_CELL,
                                         [SPOT_BESIDE] = QUERY_BESIDE};
    struct window *window = &seat->window;
    seat->explorer.named = spot;
    seat->explorer.window_changes = window->changes;
    narrator_ask(&seat->narrator, queries[spot.kind], spot.key);
    if (spot.kind == SPOT_CONTROL)
        focus_move_to(&window->focus, &window->controls,
                      controls_find(&window->controls, spot.key));
}

static void touch_down(struct seat *seat, const struct event *event)
{
    struct explorer *explorer = &seat->explorer;
    struct spot spot = spot_at(seat, event->at);
    bool is_tremor =
        seat_has_aid(seat, AID_SLOW) && seat->context->now < explorer->up_at + TREMOR_TIME;
    explorer->is_down = true;
    explorer->has_moved = false;
    explorer->finger = event->finger;
    explorer->start = explorer->at = event->at;
    explorer->down_at = seat->context->now;
    explorer->under = spot;
    explorer->chooses = !is_tremor && (spot.kind == SPOT_CONTROL || spot.kind == SPOT_BESIDE) &&
                        spot_equals(spot, explorer->named) &&
                        explorer->window_changes == seat->window.changes;
    if (!explorer->chooses)
        name(seat, spot);
}

/* The gaps between controls are silent, and so is a finger that only rolls. */
static void touch_move(struct seat *seat, struct point at)
{
    struct explorer *explorer = &seat->explorer;
    struct spot spot = spot_at(seat, at);
    explorer->at = at;
    explorer->has_moved |= point_distance(at, explorer->start) > seat->window.gestures.slop;
    if (spot_equals(spot, explorer->under) || !explorer->has_moved)
        return;
    explorer->under = spot;
    explorer->chooses = false;
    if (spot.kind != SPOT_NONE)
        name(seat, spot);
}

static struct gesture flick_of(const struct seat *seat)
{
    const struct explorer *explorer = &seat->explorer;
    const struct controls *controls = &seat->window.controls;
    bool is_flick = !controls->has_dialog && controls->swiping.id &&
                    rect_contains(controls->swiping.rect, explorer->start) &&
                    seat->context->now <= explorer->down_at + LONGEST_FLICK;
    return is_flick ? gestures_swipe(&seat->window.gestures, explorer->start, explorer->at)
                    : (struct gesture){0};
}

static struct gesture touch_up(struct seat *seat)
{
    struct explorer *explorer = &seat->explorer;
    if (!explorer->chooses || explorer->window_changes != seat->window.changes)
        return flick_of(seat);
    if (explorer->under.kind == SPOT_BESIDE) {
        window_close_dialog(&seat->window);
        return (struct gesture){0};
    }
    const struct control *control = controls_find(&seat->window.controls, explorer->under.key);
    if (!control)
        return (struct gesture){0};
    if (!control->repeats)
        explorer->named = (struct spot){0};
    return (struct gesture){GESTURE_TAP, control->key, .at = explorer->at};
}

struct gesture explorer_input(struct seat *seat, const struct event *event)
{
    if (event->kind == EVENT_DOWN)
        touch_down(seat, event);
    else if (event->kind == EVENT_MOVE)
        touch_move(seat, event->at);
    else
        seat->explorer.is_down = false;
    if (event->kind != EVENT_UP)
        return (struct gesture){0};
    seat->explorer.up_at = seat->context->now;
    return touch_up(seat);
}
