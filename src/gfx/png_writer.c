#include "gfx/png_writer.h"

#include "base/file.h"

#include <errno.h>
#include <png.h>
#include <string.h>

static void append_bytes(png_structp png, png_bytep bytes, size_t size)
{
    buffer_append(png_get_io_ptr(png), bytes, size);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static bool write_image(png_structp png, png_infop info, const struct image *image)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_IHDR(png, info, (png_uint_32)image->width, (png_uint_32)image->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    /* Flat colours and repeating dither pack well and fast without filters. */
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_compression_level(png, 2);
    png_write_info(png, info);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
    png_set_bgr(png);
    for (int y = 0; y < image->height; y++)
        png_write_row(png, (png_const_bytep)image_row(image, y));
    png_write_end(png, NULL);
    return true;
}

static bool encode(const struct image *image, struct buffer *out)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    if (info)
        png_set_write_fn(png, out, append_bytes, flush_nothing);
    bool written = info && write_image(png, info, image);
    png_destroy_write_struct(&png, &info);
    return written;
}

bool png_save(const struct image *image, const char *path, struct buffer *error)
{
    struct buffer png = {0};
    bool saved = encode(image, &png) ? file_save(path, &png, error)
                                     : refuse(error, "cannot write %s: %s", path, strerror(ENOMEM));
    buffer_free(&png);
    return saved;
}
