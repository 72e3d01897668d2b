/* Between the kiosk and its decoder, a program of its own so that no picture can harm the kiosk.
 *
 * `puzzle-kiosk-decoder WIDTH HEIGHT fit|cover` has the file as its standard input. It writes the
 * header, then rows of premultiplied 0xAARRGGBB pixels, or, after a width of 0, why it cannot, as a
 * packed message. */
#pragma once

#include <stdint.h>

#define DECODER_NAME "puzzle-kiosk-decoder"
#define PICTURE_ENDINGS                                                                            \
    WORDS(".jpg", ".jpeg", ".png", ".heic", ".avif", ".webp", ".svg", ".gif", ".tif", ".tiff",     \
          ".bmp")

enum { LARGEST_PICTURE_MEGABYTES = 100, MOST_MEGAPIXELS = 260, MOST_DECODING_SECONDS = 60 };

struct decoded_header {
    int32_t width, height;
};
