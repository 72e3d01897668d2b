/* Rounded rectangles and their shadows, from each pixel's distance to the shape's core. A row is a
 * ramp, an even middle and another ramp; only the ramps are worked out pixel by pixel. */
#include "gfx/kernels/pixel.h"
#include "gfx/painter.h"

struct row_shape {
    int left, middle, right, end;
    uint32_t middle_coverage;
};

static inline float beyond(float position, float low, float high)
{
    return max_float(max_float(low - position, position - high), 0);
}

static inline uint8_t coverage_at(const struct rounded_shape *shape, float dx, float dy)
{
    float distance = sqrtf(dx * dx + dy * dy) - shape->radius;
    float ramp = clamp_unit(0.5f - distance * (0.5f / shape->blur));
    /* An S-curve is close to a Gaussian blur; a sharp edge wants the straight ramp. */
    float curve = shape->blur > 0.5f ? 1 : 0;
    ramp += curve * ramp * (ramp * (3 - 2 * ramp) - 1);
    return (uint8_t)(int)(ramp * 255 + 0.5f);
}

static float half_chord(float radius, float dy)
{
    return sqrtf(max_float(radius * radius - dy * dy, 0));
}

static void compute_ramp(struct rounded_shape shape, float dy, int from, int to,
                         uint8_t *restrict coverage)
{
    for (int x = from; x < to; x++)
        coverage[x] =
            coverage_at(&shape, beyond((float)x + 0.5f, shape.core.x, rect_right(shape.core)), dy);
}

static struct row_shape shape_row(const struct rounded_shape *shape, float dy, struct box piece,
                                  uint8_t *coverage)
{
    float outer = half_chord(shape->radius + shape->blur, dy);
    float inner = half_chord(shape->radius - shape->blur, dy);
    float first = shape->core.x - 0.5f;
    float last = rect_right(shape->core) - 0.5f;
    struct row_shape row;
    row.left = clamp_int(floor_int(first - outer) + 1, piece.x0, piece.x1);
    row.middle = clamp_int(ceil_int(first - inner), row.left, piece.x1);
    row.right = clamp_int(floor_int(last + inner) + 1, row.middle, piece.x1);
    row.end = clamp_int(ceil_int(last + outer), row.right, piece.x1);
    row.middle_coverage = coverage_at(shape, 0, dy);
    compute_ramp(*shape, dy, row.left, row.middle, coverage);
    compute_ramp(*shape, dy, row.right, row.end, coverage);
    return row;
}

/* Rounds each channel up in as many pixels of a 4 × 4 tile as its fraction calls for. */
static void fill_dithered(const struct painter *painter, uint32_t *line, int y, int from, int to,
                          uint32_t pixel, uint32_t fraction)
{
    static const uint8_t order[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    uint32_t pattern[4];
    for (int i = 0; i < 4; i++) {
        uint32_t nudge = (order[y % 4][(from + i) % 4] * 16u + 8) * 0x00010001u;
        pattern[i] = pixel + (((fraction & EVEN_BYTES) + nudge) >> 8 & EVEN_BYTES) +
                     (((fraction >> 8 & EVEN_BYTES) + nudge) & ~EVEN_BYTES);
    }
    painter->kernels->fill_pattern(line + from, to - from, pattern);
}

static inline void paint_ramp(const struct painter *painter, uint32_t *line, int from, int to,
                              uint32_t pixel)
{
    if (to - from == 1)
        line[from] = pixel_over(pixel_scale(pixel, painter->coverage[from]), line[from]);
    else if (to > from)
        painter->kernels->blend_mask(line + from, to - from, pixel, painter->coverage + from);
}

void paint_rounded(struct painter *painter, const struct command *command, struct box piece)
{
    const struct rounded_shape *shape = &command->rounded;
    struct row_shape row = {0};
    float shaped_for = -1;
    for (int y = piece.y0; y < piece.y1; y++) {
        float dy = beyond((float)y + 0.5f, shape->core.y, rect_bottom(shape->core));
        if (dy != shaped_for)
            row = shape_row(shape, dy, piece, painter->coverage);
        shaped_for = dy;

        uint32_t fraction = 0;
        uint32_t pixel =
            command->stop_count ? gradient_pixel(painter, command, y, &fraction) : command->pixel;
        uint32_t middle =
            row.middle_coverage == 255 ? pixel : pixel_scale(pixel, row.middle_coverage);
        uint32_t *line = image_row(painter->target, y);
        paint_ramp(painter, line, row.left, row.middle, pixel);
        if (fraction != 0 && middle >> 24 == 255)
            fill_dithered(painter, line, y, row.middle, row.right, pixel, fraction);
        else
            paint_span(painter, line + row.middle, row.right - row.middle, middle);
        paint_ramp(painter, line, row.right, row.end, pixel);
    }
}
