#include "seat/album/album.h"

static void list_pages(struct book *book, const struct context *context)
{
    const struct choice_list *games = &context->options->games;
    for (int set = 0; set < GIFT_SETS && set_places(context->theme, set); set++)
        book->sets[book->page_count++] = set;
    for (int i = 0; i < games->count && context->options->journey; i++)
        if (set_places(context->theme, prize_set(games->items[i])))
            book->sets[book->page_count++] = prize_set(games->items[i]);
}

void album_open(struct album *album, const struct journey *journey, const struct context *context)
{
    struct book *book = &album->book;
    *book = (struct book){
        .newest = journey->newest_sticker, .opened_at = context->now, .turned_at = LONG_AGO};
    album->nods_at = LONG_AGO;
    book_forget_touches(book);
    list_pages(book, context);
    int sticker =
        book->newest != NO_STICKER ? book->newest : journey_next_sticker(journey, context->theme);
    for (int page = 0; page < book->page_count; page++)
        if (book->sets[page] == sticker / SET_SIZE)
            book->page = book->last_page = page;
}
