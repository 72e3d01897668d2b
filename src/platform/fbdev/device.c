#include "platform/fbdev/device.h"

#include "gfx/image.h"
#include "platform/fbdev/packing.h"
#include "ui/screen_size.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

static struct phrase path_of(const char *root, int number)
{
    return phrase_format("%s/dev/fb%d", root, number);
}

bool fb_device_exists(const char *root, int number)
{
    struct phrase card = phrase_format("%s/sys/class/graphics/fb%d/device/drm", root, number);
    return access(path_of(root, number).text, F_OK) == 0 && access(card.text, F_OK) != 0;
}

size_t fb_device_first_byte(const struct fb_device *device)
{
    return (size_t)device->variable.yoffset * device->fixed.line_length +
           (size_t)device->variable.xoffset * device->variable.bits_per_pixel / 8;
}

static bool has_usable_size(const struct fb_device *device)
{
    uint64_t width = device->variable.xres;
    uint64_t height = device->variable.yres;
    uint64_t row = width * device->variable.bits_per_pixel / 8;
    return width >= SMALLEST_SCREEN_SIDE && height >= SMALLEST_SCREEN_SIDE &&
           width <= LARGEST_IMAGE_SIDE && height <= LARGEST_IMAGE_SIDE &&
           row <= device->fixed.line_length &&
           fb_device_first_byte(device) + (height - 1) * device->fixed.line_length + row <=
               device->fixed.smem_len;
}

bool fb_device_open(struct fb_device *device, const char *root, int number, struct buffer *why_not)
{
    *device = (struct fb_device){.path = path_of(root, number)};
    const char *path = device->path.text;
    device->fd = open(path, O_RDWR | O_CLOEXEC);
    bool opened = device->fd >= 0 && ioctl(device->fd, FBIOGET_FSCREENINFO, &device->fixed) == 0 &&
                  ioctl(device->fd, FBIOGET_VSCREENINFO, &device->variable) == 0;
    memcpy(device->driver, device->fixed.id, sizeof(device->fixed.id));
    if (!opened)
        refuse(why_not, "%s cannot be opened: %s%s", path, strerror(errno),
               errno == EACCES ? "; add the user to the group \"video\"" : "");
    else if (device->fixed.type != FB_TYPE_PACKED_PIXELS ||
             device->fixed.visual != FB_VISUAL_TRUECOLOR || !packing_is_possible(&device->variable))
        refuse(why_not, "%s (%s) is not in true colour of 16, 24 or 32 bits", path, device->driver);
    else if (!has_usable_size(device))
        refuse(why_not, "%s (%s) claims %ux%u pixels, which cannot be used", path, device->driver,
               device->variable.xres, device->variable.yres);
    else
        return true;
    fb_device_close(device);
    return false;
}

bool fb_device_is_unchanged(const struct fb_device *device)
{
    struct fb_var_screeninfo now;
    return device->fd >= 0 && ioctl(device->fd, FBIOGET_VSCREENINFO, &now) == 0 &&
           memcmp(&now, &device->variable, sizeof(now)) == 0;
}

void fb_device_close(struct fb_device *device)
{
    if (device->fd >= 0)
        close(device->fd);
    device->fd = -1;
}
