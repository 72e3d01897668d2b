/* A lit screen: its two buffers, and getting pictures onto it by page flips. */
#pragma once

#include "options/device_settings.h"
#include "platform/clock.h"
#include "platform/kms/framebuffer.h"
#include "platform/kms/pipeline.h"

/* {0} is unlit. */
struct output {
    struct pipeline pipeline;
    drmModeModeInfo mode;
    struct framebuffer buffers[2];
    int front;
    struct damage unsent; /* what changed since the last flip */
    bool has_unsent;
    usec flipped_at; /* while a flip is pending; else NEVER */
    usec busy_since; /* while flips are refused; else NEVER */
    usec retry_at;
};

/* Tries modes and formats until the card takes one. Says why if it takes none. */
bool output_light(struct output *output, const struct card *card, const struct connector *connector,
                  const struct display_settings *settings, struct buffer *why_not);
void output_close(struct output *output);

static inline bool output_is_lit(const struct output *output)
{
    return output->buffers[0].id != 0;
}

bool output_set_power(const struct output *output, bool on);
void output_add_damage(struct output *output, const struct damage *damage);
/* Reads the card's events. Like output_send, it says why when the output has to be lit anew. */
bool output_dispatch(struct output *output, struct buffer *failure);
/* Flips to `picture` if it has changed and the screen is ready. */
bool output_send(struct output *output, const struct image *picture, usec now,
                 struct buffer *failure);
/* When output_send next has something to do without an event. */
usec output_deadline(const struct output *output);
