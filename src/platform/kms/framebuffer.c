#include "platform/kms/framebuffer.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

uint32_t fourcc_of(enum pixel_format format)
{
    return format == FORMAT_RGB565 ? DRM_FORMAT_RGB565 : DRM_FORMAT_XRGB8888;
}

int framebuffer_create(struct framebuffer *buffer, int fd, struct scanout shape)
{
    *buffer = (struct framebuffer){.scanout = shape};
    struct drm_mode_create_dumb dumb = {.width = (uint32_t)shape.width,
                                        .height = (uint32_t)shape.height,
                                        .bpp = shape.format == FORMAT_RGB565 ? 16 : 32};
    if (drmIoctl(fd, DRM_IOCTL_MODE_CREATE_DUMB, &dumb) != 0)
        goto failed;
    buffer->handle = dumb.handle;
    /* Rows are often padded, so the pitch is the driver's to say. */
    buffer->scanout.pitch = (ptrdiff_t)dumb.pitch;
    if (drmModeAddFB2(fd, dumb.width, dumb.height, fourcc_of(shape.format),
                      (uint32_t[4]){dumb.handle}, (uint32_t[4]){dumb.pitch}, (uint32_t[4]){0},
                      &buffer->id, 0) != 0)
        goto failed;

    struct drm_mode_map_dumb map = {.handle = dumb.handle};
    if (drmIoctl(fd, DRM_IOCTL_MODE_MAP_DUMB, &map) != 0)
        goto failed;
    void *memory =
        mmap(NULL, (size_t)dumb.size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, (off_t)map.offset);
    if (memory == MAP_FAILED)
        goto failed;
    /* Video memory is not always handed over clean. */
    buffer->size = (size_t)dumb.size;
    buffer->scanout.memory = memset(memory, 0, buffer->size);

    bool sideways = shape.quarter_turns % 2;
    damage_reset(&buffer->stale, sideways ? shape.height : shape.width,
                 sideways ? shape.width : shape.height);
    return 0;

failed:;
    int error = errno;
    framebuffer_destroy(buffer, fd);
    return error;
}

void framebuffer_destroy(struct framebuffer *buffer, int fd)
{
    if (buffer->scanout.memory)
        munmap(buffer->scanout.memory, buffer->size);
    if (buffer->id)
        drmModeRmFB(fd, buffer->id);
    if (buffer->handle)
        drmIoctl(fd, DRM_IOCTL_MODE_DESTROY_DUMB, &(struct drm_mode_destroy_dumb){buffer->handle});
    damage_free(&buffer->stale);
    *buffer = (struct framebuffer){0};
}
