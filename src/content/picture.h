/* Loads an operator's PNG or JPEG file, upright and scaled down. Safe on any thread. */
#pragma once

#include "base/buffer.h"
#include "content/shrinker.h"

#include <stdio.h>

enum {
    LARGEST_PICTURE_MEGABYTES = 100,
    MOST_MEGAPIXELS = 110,
    MOST_PROGRESSIVE_MEGAPIXELS = 25, /* all of a progressive JPEG is in memory at once */
    LONGEST_PICTURE_SIDE = 30000,
};

struct picture_limits {
    int longest_side;  /* of the result */
    float most_oblong; /* a longer shape is cropped to this; 0 keeps all */
};

/* On failure `error` gets the cause and `out` is unchanged. With no `out`, only the header is read.
 */
bool picture_load(const char *path, struct picture_limits limits, struct image *out,
                  struct buffer *error);

/* Between picture.c and its two decoders. */
struct decoding {
    FILE *file;
    bool header_only;
    struct picture_limits limits;
    struct shrinker shrinker;
    uint32_t *row;
    int orientation;
    struct buffer *error;
};

bool decoding_accepts(struct decoding *decoding, uint32_t width, uint32_t height,
                      int most_megapixels);
/* Starts the shrinker, and makes `row` large enough. */
void decoding_begin(struct decoding *decoding, int width, int height);
bool decode_png(struct decoding *decoding);
bool decode_jpeg(struct decoding *decoding);
