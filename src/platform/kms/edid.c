#include "platform/kms/edid.h"

#include "base/util.h"

#include <stdio.h>

enum { BLOCK_SIZE = 128, FIRST_TIMING = 54 };
enum { INTERLACED = 0x80, POSITIVE_VSYNC = 0x04, POSITIVE_HSYNC = 0x02 };

bool edid_own_mode(const drmModePropertyBlobRes *edid, drmModeModeInfo *mode)
{
    if (edid->length < BLOCK_SIZE)
        return false;
    /* Each number has its low bits in one place, and its high bits in a byte that several share. */
    const uint8_t *bytes = (const uint8_t *)edid->data + FIRST_TIMING;
    int kilohertz = (bytes[0] | bytes[1] << 8) * 10;
    int width = bytes[2] | bytes[4] >> 4 << 8;
    int columns = width + (bytes[3] | (bytes[4] & 15) << 8);
    int height = bytes[5] | bytes[7] >> 4 << 8;
    int lines = height + (bytes[6] | (bytes[7] & 15) << 8);
    int hsync_start = width + (bytes[8] | bytes[11] >> 6 << 8);
    int hsync_end = hsync_start + (bytes[9] | (bytes[11] >> 4 & 3) << 8);
    int vsync_start = height + (bytes[10] >> 4 | (bytes[11] >> 2 & 3) << 4);
    int vsync_end = vsync_start + ((bytes[10] & 15) | (bytes[11] & 3) << 4);
    if (!kilohertz || !width || !height || hsync_start >= columns || vsync_start >= lines ||
        bytes[17] & INTERLACED)
        return false;
    /* Some screens let a sync pulse run past the end, and the kernel cuts it short too. */
    hsync_end = min_int(hsync_end, columns);
    vsync_end = min_int(vsync_end, lines);
    *mode = (drmModeModeInfo){
        .clock = (uint32_t)kilohertz,
        .hdisplay = (uint16_t)width,
        .hsync_start = (uint16_t)hsync_start,
        .hsync_end = (uint16_t)hsync_end,
        .htotal = (uint16_t)columns,
        .vdisplay = (uint16_t)height,
        .vsync_start = (uint16_t)vsync_start,
        .vsync_end = (uint16_t)vsync_end,
        .vtotal = (uint16_t)lines,
        .vrefresh = (uint32_t)((kilohertz * 1000 + columns * lines / 2) / (columns * lines)),
        .flags = (bytes[17] & POSITIVE_HSYNC ? DRM_MODE_FLAG_PHSYNC : DRM_MODE_FLAG_NHSYNC) |
                 (bytes[17] & POSITIVE_VSYNC ? DRM_MODE_FLAG_PVSYNC : DRM_MODE_FLAG_NVSYNC),
        .type = DRM_MODE_TYPE_PREFERRED,
    };
    snprintf(mode->name, sizeof(mode->name), "%dx%d", width, height);
    return true;
}
