#include "base/colour.h"
#include "content/exif.h"
#include "content/picture.h"

#include <png.h>

static void on_error(png_structp png, png_const_charp message)
{
    const struct decoding *decoding = png_get_error_ptr(png);
    refuse(decoding->error, "the PNG file is damaged (%s)", message);
    png_longjmp(png, 1);
}

/* libpng warns of things like odd colour profiles, which do not matter here. */
static void on_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

/* An interlaced file is seven sparser pictures, which the shrinker takes as they come. */
static void read_pass(png_structp png, struct decoding *decoding, int width, int height, int pass)
{
    int x = pass < 0 ? 0 : PNG_PASS_START_COL(pass);
    int step = pass < 0 ? 1 : PNG_PASS_COL_OFFSET(pass);
    int row_step = pass < 0 ? 1 : PNG_PASS_ROW_OFFSET(pass);
    int count = divide_up(width - x, step);
    for (int y = pass < 0 ? 0 : PNG_PASS_START_ROW(pass); y < height && x < width; y += row_step) {
        png_read_row(png, (png_bytep)decoding->row, NULL);
        for (int i = 0; i < count; i++)
            if (decoding->row[i] >> 24 != 255)
                decoding->row[i] = colour_premultiplied(decoding->row[i]);
        shrinker_add(&decoding->shrinker, decoding->row, count, x, step, y);
    }
}

static bool read_picture(png_structp png, png_infop info, struct decoding *decoding)
{
    /* Text and profiles can be huge or compressed bombs, and are of no use. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "eXIf", 1);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_init_io(png, decoding->file);
    png_read_info(png, info);
    png_uint_32 width = png_get_image_width(png, info);
    png_uint_32 height = png_get_image_height(png, info);
    if (!decoding_accepts(decoding, width, height, MOST_MEGAPIXELS))
        return false;
    if (decoding->header_only)
        return true;
    png_bytep exif;
    png_uint_32 exif_size;
    if (png_get_eXIf_1(png, info, &exif_size, &exif))
        decoding->orientation = exif_orientation(exif, exif_size);

    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_bgr(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    decoding_begin(decoding, (int)width, (int)height);
    bool interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++)
        read_pass(png, decoding, (int)width, (int)height, interlaced ? pass : -1);
    return true;
}

static bool read_guarded(png_structp png, png_infop info, struct decoding *decoding)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    return read_picture(png, info, decoding);
}

bool decode_png(struct decoding *decoding)
{
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, decoding, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    bool decoded =
        info ? read_guarded(png, info, decoding) : refuse(decoding->error, "out of memory");
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}
