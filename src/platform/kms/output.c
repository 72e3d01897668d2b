#include "platform/kms/output.h"

#include "platform/display/backend.h"
#include "platform/kms/modes.h"

#include <errno.h>
#include <string.h>
#include <xf86drm.h>

/* Even a slow SPI panel takes a whole frame in less. */
#define FLIP_TIMEOUT MILLISECONDS(3000)
#define BUSY_PAUSE MILLISECONDS(8)

#if defined(__arm__) || defined(__aarch64__)
#define IS_SMALL_BOARD true
#else
#define IS_SMALL_BOARD false
#endif

static void free_buffers(struct output *output)
{
    for (int i = 0; i < 2; i++)
        framebuffer_destroy(&output->buffers[i], output->pipeline.card->fd);
}

static int try_mode(struct output *output, const drmModeModeInfo *mode, enum pixel_format format,
                    int quarter_turns)
{
    struct scanout shape = {.width = mode->hdisplay,
                            .height = mode->vdisplay,
                            .format = format,
                            .quarter_turns = quarter_turns};
    int error = output->pipeline.offers[format] ? 0 : EINVAL;
    for (int i = 0; i < 2 && !error; i++)
        error = framebuffer_create(&output->buffers[i], output->pipeline.card->fd, shape);
    if (!error)
        error = pipeline_modeset(&output->pipeline, mode, output->buffers[0].id);
    if (error)
        free_buffers(output);
    output->mode = *mode;
    return error;
}

static int try_modes(struct output *output, const struct connector *connector,
                     const struct display_settings *settings)
{
    drmModeModeInfo modes[MOST_MODES];
    int count = modes_to_try(connector, settings->mode, IS_SMALL_BOARD, modes);
    int turns = rotation_turns(settings, connector->quarter_turns);
    enum pixel_format first = settings->colour_depth == DEPTH_16 ? FORMAT_RGB565 : FORMAT_XRGB8888;
    int error = EINVAL;
    /* The other format may fit where memory or bandwidth is short. */
    for (int attempt = 0; attempt < 2 * count && error && error != EACCES && error != ENODEV;
         attempt++)
        error = try_mode(output, &modes[attempt / 2], (enum pixel_format)((first + attempt) % 2),
                         turns);
    return error;
}

bool output_light(struct output *output, const struct card *card, const struct connector *connector,
                  const struct display_settings *settings, struct buffer *why_not)
{
    *output = (struct output){.has_unsent = true, .flipped_at = NEVER, .busy_since = NEVER};
    if (!pipeline_choose(&output->pipeline, card, connector))
        return refuse(why_not, "%s has no CRTC that can drive it", connector->name);
    int error = try_modes(output, connector, settings);
    if (error && output->pipeline.atomic) {
        output->pipeline.atomic = false;
        error = try_modes(output, connector, settings);
    }
    if (error)
        return refuse(why_not,
                      "%s refuses every mode (%s); try another cable, or set mode in [display]",
                      connector->name, strerror(error));
    damage_reset(&output->unsent, output->buffers[0].stale.width, output->buffers[0].stale.height);
    return true;
}

void output_close(struct output *output)
{
    if (output_is_lit(output))
        free_buffers(output);
    damage_free(&output->unsent);
    *output = (struct output){0};
}

bool output_set_power(const struct output *output, bool on)
{
    return (on ? pipeline_modeset(&output->pipeline, &output->mode,
                                  output->buffers[output->front].id)
               : pipeline_power_off(&output->pipeline)) == 0;
}

void output_add_damage(struct output *output, const struct damage *damage)
{
    /* The back buffer has missed the last frame as well, so each buffer has its own damage. */
    damage_add(&output->unsent, damage);
    for (int i = 0; i < 2; i++)
        damage_add(&output->buffers[i].stale, damage);
    output->has_unsent = true;
}

static void on_flipped(int fd, unsigned sequence, unsigned seconds, unsigned microseconds,
                       void *tag)
{
    (void)fd, (void)sequence, (void)seconds, (void)microseconds;
    struct output *output = tag;
    output->flipped_at = NEVER;
}

bool output_dispatch(struct output *output, struct buffer *failure)
{
    drmEventContext handlers = {.version = 2, .page_flip_handler = on_flipped};
    errno = 0;
    if (drmHandleEvent(output->pipeline.card->fd, &handlers) == 0 || errno == EAGAIN ||
        errno == EINTR)
        return true;
    return refuse(failure, "its events cannot be read (%s)", strerror(errno));
}

static int flip(struct output *output, const struct image *picture)
{
    struct framebuffer *back = &output->buffers[!output->front];
    scanout_copy(&back->scanout, picture, &back->stale);
    damage_set_all(&back->stale, false);

    struct box clips[MOST_DAMAGE_CLIPS];
    int count =
        output->pipeline.clips_property ? damage_boxes(&output->unsent, clips, COUNT(clips)) : 0;
    for (int i = 0; i < count; i++)
        clips[i] = scanout_box(&back->scanout, clips[i]);
    return pipeline_flip(&output->pipeline, back->id, clips, count, output);
}

bool output_send(struct output *output, const struct image *picture, usec now,
                 struct buffer *failure)
{
    if (output->flipped_at != NEVER)
        return now < output->flipped_at + FLIP_TIMEOUT ||
               refuse(failure, "a page flip never finished");
    if (!output->has_unsent || now < output->retry_at)
        return true;

    int error = flip(output, picture);
    if (error == EBUSY && now < output->busy_since + FLIP_TIMEOUT) {
        output->busy_since = earlier(output->busy_since, now);
        output->retry_at = now + BUSY_PAUSE;
        return true;
    }
    if (error)
        return refuse(failure, "a page flip was refused (%s)", strerror(error));
    output->front = !output->front;
    output->flipped_at = now;
    output->busy_since = NEVER;
    output->has_unsent = false;
    damage_set_all(&output->unsent, false);
    return true;
}

usec output_deadline(const struct output *output)
{
    if (output->flipped_at != NEVER)
        return output->flipped_at + FLIP_TIMEOUT;
    return output->busy_since != NEVER ? output->retry_at : NEVER;
}
