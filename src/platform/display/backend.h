/* One way to get a picture onto a screen: KMS, or fbdev. */
#pragma once

#include "base/phrase.h"
#include "gfx/scanout.h"
#include "options/device_settings.h"
#include "platform/clock.h"
#include "ui/screen_size.h"

/* Where a screen is attached, which decides whose backlight it has. */
struct screen_port {
    char name[64]; /* as in sysfs, such as "card0-eDP-1"; empty if it is not known */
    bool external; /* a socket for a cable, such as HDMI */
};

struct screen_info {
    struct screen_size size;
    struct screen_port port;
    struct phrase description;
    bool has_wanted_mode;
    int event_fd; /* to watch for `dispatch`, or -1 */
};

enum attachment { ATTACHED_NOTHING, ATTACHED_SAME, ATTACHED_NEW };

/* The first member of a back end's own struct. Calls that say why they fail are followed by
 * `release`. All after `release` need an attached screen. */
struct backend {
    /* Finds and lights the best screen, unless that one is lit already. Says why if it finds none.
     * Fills `screen` for a new one. */
    enum attachment (*attach)(struct backend *backend, const struct display_settings *settings,
                              bool lid_is_shut, struct screen_info *screen, struct buffer *why_not);
    void (*destroy)(struct backend *backend);
    /* Closes every device, for others to use. */
    void (*release)(struct backend *backend);
    bool (*set_power)(struct backend *backend, bool on);
    bool (*dispatch)(struct backend *backend, struct buffer *failure);
    void (*add_damage)(struct backend *backend, const struct damage *damage);
    /* Whether damage is waiting for the screen to be ready. */
    bool (*is_behind)(const struct backend *backend);
    /* Shows the damaged parts of `picture`, if the screen is ready. */
    bool (*send)(struct backend *backend, const struct image *picture, usec now,
                 struct buffer *failure);
    /* When `send` next has something to do without an event. */
    usec (*deadline)(const struct backend *backend);
};

/* The upright size of what `shape` shows. The millimetres count only if they can be true. */
struct screen_size screen_size_of(const struct scanout *shape, int width_mm, int height_mm);
/* Whether `[display] device` allows this one: by driver, by name, or by a path or a link to it. */
bool device_is_wanted(const struct display_settings *settings, const char *path,
                      const char *driver);
/* What `[display] rotation` comes to, for a panel that is mounted at `own_turns`. */
int rotation_turns(const struct display_settings *settings, int own_turns);
const char *format_name(enum pixel_format format);
/* Starts the next of several reasons. */
struct buffer *next_reason(struct buffer *reasons);
/* As a packed message. */
struct phrase screen_description(struct phrase mode, struct phrase device, int quarter_turns);
