#include "platform/kms/modes.h"

#include "gfx/image.h"
#include "ui/screen_size.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { USUAL_RATE = 60, SMOOTH_RATE = 50, MERIT_COUNT = 8 };

/* VESA's CVT timings with reduced blanking, for a forced connector that offers no mode. */
static drmModeModeInfo invent_mode(struct mode_choice wanted)
{
    int width = wanted.width ? wanted.width : 1024;
    int height = wanted.width ? wanted.height : 768;
    int rate = wanted.rate ? wanted.rate : USUAL_RATE;
    int line_ns = (1000000000 / rate - 460000) / height;
    int lines = height + max_int(460000 / line_ns + 1, 14);
    drmModeModeInfo mode = {
        .clock = (uint32_t)((int64_t)rate * lines * (width + 160) / 250000 * 250),
        .hdisplay = (uint16_t)width,
        .hsync_start = (uint16_t)(width + 48),
        .hsync_end = (uint16_t)(width + 80),
        .htotal = (uint16_t)(width + 160),
        .vdisplay = (uint16_t)height,
        .vsync_start = (uint16_t)(height + 3),
        .vsync_end = (uint16_t)(height + 8),
        .vtotal = (uint16_t)lines,
        .vrefresh = (uint32_t)rate,
        .flags = DRM_MODE_FLAG_PHSYNC | DRM_MODE_FLAG_NVSYNC,
        .type = DRM_MODE_TYPE_USERDEF,
    };
    snprintf(mode.name, sizeof(mode.name), "%dx%d", width, height);
    return mode;
}

static bool has_size(const drmModeModeInfo *mode, struct mode_choice wanted)
{
    return mode->hdisplay == wanted.width && mode->vdisplay == wanted.height;
}

static bool has_shape(const drmModeModeInfo *mode, float shape)
{
    return fabsf((float)mode->hdisplay - shape * (float)mode->vdisplay) <=
           0.03f * (float)mode->hdisplay;
}

static int area_of(const drmModeModeInfo *mode)
{
    return mode->hdisplay * mode->vdisplay;
}

/* Width over height. A card leaves out the screen's own mode if its link is too slow for it. */
static float own_shape(const struct connector *connector)
{
    const drmModeModeInfo *modes = connector->modes;
    for (int i = 0; i < connector->mode_count; i++)
        if (modes[i].type & DRM_MODE_TYPE_PREFERRED)
            return (float)modes[i].hdisplay / (float)modes[i].vdisplay;
    float measured = (float)connector->width_mm / (float)max_int(connector->height_mm, 1);
    for (int i = 0; i < connector->mode_count; i++)
        if (has_shape(&modes[i], measured))
            return (float)modes[i].hdisplay / (float)modes[i].vdisplay;
    /* Televisions take the cinema's 4096 pixels across, but have 3840. */
    int width = modes[0].hdisplay == 4096 ? 3840 : modes[0].hdisplay;
    return (float)width / (float)max_int(modes[0].vdisplay, 1);
}

struct wishes {
    struct mode_choice wanted;
    float shape;
    bool avoid_4k;
};

static bool is_better(const drmModeModeInfo *one, const drmModeModeInfo *other,
                      const struct wishes *wishes)
{
    int merits[2][MERIT_COUNT];
    for (int i = 0; i < 2; i++) {
        const drmModeModeInfo *mode = i ? other : one;
        bool is_set = has_size(mode, wishes->wanted);
        int rate = (int)mode->vrefresh;
        int best_rate = is_set && wishes->wanted.rate ? wishes->wanted.rate : USUAL_RATE;
        /* The weightiest first. */
        const int in_order[MERIT_COUNT] = {
            is_set,
            !(mode->flags & DRM_MODE_FLAG_INTERLACE),
            is_set || rate >= SMOOTH_RATE,
            has_shape(mode, wishes->shape),
            !wishes->avoid_4k || area_of(mode) <= 1920 * 1200,
            !is_set && mode->type & DRM_MODE_TYPE_PREFERRED,
            area_of(mode),
            -abs(rate - best_rate),
        };
        memcpy(merits[i], in_order, sizeof(in_order));
    }
    for (int i = 0; i < MERIT_COUNT; i++)
        if (merits[0][i] != merits[1][i])
            return merits[0][i] > merits[1][i];
    return false;
}

static bool is_4k(const struct connector *connector)
{
    for (int i = 0; i < connector->mode_count; i++)
        if (area_of(&connector->modes[i]) >= 3840 * 2160)
            return true;
    return false;
}

int modes_to_try(const struct connector *connector, struct mode_choice wanted, bool avoid_4k,
                 drmModeModeInfo modes[MOST_MODES])
{
    struct wishes wishes = {wanted, own_shape(connector), avoid_4k && is_4k(connector)};
    int count = 0;
    for (int i = 0; i < connector->mode_count; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        if (min_int(mode->hdisplay, mode->vdisplay) < SMALLEST_SCREEN_SIDE ||
            max_int(mode->hdisplay, mode->vdisplay) > LARGEST_IMAGE_SIDE)
            continue;
        int at = count++;
        for (; at > 0 && is_better(mode, &modes[at - 1], &wishes); at--)
            modes[at] = modes[at - 1];
        modes[at] = *mode;
    }
    if (count == 0)
        modes[count++] = invent_mode(wanted);
    return count;
}

bool mode_is_wanted(const drmModeModeInfo *mode, struct mode_choice wanted)
{
    return !wanted.width ||
           (has_size(mode, wanted) && (!wanted.rate || (int)mode->vrefresh == wanted.rate));
}
