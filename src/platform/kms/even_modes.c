#include "platform/kms/even_modes.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/* VESA's. Many screens of 1366 x 768 take it without listing it. */
static const drmModeModeInfo standard_1360 = {
    .clock = 85500,
    .hdisplay = 1360,
    .hsync_start = 1424,
    .hsync_end = 1536,
    .htotal = 1792,
    .vdisplay = 768,
    .vsync_start = 771,
    .vsync_end = 777,
    .vtotal = 795,
    .vrefresh = 60,
    .flags = DRM_MODE_FLAG_PHSYNC | DRM_MODE_FLAG_PVSYNC,
    .name = "1360x768",
};

static bool is_odd(const drmModeModeInfo *mode)
{
    return (mode->hdisplay | mode->hsync_start | mode->hsync_end | mode->htotal) & 1;
}

/* The clock follows the line's length, so that lines and frames come at the same rates. */
static drmModeModeInfo evened(const drmModeModeInfo *odd)
{
    drmModeModeInfo mode = *odd;
    mode.hdisplay -= mode.hdisplay % 2;
    mode.hsync_start -= mode.hsync_start % 2;
    mode.hsync_end += mode.hsync_end % 2;
    mode.htotal += mode.htotal % 2;
    mode.clock = (uint32_t)((uint64_t)odd->clock * mode.htotal / odd->htotal);
    snprintf(mode.name, sizeof(mode.name), "%ux%u", mode.hdisplay, mode.vdisplay);
    return mode;
}

static drmModeModeInfo *find_like(const drmModeModeInfo *wanted, drmModeModeInfo *modes, int count)
{
    for (drmModeModeInfo *mode = modes; mode < modes + count; mode++)
        if (mode->hdisplay == wanted->hdisplay && mode->vdisplay == wanted->vdisplay &&
            mode->vrefresh == wanted->vrefresh && !(mode->flags & DRM_MODE_FLAG_INTERLACE))
            return mode;
    return NULL;
}

int add_even_modes(const drmModeModeInfo *own, drmModeModeInfo *modes, int count, int room)
{
    for (int i = 0; i < count; i++)
        if (modes[i].type & DRM_MODE_TYPE_PREFERRED)
            return count;
    if (!is_odd(own))
        return count;
    drmModeModeInfo even = evened(own);
    /* A timing that the screen lists is surer than one of ours. */
    drmModeModeInfo *listed = find_like(&even, modes, count);
    if (listed)
        listed->type |= DRM_MODE_TYPE_PREFERRED;
    else if (count < room)
        modes[count++] = even;
    if (own->hdisplay == 1366 && own->vdisplay == 768 && count < room &&
        !find_like(&standard_1360, modes, count))
        modes[count++] = standard_1360;
    return count;
}
