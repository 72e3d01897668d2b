/* The plane, CRTC and connector that carry the picture, driven by atomic or by legacy calls.
 * Functions that return int give 0 or an errno value. */
#pragma once

#include "gfx/scanout.h"
#include "platform/kms/card.h"

enum { MOST_DAMAGE_CLIPS = 16 };

struct pipeline {
    const struct card *card;
    bool atomic;
    uint32_t connector, crtc, plane; /* an old driver may have no plane */
    bool offers[2];                  /* each enum pixel_format */
    uint32_t fb_property, clips_property;
};

bool pipeline_choose(struct pipeline *pipeline, const struct card *card,
                     const struct connector *connector);
/* Blocks until the screen shows `fb`. Everything else on the card is turned off. */
int pipeline_modeset(const struct pipeline *pipeline, const drmModeModeInfo *mode, uint32_t fb);
/* `clips` say where `fb` differs from the frame before. The flip's event will carry `tag`. */
int pipeline_flip(const struct pipeline *pipeline, uint32_t fb, const struct box *clips,
                  int clip_count, void *tag);
/* A modeset turns it on again. */
int pipeline_power_off(const struct pipeline *pipeline);
