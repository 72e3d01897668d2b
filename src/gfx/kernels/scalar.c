/* The reference: what every other table must equal, and the fallback on other CPUs. */
#include "gfx/kernels/kernels.h"

#include <string.h>

static inline void blend_ink(const struct image *target, int x, int y, const struct ink *ink,
                             int weight)
{
    uint32_t *out = image_row(target, y) + x;
    *out = pixel_blend(ink_row(ink, y)[x & 3], *out, weight);
}

static void fill(const struct image *target, struct box box, const struct ink *ink, int weight)
{
    for (int y = box.y0; y < box.y1; y++) {
        uint32_t *out = image_row(target, y);
        const uint32_t *colours = ink_row(ink, y);
        if (ink->opaque && weight == FULL_WEIGHT)
            for (int x = box.x0; x < box.x1; x++)
                out[x] = colours[x & 3];
        else
            for (int x = box.x0; x < box.x1; x++)
                out[x] = pixel_blend(colours[x & 3], out[x], weight);
    }
}

static void blend_mask(const struct image *target, struct box box, const struct ink *ink,
                       const uint8_t *coverage, ptrdiff_t pitch)
{
    for (int y = box.y0; y < box.y1; y++, coverage += pitch)
        for (int x = box.x0; x < box.x1; x++)
            blend_ink(target, x, y, ink, byte_weight(coverage[x - box.x0]));
}

static void blend_rounded(const struct image *target, struct box box, const struct ink *ink,
                          const struct rounded_shape *shape)
{
    struct rect core = shape->core;
    for (int y = box.y0; y < box.y1; y++)
        for (int x = box.x0; x < box.x1; x++)
            blend_ink(target, x, y, ink,
                      rounded_weight(shape, pixel_beyond(x, core.x, core.w),
                                     pixel_beyond(y, core.y, core.h)));
}

/* In each pixel, the area right of an edge is a wedge where it passes and a block beyond it. */
static void add_crossing(int32_t *changes, const struct slant *slant, int y, struct box box)
{
    float top = max_float((float)(y * SUBPIXELS), slant->top);
    float bottom = min_float((float)((y + 1) * SUBPIXELS), slant->bottom);
    float left = min_float(slant_x(slant, top), slant_x(slant, bottom));
    float right = max_float(slant_x(slant, top), slant_x(slant, bottom));
    float rise = (bottom - top) * slant->sign;
    struct columns columns = slant_columns(slant, top, bottom, box);
    int32_t before = 0;
    for (int x = columns.first; x < columns.end; x++) {
        float start = (float)((box.x0 + x) * SUBPIXELS);
        float entered = clamp_float(start - left, 0, right - left);
        float passed = clamp_float(start + SUBPIXELS - left, 0, right - left);
        int32_t area = (int32_t)((passed * passed - entered * entered) * slant->wedge +
                                 clamp_float(start + SUBPIXELS - right, 0, SUBPIXELS) * rise);
        changes[x] += area - before;
        before = area;
    }
    changes[columns.end] += (int32_t)(rise * SUBPIXELS) - before;
}

static int32_t *changes_in_row(struct areas *areas, int y)
{
    return areas->changes + (ptrdiff_t)(y % CELL_HEIGHT) * AREA_COLUMNS;
}

static void blend_path(const struct image *target, struct box box, const struct ink *ink,
                       struct outline outline, struct areas *areas, struct stretch *ahead)
{
    (void)ahead;
    for (const struct slant *slant = outline.slants; slant < outline.slants + outline.count;
         slant++) {
        int y = max_int((int)slant->top / SUBPIXELS, box.y0);
        for (; y < box.y1 && (float)(y * SUBPIXELS) < slant->bottom; y++)
            add_crossing(changes_in_row(areas, y), slant, y, box);
    }
    for (int y = box.y0; y < box.y1; y++) {
        int32_t *changes = changes_in_row(areas, y);
        int32_t sum = 0;
        for (int x = box.x0; x < box.x1; x++) {
            sum += changes[x - box.x0];
            if (sum != 0)
                blend_ink(target, x, y, ink, area_weight(sum));
        }
        memset(changes, 0, sizeof(*changes) * (size_t)(box.x1 - box.x0 + 1));
    }
}

static void blend_image(const struct image *target, struct box box, const struct image *source,
                        int left, int top, int weight)
{
    for (int y = box.y0; y < box.y1; y++) {
        uint32_t *out = image_row(target, y);
        const uint32_t *in = image_row(source, y - top);
        for (int x = box.x0; x < box.x1; x++)
            out[x] = source->opaque ? pixel_mix(out[x], in[x - left], weight)
                                    : pixel_blend(in[x - left], out[x], weight);
    }
}

static uint32_t sample(const struct image *source, const struct projection *map, int x, int y)
{
    float sums[3];
    for (int i = 0; i < 3; i++)
        sums[i] = map->terms[i][0] * ((float)x + 0.5f) + projected_row(map, i, y);
    float depth = 1 / sums[2];
    int u = sample_position(sums[0] * depth, source->width);
    int v = sample_position(sums[1] * depth, source->height);
    const uint32_t *upper = image_row(source, (v >> 8) - 1) + (u >> 8) - 1;
    const uint32_t *lower = upper + source->stride;
    return pixel_mix(pixel_mix(upper[0], upper[1], u & 255), pixel_mix(lower[0], lower[1], u & 255),
                     v & 255);
}

static void blend_warped(const struct image *target, struct box box, const struct image *source,
                         const struct projection *from_screen, int weight)
{
    for (int y = box.y0; y < box.y1; y++) {
        uint32_t *out = image_row(target, y);
        for (int x = box.x0; x < box.x1; x++)
            out[x] = pixel_blend(sample(source, from_screen, x, y), out[x], weight);
    }
}

static void cross_fade(void *out, ptrdiff_t pitch, struct block from, struct block to, int weight)
{
    for (int y = 0; y < from.height; y++)
        for (int x = 0; x < from.width; x++)
            ((uint32_t *)row_at(out, pitch, y))[x] =
                pixel_mix(from.pixels[y * from.stride + x], to.pixels[y * to.stride + x], weight);
}

static void transpose(void *out, ptrdiff_t pitch, struct block in)
{
    for (int x = 0; x < in.width; x++)
        for (int y = 0; y < in.height; y++)
            ((uint32_t *)row_at(out, pitch, x))[y] = in.pixels[y * in.stride + x];
}

static void mirror(void *out, ptrdiff_t pitch, struct block in)
{
    for (int y = 0; y < in.height; y++)
        for (int x = 0; x < in.width; x++)
            ((uint32_t *)row_at(out, pitch, y))[in.width - 1 - x] = in.pixels[y * in.stride + x];
}

static void send(void *out, ptrdiff_t pitch, struct block in)
{
    for (int y = 0; y < in.height; y++)
        memcpy(row_at(out, pitch, y), in.pixels + y * in.stride, (size_t)in.width * 4);
}

static void send_rgb565(void *out, ptrdiff_t pitch, struct block in)
{
    for (int y = 0; y < in.height; y++)
        for (int x = 0; x < in.width; x++)
            ((uint16_t *)row_at(out, pitch, y))[x] =
                pixel_rgb565(in.pixels[y * in.stride + x], dither_nudge(x, y));
}

static void finish_sending(void)
{
}

const struct kernels scalar_kernels = {
    "scalar",   fill,      blend_mask, blend_rounded, blend_path,  blend_image,    blend_warped,
    cross_fade, transpose, mirror,     send,          send_rgb565, finish_sending,
};
