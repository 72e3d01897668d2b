/* An operator's picture. It never changes once made, so any thread may hold it. */
#pragma once

#include "base/colour.h"
#include "gfx/image.h"

struct picture {
    struct image image;
    argb plate; /* what it shows best on, where it is transparent */
};

/* Takes over the image. */
struct picture *picture_create(struct image image);
/* Both take NULL. */
struct picture *picture_hold(struct picture *picture);
void picture_release(struct picture *picture);
