/* The kiosk's screen, whichever that is just now. It waits for one, follows it as it comes and
 * goes, and logs each change once. It has no loop or clock of its own. */
#pragma once

#include "platform/display/backend.h"

struct display;

struct display_hooks {
    void *context;
    /* The descriptor to watch for display_dispatch, or -1. Called before the old one is closed. */
    void (*watch)(void *context, int fd);
    /* A screen was lit. The picture must take its size. */
    void (*attached)(void *context, const struct screen_info *screen);
    bool (*drivers_are_loading)(void *context);
};

/* Takes over both back ends. `fallback` is used only while `preferred` has no screen. */
struct display *display_create(struct backend *preferred, struct backend *fallback,
                               const struct display_settings *settings, struct display_hooks hooks);
void display_destroy(struct display *display);
void display_configure(struct display *display, const struct display_settings *settings);
/* Something was plugged or unplugged: look again at the next display_update. */
void display_recheck(struct display *display);
/* While a laptop's lid is shut, a monitor comes before its panel. */
void display_set_lid(struct display *display, bool shut);
/* Sets the screen up anew at the next display_update. */
void display_restart(struct display *display);
/* While another console has the screen, the devices are let go. */
void display_suspend(struct display *display, bool suspended);
void display_set_power(struct display *display, bool on, usec now);

void display_dispatch(struct display *display, usec now);
/* Finds a screen if it is time to look. Call it before drawing, since it may resize the picture. */
void display_update(struct display *display, usec now);
/* Whether a frame drawn now would be shown. One may be drawn while the last is still flipping. */
bool display_takes_frame(const struct display *display);
/* `damage` is what changed in `picture` since the last call, or NULL. */
void display_show(struct display *display, const struct image *picture, const struct damage *damage,
                  usec now);
usec display_deadline(const struct display *display);

/* A packed message with the mode and the device, or NULL without a screen. */
const char *display_description(const struct display *display);
