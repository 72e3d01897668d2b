#include "content/decoder.h"

#include "base/file.h"
#include "content/decoder_protocol.h"

#include <sys/stat.h>

static bool refuse_file(const char *path, struct buffer *error)
{
    (void)path;
    return refuse_with(error, MESSAGE("fault.no_decoder"));
}

static enum decode_result refuse_picture(const char *path, struct picture_box box,
                                         const atomic_bool *abandoned, struct image *image,
                                         struct buffer *error)
{
    (void)box, (void)abandoned, (void)image;
    refuse_file(path, error);
    return DECODE_FAILED;
}

const struct decoder no_decoder = {refuse_picture, refuse_file};

FILE *picture_file_open(const char *path, struct buffer *error)
{
    FILE *file = file_open_regular(path, error);
    struct stat status = {0};
    if (!file || (fstat(fileno(file), &status) == 0 && status.st_size > 0 &&
                  status.st_size <= (off_t)LARGEST_PICTURE_MEGABYTES << 20))
        return file;
    if (status.st_size > 0)
        refuse_with(error, MESSAGE("fault.large_file", LARGEST_PICTURE_MEGABYTES));
    else
        refuse_with(error, MESSAGE("fault.empty_file"));
    fclose(file);
    return NULL;
}
