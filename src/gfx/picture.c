#include "gfx/picture.h"

#include "base/hash.h"
#include "base/phrase.h"
#include "gfx/drawing.h"

#include <glib.h>
#include <string.h>
#include <webp/decode.h>

/* Less contrast than this cannot be made out. */
#define FAINT 1.6f

static int alpha_at(const struct image *image, int x, int y)
{
    return (int)(image_row(image,
                           clamp_int(y, 0, image->height - 1))[clamp_int(x, 0, image->width - 1)] >>
                 24);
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
                if (colour_contrast(BLACK | colour_unpremultiplied(image_row(image, y)[x]),
                                    plates[i]) < FAINT)
                    lost[i] += rise;
        }
    }
    int best = 0;
    for (int i = 1; i < COUNT(plates); i++)
        if (lost[i] + outline / 10 < lost[best])
            best = i;
    return plates[best];
}

/* Without its folder and its ending. */
static char *base_name(const char *path)
{
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    const char *ending = strrchr(name, '.');
    return g_utf8_make_valid(name, ending && ending > name ? ending - name : -1);
}

struct picture *picture_create(struct image image, const char *path)
{
    struct picture *picture = g_atomic_rc_box_new(struct picture);
    *picture = (struct picture){PICTURE_PIXELS,
                                image,
                                .size = {(float)image.width, (float)image.height},
                                choose_plate(&image),
                                .identity = image.version,
                                .name = g_strdelimit(base_name(path), "_-", ' ')};
    return picture;
}

struct picture *picture_create_builtin(struct embedded file, const char *path)
{
    g_autofree char *name = base_name(path);
    int width;
    int height;
    bool is_webp = WebPGetInfo((const uint8_t *)file.bytes, embedded_size(file), &width, &height);
    struct picture *picture = g_atomic_rc_box_new(struct picture);
    *picture = (struct picture){
        is_webp ? PICTURE_WEBP : PICTURE_DRAWING,
        .file = file,
        is_webp ? point_at((float)width, (float)height) : drawing_size(file),
        WHITE,
        .identity = ~(uint64_t)(uintptr_t)file.bytes,
        .name = g_ascii_strdown(phrase_format("name.%s", g_strdelimit(name, "-", '_')).text, -1),
        .is_builtin = true};
    return picture;
}

struct picture *picture_create_words(const char *words)
{
    enum { LONGEST_SQUARE = 4 };
    float width = g_utf8_strlen(words, -1) > LONGEST_SQUARE ? 1.5f : 1;
    struct picture *picture = g_atomic_rc_box_new(struct picture);
    *picture = (struct picture){PICTURE_WORDS,
                                .image.opaque = true,
                                .size = {width, 1},
                                WHITE,
                                hash_bytes(0, words, strlen(words)),
                                .words = g_strdup(words),
                                .name = g_strdup(words)};
    return picture;
}

void picture_pack(struct picture *picture, struct buffer webp)
{
    bool is_opaque = picture->image.opaque;
    image_free(&picture->image);
    picture->kind = PICTURE_WEBP;
    picture->image.opaque = is_opaque;
    picture->packed = g_realloc(webp.data, (size_t)webp.length);
    picture->file = (struct embedded){picture->packed, picture->packed + webp.length};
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

static void clear(void *box)
{
    struct picture *picture = box;
    image_free(&picture->image);
    g_free(picture->words);
    g_free(picture->name);
    g_free(picture->packed);
}

void picture_release(struct picture *picture)
{
    if (picture)
        g_atomic_rc_box_release_full(picture, clear);
}
