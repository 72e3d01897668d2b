/* Commands that act as fingers and keys. They take the path that real input takes. */
#include "control/command_table.h"

#include <ctype.h>
#include <strings.h>

/* `tap` and `swipe` use a finger of their own, so that they can join fingers that are down. */
enum { OWN_FINGER = -1, HIGHEST_FINGER = 9999, SWIPE_STEPS = 4 };

static void send(struct kiosk *kiosk, enum event_kind kind, int finger, struct point at,
                 bool scripted)
{
    kiosk_input(kiosk, &(struct event){kind, finger, at, .uncalibrated = at, .scripted = scripted});
}

/* A point off the screen is taken at the edge, as a real panel's is. */
static bool read_point(const struct call *call, int first_word, struct point *point)
{
    double x;
    double y;
    if (!call_number(call, first_word, -1e6, 1e6, false, &x) ||
        !call_number(call, first_word + 1, -1e6, 1e6, false, &y))
        return false;
    *point = point_at((float)x, (float)y);
    return true;
}

static bool find_target(const struct call *call, struct point *centre)
{
    const struct window *window = kiosk_screens(call->kiosk)->current->window;
    const struct control *target = controls_named(&window->controls, call->words[0]);
    if (target) {
        *centre = rect_centre(viewport_rect_on_screen(&window->setup.viewport, target->rect));
        return true;
    }
    int count = 0;
    refuse(call->error, "no target \"%.40s\" can be touched now; ", call->words[0]);
    FOR_EACH_CONTROL (control, &window->controls)
        if (control_is_target(control))
            buffer_printf(call->error, "%s%s", count++ ? ", " : "there are: ", control->id);
    return refuse(call->error, "%s", count ? "" : "tap X Y or open GAME starts a visit");
}

static bool tap(const struct call *call)
{
    struct point at = {0, 0};
    if (!(call->word_count == 2 ? read_point(call, 0, &at) : find_target(call, &at)))
        return false;
    const char *target = call->word_count == 1 ? call->words[0] : NULL;
    kiosk_input(call->kiosk, &(struct event){EVENT_DOWN, OWN_FINGER, at, .uncalibrated = at,
                                             .scripted = target != NULL, target});
    send(call->kiosk, EVENT_UP, OWN_FINGER, at, target != NULL);
    return true;
}

static bool finger_event(const struct call *call, enum event_kind kind)
{
    double finger;
    struct point at = {0, 0};
    if (!call_number(call, 0, 0, HIGHEST_FINGER, true, &finger) ||
        (call->word_count > 1 && !read_point(call, 1, &at)))
        return false;
    send(call->kiosk, kind, (int)finger, at, false);
    return true;
}

static bool down(const struct call *call)
{
    return finger_event(call, EVENT_DOWN);
}

static bool move(const struct call *call)
{
    return finger_event(call, EVENT_MOVE);
}

static bool up(const struct call *call)
{
    return finger_event(call, EVENT_UP);
}

static bool cancel(const struct call *call)
{
    return finger_event(call, EVENT_CANCEL);
}

static int direction_named(const char *name)
{
    for (int way = 0; way < DIRECTION_COUNT; way++)
        if (strcasecmp(name, direction_name((enum direction)way)) == 0)
            return way;
    return -1;
}

static bool swipe(const struct call *call)
{
    int direction = direction_named(call->words[0]);
    if (direction < 0)
        return refuse(call->error, "cannot swipe \"%.40s\"; accepted: left, right, up or down",
                      call->words[0]);
    const struct seat *seat = screens_seat(kiosk_screens(call->kiosk));
    const struct play *play = &seat->play;
    const struct game *game = play->shown->game;
    struct rect board =
        game->swipe_area ? game->swipe_area(play->shown->state) : play->layout.board.area;
    struct point way = direction_vector((enum direction)direction);
    float reach = 0.42f;
    struct point centre = rect_centre(board);
    struct point from =
        point_at(centre.x - way.x * board.w * reach, centre.y - way.y * board.h * reach);
    const struct viewport *viewport = &seat->place.viewport;
    struct point to = viewport_point_on_screen(viewport, point_lerp(from, centre, 2));
    from = viewport_point_on_screen(viewport, from);
    send(call->kiosk, EVENT_DOWN, OWN_FINGER, from, true);
    for (int step = 1; step <= SWIPE_STEPS; step++)
        send(call->kiosk, EVENT_MOVE, OWN_FINGER, point_lerp(from, to, (float)step / SWIPE_STEPS),
             true);
    send(call->kiosk, EVENT_UP, OWN_FINGER, to, true);
    return true;
}

static int key_named(const char *name)
{
    static const struct {
        const char *name;
        int key;
    } keys[] = {{"enter", KEY_CONFIRM},   {"space", KEY_CONFIRM},   {"tab", KEY_NEXT_GROUP},
                {"escape", KEY_DISMISS},  {"backspace", KEY_ERASE}, {"switch1", KEY_SWITCH_1},
                {"switch2", KEY_SWITCH_2}};
    for (int i = 0; i < COUNT(keys); i++)
        if (strcasecmp(name, keys[i].name) == 0)
            return keys[i].key;
    if (direction_named(name) >= 0)
        return KEY_ARROW + direction_named(name);
    return isalnum((unsigned char)name[0]) && !name[1] ? tolower((unsigned char)name[0]) : -1;
}

static bool key(const struct call *call)
{
    int code = key_named(call->words[0]);
    if (code < 0)
        return refuse(call->error,
                      "unknown key \"%.40s\"; accepted: left, right, up, down, enter, space, tab, "
                      "escape, backspace, switch1, switch2, a letter or a digit",
                      call->words[0]);
    int seat = kiosk_screens(call->kiosk)->table.chosen;
    struct event event = {EVENT_KEY, .key = code, .seat = seat};
    if (code == KEY_CONFIRM)
        event.code = strcasecmp(call->words[0], "space") == 0 ? CODE_SPACE : CODE_ENTER;
    kiosk_input(call->kiosk, &event);
    return true;
}

static bool headphones(const struct call *call)
{
    bool is_in = strcasecmp(call->words[0], "in") == 0;
    if (!is_in && strcasecmp(call->words[0], "out") != 0)
        return refuse(call->error, "headphones cannot be \"%.40s\"; accepted: in or out",
                      call->words[0]);
    int seat = kiosk_screens(call->kiosk)->table.chosen;
    kiosk_input(call->kiosk, &(struct event){EVENT_HEADPHONES, .seat = seat, .is_plugged = is_in});
    return true;
}

const struct command_row input_commands[] = {
    {"tap", "tap ID, or tap X Y", 1, 2, tap},
    {"down", "down N X Y", 3, 3, down},
    {"move", "move N X Y", 3, 3, move},
    {"up", "up N", 1, 1, up},
    {"cancel", "cancel N", 1, 1, cancel},
    {"swipe", "swipe left|right|up|down", 1, 1, swipe},
    {"key", "key NAME", 1, 1, key},
    {"headphones", "headphones in|out", 1, 1, headphones},
    {0},
};
