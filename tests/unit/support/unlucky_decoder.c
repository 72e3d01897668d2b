#include "unit/support/unlucky_decoder.h"

#include "base/alloc.h"
#include "base/colour.h"
#include "unit/support/test.h"

/* Every fifth slide or theme picture fails. */
static enum decode_result make_picture(const char *path, struct picture_box box,
                                       const atomic_bool *abandoned, struct image *image,
                                       struct buffer *error)
{
    static int count;
    (void)abandoned;
    if (!strstr(path, "voucher") && ++count % 5 == 0) {
        refuse(error, "%s is unlucky", path);
        return DECODE_FAILED;
    }
    image_reset(image, box.width, max_int(box.height / 2, 1));
    for (int x = 0; x < image->width; x++)
        image_row(image, x % image->height)[x] = RGB(count * 977 % 0xffffff);
    image_changed(image);
    return DECODE_DONE;
}

struct fake_film {
    struct film film;
    struct picture_box box;
};

enum { FILM_LENGTH = 1500 };

static enum decode_result make_frame(struct film *film, msec *time, struct image *image,
                                     struct buffer *error)
{
    if (*time < FILM_LENGTH)
        return make_picture("frame", ((struct fake_film *)film)->box, NULL, image, error);
    *time = NEVER;
    return DECODE_DONE;
}

static void close_film(struct film *film)
{
    free(film);
}

/* By turns a picture, a PDF of two pages, and a film, of which any frame may fail. */
static enum decode_result make_slide(const char *path, int page, struct picture_box box,
                                     const atomic_bool *abandoned, struct opened_slide *slide,
                                     struct buffer *error)
{
    static int count;
    int kind = page > 0 ? 1 : count++ % 3;
    slide->pages = kind == 1 ? 2 : 0;
    if (kind == 2) {
        struct fake_film *film = NEW(struct fake_film);
        *film = (struct fake_film){{make_frame, close_film}, box};
        slide->film = &film->film;
        slide->length = FILM_LENGTH;
    }
    return make_picture(path, box, abandoned, &slide->image, error);
}

static bool plays(const char *path, struct buffer *error)
{
    (void)path, (void)error;
    return true;
}

const struct decoder unlucky_decoder = {make_picture, make_slide, plays};
