#include "platform/decoder_process.h"

#include "base/alloc.h"
#include "base/colour.h"
#include "base/phrase.h"
#include "config/setting.h"
#include "platform/decoder_child.h"
#include "platform/sound/recording.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <webp/encode.h>

enum { NO_PAGE = -1, FILM_PIPE_SIZE = 1 << 20 };

struct process_film {
    struct film film;
    struct decoder_child child;
    struct picture_box box;
};

static bool is_opaque(const struct image *image)
{
    uint32_t common = UINT32_MAX;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            common &= image_row(image, y)[x];
    return common >> 24 == 255;
}

static enum decode_result read_page(const char *path, int page, struct picture_box box,
                                    const atomic_bool *abandoned, struct opened_slide *slide,
                                    struct buffer *error)
{
    struct decoder_child child = {.abandoned = abandoned};
    FILE *file = media_file_open(path, page == NO_PAGE ? FILE_PICTURE : FILE_PDF, NULL, error);
    if (!file || !decoder_child_start(
                     &child,
                     WORDS(DECODER_NAME, phrase_format("%d", box.width).text,
                           phrase_format("%d", box.height).text, box.cover ? "cover" : "fit",
                           page == NO_PAGE ? NULL : phrase_format("%d", page).text),
                     file, error))
        return DECODE_FAILED;
    struct decoded_header header = {0};
    enum decode_result result = decoder_child_read_header(&child, &header, error);
    if (result == DECODE_DONE)
        result = decoder_child_read_rows(&child, &header, box, &slide->image, error);
    decoder_child_stop(&child);
    slide->image.opaque = is_opaque(&slide->image);
    slide->pages = header.pages;
    return result;
}

static enum decode_result read_picture(const char *path, struct picture_box box,
                                       const atomic_bool *abandoned, struct image *image,
                                       struct buffer *error)
{
    struct opened_slide opened = {.pages = 0};
    enum decode_result result = read_page(path, NO_PAGE, box, abandoned, &opened, error);
    *image = opened.image;
    return result;
}

static enum decode_result receive_frame(struct process_film *film, struct decoded_header *header,
                                        struct image *image, struct buffer *error)
{
    enum decode_result result = decoder_child_read_header(&film->child, header, error);
    if (result == DECODE_DONE && header->kind != DECODED_END)
        result = decoder_child_read_rows(&film->child, header, film->box, image, error);
    image->opaque = true;
    return result;
}

static enum decode_result read_frame(struct film *base, msec *time, struct image *image,
                                     struct buffer *error)
{
    struct process_film *film = (struct process_film *)base;
    struct decoded_header header = {0};
    eventfd_write(film->child.requests, (eventfd_t)*time);
    enum decode_result result = receive_frame(film, &header, image, error);
    *time = header.kind == DECODED_END ? NEVER : header.time;
    return result;
}

static void close_film(struct film *base)
{
    decoder_child_stop(&((struct process_film *)base)->child);
    free(base);
}

static enum decode_result open_film(const char *path, struct picture_box box,
                                    const atomic_bool *abandoned, struct opened_slide *slide,
                                    struct buffer *error)
{
    struct decoder_child child = {.abandoned = abandoned};
    FILE *file = media_file_open(path, FILE_FILM, NULL, error);
    if (!file ||
        !decoder_child_start(&child,
                             WORDS(AV_DECODER_NAME, "film", phrase_format("%d", box.width).text,
                                   phrase_format("%d", box.height).text),
                             file, error))
        return DECODE_FAILED;
    fcntl(child.output, F_SETPIPE_SZ, FILM_PIPE_SIZE);
    struct process_film *film = NEW(struct process_film);
    *film = (struct process_film){{read_frame, close_film}, child, box};
    struct decoded_header header = {0};
    enum decode_result result = receive_frame(film, &header, &slide->image, error);
    slide->film = &film->film;
    slide->length = header.length;
    return result;
}

static enum decode_result open_slide(const char *path, int page, struct picture_box box,
                                     const atomic_bool *abandoned, struct opened_slide *slide,
                                     struct buffer *error)
{
    enum file_kind kind = file_kind_of(path, FILE_SLIDE);
    return kind == FILE_FILM
               ? open_film(path, box, abandoned, slide, error)
               : read_page(path, kind == FILE_PDF ? page : NO_PAGE, box, abandoned, slide, error);
}

static bool can_play(const char *path, struct buffer *error)
{
    struct recording recording;
    bool opened = recording_open(&recording, path, error);
    recording_close(&recording);
    return opened;
}

/* The daemon does this itself, so that the only files that it unpacks are its own. */
static bool pack(const struct image *image, int size, struct buffer *webp)
{
    static const float qualities[] = {88, 70, 40, 10};
    argb *colours = alloc_array((size_t)image->width * (size_t)image->height, sizeof(argb));
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            colours[y * image->width + x] = colour_unpremultiplied(image_row(image, y)[x]);
    for (int i = 0; i < COUNT(qualities) && (i == 0 || webp->length > size); i++) {
        uint8_t *bytes = NULL;
        size_t length = WebPEncodeBGRA((const uint8_t *)colours, image->width, image->height,
                                       4 * image->width, qualities[i], &bytes);
        buffer_truncate(webp, 0);
        if (length > 0)
            buffer_append(webp, bytes, length);
        WebPFree(bytes);
    }
    free(colours);
    return webp->length > 0;
}

const struct decoder process_decoder = {read_picture, open_slide, can_play, pack};
