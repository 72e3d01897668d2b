#include "platform/kms/modes.h"

#include "gfx/image.h"
#include "ui/screen_size.h"

#include <stdio.h>
#include <stdlib.h>

enum { USUAL_RATE = 60 };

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

/* Lower is better; equals keep the kernel's order, which is largest first. */
static int cost_of(const drmModeModeInfo *mode, struct mode_choice wanted)
{
    int interlaced = mode->flags & DRM_MODE_FLAG_INTERLACE ? 1000 : 0;
    if (has_size(mode, wanted))
        return interlaced +
               min_int(abs((int)mode->vrefresh - (wanted.rate ? wanted.rate : USUAL_RATE)), 999);
    return 2000 + interlaced + !(mode->type & DRM_MODE_TYPE_PREFERRED);
}

int modes_to_try(const struct connector *connector, struct mode_choice wanted,
                 drmModeModeInfo modes[MOST_MODES])
{
    int count = 0;
    for (int i = 0; i < connector->mode_count; i++) {
        const drmModeModeInfo *mode = &connector->modes[i];
        if (min_int(mode->hdisplay, mode->vdisplay) < SMALLEST_SCREEN_SIDE ||
            max_int(mode->hdisplay, mode->vdisplay) > LARGEST_IMAGE_SIDE)
            continue;
        int at = count++;
        for (; at > 0 && cost_of(&modes[at - 1], wanted) > cost_of(mode, wanted); at--)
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

float believable_diagonal(const struct connector *connector, const drmModeModeInfo *mode)
{
    float width = (float)connector->width_mm;
    float height = (float)connector->height_mm;
    if (width < 20 || height < 20)
        return 0;
    /* Projectors and cheap monitors put their aspect ratio where the size belongs. */
    bool is_ratio = width == 160 && (height == 90 || height == 100) && mode->hdisplay > 1280;
    float inches = hypotf(width, height) / 25.4f;
    float density = hypotf(mode->hdisplay, mode->vdisplay) / inches;
    return is_ratio || density < 20 || density > 450 ? 0 : inches;
}
