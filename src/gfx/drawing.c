/* A drawing is its size, then shapes to its end. All is in little-endian words of 32 bits. */
#include "gfx/drawing.h"

enum shape_kind { SHAPE_FILL, SHAPE_STROKE, SHAPE_DISC, SHAPE_GLOW };

struct curve {
    struct point from, first, second, to;
};

struct shape {
    uint32_t kind;
    argb top, bottom;
    struct rect extent;
    float pen_width;
    uint32_t curve_count;
    struct curve curves[];
};

struct point drawing_size(struct embedded drawing)
{
    return *(const struct point *)drawing.bytes;
}

static void trace(const struct shape *shape, struct path *path)
{
    for (const struct curve *curve = shape->curves; curve < shape->curves + shape->curve_count;
         curve++) {
        if (curve == shape->curves || point_distance(curve[-1].to, curve->from) > 0)
            path_move(path, curve->from.x, curve->from.y);
        path_cubic(path, curve->first, curve->second, curve->to);
    }
}

static void draw_shape(struct canvas *canvas, const struct shape *shape)
{
    struct rect extent = shape->extent;
    const struct gradient_stop stops[] = {{extent.y, shape->top},
                                          {rect_bottom(extent), shape->bottom}};
    trace(shape, canvas_path(canvas));
    if (shape->kind == SHAPE_FILL)
        draw_fill_gradient(canvas, (struct gradient){stops, COUNT(stops)});
    else if (shape->kind == SHAPE_STROKE)
        draw_stroke(canvas, shape->pen_width, shape->top);
    else if (shape->kind == SHAPE_DISC)
        draw_rounded_gradient(canvas, extent, extent.w / 2, shape->top, shape->bottom);
    else
        draw_glow(canvas, rect_centre(extent), extent.w / 2, shape->top);
}

void draw_drawing(struct canvas *canvas, struct embedded drawing, struct rect rect)
{
    canvas_push_transform(
        canvas, transform_place(point_at(rect.x, rect.y), rect.w / drawing_size(drawing).x, 0));
    for (size_t at = sizeof(struct point); at < embedded_size(drawing);) {
        const struct shape *shape = (const struct shape *)(drawing.bytes + at);
        draw_shape(canvas, shape);
        at += sizeof(*shape) + shape->curve_count * sizeof(struct curve);
    }
    canvas_pop(canvas);
}
