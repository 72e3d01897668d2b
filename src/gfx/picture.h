/* The operator's picture, or a built-in one. It never changes once made, so any thread may hold it.
 */
#pragma once

#include "base/colour.h"
#include "base/embed.h"
#include "gfx/image.h"

enum picture_kind { PICTURE_PIXELS, PICTURE_WEBP, PICTURE_DRAWING };

struct picture {
    enum picture_kind kind;
    struct image image;   /* of PICTURE_PIXELS */
    struct embedded file; /* of the others, which are decoded at the size that they are drawn */
    struct point size;
    argb plate;        /* what it shows best on, where it is transparent */
    uint64_t identity; /* equal for equal pictures */
};

/* Takes over the image. */
struct picture *picture_create(struct image image);
struct picture *picture_create_builtin(struct embedded file);
/* Both take NULL. */
struct picture *picture_hold(struct picture *picture);
void picture_release(struct picture *picture);

/* The largest rectangle of the picture's shape inside `room`, and the smallest around it. */
struct rect picture_fit(const struct picture *picture, struct rect room);
struct rect picture_cover(const struct picture *picture, struct rect room);
