/* How large things should be on this screen, and where a window lies on it. */
#pragma once

#include "base/geometry.h"

#define SMALLEST_TARGET 32.0f

struct ui_scale {
    struct rect screen;
    struct rect visible; /* what a TV does not cut off; only backdrops and effects go beyond it */
    float unit;          /* pixels for each pixel of a design at 1280 × 720 */
    float text_unit;     /* the same, but never so small that text cannot be read */
    float millimetre;    /* in pixels */
    float key;           /* a button's height */
    float gap;           /* between buttons */
    float margin;        /* at the edge of what is visible */
    bool key_words;      /* whether buttons have room for a word under the icon */
    struct rect frame;   /* around a seat that shares the screen; else empty */
    float whole_area;    /* in pixels, of the screen that it is a part of */
};

static inline bool ui_scale_is_shared(const struct ui_scale *scale)
{
    return scale->frame.w > 0;
}

/* Whether its keys may need two rows. */
static inline bool ui_scale_is_narrow(const struct ui_scale *scale)
{
    return scale->screen.w < scale->screen.h * (ui_scale_is_shared(scale) ? 1.3f : 1);
}

/* `diagonal` is in inches; 0 guesses it from the number of pixels. `cut_off` is the share of the
 * width, and of the height, that may be missing at each edge. */
struct ui_scale ui_scale_for(int width, int height, float diagonal, float cut_off);
/* For a seat that has a part of the screen. */
struct ui_scale ui_scale_part(const struct ui_scale *whole, int width, int height);
/* Whether its top is out of a child's reach. */
bool ui_scale_is_tall(const struct ui_scale *scale);
/* Lowered, it uses only the part that is within that reach, and never all of its height. */
struct ui_scale ui_scale_lowered(struct ui_scale scale);
/* The size of text whose capitals are 4.9 mm high. */
float ui_scale_large_text(const struct ui_scale *scale);
/* With more room for such text, as far as the board can spare it. */
struct ui_scale ui_scale_enlarged(struct ui_scale scale);
/* Whether a piece is large enough for a child's finger. */
bool ui_scale_can_touch(const struct ui_scale *scale, struct rect piece);

struct viewport {
    struct box box; /* on the upright screen */
    bool turned;    /* by 180 degrees */
    struct ui_scale scale;
};

static inline struct viewport viewport_whole(const struct ui_scale *screen)
{
    return (struct viewport){box_of_rect(screen->screen), false, *screen};
}

bool viewport_equals(const struct viewport *a, const struct viewport *b);
struct point viewport_point_inside(const struct viewport *viewport, struct point on_screen);
struct point viewport_point_on_screen(const struct viewport *viewport, struct point inside);
struct rect viewport_rect_on_screen(const struct viewport *viewport, struct rect inside);
