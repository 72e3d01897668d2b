#include "platform/display/backend.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static float believable_diagonal(const struct scanout *shape, int width_mm, int height_mm)
{
    if (width_mm < 20 || height_mm < 20)
        return 0;
    /* Projectors and cheap monitors put their aspect ratio where the size belongs. */
    bool is_ratio = width_mm == 160 && (height_mm == 90 || height_mm == 100) && shape->width > 1280;
    float inches = hypotf((float)width_mm, (float)height_mm) / 25.4f;
    float density = hypotf((float)shape->width, (float)shape->height) / inches;
    return is_ratio || density < 20 || density > 450 ? 0 : inches;
}

struct screen_size screen_size_of(const struct scanout *shape, int width_mm, int height_mm)
{
    bool sideways = shape->quarter_turns % 2;
    return (struct screen_size){
        sideways ? shape->height : shape->width, sideways ? shape->width : shape->height,
        believable_diagonal(shape, width_mm, height_mm), shape->quarter_turns};
}

bool device_is_wanted(const struct display_settings *settings, const char *path, const char *driver)
{
    const char *wanted = settings->device.text;
    char real[PATH_MAX];
    return !*wanted || strcasecmp(wanted, driver) == 0 ||
           strcasecmp(wanted, strrchr(path, '/') + 1) == 0 ||
           (realpath(wanted, real) && strcmp(real, path) == 0);
}

int rotation_turns(const struct display_settings *settings, int own_turns)
{
    return settings->rotation == ROTATION_AUTO ? own_turns : settings->rotation - ROTATION_0;
}

const char *format_name(enum pixel_format format)
{
    return format == FORMAT_RGB565 ? "RGB565" : "XRGB8888";
}

struct buffer *next_reason(struct buffer *reasons)
{
    buffer_add(reasons, reasons->length ? "; " : "");
    return reasons;
}

struct phrase screen_description(struct phrase mode, struct phrase device, int quarter_turns)
{
    struct buffer packed = {0};
    message_add(&packed,
                MESSAGE("staff.screen_detail", mode.text, device.text, quarter_turns * 90));
    struct phrase description = phrase_format("%s", packed.data);
    buffer_free(&packed);
    return description;
}
