#include "platform/devices.h"

#include "base/alloc.h"
#include "base/log.h"
#include "platform/console.h"
#include "platform/display/backlight.h"
#include "platform/display/display.h"
#include "platform/fbdev/fbdev.h"
#include "platform/input/gamepads.h"
#include "platform/kms/kms.h"
#include "platform/sound/speaker.h"

#include <libudev.h>
#include <stdlib.h>
#include <string.h>

#define ASK_FOR_CONSOLE_EVERY MILLISECONDS(2000)

struct devices {
    sd_event *loop;
    struct kiosk *kiosk;
    struct udev *udev;
    struct udev_monitor *monitor;
    struct display *display;
    struct input *input;
    struct gamepads *gamepads;
    struct speaker *speaker;
    struct backlight backlight;
    sd_event_source *card_watch, *watches[4];
    usec activate_at; /* NEVER once the console has been ours */
};

static void on_input(void *context, const struct event *event)
{
    struct devices *devices = context;
    kiosk_advance(devices->kiosk, clock_now() / 1000);
    kiosk_input(devices->kiosk, event);
}

/* No key leaves the service, but whoever started the kiosk by hand needs a way out. */
static void on_interrupt(void *context)
{
    struct devices *devices = context;
    if (!getenv("NOTIFY_SOCKET"))
        sd_event_exit(devices->loop, EXIT_SUCCESS);
}

static int on_input_ready(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)fd, (void)events;
    input_dispatch(((struct devices *)context)->input);
    return 0;
}

static int on_card_ready(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)fd, (void)events;
    display_dispatch(((struct devices *)context)->display, clock_now());
    return 0;
}

static int on_hotplug(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)fd, (void)events;
    struct devices *devices = context;
    /* With no device, events were lost, and anything may have changed. */
    struct udev_device *device = udev_monitor_receive_device(devices->monitor);
    const char *subsystem = device ? udev_device_get_subsystem(device) : NULL;
    const char *action = device ? udev_device_get_action(device) : NULL;
    bool backlight = subsystem && strcmp(subsystem, "backlight") == 0;
    bool is_input = subsystem && strcmp(subsystem, "input") == 0;
    if (!subsystem || strcmp(subsystem, "drm") == 0 || strcmp(subsystem, "graphics") == 0)
        display_recheck(devices->display);
    if (!subsystem || is_input)
        gamepads_look_again(devices->gamepads);
    /* Each write to a backlight comes back as a change, which must not cause another. */
    if (!is_input && (!backlight || !action || strcmp(action, "change") != 0)) {
        devices->backlight.percent = 0;
        speaker_configure(devices->speaker, kiosk_settings(devices->kiosk));
    }
    udev_device_unref(device);
    return 0;
}

static void watch_card(void *context, int fd)
{
    struct devices *devices = context;
    devices->card_watch = sd_event_source_disable_unref(devices->card_watch);
    if (fd >= 0)
        sd_event_add_io(devices->loop, &devices->card_watch, fd, EPOLLIN, on_card_ready, devices);
}

static void on_attached(void *context, const struct screen_info *screen)
{
    struct devices *devices = context;
    kiosk_resize(devices->kiosk, screen->size);
    /* The new buffers need a whole picture, which a resized kiosk has yet to draw. */
    kiosk_draw(devices->kiosk);
    if (devices->input)
        input_set_screen(devices->input, screen->size);
    backlight_follow(&devices->backlight, &screen->port);
    /* A screen's own speakers may show only once it is lit. */
    speaker_configure(devices->speaker, kiosk_settings(devices->kiosk));
}

static bool drivers_are_loading(void *context)
{
    struct udev_queue *queue = udev_queue_new(((struct devices *)context)->udev);
    bool busy = queue && !udev_queue_get_queue_is_empty(queue);
    udev_queue_unref(queue);
    return busy;
}

static void suspend(struct devices *devices, bool suspended)
{
    display_suspend(devices->display, suspended);
    gamepads_suspend(devices->gamepads, suspended);
    if (devices->input)
        input_suspend(devices->input, suspended);
}

static int on_console_switch(sd_event_source *source, const struct signalfd_siginfo *info,
                             void *context)
{
    (void)source;
    struct devices *devices = context;
    bool release = info->ssi_signo == SIGNAL_RELEASE;
    if (release && info->ssi_code != SI_KERNEL)
        return 0;
    if (release) {
        log_info("console: another console has the screen; the kiosk waits for its own");
        suspend(devices, true);
        console_allow_release();
    } else if (console_is_in_front()) {
        console_confirm_acquire();
        suspend(devices, false);
        devices->activate_at = NEVER;
    }
    return 0;
}

static void watch_udev(struct devices *devices)
{
    devices->udev = udev_new();
    devices->monitor = udev_monitor_new_from_netlink(devices->udev, "udev");
    if (!devices->monitor ||
        udev_monitor_filter_add_match_subsystem_devtype(devices->monitor, "drm", NULL) < 0 ||
        udev_monitor_filter_add_match_subsystem_devtype(devices->monitor, "graphics", NULL) < 0 ||
        udev_monitor_filter_add_match_subsystem_devtype(devices->monitor, "sound", NULL) < 0 ||
        udev_monitor_filter_add_match_subsystem_devtype(devices->monitor, "backlight", NULL) < 0 ||
        udev_monitor_filter_add_match_subsystem_devtype(devices->monitor, "input", NULL) < 0 ||
        udev_monitor_enable_receiving(devices->monitor) < 0 ||
        sd_event_add_io(devices->loop, &devices->watches[0], udev_monitor_get_fd(devices->monitor),
                        EPOLLIN, on_hotplug, devices) < 0)
        log_warning("display: cannot follow udev, so a change of screen goes unnoticed");

    struct input_hooks hooks = {devices, on_input, on_interrupt};
    devices->gamepads = gamepads_create(devices->loop, devices->udev, hooks);
    devices->input = input_create(devices->udev, hooks);
    if (!devices->input ||
        sd_event_add_io(devices->loop, &devices->watches[1], input_fd(devices->input), EPOLLIN,
                        on_input_ready, devices) < 0)
        log_error("input: libinput cannot start, so nothing can be touched; is udev running?");
    else
        input_dispatch(devices->input);
}

static const struct display_settings *display_settings(const struct devices *devices)
{
    return settings_values(kiosk_settings(devices->kiosk), &display_section);
}

struct devices *devices_create(sd_event *loop, struct kiosk *kiosk)
{
    struct devices *devices = NEW(struct devices);
    *devices = (struct devices){loop, kiosk, .speaker = speaker_create(&alsa_sink),
                                .backlight.folder = BACKLIGHT_FOLDER, .activate_at = NEVER};
    speaker_configure(devices->speaker, kiosk_settings(kiosk));
    devices->display = display_create(
        kms_create(CARD_FOLDER), fbdev_create(""), display_settings(devices),
        (struct display_hooks){devices, watch_card, on_attached, drivers_are_loading});
    sd_event_add_signal(loop, &devices->watches[2], SIGNAL_RELEASE, on_console_switch, devices);
    sd_event_add_signal(loop, &devices->watches[3], SIGNAL_ACQUIRE, on_console_switch, devices);
    console_take();
    watch_udev(devices);
    if (devices->input)
        input_set_screen(devices->input, kiosk_size(kiosk));
    if (!console_is_in_front()) {
        suspend(devices, true);
        devices->activate_at = 0;
    }
    return devices;
}

void devices_destroy(struct devices *devices)
{
    if (!devices)
        return;
    for (int i = 0; i < COUNT(devices->watches); i++)
        sd_event_source_disable_unref(devices->watches[i]);
    /* A kiosk that stops while closed must not leave the console in the dark. */
    if (devices->backlight.works)
        backlight_set(&devices->backlight, kiosk_brightness(devices->kiosk));
    speaker_destroy(devices->speaker);
    input_destroy(devices->input);
    gamepads_destroy(devices->gamepads);
    display_destroy(devices->display);
    console_give_back();
    udev_monitor_unref(devices->monitor);
    udev_unref(devices->udev);
    free(devices);
}

void devices_configure(struct devices *devices)
{
    /* A change of console mode makes the kernel put its own picture back, master or not. */
    if (console_retake())
        display_restart(devices->display);
    display_configure(devices->display, display_settings(devices));
    speaker_configure(devices->speaker, kiosk_settings(devices->kiosk));
}

void devices_update(struct devices *devices, usec now, struct device_status *status)
{
    /* The kernel ignores the request while a boot splash has its console in graphics mode. */
    if (now >= devices->activate_at) {
        console_activate();
        devices->activate_at = now + ASK_FOR_CONSOLE_EVERY;
    }
    display_set_power(devices->display, kiosk_wants_screen_on(devices->kiosk), now);
    display_set_lid(devices->display, devices->input && input_lid_is_shut(devices->input));
    display_update(devices->display, now);
    speaker_follow(devices->speaker, devices->kiosk);

    const char *display = display_description(devices->display);
    status->display = phrase_format("%s", display ? display : "");
    status->sound = speaker_description(devices->speaker);
    status->gamepads = gamepads_names(devices->gamepads, GADGET_GAMEPAD);
    status->jacks = gamepads_names(devices->gamepads, GADGET_JACK);
    /* Until a screen is found, there is no telling whose backlight is its own. */
    if (display || devices->backlight.works)
        status->has_backlight =
            backlight_set(&devices->backlight, display ? kiosk_backlight(devices->kiosk)
                                                       : kiosk_brightness(devices->kiosk));
    if (devices->input) {
        input_set_calibration(devices->input, kiosk_calibration(devices->kiosk));
        status->input = input_names(devices->input);
        status->has_touch = input_has_touch(devices->input);
    }
}

bool devices_are_ready_for_frame(const struct devices *devices)
{
    return display_takes_frame(devices->display);
}

void devices_show(struct devices *devices, const struct damage *damage, usec now)
{
    display_show(devices->display, kiosk_picture(devices->kiosk), damage, now);
}

usec devices_deadline(const struct devices *devices)
{
    return earlier(devices->activate_at, display_deadline(devices->display));
}
