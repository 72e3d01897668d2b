/* Rounded rectangles and their shadows, from each pixel's distance to the shape's core. Across the
 * shape come a ramp, an even middle and another ramp; only the ramps are worked out pixel by pixel.
 */
#include "gfx/painter.h"

static float half_chord(float radius, float dy)
{
    return sqrtf(max_float(radius * radius - dy * dy, 0));
}

static int group_before(int x)
{
    return x & -GROUP;
}

/* Paints what lies on either side of the `middle` columns, and returns the rest of `rows`. */
static struct box paint_sides(const struct painter *painter, const struct rounded_shape *shape,
                              struct box rows, struct columns middle)
{
    struct box left = rows;
    struct box right = rows;
    /* Kernels work in whole groups of pixels, so widening the ramps to them is free. */
    left.x1 = clamp_int(group_before(middle.first + GROUP - 1), rows.x0, rows.x1);
    right.x0 = clamp_int(group_before(middle.end), left.x1, rows.x1);
    if (left.x0 < left.x1)
        painter->kernels->blend_rounded(painter->target, left, &painter->ink, shape);
    if (right.x0 < right.x1)
        painter->kernels->blend_rounded(painter->target, right, &painter->ink, shape);
    return (struct box){left.x1, rows.y0, right.x0, rows.y1};
}

/* Paints the ramps of `rows`, and returns the middle that lies `inner` or less from the core. */
static struct box paint_ramps(const struct painter *painter, const struct rounded_shape *shape,
                              struct box rows, float inner)
{
    float above = shape->core.y - ((float)rows.y1 - 0.5f);
    float below = (float)rows.y0 + 0.5f - rect_bottom(shape->core);
    float outer = half_chord(shape->radius + shape->blur, max_float(max_float(above, below), 0));
    float first = shape->core.x - 0.5f;
    float last = rect_right(shape->core) - 0.5f;
    rows.x0 = clamp_int(floor_int(first - outer) + 1, rows.x0, rows.x1);
    rows.x1 = clamp_int(ceil_int(last + outer), rows.x0, rows.x1);
    return paint_sides(painter, shape, rows,
                       (struct columns){ceil_int(first - inner), floor_int(last + inner) + 1});
}

static void fill(const struct painter *painter, struct box box, int weight)
{
    if (box.x0 < box.x1)
        painter->kernels->fill(painter->target, box, &painter->ink, weight);
}

/* Rows that the top or bottom edge passes through, where even the middle is not fully covered. */
static void paint_rim(const struct painter *painter, const struct rounded_shape *shape,
                      struct box rows)
{
    struct box middle = paint_ramps(painter, shape, rows, 0);
    for (int y = rows.y0; y < rows.y1 && middle.x0 < middle.x1; y++)
        fill(painter, (struct box){middle.x0, y, middle.x1, y + 1},
             rounded_weight(shape, 0, pixel_beyond(y, shape->core.y, shape->core.h)));
}

static void paint_curved(const struct painter *painter, const struct rounded_shape *shape,
                         struct box piece)
{
    struct rect core = shape->core;
    float reach = shape->radius - shape->blur;
    struct box body = piece;
    body.y0 = clamp_int(ceil_int(core.y - 0.5f - reach), piece.y0, piece.y1);
    body.y1 = clamp_int(floor_int(rect_bottom(core) - 0.5f + reach) + 1, body.y0, piece.y1);
    if (piece.y0 < body.y0)
        paint_rim(painter, shape, (struct box){piece.x0, piece.y0, piece.x1, body.y0});
    if (body.y1 < piece.y1)
        paint_rim(painter, shape, (struct box){piece.x0, body.y1, piece.x1, piece.y1});
    if (body.y0 == body.y1)
        return;
    float farthest =
        max_float(pixel_beyond(body.y0, core.y, core.h), pixel_beyond(body.y1 - 1, core.y, core.h));
    fill(painter, paint_ramps(painter, shape, body, half_chord(reach, farthest)), FULL_WEIGHT);
}

void paint_rounded(struct painter *painter, const struct command *command, struct box piece)
{
    const struct rounded_shape *shape = &command->rounded.shape;
    const struct box middle = command->rounded.middle;
    if (piece.y0 < middle.y0 || piece.y1 > middle.y1)
        paint_curved(painter, shape, piece);
    else
        fill(painter, paint_sides(painter, shape, piece, (struct columns){middle.x0, middle.x1}),
             FULL_WEIGHT);
}
