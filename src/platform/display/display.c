#include "platform/display/display.h"

#include "base/alloc.h"
#include "base/english.h"
#include "base/log.h"
#include "base/message.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

/* Not every change is announced: a master that leaves is not, and some connectors never are. */
#define LOOK_AGAIN MILLISECONDS(2000)
/* Looking can hold up a frame, so it is done less often while there is a picture. */
#define LOOK_FOR_BETTER MILLISECONDS(10000)
/* Some cards' drivers fail to load while the firmware's framebuffer is open, so it waits for them.
 */
#define DRIVER_WAIT MILLISECONDS(15000)
#define DRIVER_POLL MILLISECONDS(250)
/* A screen that has worked this long has recovered, so its next failure is logged. */
#define RECOVERED MILLISECONDS(60000)

struct display {
    struct backend *preferred, *fallback;
    struct backend *active; /* NULL without a screen */
    struct screen_info screen;
    struct display_settings settings;
    struct display_hooks hooks;
    bool suspended, powered_off, lid_is_shut;
    usec look_at, first_looked_at, failed_at;
    struct log_once waiting, failing;
};

static void let_go(struct display *display)
{
    display->hooks.watch(display->hooks.context, -1);
    display->preferred->release(display->preferred);
    display->fallback->release(display->fallback);
    display->active = NULL;
}

void display_restart(struct display *display)
{
    let_go(display);
    display_recheck(display);
}

struct display *display_create(struct backend *preferred, struct backend *fallback,
                               const struct display_settings *settings, struct display_hooks hooks)
{
    struct display *display = NEW(struct display);
    *display = (struct display){preferred,
                                fallback,
                                .settings = *settings,
                                .hooks = hooks,
                                .first_looked_at = NEVER,
                                .failed_at = LONG_AGO};
    return display;
}

void display_destroy(struct display *display)
{
    if (!display)
        return;
    let_go(display);
    display->preferred->destroy(display->preferred);
    display->fallback->destroy(display->fallback);
    free(display);
}

void display_configure(struct display *display, const struct display_settings *settings)
{
    const struct display_settings *old = &display->settings;
    bool same = strcmp(old->device.text, settings->device.text) == 0 &&
                strcmp(old->connector.text, settings->connector.text) == 0 &&
                memcmp(&old->mode, &settings->mode, sizeof(old->mode)) == 0 &&
                old->rotation == settings->rotation && old->colour_depth == settings->colour_depth;
    display->settings = *settings;
    if (!same)
        display_restart(display);
}

void display_recheck(struct display *display)
{
    display->look_at = 0;
}

void display_set_lid(struct display *display, bool shut)
{
    if (shut == display->lid_is_shut)
        return;
    display->lid_is_shut = shut;
    log_info("display: the lid is %s", shut ? "shut, so another screen comes first" : "open");
    display_recheck(display);
}

void display_suspend(struct display *display, bool suspended)
{
    if (suspended != display->suspended)
        display_restart(display);
    display->suspended = suspended;
}

/* The card stays open throughout, because closing it would bring back the text console. */
void display_set_power(struct display *display, bool on, usec now)
{
    if (display->powered_off == !on)
        return;
    display->powered_off = !on;
    if (!display->active)
        return;
    bool done = display->active->set_power(display->active, on);
    if (on && done)
        /* The screen may have been changed meanwhile, but needs a moment to wake. */
        display->look_at = now + LOOK_AGAIN;
    else if (on)
        display_restart(display);
    else if (!done)
        log_trouble(WORDED("fault.stays_on"),
                    "display: the screen cannot be powered off, so it stays black");
}

static void announce(struct display *display, const struct screen_info *screen)
{
    bool was_waiting = log_once_reset(&display->waiting);
    if (was_waiting || strcmp(screen->description.text, display->screen.description.text) != 0) {
        g_autofree char *description = message_in_english(screen->description.text);
        log_info("display: %s", description);
        if (!screen->has_wanted_mode)
            log_trouble(WORDED("fault.screen_trouble"),
                        "display: the screen does not take the mode that is set; --list-devices "
                        "shows its modes");
    }
    display->screen = *screen;
    display->hooks.attached(display->hooks.context, screen);
}

static bool attach(struct display *display, struct backend *backend, struct buffer *why_not)
{
    struct screen_info screen;
    enum attachment found =
        backend->attach(backend, &display->settings, display->lid_is_shut, &screen, why_not);
    if (found == ATTACHED_NOTHING)
        return false;
    display->active = backend;
    if (found == ATTACHED_NEW) {
        if (display->powered_off)
            backend->set_power(backend, false);
        announce(display, &screen);
    }
    display->hooks.watch(display->hooks.context, display->screen.event_fd);
    return true;
}

/* Returns when to look next. */
static usec look(struct display *display, usec now, struct buffer *why_not)
{
    bool had_fallback = display->active == display->fallback;
    display->first_looked_at = earlier(display->first_looked_at, now);
    display->hooks.watch(display->hooks.context, -1);
    display->active = NULL;
    if (attach(display, display->preferred, why_not)) {
        display->fallback->release(display->fallback);
        return NEVER;
    }
    bool too_early = !had_fallback && now < display->first_looked_at + DRIVER_WAIT &&
                     display->hooks.drivers_are_loading(display->hooks.context);
    if (too_early)
        return now + DRIVER_POLL;
    if (attach(display, display->fallback, why_not))
        return now + LOOK_FOR_BETTER;
    log_once(&display->waiting, WORDED("fault.no_screen"), "display: waiting for a screen: %s",
             buffer_text(why_not));
    return now + LOOK_AGAIN;
}

void display_update(struct display *display, usec now)
{
    if (display->suspended || now < display->look_at)
        return;
    struct buffer why_not = {0};
    /* A monitor that is asleep may pretend to be unplugged; looking would only wake it. */
    bool asleep = display->powered_off && display->active;
    display->look_at = asleep ? NEVER : look(display, now, &why_not);
    buffer_free(&why_not);
}

static void recover(struct display *display, struct buffer *failure, usec now)
{
    if (now > display->failed_at + RECOVERED)
        log_once_reset(&display->failing);
    log_once(&display->failing, WORDED("fault.screen_trouble"), "display: %s; setting it up again",
             buffer_text(failure));
    let_go(display);
    display->look_at = later(now, display->failed_at + LOOK_AGAIN);
    display->failed_at = now;
    buffer_free(failure);
}

void display_dispatch(struct display *display, usec now)
{
    struct buffer failure = {0};
    if (display->active && !display->active->dispatch(display->active, &failure))
        recover(display, &failure, now);
}

static bool is_showing(const struct display *display)
{
    return display->active && !display->powered_off;
}

bool display_takes_frame(const struct display *display)
{
    return is_showing(display) && !display->active->is_behind(display->active);
}

void display_show(struct display *display, const struct image *picture, const struct damage *damage,
                  usec now)
{
    struct backend *backend = display->active;
    const struct screen_size *size = &display->screen.size;
    if (!backend || picture->width != size->width || picture->height != size->height)
        return;
    if (damage)
        backend->add_damage(backend, damage);
    struct buffer failure = {0};
    if (is_showing(display) && !backend->send(backend, picture, now, &failure))
        recover(display, &failure, now);
}

usec display_deadline(const struct display *display)
{
    if (display->suspended)
        return NEVER;
    return earlier(display->look_at,
                   is_showing(display) ? display->active->deadline(display->active) : NEVER);
}

const char *display_description(const struct display *display)
{
    return display->active ? display->screen.description.text : NULL;
}
