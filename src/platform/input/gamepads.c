#include "platform/input/gamepads.h"

#include "base/alloc.h"
#include "base/log.h"
#include "base/message.h"

#include <errno.h>
#include <fcntl.h>
#include <libevdev/libevdev.h>
#include <libudev.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Of a stick's reach. Between the two, a trembling stick changes nothing. */
#define PUSHED 0.6f
#define RELEASED 0.35f

enum { MOST_GADGETS = 16, AXES = 4 };

/* In pairs: across, then down. */
static const unsigned axis_codes[AXES] = {ABS_X, ABS_Y, ABS_HAT0X, ABS_HAT0Y};

struct gadget {
    struct gamepads *owner;
    enum gadget_kind kind; /* GADGET_NONE for a free slot */
    dev_t node;
    struct libevdev *evdev;
    sd_event_source *watch;
    int number;      /* of a gamepad, from 1 */
    int leans[AXES]; /* -1, 0 or 1 */
};

struct gamepads {
    sd_event *loop;
    struct udev *udev;
    struct input_hooks hooks;
    bool suspended;
    struct gadget gadgets[MOST_GADGETS];
};

enum gadget_kind gadget_kind_of(struct udev_device *device)
{
    if (udev_device_get_property_value(device, "ID_INPUT_JOYSTICK"))
        return GADGET_GAMEPAD;
    /* A mask in hexadecimal. There are too few switches to fill a second word. */
    const char *switches =
        udev_device_get_sysattr_value(udev_device_get_parent(device), "capabilities/sw");
    return switches && strtoul(switches, NULL, 16) >> SW_HEADPHONE_INSERT & 1 ? GADGET_JACK
                                                                              : GADGET_NONE;
}

static void emit(const struct gadget *gadget, struct event event)
{
    const struct gamepads *gamepads = gadget->owner;
    event.gamepad = gadget->number;
    if (!gamepads->suspended)
        gamepads->hooks.on_event(gamepads->hooks.context, &event);
}

/* A plain joystick numbers its buttons from BTN_TRIGGER, in the order that a gamepad does from
 * BTN_SOUTH. */
static int key_of_button(unsigned code)
{
    static const int arrows[] = {UP, DOWN, LEFT, RIGHT};
    if (code >= BTN_DPAD_UP && code <= BTN_DPAD_RIGHT)
        return KEY_ARROW + arrows[code - BTN_DPAD_UP];
    switch (code >= BTN_TRIGGER && code < BTN_SOUTH ? code + BTN_SOUTH - BTN_TRIGGER : code) {
    case BTN_EAST:
        return KEY_DISMISS;
    case BTN_NORTH:
        return 'h';
    case BTN_WEST:
        return KEY_ERASE;
    case BTN_TL:
    case BTN_TR:
    case BTN_SELECT:
    case BTN_START:
        return KEY_NEXT_GROUP;
    default:
        return KEY_CONFIRM;
    }
}

static int lean_of(const struct gadget *gadget, int axis)
{
    const struct input_absinfo *info = libevdev_get_abs_info(gadget->evdev, axis_codes[axis]);
    if (!info || info->maximum <= info->minimum)
        return 0;
    float reach = ((float)info->maximum - (float)info->minimum) / 2;
    float at = ((float)info->value - (float)info->minimum) / reach - 1;
    int side = at < 0 ? -1 : 1;
    return fabsf(at) > (side == gadget->leans[axis] ? RELEASED : PUSHED) ? side : 0;
}

/* A slanting push is one arrow: that of the axis that got there first. */
static void on_axis(struct gadget *gadget, int axis)
{
    int lean = lean_of(gadget, axis);
    bool is_push = lean != 0 && lean != gadget->leans[axis] && gadget->leans[axis ^ 1] == 0;
    enum direction way = axis % 2 ? (lean < 0 ? UP : DOWN) : (lean < 0 ? LEFT : RIGHT);
    gadget->leans[axis] = lean;
    if (is_push)
        emit(gadget, (struct event){EVENT_KEY, .key = KEY_ARROW + (int)way});
}

static void on_event(struct gadget *gadget, const struct input_event *event)
{
    if (event->type == EV_SW && event->code == SW_HEADPHONE_INSERT)
        emit(gadget, (struct event){EVENT_HEADPHONES, .is_plugged = event->value != 0});
    if (gadget->kind != GADGET_GAMEPAD)
        return;
    /* The keys of a keyboard that is on the same node come through libinput. */
    if (event->type == EV_KEY && event->value == 1 && event->code >= BTN_MISC)
        emit(gadget,
             (struct event){EVENT_KEY, .key = key_of_button(event->code), .code = event->code});
    for (int axis = 0; axis < AXES; axis++)
        if (event->type == EV_ABS && event->code == axis_codes[axis])
            on_axis(gadget, axis);
}

static void close_gadget(struct gadget *gadget)
{
    sd_event_source_disable_unref(gadget->watch);
    close(libevdev_get_fd(gadget->evdev));
    libevdev_free(gadget->evdev);
    *gadget = (struct gadget){0};
}

/* After the kernel has dropped events, libevdev makes up those that bring the state into line. */
static void read_events(struct gadget *gadget)
{
    unsigned flag = LIBEVDEV_READ_FLAG_NORMAL;
    for (;;) {
        struct input_event event;
        int status = libevdev_next_event(gadget->evdev, flag, &event);
        if (status >= 0) {
            on_event(gadget, &event);
        } else if (status != -EAGAIN) {
            log_info("input: lost \"%s\"", libevdev_get_name(gadget->evdev));
            close_gadget(gadget);
            return;
        } else if (flag == LIBEVDEV_READ_FLAG_NORMAL) {
            return;
        }
        flag = status == LIBEVDEV_READ_STATUS_SYNC ? LIBEVDEV_READ_FLAG_SYNC
                                                   : LIBEVDEV_READ_FLAG_NORMAL;
    }
}

static int on_ready(sd_event_source *source, int fd, uint32_t events, void *gadget)
{
    (void)source, (void)fd, (void)events;
    read_events(gadget);
    return 0;
}

/* The lowest, so that a gamepad that is plugged in again gets its seat back. */
static int free_number(const struct gamepads *gamepads)
{
    unsigned taken = 1;
    for (int i = 0; i < MOST_GADGETS; i++)
        taken |= 1u << gamepads->gadgets[i].number;
    return __builtin_ctz(~taken);
}

static struct gadget *slot_for(struct gamepads *gamepads, dev_t node)
{
    struct gadget *spare = NULL;
    for (struct gadget *gadget = gamepads->gadgets; gadget < gamepads->gadgets + MOST_GADGETS;
         gadget++) {
        if (gadget->kind != GADGET_NONE && gadget->node == node)
            return NULL;
        spare = !spare && gadget->kind == GADGET_NONE ? gadget : spare;
    }
    return spare;
}

static void open_gadget(void *context, struct udev_device *device)
{
    struct gamepads *gamepads = context;
    enum gadget_kind kind = gadget_kind_of(device);
    const char *path = udev_device_get_devnode(device);
    struct gadget *gadget = slot_for(gamepads, udev_device_get_devnum(device));
    if (kind == GADGET_NONE || !gadget || udev_device_get_is_initialized(device) <= 0)
        return;
    struct libevdev *evdev = NULL;
    int fd = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    int error = fd < 0 ? errno : -libevdev_new_from_fd(fd, &evdev);
    if (error != 0) {
        /* It may have been unplugged just now. */
        if (error != ENOENT && error != ENODEV)
            log_trouble(WORDED("fault.input_trouble"), "input: cannot open %s: %s", path,
                        strerror(error));
        if (fd >= 0)
            close(fd);
        return;
    }
    *gadget = (struct gadget){gamepads, kind, udev_device_get_devnum(device), evdev,
                              .number = kind == GADGET_GAMEPAD ? free_number(gamepads) : 0};
    for (int axis = 0; axis < AXES; axis++)
        gadget->leans[axis] = lean_of(gadget, axis);
    sd_event_add_io(gamepads->loop, &gadget->watch, fd, EPOLLIN, on_ready, gadget);
    log_info("input: found \"%s\" (%s), %s", libevdev_get_name(evdev),
             udev_device_get_sysname(device), gadget->number ? "a gamepad" : "a headphone jack");
}

int visit_event_nodes(struct udev *udev, node_visitor *visit, void *context)
{
    int count = 0;
    struct udev_enumerate *search = udev_enumerate_new(udev);
    udev_enumerate_add_match_subsystem(search, "input");
    udev_enumerate_add_match_sysname(search, "event*");
    udev_enumerate_scan_devices(search);
    for (struct udev_list_entry *entry = udev_enumerate_get_list_entry(search); entry;
         entry = udev_list_entry_get_next(entry)) {
        struct udev_device *device =
            udev_device_new_from_syspath(udev, udev_list_entry_get_name(entry));
        if (device && udev_device_get_devnode(device)) {
            visit(context, device);
            count++;
        }
        udev_device_unref(device);
    }
    udev_enumerate_unref(search);
    return count;
}

void gamepads_look_again(struct gamepads *gamepads)
{
    /* Reading finds those that have gone, whose nodes may already belong to others. */
    for (int i = 0; i < MOST_GADGETS; i++)
        if (gamepads->gadgets[i].kind != GADGET_NONE)
            read_events(&gamepads->gadgets[i]);
    visit_event_nodes(gamepads->udev, open_gadget, gamepads);
}

struct gamepads *gamepads_create(sd_event *loop, struct udev *udev, struct input_hooks hooks)
{
    struct gamepads *gamepads = NEW(struct gamepads);
    *gamepads = (struct gamepads){loop, udev, .hooks = hooks};
    gamepads_look_again(gamepads);
    return gamepads;
}

void gamepads_destroy(struct gamepads *gamepads)
{
    for (int i = 0; i < MOST_GADGETS; i++)
        if (gamepads->gadgets[i].kind != GADGET_NONE)
            close_gadget(&gamepads->gadgets[i]);
    free(gamepads);
}

void gamepads_suspend(struct gamepads *gamepads, bool suspended)
{
    gamepads->suspended = suspended;
}

struct phrase gamepads_names(const struct gamepads *gamepads, enum gadget_kind kind)
{
    struct phrase names = {""};
    for (int i = 0; i < MOST_GADGETS; i++)
        if (gamepads->gadgets[i].kind == kind)
            phrase_add_item(&names, libevdev_get_name(gamepads->gadgets[i].evdev));
    return names;
}
