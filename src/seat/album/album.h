/* What the dialogs `album` and `passport` keep between touches. */
#pragma once

#include "seat/album/book.h"
#include "seat/journey/journey.h"

struct album {
    struct book book;
    struct passport_code code; /* a copy, since a dialog is still leaving when the visit ends */
    msec nods_at;              /* the passport was touched */
    bool returns_to_card;
};

/* At the visit's newest sticker, or else where its first will go. */
void album_open(struct album *album, const struct journey *journey, const struct context *context);

struct code_entry {
    struct passport_code code;
    int count;                    /* of its parts that have been chosen */
    struct rect keys[CODE_PARTS]; /* that each flies from */
    msec chosen_at[CODE_PARTS];
    msec turned_at; /* from the animals to the pictures, or back */
    msec missed_at; /* when `code` proved to be nobody's; LONG_AGO once it has been changed */
};
