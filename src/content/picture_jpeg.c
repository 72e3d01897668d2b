#include "content/exif.h"
#include "content/picture.h"

#include <jpeglib.h>
#include <setjmp.h>
#include <string.h>

#include <jerror.h>

/* Cameras write about ten; thousands would take minutes. */
enum { MOST_SCANS = 100 };

struct reader {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    struct decoding *decoding;
};

static void give_up(j_common_ptr jpeg, const char *cause)
{
    struct reader *reader = jpeg->client_data;
    refuse(reader->decoding->error, "the JPEG file is damaged (%s)", cause);
    longjmp(reader->escape, 1);
}

static void on_error(j_common_ptr jpeg)
{
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    give_up(jpeg, message);
}

/* libjpeg would fill the rest of a cut or garbled picture with grey. Other warnings are quirks of
 * phones, whose pictures are fine. */
static void on_message(j_common_ptr jpeg, int level)
{
    int code = jpeg->err->msg_code;
    if (level < 0 &&
        (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE))
        on_error(jpeg);
}

static void on_progress(j_common_ptr jpeg)
{
    const struct reader *reader = jpeg->client_data;
    if (reader->jpeg.input_scan_number > MOST_SCANS)
        give_up(jpeg, "too many scans");
}

static int orientation_of(const struct jpeg_decompress_struct *jpeg)
{
    static const char signature[] = "Exif\0";
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
        if (marker->data_length > sizeof(signature) &&
            memcmp(marker->data, signature, sizeof(signature)) == 0)
            return exif_orientation(marker->data + sizeof(signature),
                                    marker->data_length - sizeof(signature));
    return 1;
}

/* As Photoshop writes it, with 255 for no ink. */
static void convert_cmyk(uint32_t *row, int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t black = row[i] >> 24;
        row[i] = 0xff000000u | (row[i] & 255) * black / 255 << 16 |
                 (row[i] >> 8 & 255) * black / 255 << 8 | (row[i] >> 16 & 255) * black / 255;
    }
}

static bool read_picture(struct jpeg_decompress_struct *jpeg, struct decoding *decoding)
{
    jpeg_stdio_src(jpeg, decoding->file);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, 0xffff);
    jpeg_read_header(jpeg, TRUE);
    if (!decoding_accepts(decoding, jpeg->image_width, jpeg->image_height,
                          jpeg_has_multiple_scans(jpeg) ? MOST_PROGRESSIVE_MEGAPIXELS
                                                        : MOST_MEGAPIXELS))
        return false;
    if (decoding->header_only)
        return true;
    decoding->orientation = orientation_of(jpeg);

    /* The decoder shrinks by up to eight for much less work than decoding it all. */
    int shorter = min_int((int)jpeg->image_width, (int)jpeg->image_height);
    while (jpeg->scale_denom < 8 &&
           shorter / (int)(jpeg->scale_denom * 2) >= decoding->limits.longest_side)
        jpeg->scale_denom *= 2;
    bool inks = jpeg->out_color_space == JCS_CMYK;
    jpeg->out_color_space = inks ? JCS_CMYK : JCS_EXT_BGRA;
    jpeg_start_decompress(jpeg);

    int width = (int)jpeg->output_width;
    decoding_begin(decoding, width, (int)jpeg->output_height);
    for (int y = 0; y < (int)jpeg->output_height; y++) {
        jpeg_read_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)decoding->row}, 1);
        if (inks)
            convert_cmyk(decoding->row, width);
        shrinker_add(&decoding->shrinker, decoding->row, width, 0, 1, y);
    }
    return true;
}

static bool read_guarded(struct reader *reader)
{
    if (setjmp(reader->escape))
        return false;
    jpeg_create_decompress(&reader->jpeg);
    reader->jpeg.progress = &reader->progress;
    return read_picture(&reader->jpeg, reader->decoding);
}

bool decode_jpeg(struct decoding *decoding)
{
    struct reader reader = {.decoding = decoding, .progress.progress_monitor = on_progress};
    reader.jpeg.err = jpeg_std_error(&reader.errors);
    reader.jpeg.client_data = &reader;
    reader.errors.error_exit = on_error;
    reader.errors.emit_message = on_message;
    bool decoded = read_guarded(&reader);
    jpeg_destroy_decompress(&reader.jpeg);
    return decoded;
}
