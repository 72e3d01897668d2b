#include "content/shrinker.h"

#include "base/alloc.h"

#include <stdlib.h>
#include <string.h>

/* A source pixel falls in one result pixel, or is shared between that and the next. */
struct share {
    int index;
    float first, second;
};

static struct share share_of(int position, float scale, int size)
{
    float start = (float)position * scale;
    int index = min_int((int)start, size - 1);
    float second = index + 1 < size ? max_float(start + scale - (float)(index + 1), 0) : 0;
    return (struct share){index, scale - second, second};
}

void shrinker_begin(struct shrinker *shrinker, struct box source, int width, int height)
{
    *shrinker = (struct shrinker){
        source, width, height, alloc_array((size_t)width * (size_t)(height + 1), 4 * sizeof(float)),
        alloc_array((size_t)width + 1, 4 * sizeof(float))};
}

void shrinker_add(struct shrinker *shrinker, const uint32_t *pixels, int count, int x, int step,
                  int y)
{
    struct box source = shrinker->source;
    if (y < source.y0 || y >= source.y1)
        return;
    ptrdiff_t channels = (ptrdiff_t)shrinker->width * 4;
    float *restrict row = memset(shrinker->row, 0, sizeof(float) * (size_t)(channels + 4));
    float scale = (float)shrinker->width / (float)(source.x1 - source.x0);
    for (int i = 0; i < count && x < source.x1; i++, x += step) {
        if (x < source.x0)
            continue;
        struct share share = share_of(x - source.x0, scale, shrinker->width);
        float *sum = row + (ptrdiff_t)share.index * 4;
        for (int channel = 0; channel < 4; channel++) {
            float level = (float)(pixels[i] >> 8 * channel & 255);
            sum[channel] += level * share.first;
            sum[channel + 4] += level * share.second;
        }
    }
    struct share share = share_of(
        y - source.y0, (float)shrinker->height / (float)(source.y1 - source.y0), shrinker->height);
    float *sums = shrinker->sums + share.index * channels;
    for (ptrdiff_t i = 0; i < channels; i++) {
        sums[i] += row[i] * share.first;
        sums[i + channels] += row[i] * share.second;
    }
}

static void write_result(const struct shrinker *shrinker, struct image *out)
{
    image_reset(out, shrinker->width, shrinker->height);
    out->opaque = true;
    const float *sum = shrinker->sums;
    for (int y = 0; y < out->height; y++) {
        for (int x = 0; x < out->width; x++, sum += 4) {
            int alpha = min_int(round_int(sum[3]), 255);
            uint32_t pixel = (uint32_t)alpha << 24;
            for (int channel = 0; channel < 3; channel++)
                pixel |= (uint32_t)min_int(round_int(sum[channel]), alpha) << 8 * channel;
            image_row(out, y)[x] = pixel;
            out->opaque &= alpha == 255;
        }
    }
}

void shrinker_end(struct shrinker *shrinker, struct image *out)
{
    if (out)
        write_result(shrinker, out);
    free(shrinker->sums);
    free(shrinker->row);
    *shrinker = (struct shrinker){0};
}

struct box centred_crop(int width, int height, float aspect)
{
    int kept_width =
        clamp_int(round_int(min_float((float)height * aspect, (float)width)), 1, width);
    int kept_height =
        clamp_int(round_int(min_float((float)width / aspect, (float)height)), 1, height);
    int x = (width - kept_width) / 2;
    int y = (height - kept_height) / 2;
    return (struct box){x, y, x + kept_width, y + kept_height};
}

void image_cover(const struct image *image, int width, int height, struct image *out)
{
    struct box crop = centred_crop(image->width, image->height, (float)width / (float)height);
    struct shrinker shrinker;
    shrinker_begin(&shrinker, crop, min_int(width, crop.x1 - crop.x0),
                   min_int(height, crop.y1 - crop.y0));
    for (int y = crop.y0; y < crop.y1; y++)
        shrinker_add(&shrinker, image_row(image, y), image->width, 0, 1, y);
    shrinker_end(&shrinker, out);
}
