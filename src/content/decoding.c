#include "content/picture.h"

#include "base/alloc.h"

bool decoding_accepts(struct decoding *decoding, uint32_t width, uint32_t height,
                      int most_megapixels)
{
    if (width <= LONGEST_PICTURE_SIDE && height <= LONGEST_PICTURE_SIDE &&
        (int64_t)width * height <= (int64_t)most_megapixels * 1000000)
        return true;
    return refuse(decoding->error,
                  "it is %u x %u pixels; at most %d megapixels%s and %d pixels a side are accepted",
                  (unsigned)width, (unsigned)height, most_megapixels,
                  most_megapixels < MOST_MEGAPIXELS ? " for a progressive JPEG" : "",
                  LONGEST_PICTURE_SIDE);
}

void decoding_begin(struct decoding *decoding, int width, int height)
{
    float oblong = decoding->limits.most_oblong;
    struct box kept = {0, 0, width, height};
    if (oblong > 0)
        kept = centred_crop(width, height,
                            clamp_float((float)width / (float)height, 1 / oblong, oblong));
    float kept_width = (float)(kept.x1 - kept.x0);
    float kept_height = (float)(kept.y1 - kept.y0);
    float scale =
        min_float((float)decoding->limits.longest_side / max_float(kept_width, kept_height), 1);
    shrinker_begin(&decoding->shrinker, kept, max_int(round_int(kept_width * scale), 1),
                   max_int(round_int(kept_height * scale), 1));
    decoding->row = alloc_array((size_t)width, sizeof(*decoding->row));
}
