/* puzzle-kiosk-decoder, as content/decoder_protocol.h describes it. Only this program has libvips.
 */
#include "base/colour.h"
#include "base/util.h"
#include "platform/decoder/process.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sysexits.h>
#include <unistd.h>
#include <vips/vips.h>

#include <vips/vector.h>

/* It runs once and exits, so nothing here is freed. */

struct request {
    char *bytes;
    size_t size;
    int width, height;
    bool cover;
    int page; /* of a PDF; -1 for a picture */
};

static void set_up_vips(const char *program, const struct request *request)
{
    static const char *const loaders[] = {"Jpeg", "Png", "Heif", "Webp", "Svg", "Nsgif", "Tiff"};
    if (VIPS_INIT(program))
        _exit(EX_SOFTWARE);
    /* The kiosk needs the other processors, and its sandbox forbids compiling at run time. */
    vips_concurrency_set(1);
    vips_vector_set_enabled(false);
    vips_operation_block_set("VipsForeignLoad", true);
    if (request->page >= 0) {
        vips_operation_block_set("VipsForeignLoadPdf", false);
        return;
    }
    for (int i = 0; i < COUNT(loaders); i++)
        vips_operation_block_set(g_strconcat("VipsForeignLoad", loaders[i], NULL), false);
    /* ImageMagick reads BMP, and much else that it must not be given. */
    if (request->size > 10 && memcmp(request->bytes, "BM", 2) == 0) {
        vips_operation_block_set("VipsForeignLoadMagick", false);
        vips_operation_block_set("VipsForeignLoadMagick7", false);
    }
}

/* Photos of iOS 18 hold a tone map, and libheif before 1.18 refuses the whole file if a matte, a
 * depth map or the EXIF data refers to that. */
static bool failed_for_tone_map(const struct request *request)
{
    const char *error = vips_error_buffer();
    return memmem(request->bytes, request->size, "tmap", 4) &&
           (strstr(error, "Too many auxiliary image references") ||
            strstr(error, "Metadata not correctly assigned") ||
            strstr(error, "Non-existing item ID referenced"));
}

static VipsImage *read_header(const struct request *request)
{
    const char *loader = vips_foreign_find_load_buffer(request->bytes, request->size);
    VipsImage *header = vips_image_new_from_buffer(request->bytes, request->size, "", NULL);
    if (!loader || (!header && strstr(vips_error_buffer(), "blocked")))
        give_up(MESSAGE("fault.not_picture"));
    if (!header && failed_for_tone_map(request))
        give_up(MESSAGE("fault.new_heic"));
    if (!header)
        give_up(MESSAGE("fault.damaged"));
    if ((int64_t)header->Xsize * header->Ysize > (int64_t)MOST_MEGAPIXELS * 1000000 &&
        !strstr(loader, "Svg"))
        give_up(MESSAGE("fault.many_pixels", header->Xsize, header->Ysize, MOST_MEGAPIXELS));
    return header;
}

/* Returns 0 or -1, as libvips does. */
static int shrink(const struct request *request, bool has_profile, VipsFailOn fail_on,
                  VipsImage **scaled)
{
    const char *options = fail_on == VIPS_FAIL_ON_WARNING ? "fail_on=warning" : "fail_on=truncated";
    VipsInteresting crop = request->cover ? VIPS_INTERESTING_CENTRE : VIPS_INTERESTING_NONE;
    /* Given a profile to convert to, libvips would shift the colours of a picture that has none. */
    const char *convert = has_profile ? "export_profile" : NULL;
    if (!strstr(vips_foreign_find_load_buffer(request->bytes, request->size), "Heif"))
        return vips_thumbnail_buffer(request->bytes, request->size, scaled, request->width,
                                     "height", request->height, "crop", crop, "option_string",
                                     options, "fail_on", fail_on, convert, "srgb", NULL);
    /* Given the file, libvips would prefer its thumbnail, which it cannot always read. */
    VipsImage *whole = vips_image_new_from_buffer(request->bytes, request->size, options, "access",
                                                  VIPS_ACCESS_SEQUENTIAL, NULL);
    return whole ? vips_thumbnail_image(whole, scaled, request->width, "height", request->height,
                                        "crop", crop, convert, "srgb", NULL)
                 : -1;
}

/* In memory, as 8-bit sRGB. NULL if the file is damaged. */
static VipsImage *scale(const struct request *request, bool has_profile, VipsFailOn fail_on)
{
    VipsImage *scaled;
    VipsImage *converted;
    if (shrink(request, has_profile, fail_on, &scaled) ||
        vips_colourspace(scaled, &converted, VIPS_INTERPRETATION_sRGB, NULL) ||
        vips_cast_uchar(converted, &converted, NULL))
        return NULL;
    return vips_image_copy_memory(converted);
}

/* libjpeg complains alike of a file that lacks its end marker and one that lacks half its picture.
 * With the marker added, it complains of the second alone. */
static VipsImage *scale_with_end_marker(struct request request, bool has_profile)
{
    if (request.size < 2 || memcmp(request.bytes, "\xff\xd8", 2) != 0)
        return NULL;
    GByteArray *file = g_byte_array_sized_new((guint)request.size + 2);
    g_byte_array_append(file, (guint8 *)request.bytes, (guint)request.size);
    g_byte_array_append(file, (const guint8 *)"\xff\xd9", 2);
    request.bytes = (char *)file->data;
    request.size = file->len;
    return scale(&request, has_profile, VIPS_FAIL_ON_WARNING);
}

/* libvips ignores a PNG file's gamma. Returns 0 unless the file has one that is not sRGB's. */
static double png_gamma(const struct request *request)
{
    const char *bytes = request->bytes;
    bool is_png = request->size > 8 && memcmp(bytes, "\x89PNG", 4) == 0;
    const char *pixels = is_png ? memmem(bytes, request->size, "IDAT", 4) : NULL;
    size_t size = pixels ? (size_t)(pixels - bytes) : 0;
    const char *chunk = memmem(bytes, size, "\0\0\0\4gAMA", 8);
    if (!chunk || memmem(bytes, size, "\0\0\0\1sRGB", 8))
        return 0;
    uint32_t stored;
    memcpy(&stored, chunk + 8, sizeof(stored));
    double gamma = GUINT32_FROM_BE(stored) / 100000.0;
    return fabs(gamma - 1 / 2.2) > 0.02 ? gamma : 0;
}

static void write_pixels(VipsImage *image, const struct request *request, double gamma, int pages)
{
    uint32_t levels[256];
    for (int i = 0; i < 256; i++)
        levels[i] =
            gamma > 0 ? (uint32_t)lround(255 * pow(i / 255.0, 1 / (2.2 * gamma))) : (uint32_t)i;
    struct decoded_header header = {DECODED_DATA, min_int(image->Xsize, request->width),
                                    min_int(image->Ysize, request->height), .pages = pages};
    fwrite(&header, sizeof(header), 1, stdout);
    for (int y = 0; y < header.height; y++) {
        const VipsPel *in = VIPS_IMAGE_ADDR(image, 0, y);
        for (int x = 0; x < header.width; x++, in += image->Bands) {
            uint32_t alpha = image->Bands > 3 ? in[3] : 255;
            uint32_t pixel = colour_premultiplied(alpha << 24 | levels[in[0]] << 16 |
                                                  levels[in[1]] << 8 | levels[in[2]]);
            fwrite_unlocked(&pixel, sizeof(pixel), 1, stdout);
        }
    }
}

static void send_picture(const struct request *request)
{
    VipsImage *header = read_header(request);
    bool has_profile = vips_image_get_typeof(header, VIPS_META_ICC_NAME) != 0;
    VipsImage *image = scale(request, has_profile, VIPS_FAIL_ON_TRUNCATED);
    if (!image)
        image = scale_with_end_marker(*request, has_profile);
    if (!image && strcasestr(vips_error_buffer(), "memory"))
        give_up(MESSAGE("fault.no_memory"));
    if (!image || image->Bands < 3)
        give_up(MESSAGE("fault.damaged"));
    write_pixels(image, request, has_profile ? 0 : png_gamma(request), 0);
}

/* Poppler draws the page at the size that it shows, so that its text is sharp. */
static void send_page(const struct request *request)
{
    VipsImage *page;
    if (vips_pdfload_buffer(request->bytes, request->size, &page, "page", request->page, NULL))
        give_up(MESSAGE(strcasestr(vips_error_buffer(), "encrypted") ? "fault.password"
                                                                     : "fault.damaged"));
    int pages = vips_image_get_n_pages(page);
    double factor =
        fmin((double)request->width / page->Xsize, (double)request->height / page->Ysize);
    if (vips_pdfload_buffer(request->bytes, request->size, &page, "page", request->page, "scale",
                            factor, NULL) ||
        !(page = vips_image_copy_memory(page)))
        give_up(MESSAGE("fault.damaged_or_large"));
    write_pixels(page, request, 0, pages);
}

int main(int argc, char **argv)
{
    GMappedFile *file =
        argc == 4 || argc == 5 ? g_mapped_file_new_from_fd(STDIN_FILENO, false, NULL) : NULL;
    if (!file) {
        fputs(DECODER_NAME " opens pictures for puzzle-kiosk, which runs it by itself.\n", stderr);
        return EX_USAGE;
    }
    struct request request = {
        g_mapped_file_get_contents(file), g_mapped_file_get_length(file),
        (int)strtol(argv[1], NULL, 10),   (int)strtol(argv[2], NULL, 10),
        strcmp(argv[3], "cover") == 0,    argc == 5 ? (int)strtol(argv[4], NULL, 10) : -1};
    limit_self();
    set_up_vips(argv[0], &request);
    if (request.page >= 0)
        send_page(&request);
    else
        send_picture(&request);
    _exit(fflush(stdout) == 0 ? EXIT_SUCCESS : EX_IOERR);
}
