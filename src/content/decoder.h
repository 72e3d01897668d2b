/* Opens the operator's pictures, films and music. That takes other processes, or a browser, so the
 * platform provides it. It blocks, so it belongs in a job. */
#pragma once

#include "base/message.h"
#include "base/time.h"
#include "content/file_formats.h"
#include "gfx/image.h"

#include <stdatomic.h>

/* The size to scale a picture to, up or down. */
struct picture_box {
    int width, height;
    bool cover; /* crop it to fill the box, rather than fit it inside */
};

enum decode_result {
    DECODE_DONE,
    DECODE_REFUSED, /* the file is at fault */
    DECODE_FAILED,  /* another try might work, or costs nothing */
};

struct film {
    /* Gives the first frame from `*time` on, or an earlier one if it cannot keep up, and sets
     * `*time` to that frame's. At the end that is NEVER. */
    enum decode_result (*read_frame)(struct film *film, msec *time, struct image *image,
                                     struct buffer *error);
    void (*close)(struct film *film);
};

/* Starts as {0}. The caller frees the image and closes the film, also after a failure. */
struct opened_slide {
    struct image image; /* of a film, its first frame, which may be smaller than the box */
    int pages;          /* of a PDF */
    struct film *film;
    msec length;
};

/* Each gives the cause of a failure in `error`. */
struct decoder {
    /* Gives the picture upright and in sRGB. Stops soon after `*abandoned`. */
    enum decode_result (*read_picture)(const char *path, struct picture_box box,
                                       const atomic_bool *abandoned, struct image *image,
                                       struct buffer *error);
    /* The same for a picture, a page of a PDF, from 0, or a film, which keeps `abandoned`. */
    enum decode_result (*open_slide)(const char *path, int page, struct picture_box box,
                                     const atomic_bool *abandoned, struct opened_slide *slide,
                                     struct buffer *error);
    bool (*can_play)(const char *path, struct buffer *error);
    /* Optional. Appends the image as a WebP file, of at most `size` bytes if it can. */
    bool (*pack)(const struct image *image, int size, struct buffer *webp);
};

/* Refuses every file. */
extern const struct decoder no_decoder;

/* For decoders. Refuses a file that is empty, too large or plainly cut. `survey` is optional. */
FILE *media_file_open(const char *path, enum file_kind kind, struct file_survey *survey,
                      struct buffer *error);
/* Whether it is a picture whose marks show that it is whole, so that it will most likely open. */
bool picture_looks_whole(const char *path);
