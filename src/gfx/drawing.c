/* A drawing is its header, then shapes to its end. All is little-endian. */
#include "gfx/drawing.h"

/* How much of the land's lift the sky's shapes have. */
#define PARALLAX 0.36f

enum shape_kind { SHAPE_FILL, SHAPE_STROKE, SHAPE_DISC, SHAPE_GLOW };
enum layer { LAYER_SKY, LAYER_LAND, LAYER_MAP };

struct pair {
    int16_t x, y;
};

struct header {
    struct pair size;
    int32_t lift;
};

struct curve {
    struct pair from, first, second, to;
};

struct shape {
    uint8_t kind, layer;
    uint16_t pen_width;
    argb top, bottom;
    struct pair corner, size;
    uint32_t curve_count;
    struct curve curves[];
};

static struct point point_of(struct pair pair)
{
    return point_at(pair.x, pair.y);
}

static const struct header *header_of(struct embedded drawing)
{
    return (const struct header *)drawing.bytes;
}

struct point drawing_size(struct embedded drawing)
{
    return point_of(header_of(drawing)->size);
}

float drawing_lift(struct embedded drawing)
{
    return (float)header_of(drawing)->lift / drawing_size(drawing).y;
}

static void trace(const struct shape *shape, struct path *path)
{
    for (const struct curve *curve = shape->curves; curve < shape->curves + shape->curve_count;
         curve++) {
        if (curve == shape->curves || curve[-1].to.x != curve->from.x ||
            curve[-1].to.y != curve->from.y)
            path_move(path, curve->from.x, curve->from.y);
        path_cubic(path, point_of(curve->first), point_of(curve->second), point_of(curve->to));
    }
}

static void draw_shape(struct canvas *canvas, const struct shape *shape)
{
    struct rect extent = rect_at(shape->corner.x, shape->corner.y, shape->size.x, shape->size.y);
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

void draw_drawing(struct canvas *canvas, struct embedded drawing, struct rect rect, bool as_map)
{
    float lift = as_map ? rect.h * drawing_lift(drawing) : 0;
    for (size_t at = sizeof(struct header); at < embedded_size(drawing);) {
        const struct shape *shape = (const struct shape *)(drawing.bytes + at);
        if (shape->layer == LAYER_MAP && !as_map)
            return;
        float top = rect.y - (shape->layer == LAYER_SKY ? lift * PARALLAX : lift);
        canvas_push_transform(
            canvas, transform_place(point_at(rect.x, top), rect.w / drawing_size(drawing).x, 0));
        draw_shape(canvas, shape);
        canvas_pop(canvas);
        at += sizeof(*shape) + shape->curve_count * sizeof(struct curve);
    }
}
