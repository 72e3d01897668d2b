#include "content/picture.h"

#include "base/alloc.h"
#include "base/file.h"
#include "content/exif.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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
