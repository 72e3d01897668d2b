#include "seat/access/switches.h"

#include "options/access_settings.h"

enum { ONE_SLAP = 300 };  /* a hand's fingers land within this time */
enum { ANY_FINGER = -1 }; /* in place of a key */
/* Out of the longest group, and round all the groups. */
enum { STEPS_TO_ANY_KEY = 20 };

static const struct access_settings *settings_of(const struct seat *seat)
{
    return settings_values(seat->context->settings, &access_section);
}

bool switches_are_offered(const struct seat *seat)
{
    return settings_of(seat)->switches != SWITCHES_OFF;
}

static bool has_two(const struct seat *seat)
{
    const struct access_settings *access = settings_of(seat);
    bool are_both_taught = access->first_switch && access->second_switch;
    return access->switches == SWITCHES_TWO ||
           (access->switches == SWITCHES_AUTO && seat->switches.was_pressed &&
            (are_both_taught || seat->switches.has_second));
}

/* A switch of its own, as opposed to the screen or the keyboard standing in for one. 0 for none. */
static int switch_of(const struct seat *seat, const struct event *event)
{
    const struct access_settings *access = settings_of(seat);
    if (!event_is_press(event) || !switches_are_offered(seat) ||
        (event->gamepad && seat->switches.steers))
        return 0;
    if (event->kind == EVENT_KEY && key_is_switch(event->key))
        return event->key;
    if (access_is_switch(access, event->code))
        return event->code == access->first_switch ? KEY_SWITCH_1 : KEY_SWITCH_2;
    if (event->gamepad && !key_is_arrow(event->key))
        return access->switches == SWITCHES_TWO && event->key != KEY_CONFIRM ? KEY_SWITCH_2
                                                                             : KEY_SWITCH_1;
    /* Most switch boxes send these two until they are told otherwise. */
    if (access->switches == SWITCHES_AUTO || access->first_switch || access->second_switch)
        return 0;
    return event->code == CODE_SPACE ? KEY_SWITCH_1 : event->code == CODE_ENTER ? KEY_SWITCH_2 : 0;
}

static bool screen_is_switch(const struct seat *seat)
{
    return seat_has_aid(seat, AID_SCAN) && !seat->switches.was_pressed && !has_two(seat);
}

/* The Access key and the dialog that it opens stay under the finger, so that anybody can turn the
 * scan off again. */
static bool touch_is_switch(const struct seat *seat, const struct event *event)
{
    if (event->kind != EVENT_DOWN || event->scripted || !screen_is_switch(seat))
        return false;
    const struct control *aim = controls_at(&seat->window.controls, event->at);
    return seat->window.dialog.kind == DIALOG_ACCESS ? seat->switches.pressed_last
                                                     : !aim || aim->key.kind != DO_ACCESS;
}

bool switches_translate(struct seat *seat, struct event *event)
{
    bool is_touch = touch_is_switch(seat, event);
    int key = switch_of(seat, event);
    if (!key && (is_touch || (seat_has_aid(seat, AID_SCAN) && event->code == CODE_SPACE)))
        key = KEY_SWITCH_1;
    if (key)
        *event = (struct event){EVENT_KEY, .key = key};
    /* A listener's fingers do not pass the window's guard against a tremor. */
    if (event->kind == EVENT_DOWN && !event->scripted && seat_has_aid(seat, AID_SPEECH))
        return !gestures_key_is_repeat(&seat->window.gestures, ANY_FINGER, 0, seat->context->now);
    if (event->kind != EVENT_KEY)
        return true;
    return (key || !key_is_switch(event->key)) &&
           !gestures_key_is_repeat(&seat->window.gestures, event->key, is_touch ? ONE_SLAP : 0,
                                   seat->context->now);
}

void switches_note(struct seat *seat, const struct event *original, const struct event *used)
{
    struct switches *switches = &seat->switches;
    if (!event_is_press(used) || seat->mode != SEAT_PLAY)
        return;
    switches->pressed_last = used->kind == EVENT_KEY && key_is_switch(used->key);
    if (switch_of(seat, original)) {
        switches->was_pressed = true;
        switches->has_second |= original->key == KEY_SWITCH_2;
        /* Unless this very press has turned it off. */
        if (seat->window.scan.state == SCAN_OFF || seat->window.dialog.kind != DIALOG_ACCESS)
            seat->aids |= 1u << AID_SCAN;
    } else if (original->gamepad && key_is_arrow(original->key)) {
        switches->steers = true;
        seat->aids &= ~(1u << AID_SCAN);
    } else if (used->kind == EVENT_DOWN && !screen_is_switch(seat)) {
        scan_pause(&seat->window.scan);
    }
}

struct scan_setup switches_scan_setup(const struct seat *seat)
{
    return (struct scan_setup){seat_has_aid(seat, AID_SCAN) && seat->mode == SEAT_PLAY,
                               has_two(seat) ? 0 : settings_of(seat)->scan_every};
}

void switches_settle(struct seat *seat)
{
    if (switches_deadline(seat) != NEVER)
        visit_hold(seat->visit, switches_deadline(seat) + 1);
}

void switches_tick(struct seat *seat)
{
    if (seat->context->now >= switches_deadline(seat))
        scan_tick(&seat->window.scan, &seat->window.controls, seat->context->now);
}

/* A listener has half a step to press, after the words have ended. */
msec switches_deadline(const struct seat *seat)
{
    msec due = scan_deadline(&seat->window.scan);
    return seat_has_aid(seat, AID_SPEECH)
               ? later(due, seat->narrator.ends_at + settings_of(seat)->scan_every / 2)
               : due;
}

msec switches_patience(const struct seat *seat)
{
    return seat_has_aid(seat, AID_SCAN) ? STEPS_TO_ANY_KEY * settings_of(seat)->scan_every : 0;
}
