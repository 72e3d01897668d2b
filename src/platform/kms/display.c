#include "platform/kms/display.h"

#include "base/alloc.h"
#include "base/log.h"
#include "base/phrase.h"
#include "platform/kms/modes.h"
#include "platform/kms/output.h"
#include "platform/kms/search.h"

#include <stdlib.h>
#include <string.h>
#include <xf86drm.h>

/* Not every change is announced: a master that leaves is not, and some connectors never are. */
#define LOOK_AGAIN MILLISECONDS(2000)
/* A screen that has worked this long has recovered, so its next failure is logged. */
#define RECOVERED MILLISECONDS(60000)

struct display {
    char *folder;
    struct display_settings settings;
    struct display_hooks hooks;
    struct card card;
    struct connector connector;
    struct output output;
    bool suspended, powered_off;
    usec look_at, failed_at;
    struct log_once waiting, failing;
    struct phrase description;
};

static void let_go(struct display *display)
{
    if (display->card.fd >= 0)
        display->hooks.watch(display->hooks.context, -1);
    output_close(&display->output);
    card_close(&display->card);
}

void display_restart(struct display *display)
{
    let_go(display);
    display_recheck(display);
}

struct display *display_create(const char *folder, const struct display_settings *settings,
                               struct display_hooks hooks)
{
    struct display *display = NEW(struct display);
    display->folder = alloc_string(folder);
    display->settings = *settings;
    display->hooks = hooks;
    display->card.fd = -1;
    display->failed_at = LONG_AGO;
    return display;
}

void display_destroy(struct display *display)
{
    if (!display)
        return;
    let_go(display);
    free(display->folder);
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

void display_suspend(struct display *display, bool suspended)
{
    if (suspended != display->suspended)
        display_restart(display);
    display->suspended = suspended;
}

void display_set_power(struct display *display, bool on)
{
    if (display->powered_off == !on)
        return;
    display->powered_off = !on;
    if (on)
        display_restart(display);
    else if (output_is_lit(&display->output) && pipeline_power_off(&display->output.pipeline) != 0)
        log_warning("display: %s cannot be powered off, so it stays black",
                    display->connector.name);
}

static void announce(struct display *display)
{
    const struct output *output = &display->output;
    const struct scanout *shape = &output->buffers[0].scanout;
    struct phrase description = phrase_format(
        "%s %dx%d@%u on %.60s (%s, %s), %s, rotation %d", display->connector.name, shape->width,
        shape->height, output->mode.vrefresh, display->card.path, display->card.driver,
        output->pipeline.atomic ? "atomic" : "legacy",
        shape->format == FORMAT_RGB565 ? "RGB565" : "XRGB8888", shape->quarter_turns * 90);
    bool was_waiting = log_once_reset(&display->waiting);
    if (was_waiting || strcmp(description.text, display->description.text) != 0) {
        log_info("display: %s", description.text);
        if (!mode_is_wanted(&output->mode, display->settings.mode))
            log_warning("display: the screen does not take the mode that is set; --list-devices "
                        "shows its modes");
    }
    display->description = description;
    display->hooks.watch(display->hooks.context, display->card.fd);
    display->hooks.resize(
        display->hooks.context,
        (struct screen_size){output->unsent.width, output->unsent.height,
                             believable_diagonal(&display->connector, &output->mode),
                             shape->quarter_turns});
}

static bool is_unchanged(const struct connector *before, const struct connector *now)
{
    return now->id == before->id && !now->link_bad && now->unusable == before->unusable &&
           now->mode_count == before->mode_count &&
           memcmp(now->modes, before->modes, sizeof(*now->modes) * (size_t)now->mode_count) == 0;
}

static bool attach(struct display *display, struct buffer *why_not)
{
    struct screen_choice choice;
    if (!screen_search(display->folder, &display->settings, &display->card, display->connector.id,
                       &choice, why_not))
        return false;
    if (choice.is_card_in_use && is_unchanged(&display->connector, &choice.connector))
        return true;

    if (choice.is_card_in_use) {
        display->hooks.watch(display->hooks.context, -1);
        output_close(&display->output);
    } else {
        let_go(display);
        display->card = choice.card;
    }
    display->connector = choice.connector;
    /* Without root, only opening the card again can make us its master. */
    if (!drmIsMaster(display->card.fd))
        return refuse(why_not,
                      "another program, such as a desktop or a boot splash, holds %s; stop it",
                      display->card.path);
    if (!output_light(&display->output, &display->card, &display->connector, &display->settings,
                      why_not))
        return false;
    if (display->powered_off)
        pipeline_power_off(&display->output.pipeline);
    announce(display);
    return true;
}

void display_update(struct display *display, usec now)
{
    if (display->suspended || now < display->look_at)
        return;
    struct buffer why_not = {0};
    display->look_at = NEVER;
    /* A monitor that is asleep may pretend to be unplugged; looking would only wake it. */
    bool asleep = display->powered_off && output_is_lit(&display->output);
    if (!asleep && !attach(display, &why_not)) {
        let_go(display);
        log_once(&display->waiting, "display: waiting for a screen: %s", buffer_text(&why_not));
        display->look_at = now + LOOK_AGAIN;
    }
    buffer_free(&why_not);
}

static void recover(struct display *display, struct buffer *failure, usec now)
{
    if (now > display->failed_at + RECOVERED)
        log_once_reset(&display->failing);
    log_once(&display->failing, "display: %s; setting it up again", buffer_text(failure));
    let_go(display);
    display->look_at = later(now, display->failed_at + LOOK_AGAIN);
    display->failed_at = now;
    buffer_free(failure);
}

void display_dispatch(struct display *display, usec now)
{
    struct buffer failure = {0};
    if (output_is_lit(&display->output) && !output_dispatch(&display->output, &failure))
        recover(display, &failure, now);
}

static bool is_showing(const struct display *display)
{
    return output_is_lit(&display->output) && !display->powered_off;
}

bool display_takes_frame(const struct display *display)
{
    return is_showing(display) && !display->output.has_unsent;
}

void display_show(struct display *display, const struct image *picture, const struct damage *damage,
                  usec now)
{
    if (!is_showing(display))
        return;
    if (damage)
        output_add_damage(&display->output, damage);
    struct buffer failure = {0};
    if (!output_send(&display->output, picture, now, &failure))
        recover(display, &failure, now);
}

usec display_deadline(const struct display *display)
{
    if (display->suspended)
        return NEVER;
    return earlier(display->look_at,
                   is_showing(display) ? output_deadline(&display->output) : NEVER);
}

const char *display_description(const struct display *display)
{
    return output_is_lit(&display->output) ? display->description.text : NULL;
}
