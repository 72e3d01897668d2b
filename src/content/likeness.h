/* Whether two pictures look the same, as a resized or re-saved copy does. */
#pragma once

#include "gfx/picture.h"

enum { LIKENESS_SIDE = 16 };

/* A picture on its plate, as a coarse grid of mean colours. */
struct likeness {
    float shape;
    uint8_t cells[LIKENESS_SIDE * LIKENESS_SIDE][3];
};

struct likeness likeness_of(const struct picture *picture);
bool likeness_matches(const struct likeness *a, const struct likeness *b);
