#include "platform/kms/kms.h"

#include "base/alloc.h"
#include "platform/kms/modes.h"
#include "platform/kms/output.h"
#include "platform/kms/search.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xf86drm.h>

struct kms {
    struct backend backend;
    const char *folder;
    struct card card;
    struct connector connector;
    struct output output;
};

static void release(struct backend *backend)
{
    struct kms *kms = (struct kms *)backend;
    output_close(&kms->output);
    card_close(&kms->card);
}

static struct screen_info describe(const struct kms *kms, const struct display_settings *settings)
{
    const struct output *output = &kms->output;
    const struct connector *connector = &kms->connector;
    const struct scanout *shape = &output->buffers[0].scanout;
    struct screen_info screen = {
        screen_size_of(shape, connector->width_mm, connector->height_mm),
        {.external = connector->external},
        screen_description(phrase_format("%s %dx%d@%u", connector->name, shape->width,
                                         shape->height, output->mode.vrefresh),
                           phrase_format("%.60s (%s, %s), %s", kms->card.path, kms->card.driver,
                                         output->pipeline.atomic ? "atomic" : "legacy",
                                         format_name(shape->format)),
                           shape->quarter_turns),
        mode_is_wanted(&output->mode, settings->mode),
        kms->card.fd};
    snprintf(screen.port.name, sizeof(screen.port.name), "%.20s-%s",
             strrchr(kms->card.path, '/') + 1, connector->name);
    return screen;
}

static bool is_unchanged(const struct connector *before, const struct connector *now)
{
    return now->id == before->id && !now->link_bad && now->unusable == before->unusable &&
           now->mode_count == before->mode_count &&
           memcmp(now->modes, before->modes, sizeof(*now->modes) * (size_t)now->mode_count) == 0;
}

static enum attachment attach(struct backend *backend, const struct display_settings *settings,
                              bool lid_is_shut, struct screen_info *screen, struct buffer *why_not)
{
    struct kms *kms = (struct kms *)backend;
    struct screen_choice choice;
    bool found = screen_search(kms->folder, settings, lid_is_shut, &kms->card, kms->connector.id,
                               &choice, why_not);
    if (found && choice.is_card_in_use && output_is_lit(&kms->output) &&
        is_unchanged(&kms->connector, &choice.connector))
        return ATTACHED_SAME;

    output_close(&kms->output);
    /* While its screen is away the card stays open, or the text console would be there first. */
    if (!found && kms->card.fd >= 0 && !card_refresh(&kms->card))
        card_close(&kms->card);
    if (!found)
        return ATTACHED_NOTHING;
    if (!choice.is_card_in_use) {
        card_close(&kms->card);
        kms->card = choice.card;
    }
    kms->connector = choice.connector;
    if (!drmIsMaster(kms->card.fd)) {
        refuse(why_not, "another program, such as a desktop or a boot splash, holds %s; stop it",
               kms->card.path);
    } else if (output_light(&kms->output, &kms->card, &kms->connector, settings, why_not)) {
        *screen = describe(kms, settings);
        return ATTACHED_NEW;
    }
    /* Without root, only opening the card again can make us its master. */
    release(backend);
    return ATTACHED_NOTHING;
}

static void destroy(struct backend *backend)
{
    free(backend);
}

static bool set_power(struct backend *backend, bool on)
{
    return output_set_power(&((struct kms *)backend)->output, on);
}

static bool dispatch(struct backend *backend, struct buffer *failure)
{
    return output_dispatch(&((struct kms *)backend)->output, failure);
}

static void add_damage(struct backend *backend, const struct damage *damage)
{
    output_add_damage(&((struct kms *)backend)->output, damage);
}

static bool is_behind(const struct backend *backend)
{
    return ((const struct kms *)backend)->output.has_unsent;
}

static bool send(struct backend *backend, const struct image *picture, usec now,
                 struct buffer *failure)
{
    return output_send(&((struct kms *)backend)->output, picture, now, failure);
}

static usec deadline(const struct backend *backend)
{
    return output_deadline(&((const struct kms *)backend)->output);
}

struct backend *kms_create(const char *folder)
{
    struct kms *kms = NEW(struct kms);
    kms->backend = (struct backend){attach,     destroy,   release, set_power, dispatch,
                                    add_damage, is_behind, send,    deadline};
    kms->folder = folder;
    kms->card.fd = -1;
    return &kms->backend;
}
