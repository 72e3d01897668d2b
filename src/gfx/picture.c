#include "gfx/picture.h"

#include "base/alloc.h"
#include "base/file.h"
#include "gfx/exif.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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

static bool decode(struct decoding *decoding)
{
    struct stat status;
    if (fstat(fileno(decoding->file), &status) == 0 &&
        status.st_size > (off_t)LARGEST_PICTURE_MEGABYTES << 20)
        return refuse(decoding->error, "it is larger than %d MiB", LARGEST_PICTURE_MEGABYTES);

    /* By its contents, because pictures are often renamed. */
    char start[12] = {0};
    size_t size = fread(start, 1, sizeof(start), decoding->file);
    rewind(decoding->file);
    if (memcmp(start, "\x89PNG", 4) == 0)
        return decode_png(decoding);
    if (memcmp(start, "\xff\xd8\xff", 3) == 0)
        return decode_jpeg(decoding);
    if (memcmp(start + 4, "ftyp", 4) == 0)
        return refuse(decoding->error, "it is a HEIC picture or a video; export it as JPEG");
    return refuse(decoding->error, size == 0 ? "it is empty" : "it is not a PNG or JPEG picture");
}

bool picture_load(const char *path, struct picture_limits limits, struct image *out,
                  struct buffer *error)
{
    FILE *file = file_open_regular(path, error);
    if (!file)
        return false;
    struct decoding decoding = {
        .file = file, .header_only = !out, .limits = limits, .orientation = 1, .error = error};
    bool decoded = decode(&decoding);
    shrinker_end(&decoding.shrinker, decoded ? out : NULL);
    if (decoded && out)
        image_make_upright(out, decoding.orientation);
    free(decoding.row);
    fclose(file);
    return decoded;
}
