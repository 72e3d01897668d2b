/* The album as a book, with a set of stickers on each page, and pages that turn. */
#pragma once

#include "seat/album/stickers.h"

enum { FACING_PAGES = 2 };

/* It has its own copy of the progress, since it is still leaving when the visit ends. */
struct book {
    struct progress progress;
    int page_count;
    int sets[MOST_SETS]; /* of each page */
    int newest;          /* sticker, which sparkles; or NO_STICKER */
    bool shows_numbers;

    int page, last_page; /* one that is open now, and one that was before it was turned */
    msec opened_at, turned_at;
    msec touched_at[FACING_PAGES * SET_SIZE];

    /* book_arrange sets these. */
    int open_pages, columns;
    bool mirrored;
    struct rect cover, paper;
    float rim, cell;
};

void book_arrange(struct book *book, struct rect room, bool mirrored);
/* Where a sticker lies while its page is open. */
struct rect book_place(const struct book *book, int page, int place);
void book_draw(const struct book *book, struct scene *scene);

static inline void book_forget_touches(struct book *book)
{
    for (int i = 0; i < COUNT(book->touched_at); i++)
        book->touched_at[i] = LONG_AGO;
}

/* A spread is the pages that are open together. */
static inline int book_spread_of(const struct book *book, int page)
{
    return page / book->open_pages;
}

static inline int book_count_spreads(const struct book *book)
{
    return divide_up(book->page_count, book->open_pages);
}

/* Into `touched_at`. */
static inline int book_slot(const struct book *book, int page, int place)
{
    return page % book->open_pages * SET_SIZE + place;
}
