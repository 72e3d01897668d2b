/* The operator's picture, or a built-in one. It never changes once made, so any thread may hold it.
 */
#pragma once

#include "base/buffer.h"
#include "base/colour.h"
#include "base/embed.h"
#include "base/message.h"
#include "gfx/image.h"

enum picture_kind { PICTURE_PIXELS, PICTURE_WEBP, PICTURE_DRAWING, PICTURE_WORDS };

struct picture {
    enum picture_kind kind;
    struct image image;   /* of PICTURE_PIXELS; of a packed one, only `opaque` */
    struct embedded file; /* of the others, which are decoded at the size that they are drawn */
    struct point size;
    argb plate;        /* what it shows best on, where it is transparent */
    uint64_t identity; /* equal for equal pictures */
    char *words;       /* of PICTURE_WORDS, which only a card can draw; else NULL */
    char *packed;      /* the memory of `file`, unless that is built in */
    /* For speech: a string's key if it is built in, else its file's name or its words. */
    char *name;
    bool is_builtin;
};

/* As a message, or an argument of one. */
#define PICTURE_NAME(picture) MESSAGE((picture)->is_builtin ? (picture)->name : "", (picture)->name)

/* Takes over the image. */
struct picture *picture_create(struct image image, const char *path);
struct picture *picture_create_builtin(struct embedded file, const char *path);
/* Its size is only the shape of card that suits the words. */
struct picture *picture_create_words(const char *words);
/* Puts a WebP file of its pixels in their place, and takes that over. Only while nothing else holds
 * the picture. */
void picture_pack(struct picture *picture, struct buffer webp);
/* Both take NULL. */
struct picture *picture_hold(struct picture *picture);
void picture_release(struct picture *picture);

/* The largest rectangle of the picture's shape inside `room`, and the smallest around it. */
struct rect picture_fit(const struct picture *picture, struct rect room);
struct rect picture_cover(const struct picture *picture, struct rect room);
