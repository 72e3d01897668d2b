#include "ui/focus.h"

#include <stddef.h>

/* The controls that the focus can move among just now. */
struct choices {
    enum focus_area area;
    bool takes_swipes;
    const struct control *items[MOST_CONTROLS];
    int count;
    int focused; /* -1 if there are none */
};

static enum focus_area area_of(const struct controls *controls, enum control_group group)
{
    switch (group) {
    case GROUP_ABOVE:
        return controls->has_dialog ? FOCUS_DIALOG : FOCUS_KEYS;
    case GROUP_BOARD:
        return FOCUS_BOARD;
    case GROUP_DIALOG:
        return FOCUS_DIALOG;
    case GROUP_FOLDED:
    case GROUP_TOUCH_ONLY:
        return FOCUS_AREAS;
    default:
        return FOCUS_KEYS;
    }
}

/* The lowest has the focus. */
static float focus_cost(const struct control *control, struct focus_place place)
{
    if (place.key.kind != CONTROL_NONE)
        return key_equals(control->key, place.key)
                   ? -1
                   : point_distance(rect_centre(control->rect), place.at);
    return control->starts_focused ? 0 : control->lit && control->group == GROUP_DIALOG ? 1 : 2;
}

static void list_choices(const struct focus *focus, const struct controls *controls,
                         struct choices *choices)
{
    choices->area = controls->has_dialog                     ? FOCUS_DIALOG
                    : focus->on_keys || !controls->has_board ? FOCUS_KEYS
                                                             : FOCUS_BOARD;
    choices->takes_swipes = choices->area == FOCUS_BOARD && controls->swiping.id;
    choices->count = 0;
    choices->focused = -1;
    float least = INFINITY;
    FOR_EACH_CONTROL (control, controls) {
        if (control->covered || choices->takes_swipes ||
            area_of(controls, control->group) != choices->area)
            continue;
        float cost = focus_cost(control, focus->places[choices->area]);
        if (cost < least) {
            least = cost;
            choices->focused = choices->count;
        }
        choices->items[choices->count++] = control;
    }
}

void focus_note_input(struct focus *focus, const struct event *event)
{
    if (event_is_press(event))
        focus->visible = event->kind == EVENT_KEY;
}

void focus_hide(struct focus *focus)
{
    focus->visible = false;
}

const struct control *focus_find(const struct focus *focus, const struct controls *controls)
{
    if (focus->is_scanned)
        return focus->scanned;
    if (!focus->visible && !focus->always_shows)
        return NULL;
    struct choices choices;
    list_choices(focus, controls, &choices);
    if (choices.takes_swipes)
        return &controls->swiping;
    return choices.focused >= 0 ? choices.items[choices.focused] : NULL;
}

/* Positive if `to` lies in `direction`; smaller is nearer. Left and right run on into the row
 * before and after. */
static float step_cost(struct rect from, struct rect to, enum direction direction)
{
    const float row_length = 100000;
    struct point way = direction_vector(direction);
    float dx = rect_centre(to).x - rect_centre(from).x;
    float dy = rect_centre(to).y - rect_centre(from).y;
    if (way.x != 0)
        return (roundf(dy / from.h * 2) * row_length + dx) * way.x;
    return dy * way.y > from.h / 2 ? dy * way.y + 2 * fabsf(dx) : 0;
}

/* NULL if there is nothing that way. */
static const struct control *step(const struct choices *choices, enum direction direction)
{
    const struct control *best = NULL;
    struct rect from = choices->items[choices->focused]->rect;
    float least = INFINITY;
    for (int i = 0; i < choices->count; i++) {
        float cost = step_cost(from, choices->items[i]->rect, direction);
        if (cost > 0 && cost < least) {
            least = cost;
            best = choices->items[i];
        }
    }
    return best;
}

static const struct control *neighbour(const struct choices *choices, bool is_next)
{
    return choices->items[clamp_int(choices->focused + (is_next ? 1 : -1), 0, choices->count - 1)];
}

static void move_to(struct focus *focus, enum focus_area area, const struct control *control)
{
    if (control)
        focus->places[area] = (struct focus_place){control->key, rect_centre(control->rect)};
}

void focus_move_to(struct focus *focus, const struct controls *controls,
                   const struct control *control)
{
    enum focus_area area = area_of(controls, control->group);
    if (area == FOCUS_AREAS)
        return;
    move_to(focus, area, control);
    if (area != FOCUS_DIALOG)
        focus->on_keys = area == FOCUS_KEYS;
}

static int arrow_of(int key)
{
    static const char letters[] = {[LEFT] = 'a', [UP] = 'w', [RIGHT] = 'd', [DOWN] = 's'};
    for (int way = 0; way < DIRECTION_COUNT; way++)
        if (key == KEY_ARROW + way || key == letters[way])
            return way;
    return -1;
}

struct gesture focus_press(struct focus *focus, const struct controls *controls, int key)
{
    struct choices choices;
    list_choices(focus, controls, &choices);
    const struct control *focused = choices.focused >= 0 ? choices.items[choices.focused] : NULL;
    bool has_one_area = controls->has_dialog || !controls->has_board;
    int way = arrow_of(key);

    if (way >= 0 && choices.takes_swipes)
        return (struct gesture){GESTURE_SWIPE, .direction = (enum direction)way};
    if (key == KEY_CONFIRM && focused) {
        move_to(focus, choices.area, focused);
        return (struct gesture){GESTURE_TAP, .control = focused->key};
    }
    if (key == KEY_DISMISS) {
        focus->on_keys &= controls->has_dialog;
        return (struct gesture){.kind = GESTURE_DISMISS};
    }
    if ((way == LEFT || way == RIGHT) && focused && controls->is_scattered)
        move_to(
            focus, choices.area,
            neighbour(&choices, (way == RIGHT) != strings_are_right_to_left(controls->strings)));
    else if (way >= 0 && focused)
        move_to(focus, choices.area, step(&choices, (enum direction)way));
    else if (key == KEY_NEXT_GROUP && has_one_area && focused)
        move_to(focus, choices.area, choices.items[(choices.focused + 1) % choices.count]);
    else if (key == KEY_NEXT_GROUP)
        focus->on_keys = !focus->on_keys;
    else
        return (struct gesture){GESTURE_KEY, .key = key};
    return (struct gesture){0};
}
