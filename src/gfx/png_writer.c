#include "gfx/png_writer.h"

#include "base/alloc.h"
#include "base/file.h"

#include <png.h>
#include <stdlib.h>

bool png_save(const struct image *image, const char *path, struct buffer *error)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    uint8_t *colours = alloc_array((size_t)image->width * (size_t)image->height, 3);
    uint8_t *next = colours;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *next++ = (uint8_t)(image_row(image, y)[x] >> shift);
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    char *bytes = alloc_array(size, 1);
    bool saved = png_image_write_to_memory(&png, bytes, &size, false, colours, 0, NULL)
                     ? file_save(path, &(struct buffer){bytes, .length = (int)size}, error)
                     : refuse(error, "cannot write %s: %s", path, png.message);
    free(bytes);
    free(colours);
    return saved;
}
