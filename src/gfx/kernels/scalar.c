/* The reference: what every other table must equal, and the fallback on other CPUs. */
#include "gfx/kernels/kernels.h"
#include "gfx/kernels/pixel.h"

static void fill(uint32_t *out, int count, uint32_t pixel)
{
    for (int i = 0; i < count; i++)
        out[i] = pixel;
}

static void fill_pattern(uint32_t *out, int count, const uint32_t pattern[4])
{
    for (int i = 0; i < count; i++)
        out[i] = pattern[i % 4];
}

static void blend(uint32_t *out, int count, uint32_t pixel)
{
    for (int i = 0; i < count; i++)
        out[i] = pixel_over(pixel, out[i]);
}

static void blend_mask(uint32_t *out, int count, uint32_t pixel, const uint8_t *mask)
{
    for (int i = 0; i < count; i++)
        out[i] = pixel_over(pixel_scale(pixel, mask[i]), out[i]);
}

static void blend_image(uint32_t *out, int count, const uint32_t *source, unsigned opacity)
{
    for (int i = 0; i < count; i++)
        out[i] = pixel_over(pixel_scale(source[i], opacity), out[i]);
}

static void mix(uint32_t *out, int count, const uint32_t *from, const uint32_t *to, unsigned amount)
{
    for (int i = 0; i < count; i++)
        out[i] = pixel_mix(from[i], to[i], amount);
}

/* In 256ths of a pixel from the centre of the border pixel before the image. */
static int sample_position(float position, int size)
{
    return (int)clamp_float(position * 256 + 128.5f, 0, (float)(size + 1) * 256);
}

static void sample(uint32_t *out, int count, int x, const struct image *image,
                   const struct sampling *sampling)
{
    for (int i = 0; i < count; i++) {
        float at = (float)(x + i);
        float depth = 1 / (sampling->w + sampling->dw * at);
        int u = sample_position((sampling->u + sampling->du * at) * depth, image->width);
        int v = sample_position((sampling->v + sampling->dv * at) * depth, image->height);
        const uint32_t *upper = image_row(image, (v >> 8) - 1) + (u >> 8) - 1;
        const uint32_t *lower = upper + image->stride;
        out[i] = pixel_interpolate(pixel_interpolate(upper[0], upper[1], u & 255),
                                   pixel_interpolate(lower[0], lower[1], u & 255), v & 255);
    }
}

const struct kernels scalar_kernels = {
    "scalar", fill, fill_pattern, blend, blend_mask, blend_image, mix, sample,
};
