#include "gfx/picture.h"

#include "gfx/drawing.h"

#include <glib.h>
#include <webp/decode.h>

/* Less contrast than this cannot be made out. */
#define FAINT 1.6f

static int alpha_at(const struct image *image, int x, int y)
{
    return (int)(image_row(image,
                           clamp_int(y, 0, image->height - 1))[clamp_int(x, 0, image->width - 1)] >>
                 24);
}

static argb unpremultiplied(uint32_t pixel)
{
    uint32_t alpha = pixel >> 24;
    argb colour = BLACK;
    for (int shift = 0; shift < 24; shift += 8)
        colour |= (pixel >> shift & 255) * 255 / alpha << shift;
    return colour;
}

/* Only the outline touches the plate, so white inside a dark line may stay on white. */
static argb choose_plate(const struct image *image)
{
    static const argb plates[] = {WHITE, RGB(0x2a2440), RGB(0x8d8a99)};
    int64_t outline = 0;
    int64_t lost[COUNT(plates)] = {0};
    for (int y = 0; y < image->height && !image->opaque; y++) {
        for (int x = 0; x < image->width; x++) {
            int rise = alpha_at(image, x, y) -
                       min_int(min_int(alpha_at(image, x - 1, y), alpha_at(image, x + 1, y)),
                               min_int(alpha_at(image, x, y - 1), alpha_at(image, x, y + 1)));
            if (rise < 16)
                continue;
            outline += rise;
            for (int i = 0; i < COUNT(plates); i++)
                if (colour_contrast(unpremultiplied(image_row(image, y)[x]), plates[i]) < FAINT)
                    lost[i] += rise;
        }
    }
    int best = 0;
    for (int i = 1; i < COUNT(plates); i++)
        if (lost[i] + outline / 10 < lost[best])
            best = i;
    return plates[best];
}

struct picture *picture_create(struct image image)
{
    struct picture *picture = g_atomic_rc_box_new(struct picture);
    *picture =
        (struct picture){PICTURE_PIXELS, image, .size = {(float)image.width, (float)image.height},
                         choose_plate(&image), image.version};
    return picture;
}

struct picture *picture_create_builtin(struct embedded file)
{
    int width;
    int height;
    bool is_webp = WebPGetInfo((const uint8_t *)file.bytes, embedded_size(file), &width, &height);
    struct picture *picture = g_atomic_rc_box_new(struct picture);
    *picture =
        (struct picture){is_webp ? PICTURE_WEBP : PICTURE_DRAWING, .file = file,
                         is_webp ? point_at((float)width, (float)height) : drawing_size(file),
                         WHITE, ~(uint64_t)(uintptr_t)file.bytes};
    return picture;
}

static struct rect scaled_around(const struct picture *picture, struct rect room, float scale)
{
    return rect_around(rect_centre(room), picture->size.x * scale, picture->size.y * scale);
}

struct rect picture_fit(const struct picture *picture, struct rect room)
{
    return scaled_around(picture, room,
                         min_float(room.w / picture->size.x, room.h / picture->size.y));
}

struct rect picture_cover(const struct picture *picture, struct rect room)
{
    return scaled_around(picture, room,
                         max_float(room.w / picture->size.x, room.h / picture->size.y));
}

struct picture *picture_hold(struct picture *picture)
{
    return picture ? g_atomic_rc_box_acquire(picture) : NULL;
}

static void clear(void *picture)
{
    image_free(&((struct picture *)picture)->image);
}

void picture_release(struct picture *picture)
{
    if (picture)
        g_atomic_rc_box_release_full(picture, clear);
}
