/* The browser in the decoder's place. It reads other formats than the kiosk, and shows a file that
 * is cut short, so the file's own marks decide what is accepted. */
#include "base/alloc.h"
#include "base/colour.h"
#include "content/decoder_protocol.h"
#include "platform/web/host.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_CHECKED_SIDE = 512, SMALL_SIDE = 128, FRAME_TIME = 33 };

struct web_film {
    struct film film;
    char *path;
    int width, height;
    msec length;
    bool has_played;
};

/* A placeholder stands for what only the kiosk can open. The page tests a JPEG for a cut itself. */
static bool can_show(const struct file_survey *survey, enum file_kind kind, bool is_open,
                     struct buffer *error)
{
    const struct file_format *format = survey->format;
    if (kind == FILE_FILM)
        return is_open || (format && format->is_rare) ||
               refuse_with(error, MESSAGE("fault.not_film"));
    if (!format)
        return refuse_with(error, MESSAGE("fault.not_picture"));
    bool is_cut = survey->lacks_end_mark && strcmp(format->mark, "\x89PNG") == 0;
    return ((is_open || format->is_rare) && !is_cut) ||
           refuse_with(error, MESSAGE("fault.damaged"));
}

/* `size` gets the picture's own, if the browser can open it. */
static enum decode_result measure(const char *path, enum file_kind kind, int size[2],
                                  struct buffer *error)
{
    struct file_survey survey;
    FILE *file = media_file_open(path, kind, &survey, error);
    if (!file)
        return DECODE_FAILED;
    fclose(file);
    if (!can_show(&survey, kind, host_measure_picture(path, size), error))
        return DECODE_REFUSED;
    if (kind == FILE_FILM)
        return film_is_in_limits(size[0], size[1], host_film_length(path), error) ? DECODE_DONE
                                                                                  : DECODE_REFUSED;
    if ((int64_t)size[0] * size[1] <= (int64_t)MOST_MEGAPIXELS * 1000000 ||
        strcmp(survey.format->mark, "<svg") == 0)
        return DECODE_DONE;
    refuse_with(error, MESSAGE("fault.many_pixels", size[0], size[1], MOST_MEGAPIXELS));
    return DECODE_REFUSED;
}

static uint8_t *alloc_pixels(const struct image *image)
{
    return alloc_array((size_t)image->width * (size_t)image->height, 4);
}

/* Frees `pixels`, which are the browser's. */
static void use_pixels(uint8_t *pixels, struct image *image)
{
    const uint8_t *in = pixels;
    image->opaque = true;
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++, in += 4) {
            argb colour = (argb)in[3] << 24 | (argb)in[0] << 16 | (argb)in[1] << 8 | in[2];
            image_row(image, y)[x] = in[3] == 255 ? colour : colour_premultiplied(colour);
            image->opaque &= in[3] == 255;
        }
    }
    free(pixels);
}

static enum decode_result read_kind(const char *path, enum file_kind kind, struct picture_box box,
                                    struct image *image, struct buffer *error)
{
    int size[2] = {4, 3}; /* of a placeholder */
    enum decode_result result = measure(path, kind, size, error);
    if (result != DECODE_DONE)
        return result;
    float width = (float)max_int(size[0], 1);
    float height = (float)max_int(size[1], 1);
    float factor = min_float((float)box.width / width, (float)box.height / height);
    image_reset(image, box.cover ? box.width : clamp_int(round_int(width * factor), 1, box.width),
                box.cover ? box.height : clamp_int(round_int(height * factor), 1, box.height));
    uint8_t *pixels = alloc_pixels(image);
    host_draw_picture(path, image->width, image->height, box.cover, pixels);
    use_pixels(pixels, image);
    return DECODE_DONE;
}

static enum decode_result read_picture(const char *path, struct picture_box box,
                                       const atomic_bool *abandoned, struct image *image,
                                       struct buffer *error)
{
    (void)abandoned;
    return read_kind(path, FILE_PICTURE, box, image, error);
}

/* The browser plays in real time, so the frame that it has now stands for the one that is asked
 * for.
 */
static enum decode_result read_frame(struct film *base, msec *time, struct image *image,
                                     struct buffer *error)
{
    (void)error;
    struct web_film *film = (struct web_film *)base;
    *time = (*time / FRAME_TIME + 1) * FRAME_TIME;
    if (*time >= film->length) {
        *time = NEVER;
        return DECODE_DONE;
    }
    film->has_played = true;
    image_reset(image, film->width, film->height);
    uint8_t *pixels = alloc_pixels(image);
    host_draw_film(film->path, (int)*time, film->width, film->height, pixels);
    use_pixels(pixels, image);
    return DECODE_DONE;
}

static void close_film(struct film *base)
{
    struct web_film *film = (struct web_film *)base;
    if (film->has_played)
        host_rewind_film();
    free(film->path);
    free(film);
}

static enum decode_result open_slide(const char *path, int page, struct picture_box box,
                                     const atomic_bool *abandoned, struct opened_slide *slide,
                                     struct buffer *error)
{
    (void)page, (void)abandoned;
    enum file_kind kind = file_kind_of(path, FILE_SLIDE);
    enum decode_result result =
        read_kind(path, kind ? kind : FILE_PICTURE, box, &slide->image, error);
    slide->length = result == DECODE_DONE && kind == FILE_FILM ? host_film_length(path) : 0;
    if (slide->length > 0) {
        struct web_film *film = NEW(struct web_film);
        *film = (struct web_film){{read_frame, close_film},
                                  alloc_string(path),
                                  slide->image.width,
                                  slide->image.height,
                                  .length = slide->length};
        slide->film = &film->film;
    }
    return result;
}

static struct picture_box small_box(struct picture_box box)
{
    if (box.cover || max_int(box.width, box.height) <= LARGEST_CHECKED_SIDE)
        return box;
    return (struct picture_box){min_int(box.width, SMALL_SIDE), min_int(box.height, SMALL_SIDE),
                                false};
}

static enum decode_result read_small_picture(const char *path, struct picture_box box,
                                             const atomic_bool *abandoned, struct image *image,
                                             struct buffer *error)
{
    return read_picture(path, small_box(box), abandoned, image, error);
}

static enum decode_result open_small_slide(const char *path, int page, struct picture_box box,
                                           const atomic_bool *abandoned, struct opened_slide *slide,
                                           struct buffer *error)
{
    return open_slide(path, page, small_box(box), abandoned, slide, error);
}

/* The kiosk plays all that a browser does. */
static bool can_play(const char *path, struct buffer *error)
{
    struct file_survey survey;
    FILE *file = media_file_open(path, FILE_MUSIC, &survey, error);
    if (!file)
        return false;
    fclose(file);
    return (survey.format && survey.format->is_rare) || host_open_music(path, false) ||
           refuse_with(error, MESSAGE("fault.unplayable"));
}

const struct decoder web_decoder = {read_picture, open_slide, .can_play = can_play};
const struct decoder quick_web_decoder = {read_small_picture, open_small_slide,
                                          .can_play = can_play};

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
