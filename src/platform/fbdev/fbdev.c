#include "platform/fbdev/fbdev.h"

#include "base/alloc.h"
#include "platform/fbdev/device.h"
#include "platform/fbdev/packing.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>

struct fbdev {
    struct backend backend;
    const char *root;
    struct fb_device device;
    void *mapping; /* NULL without a screen */
    size_t mapping_size;
    uint8_t *first_pixel;
    struct scanout scanout; /* the device's memory, or else `turned` */
    struct image turned;    /* the picture on its way through `packing`; {0} if there is no need */
    struct packing packing;
    struct damage unsent;
};

static void release(struct backend *backend)
{
    struct fbdev *fbdev = (struct fbdev *)backend;
    if (fbdev->mapping)
        munmap(fbdev->mapping, fbdev->mapping_size);
    fbdev->mapping = NULL;
    fb_device_close(&fbdev->device);
    image_free(&fbdev->turned);
    damage_free(&fbdev->unsent);
}

static bool set_power(struct backend *backend, bool on)
{
    int fd = ((struct fbdev *)backend)->device.fd;
    /* A device that cannot be turned off is on already. */
    return ioctl(fd, FBIOBLANK, (unsigned long)(on ? FB_BLANK_UNBLANK : FB_BLANK_POWERDOWN)) == 0 ||
           on;
}

static bool map(struct fbdev *fbdev, struct buffer *why_not)
{
    const struct fb_device *device = &fbdev->device;
    /* A mapping starts at the page that the device's memory starts in. */
    size_t lead = device->fixed.smem_start % (size_t)sysconf(_SC_PAGESIZE);
    fbdev->mapping_size = lead + device->fixed.smem_len;
    uint8_t *memory =
        mmap(NULL, fbdev->mapping_size, PROT_READ | PROT_WRITE, MAP_SHARED, device->fd, 0);
    if (memory == MAP_FAILED)
        return refuse(why_not, "%s cannot be mapped: %s", device->path.text, strerror(errno));
    fbdev->mapping = memory;
    fbdev->first_pixel = memory + lead + fb_device_first_byte(device);
    return true;
}

static struct screen_info light(struct fbdev *fbdev, const struct display_settings *settings)
{
    const struct fb_device *device = &fbdev->device;
    const struct fb_var_screeninfo *mode = &device->variable;
    struct scanout *scanout = &fbdev->scanout;
    *scanout =
        (struct scanout){fbdev->first_pixel, (ptrdiff_t)device->fixed.line_length, (int)mode->xres,
                         (int)mode->yres, .quarter_turns = rotation_turns(settings, 0)};
    struct phrase format = phrase_format("%u bits", mode->bits_per_pixel);
    if (packing_is_native(mode, &scanout->format)) {
        format = phrase_format("%s", format_name(scanout->format));
    } else {
        packing_init(&fbdev->packing, mode);
        image_reset(&fbdev->turned, scanout->width, scanout->height);
        scanout->memory = (uint8_t *)fbdev->turned.pixels;
        scanout->pitch = fbdev->turned.stride * (ptrdiff_t)sizeof(uint32_t);
        scanout->format = FORMAT_XRGB8888;
    }
    struct screen_size size = screen_size_of(scanout, (int)mode->width, (int)mode->height);
    damage_reset(&fbdev->unsent, size.width, size.height);
    set_power(&fbdev->backend, true);

    struct mode_choice wanted = settings->mode;
    return (struct screen_info){
        size,
        .description =
            screen_description(phrase_format("%dx%d", scanout->width, scanout->height),
                               phrase_format("%.60s (%s, fbdev), %.20s", device->path.text,
                                             device->driver, format.text),
                               scanout->quarter_turns),
        .has_wanted_mode =
            !wanted.width || (wanted.width == scanout->width && wanted.height == scanout->height),
        .event_fd = -1};
}

static bool try_device(struct fbdev *fbdev, int number, const struct display_settings *settings,
                       struct buffer *why_not)
{
    struct fb_device *device = &fbdev->device;
    if (!fb_device_open(device, fbdev->root, number, why_not))
        return false;
    if (!device_is_wanted(settings, device->path.text, device->driver))
        return refuse(why_not, "%s (%s) is not the device that is set", device->path.text,
                      device->driver);
    return map(fbdev, why_not);
}

static enum attachment attach(struct backend *backend, const struct display_settings *settings,
                              bool lid_is_shut, struct screen_info *screen, struct buffer *why_not)
{
    (void)lid_is_shut;
    struct fbdev *fbdev = (struct fbdev *)backend;
    if (fb_device_is_unchanged(&fbdev->device))
        return ATTACHED_SAME;
    release(backend);
    for (int number = 0; number < FB_MAX; number++) {
        if (fb_device_exists(fbdev->root, number) &&
            try_device(fbdev, number, settings, next_reason(why_not))) {
            *screen = light(fbdev, settings);
            return ATTACHED_NEW;
        }
        fb_device_close(&fbdev->device);
    }
    return ATTACHED_NOTHING;
}

static void destroy(struct backend *backend)
{
    free(backend);
}

static bool dispatch(struct backend *backend, struct buffer *failure)
{
    (void)backend, (void)failure;
    return true;
}

static void add_damage(struct backend *backend, const struct damage *damage)
{
    damage_add(&((struct fbdev *)backend)->unsent, damage);
}

static bool is_behind(const struct backend *backend)
{
    (void)backend;
    return false;
}

/* An SPI panel's driver sends on the pages that were written. */
static bool send(struct backend *backend, const struct image *picture, usec now,
                 struct buffer *failure)
{
    (void)now, (void)failure;
    struct fbdev *fbdev = (struct fbdev *)backend;
    if (damage_is_empty(&fbdev->unsent))
        return true;
    scanout_copy(&fbdev->scanout, picture, &fbdev->unsent);
    for (struct box run = {0}; fbdev->turned.pixels && damage_next_run(&fbdev->unsent, &run);)
        packing_copy(&fbdev->packing, fbdev->first_pixel,
                     (ptrdiff_t)fbdev->device.fixed.line_length, &fbdev->turned,
                     scanout_box(&fbdev->scanout, run));
    damage_set_all(&fbdev->unsent, false);
    return true;
}

static usec deadline(const struct backend *backend)
{
    (void)backend;
    return NEVER;
}

struct backend *fbdev_create(const char *root)
{
    struct fbdev *fbdev = NEW(struct fbdev);
    fbdev->backend = (struct backend){attach,     destroy,   release, set_power, dispatch,
                                      add_damage, is_behind, send,    deadline};
    fbdev->root = root;
    fbdev->device.fd = -1;
    return &fbdev->backend;
}
