/* Between the kiosk and its decoder, a program of its own so that no picture can harm the kiosk.
 *
 * `puzzle-kiosk-decoder WIDTH HEIGHT fit|cover` has the file as its standard input. It writes the
 * header, then rows of premultiplied 0xAARRGGBB pixels, or, after a width of 0, why it cannot. */
#pragma once

#include <stdint.h>

#define DECODER_NAME "puzzle-kiosk-decoder"
#define PICTURE_FORMATS "JPEG, PNG, HEIC, AVIF, WebP, SVG, GIF, TIFF or BMP"
#define PICTURE_ENDINGS                                                                            \
    WORDS(".jpg", ".jpeg", ".png", ".heic", ".avif", ".webp", ".svg", ".gif", ".tif", ".tiff",     \
          ".bmp")

#define NOT_A_PICTURE "it is not a " PICTURE_FORMATS " picture"
#define DAMAGED_PICTURE "it is damaged, or was not copied whole"
#define TOO_MANY_PIXELS "it is %d x %d pixels; at most %d megapixels are accepted"
#define UNPLAYABLE_MUSIC                                                                           \
    "it is damaged, or in a format that cannot be played, such as M4A, AAC or WMA; convert it to " \
    "MP3"

enum { LARGEST_PICTURE_MEGABYTES = 100, MOST_MEGAPIXELS = 260, MOST_DECODING_SECONDS = 60 };

struct decoded_header {
    int32_t width, height;
};
