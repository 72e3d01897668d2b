/* One frame as a list of commands in screen pixels. canvas.h writes it; renderer.h paints it. */
#pragma once

#include "base/colour.h"
#include "gfx/image.h"
#include "gfx/kernels/pixel.h"

enum { SUBPIXELS = 256, DEEPEST_LAYER = 4, MASK_MARGIN = 8 };

/* The blur of an anti-aliased edge. */
#define SHARP 0.5f

enum command_kind {
    COMMAND_ROUNDED, /* an upright rounded rectangle, sharp or blurred */
    COMMAND_PATH,
    COMMAND_MASK,
    COMMAND_IMAGE, /* pixel for pixel */
    COMMAND_WARPED_IMAGE,
    COMMAND_LAYER_BEGIN,
    COMMAND_LAYER_END,
};

/* In subpixels, with y0 < y1. */
struct edge {
    int32_t x0, y0, x1, y1, winding;
};

/* What a command paints in one row of cells: from x0 up to x1, equal for equal hashes. */
struct slice {
    uint64_t hash;
    uint64_t edges; /* bit `i` % 64 is set if a path's edge `i` lies in the row */
    int x0, x1;
};

/* Gradients run down the screen, through stops in order of y. */
struct gradient_stop {
    float y;
    argb colour;
};

/* Coverage from 0 to 255, which stays valid until the frame is painted. MASK_MARGIN bytes before
 * and after it must be readable. */
struct mask {
    const uint8_t *coverage;
    int width, height;
    uint64_t identity; /* equal for equal masks */
};

/* The points within `radius` of `core`, fading over `blur` on each side of that outline. */
struct rounded_shape {
    struct rect core;
    float radius, blur;
};

/* A screen point x, y shows an image at u / w, v / w. Each of u, v and w is a sum of x, y and 1. */
struct projection {
    float terms[3][3];
};

struct command {
    enum command_kind kind;
    struct box bounds; /* all that it may paint, clipped */
    struct box solid;  /* all that it hides, less `solid_corner` pixels square at each corner */
    int solid_corner;
    uint64_t hash;  /* equal for commands that paint the same; a path's shape is in its slices */
    uint32_t pixel; /* premultiplied; the paint where there are no stops */
    int first_stop, stop_count;
    int opacity; /* of images and layers, up to FULL_WEIGHT */
    union {
        struct {
            struct rounded_shape shape;
            struct box middle; /* what it covers fully, in the rows beside its core */
        } rounded;
        struct {
            int first_edge, edge_count;
            int slice_offset; /* plus a row of cells gives the index of its slice */
        } path;
        struct {
            const uint8_t *coverage;
            int x, y, width;
        } mask;
        struct {
            const struct image *source;
            int x, y;
            struct projection from_screen;
        } image;
        int layer_depth;
    };
};

struct display_list {
    struct command *commands;
    int command_count, command_capacity;
    struct edge *edges;
    int edge_count, edge_capacity;
    struct slice *slices;
    int slice_count, slice_capacity;
    struct gradient_stop *stops;
    int stop_count, stop_capacity; /* their colours are premultiplied */
};

static inline bool command_has_image(const struct command *command)
{
    return command->kind == COMMAND_IMAGE || command->kind == COMMAND_WARPED_IMAGE;
}

void display_list_clear(struct display_list *list);
void display_list_free(struct display_list *list);
/* The returned pointers last until the next call of the same function. */
struct command *display_list_add(struct display_list *list, enum command_kind kind,
                                 struct box bounds);
struct edge *display_list_reserve_edges(struct display_list *list, int count);
struct slice *display_list_add_slices(struct display_list *list, int count);
struct gradient_stop *display_list_add_stops(struct display_list *list, int count);
/* Adds a rounded rectangle or a path of another list. */
void display_list_copy_shape(struct display_list *list, const struct display_list *from, int index);
