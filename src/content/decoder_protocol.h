/* Between the kiosk and its decoders, programs of their own so that no file can harm the kiosk.
 * Each has the file as its standard input. A reply is a header, and then the data or, as a packed
 * message, the cause of a refusal. A picture's data is rows of premultiplied 0xAARRGGBB pixels.
 *
 * `puzzle-kiosk-decoder WIDTH HEIGHT fit|cover [PAGE]` replies once. A PDF needs a PAGE, from 0.
 * `puzzle-kiosk-av-decoder film WIDTH HEIGHT` replies with the first frame, and then with one for
 * each time in milliseconds that comes on the eventfd FILM_REQUESTS. That is the first frame from
 * that time on, or an earlier one while the decoder is catching up.
 * `puzzle-kiosk-av-decoder music` replies once, with 16-bit samples that loop for ever. */
#pragma once

#include "base/message.h"

#define DECODER_NAME "puzzle-kiosk-decoder"
#define AV_DECODER_NAME "puzzle-kiosk-av-decoder"

enum { LARGEST_PICTURE_MEGABYTES = 100, MOST_MEGAPIXELS = 260, MOST_DECODING_SECONDS = 60 };
enum { LARGEST_FILM_MEGABYTES = 500, LONGEST_FILM = 10 * 60 * 1000, FILM_REQUESTS = 3 };
enum { LONGER_FILM_SIDE = 4096, SHORTER_FILM_SIDE = 2304 };
enum { MUSIC_RATE = 48000, MUSIC_CHANNELS = 2 };

enum decoded_kind { DECODED_REFUSAL, DECODED_DATA, DECODED_END };

struct decoded_header {
    int32_t kind;
    int32_t width, height;
    int32_t pages;        /* of a PDF */
    int32_t time, length; /* of a frame and its film, in milliseconds */
};

static inline bool film_is_in_limits(int width, int height, int length, struct buffer *error)
{
    if (max_int(width, height) > LONGER_FILM_SIDE || min_int(width, height) > SHORTER_FILM_SIDE)
        return refuse_with(
            error, MESSAGE("fault.large_film", width, height, LONGER_FILM_SIDE, SHORTER_FILM_SIDE));
    return length <= LONGEST_FILM ||
           refuse_with(error, MESSAGE("fault.long_film", LONGEST_FILM / 60000));
}
