/* Touchscreens, pointers and keyboards, through libinput, as the kiosk's events. */
#pragma once

#include "base/buffer.h"
#include "base/phrase.h"
#include "ui/event.h"
#include "ui/screen_size.h"

struct input;
struct udev;

struct input_hooks {
    void *context;
    void (*on_event)(void *context, const struct event *event);
    /* Ctrl+C. */
    void (*on_interrupt)(void *context);
};

/* Starts with whatever devices there are, even none. NULL if libinput cannot run. */
struct input *input_create(struct udev *udev, struct input_hooks hooks);
void input_destroy(struct input *input);
int input_fd(const struct input *input);
void input_dispatch(struct input *input);
/* While another console has the screen, the devices are let go. */
void input_suspend(struct input *input, bool suspended);
void input_set_screen(struct input *input, struct screen_size size);
/* Replaces each device's own matrix from udev; NULL goes back to those. */
void input_set_calibration(struct input *input, const struct transform *matrix);
/* Whether there is something that a finger can use. */
bool input_has_touch(const struct input *input);
bool input_lid_is_shut(const struct input *input);
struct phrase input_names(const struct input *input);
