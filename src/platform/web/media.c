/* The browser in the decoder's place. It reads other formats than the kiosk, and shows a file that
 * is cut short, so the file's own marks decide what is accepted. */
#include "base/alloc.h"
#include "base/colour.h"
#include "base/file.h"
#include "content/decoder_protocol.h"
#include "platform/web/host.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_CHECKED_SIDE = 512, START_SIZE = 1024 };

struct format {
    int offset;
    const char *mark;
    bool may_be_unknown; /* to the browser */
    bool (*is_whole)(const struct buffer *file);
};

static bool is_whole_png(const struct buffer *file)
{
    return memmem(file->data, (size_t)file->length, "IEND", 4) != NULL;
}

/* The segments before the picture may hold a whole thumbnail. */
static bool is_whole_jpeg(const struct buffer *file)
{
    const uint8_t *bytes = (const uint8_t *)file->data;
    int at = 2;
    while (at + 4 <= file->length && bytes[at] == 0xff && bytes[at + 1] != 0xda)
        at += bytes[at + 1] == 0xff ? 1 : 2 + (bytes[at + 2] << 8 | bytes[at + 3]);
    return at < file->length && memmem(bytes + at, (size_t)(file->length - at), "\xff\xd9", 2);
}

static const struct format pictures[] = {
    {0, "\xff\xd8\xff", .is_whole = is_whole_jpeg},
    {0, "\x89PNG", .is_whole = is_whole_png},
    {0, .mark = "GIF8"},
    {8, .mark = "WEBP"},
    {0, .mark = "BM"},
    {-1, .mark = "<svg"},
    {4, "ftyphei", .may_be_unknown = true},
    {4, "ftypmif1", .may_be_unknown = true},
    {4, "ftypavif", .may_be_unknown = true},
    {0, "II*", .may_be_unknown = true},
    {0, "MM", .may_be_unknown = true},
    {0},
};

/* An MP3 starts with a tag, or else with a frame's eleven ones. */
static const struct format sounds[] = {
    {0, .mark = "ID3"},
    {0, .mark = "\xff\xfb"},
    {0, .mark = "\xff\xfa"},
    {0, .mark = "\xff\xf3"},
    {0, .mark = "\xff\xf2"},
    {0, .mark = "\xff\xe3"},
    {8, .mark = "WAVE"},
    {0, .mark = "OggS"},
    {0, .mark = "fLaC"},
    {8, "AIF", .may_be_unknown = true},
    {0},
};

/* An offset of -1 is anywhere near the start. */
static const struct format *format_of(const struct buffer *file, const struct format *formats)
{
    for (const struct format *format = formats; format->mark; format++) {
        int length = (int)strlen(format->mark);
        int start = max_int(format->offset, 0);
        int end = min_int(format->offset < 0 ? 64 * START_SIZE : start + length, file->length);
        if (end > start &&
            memmem(file->data + start, (size_t)(end - start), format->mark, (size_t)length))
            return format;
    }
    return NULL;
}

static bool measure(const char *path, const struct buffer *file, int size[2], struct buffer *error)
{
    const struct format *format = format_of(file, pictures);
    if (!format)
        return refuse_with(error, MESSAGE("fault.not_picture"));
    if ((format->is_whole && !format->is_whole(file)) ||
        (!host_measure_picture(path, size) && !format->may_be_unknown))
        return refuse_with(error, MESSAGE("fault.damaged"));
    if ((int64_t)size[0] * size[1] > (int64_t)MOST_MEGAPIXELS * 1000000 && format->offset >= 0)
        return refuse_with(error, MESSAGE("fault.many_pixels", size[0], size[1], MOST_MEGAPIXELS));
    return true;
}

static void draw(const char *path, bool cover, struct image *image)
{
    uint8_t *pixels = alloc_array((size_t)image->width * (size_t)image->height, 4);
    host_draw_picture(path, image->width, image->height, cover, pixels);
    const uint8_t *in = pixels;
    image->opaque = true;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++, in += 4) {
            image_row(image, y)[x] = colour_premultiplied((argb)in[3] << 24 | (argb)in[0] << 16 |
                                                          (argb)in[1] << 8 | in[2]);
            image->opaque &= in[3] == 255;
        }
    }
    free(pixels);
}

static enum decode_result read_picture(const char *path, struct picture_box box,
                                       const atomic_bool *abandoned, struct image *image,
                                       struct buffer *error)
{
    (void)abandoned;
    FILE *opened = picture_file_open(path, error);
    if (!opened)
        return DECODE_FAILED;
    fclose(opened);
    struct buffer file = {0};
    int size[2] = {4, 3}; /* of a placeholder */
    file_read(path, LARGEST_PICTURE_MEGABYTES << 20, &file);
    bool is_usable = measure(path, &file, size, error);
    buffer_free(&file);
    if (!is_usable)
        return DECODE_REFUSED;
    float width = (float)max_int(size[0], 1);
    float height = (float)max_int(size[1], 1);
    float factor = min_float((float)box.width / width, (float)box.height / height);
    image_reset(image, box.cover ? box.width : clamp_int(round_int(width * factor), 1, box.width),
                box.cover ? box.height : clamp_int(round_int(height * factor), 1, box.height));
    draw(path, box.cover, image);
    return DECODE_DONE;
}

static enum decode_result read_small_picture(const char *path, struct picture_box box,
                                             const atomic_bool *abandoned, struct image *image,
                                             struct buffer *error)
{
    if (!box.cover && max_int(box.width, box.height) > LARGEST_CHECKED_SIDE)
        box = (struct picture_box){min_int(box.width, 128), min_int(box.height, 128), false};
    return read_picture(path, box, abandoned, image, error);
}

static bool can_play(const char *path, struct buffer *error)
{
    FILE *file = file_open_regular(path, error);
    if (!file)
        return false;
    char start[START_SIZE];
    int length = (int)fread(start, 1, sizeof(start), file);
    fclose(file);
    const struct format *format = format_of(&(struct buffer){start, .length = length}, sounds);
    return (format && (format->may_be_unknown || host_open_music(path, false))) ||
           refuse_with(error, MESSAGE("fault.unplayable"));
}

const struct decoder web_decoder = {read_picture, can_play};
const struct decoder quick_web_decoder = {read_small_picture, can_play};

static void read_music(struct music *music, float *samples, int count)
{
    (void)music;
    host_read_music(samples, count);
}

struct music *web_music(const char *path)
{
    static struct music music = {read_music};
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) && host_open_music(path, true) ? &music : NULL;
}
