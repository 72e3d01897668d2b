/* A dumb buffer that the card can scan out, mapped for writing. */
#pragma once

#include "gfx/scanout.h"

/* {0} is none. */
struct framebuffer {
    uint32_t id, handle;
    size_t size;
    struct scanout scanout;
    struct damage stale; /* where it differs from the picture */
};

/* `shape` gives the size, format and turn. It starts black. Returns 0 or an errno value. */
int framebuffer_create(struct framebuffer *buffer, int fd, struct scanout shape);
void framebuffer_destroy(struct framebuffer *buffer, int fd);
uint32_t fourcc_of(enum pixel_format format);
