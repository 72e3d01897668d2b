#include "platform/input/input.h"

#include "base/alloc.h"
#include "base/log.h"
#include "base/message.h"
#include "platform/input/internal.h"

#include <linux/input-event-codes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Fingers of touchscreens go by seat slot, which libinput keeps distinct across devices. */
enum { FIRST_POINTER_FINGER = 1000 };

struct device {
    struct device *next;
    struct libinput_device *handle;
    struct transform own_matrix;
    int finger;           /* for its button */
    struct event pointer; /* where it last was */
    bool placed, pressed, absolute, lid_is_shut;
    int witness;
};

struct input {
    struct libinput *libinput;
    struct input_hooks hooks;
    struct device *devices;
    int next_finger;
    struct screen_size size;
    bool calibrated, suspended, control_held;
    struct transform calibration;
    struct point cursor;
    struct log_once warning;
};

static void emit(struct input *input, struct event event)
{
    input->hooks.on_event(input->hooks.context, &event);
}

static void release(struct input *input, const struct device *device, int finger)
{
    bool forced = input->suspended || node_release_was_forced(device->witness);
    emit(input, (struct event){forced ? EVENT_CANCEL : EVENT_UP, .finger = finger});
}

/* `x` and `y` run from 0 to 1 across the digitizer. */
static struct event placed_event(const struct input *input, const struct device *device,
                                 enum event_kind kind, int finger, double x, double y)
{
    struct point raw = point_at((float)x, (float)y);
    struct transform to_screen = panel_to_screen(input->size);
    struct point corrected =
        transform_point(input->calibrated ? input->calibration : device->own_matrix, raw);
    return (struct event){kind, finger, transform_point(to_screen, corrected),
                          .uncalibrated = transform_point(to_screen, raw)};
}

static void add_device(struct input *input, struct libinput_device *handle)
{
    struct device *device = NEW(struct device);
    *device = (struct device){input->devices, libinput_device_ref(handle), transform_shift(0, 0),
                              .finger = FIRST_POINTER_FINGER + input->next_finger++ % 1000};
    device->witness = node_open_witness(handle);
    input->devices = device;
    libinput_device_set_user_data(handle, device);
    libinput_device_config_tap_set_enabled(handle, LIBINPUT_CONFIG_TAP_ENABLED);

    /* Calibration needs the raw positions, so udev's matrix is applied here instead. */
    float m[6];
    if (libinput_device_config_calibration_get_default_matrix(handle, m)) {
        device->own_matrix = (struct transform){m[0], m[1], m[3], m[4], m[2], m[5]};
        libinput_device_config_calibration_set_matrix(handle, (const float[]){1, 0, 0, 0, 1, 0});
        log_info(
            "input: udev gives \"%s\" the matrix %g %g %g %g %g %g, which a calibration replaces",
            libinput_device_get_name(handle), (double)m[0], (double)m[1], (double)m[2],
            (double)m[3], (double)m[4], (double)m[5]);
    }
    log_info("input: found \"%s\" (%s)", libinput_device_get_name(handle),
             libinput_device_get_sysname(handle));
}

static void forget_device(struct input *input, struct device *device)
{
    struct device **link = &input->devices;
    while (*link != device)
        link = &(*link)->next;
    *link = device->next;
    libinput_device_unref(device->handle);
    if (device->witness >= 0)
        close(device->witness);
    free(device);
}

static void remove_device(struct input *input, struct device *device)
{
    if (!input->suspended)
        log_info("input: lost \"%s\"", libinput_device_get_name(device->handle));
    if (device->pressed)
        emit(input, (struct event){EVENT_CANCEL, .finger = device->finger});
    forget_device(input, device);
}

static void on_touch(struct input *input, const struct device *device,
                     struct libinput_event_touch *touch, enum event_kind kind)
{
    int finger = libinput_event_touch_get_seat_slot(touch);
    if (kind == EVENT_UP)
        release(input, device, finger);
    else if (kind == EVENT_CANCEL)
        emit(input, (struct event){kind, .finger = finger});
    else
        emit(input, placed_event(input, device, kind, finger,
                                 libinput_event_touch_get_x_transformed(touch, 1),
                                 libinput_event_touch_get_y_transformed(touch, 1)));
}

static void move_pointer(struct input *input, struct device *device, struct event event)
{
    device->pointer = event;
    device->placed = true;
    if (device->pressed)
        emit(input, event);
}

static void on_absolute(struct input *input, struct device *device, double x, double y)
{
    device->absolute = true;
    move_pointer(input, device, placed_event(input, device, EVENT_MOVE, device->finger, x, y));
}

static void on_relative(struct input *input, struct device *device,
                        struct libinput_event_pointer *motion)
{
    struct point from = input->cursor;
    input->cursor = point_at(clamp_float(from.x + (float)libinput_event_pointer_get_dx(motion), 0,
                                         (float)input->size.width - 1),
                             clamp_float(from.y + (float)libinput_event_pointer_get_dy(motion), 0,
                                         (float)input->size.height - 1));
    if (point_distance(from, input->cursor) == 0)
        return;
    emit(input, (struct event){EVENT_CURSOR, .at = input->cursor});
    move_pointer(
        input, device,
        (struct event){EVENT_MOVE, device->finger, input->cursor, .uncalibrated = input->cursor});
}

static void on_button(struct input *input, struct device *device, bool pressed)
{
    if (pressed == device->pressed)
        return;
    device->pressed = pressed;
    struct event down = device->pointer;
    down.kind = EVENT_DOWN;
    /* Many touch panels pass for a mouse that is absolute, and must never become a switch. */
    down.code = device->absolute ? 0 : BTN_LEFT;
    if (pressed)
        emit(input, down);
    else
        release(input, device, device->finger);
}

/* A "mouse" that has never moved is something else, such as a TV's remote control or a switch. */
static void on_mouse_button(struct input *input, struct device *device, uint32_t code, bool pressed)
{
    if (code == BTN_LEFT && device->placed)
        on_button(input, device, pressed);
    else if (pressed && code >= BTN_LEFT && code <= BTN_TASK)
        emit(input, (struct event){EVENT_BUTTON, .code = (int)code});
}

static void on_pen(struct input *input, struct device *device,
                   struct libinput_event_tablet_tool *pen)
{
    on_absolute(input, device, libinput_event_tablet_tool_get_x_transformed(pen, 1),
                libinput_event_tablet_tool_get_y_transformed(pen, 1));
    on_button(input, device,
              libinput_event_tablet_tool_get_tip_state(pen) == LIBINPUT_TABLET_TOOL_TIP_DOWN);
}

static void on_key(struct input *input, struct libinput_event_keyboard *keyboard)
{
    uint32_t code = libinput_event_keyboard_get_key(keyboard);
    bool pressed = libinput_event_keyboard_get_key_state(keyboard) == LIBINPUT_KEY_STATE_PRESSED;
    if (code == KEY_LEFTCTRL || code == KEY_RIGHTCTRL)
        input->control_held = pressed;
    if (pressed && input->control_held && code == KEY_C)
        input->hooks.on_interrupt(input->hooks.context);
    else if (pressed && code != KEY_POWER)
        emit(input, (struct event){EVENT_KEY, .key = key_from_code(code), .code = (int)code});
}

static void on_pointer(struct input *input, struct device *device,
                       struct libinput_event_pointer *pointer, enum libinput_event_type type)
{
    if (type == LIBINPUT_EVENT_POINTER_MOTION)
        on_relative(input, device, pointer);
    else if (type == LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE)
        on_absolute(input, device, libinput_event_pointer_get_absolute_x_transformed(pointer, 1),
                    libinput_event_pointer_get_absolute_y_transformed(pointer, 1));
    else
        on_mouse_button(input, device, libinput_event_pointer_get_button(pointer),
                        libinput_event_pointer_get_button_state(pointer) ==
                            LIBINPUT_BUTTON_STATE_PRESSED);
}

static void on_switch(struct device *device, struct libinput_event_switch *toggle)
{
    if (libinput_event_switch_get_switch(toggle) == LIBINPUT_SWITCH_LID)
        device->lid_is_shut =
            libinput_event_switch_get_switch_state(toggle) == LIBINPUT_SWITCH_STATE_ON;
}

static void on_event(struct input *input, struct libinput_event *event)
{
    struct libinput_device *handle = libinput_event_get_device(event);
    struct device *device = libinput_device_get_user_data(handle);
    enum libinput_event_type type = libinput_event_get_type(event);

    switch (type) {
    case LIBINPUT_EVENT_DEVICE_ADDED:
        add_device(input, handle);
        break;
    case LIBINPUT_EVENT_DEVICE_REMOVED:
        remove_device(input, device);
        break;
    case LIBINPUT_EVENT_TOUCH_DOWN:
        on_touch(input, device, libinput_event_get_touch_event(event), EVENT_DOWN);
        break;
    case LIBINPUT_EVENT_TOUCH_MOTION:
        on_touch(input, device, libinput_event_get_touch_event(event), EVENT_MOVE);
        break;
    case LIBINPUT_EVENT_TOUCH_UP:
        on_touch(input, device, libinput_event_get_touch_event(event), EVENT_UP);
        break;
    case LIBINPUT_EVENT_TOUCH_CANCEL:
        on_touch(input, device, libinput_event_get_touch_event(event), EVENT_CANCEL);
        break;
    case LIBINPUT_EVENT_POINTER_MOTION:
    case LIBINPUT_EVENT_POINTER_MOTION_ABSOLUTE:
    case LIBINPUT_EVENT_POINTER_BUTTON:
        on_pointer(input, device, libinput_event_get_pointer_event(event), type);
        break;
    case LIBINPUT_EVENT_TABLET_TOOL_AXIS:
    case LIBINPUT_EVENT_TABLET_TOOL_TIP:
        on_pen(input, device, libinput_event_get_tablet_tool_event(event));
        break;
    case LIBINPUT_EVENT_KEYBOARD_KEY:
        on_key(input, libinput_event_get_keyboard_event(event));
        break;
    case LIBINPUT_EVENT_SWITCH_TOGGLE:
        on_switch(device, libinput_event_get_switch_event(event));
        break;
    default:
        break;
    }
}

void input_dispatch(struct input *input)
{
    libinput_dispatch(input->libinput);
    for (struct libinput_event *event; (event = libinput_get_event(input->libinput));) {
        on_event(input, event);
        libinput_event_destroy(event);
    }
}

PRINTF_LIKE(3, 0)
static void on_log(struct libinput *libinput, enum libinput_log_priority priority,
                   const char *format, va_list arguments)
{
    (void)priority;
    struct input *input = libinput_get_user_data(libinput);
    char message[300];
    vsnprintf(message, sizeof(message), format, arguments);
    /* libinput's warnings that the system is slow have no cure, and would fill a small disk. */
    if (!strstr(message, "too slow") && !strstr(message, "rate limit"))
        log_once(&input->warning, WORDED("fault.input_trouble"), "input: libinput: %.*s",
                 (int)strcspn(message, "\n"), message);
}

struct input *input_create(struct udev *udev, struct input_hooks hooks)
{
    struct input *input = NEW(struct input);
    input->hooks = hooks;
    input->libinput = libinput_udev_create_context(&node_opener, input, udev);
    if (input->libinput)
        libinput_log_set_handler(input->libinput, on_log);
    if (!input->libinput || libinput_udev_assign_seat(input->libinput, "seat0") != 0) {
        input_destroy(input);
        return NULL;
    }
    return input;
}

void input_destroy(struct input *input)
{
    if (!input)
        return;
    while (input->devices)
        forget_device(input, input->devices);
    libinput_unref(input->libinput);
    free(input);
}

int input_fd(const struct input *input)
{
    return libinput_get_fd(input->libinput);
}

void input_suspend(struct input *input, bool suspended)
{
    if (suspended == input->suspended)
        return;
    input->suspended = suspended;
    if (suspended)
        libinput_suspend(input->libinput);
    else if (libinput_resume(input->libinput) != 0)
        log_trouble(WORDED("fault.input_trouble"),
                    "input: libinput cannot watch udev again; restart the service");
    /* Both queue events without making the descriptor readable. */
    input_dispatch(input);
}

void input_set_screen(struct input *input, struct screen_size size)
{
    input->size = size;
    input->cursor = point_at((float)size.width / 2, (float)size.height / 2);
}

void input_set_calibration(struct input *input, const struct transform *matrix)
{
    input->calibrated = matrix != NULL;
    if (matrix)
        input->calibration = *matrix;
}

bool input_has_touch(const struct input *input)
{
    for (const struct device *device = input->devices; device; device = device->next)
        if (device->absolute || libinput_device_config_calibration_has_matrix(device->handle) ||
            libinput_device_has_capability(device->handle, LIBINPUT_DEVICE_CAP_TOUCH))
            return true;
    return false;
}

bool input_lid_is_shut(const struct input *input)
{
    for (const struct device *device = input->devices; device; device = device->next)
        if (device->lid_is_shut)
            return true;
    return false;
}

struct phrase input_names(const struct input *input)
{
    struct phrase names = {""};
    for (const struct device *device = input->devices; device; device = device->next)
        phrase_add_item(&names, libinput_device_get_name(device->handle));
    return names;
}
