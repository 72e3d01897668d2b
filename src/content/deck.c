#include "content/deck.h"

#include <glib.h>
#include <stdlib.h>

struct deck *deck_create(void)
{
    return g_atomic_rc_box_new0(struct deck);
}

struct deck *deck_hold(struct deck *deck)
{
    return deck ? g_atomic_rc_box_acquire(deck) : NULL;
}

static void clear(void *box)
{
    struct deck *deck = box;
    for (int i = 0; i < deck->count; i++) {
        picture_release(deck->pairs[i].pictures[0]);
        picture_release(deck->pairs[i].pictures[1]);
        captions_free(&deck->pairs[i].captions);
    }
    picture_release(deck->back);
    free(deck->file);
}

void deck_release(struct deck *deck)
{
    if (deck)
        g_atomic_rc_box_release_full(deck, clear);
}

enum photo_shape deck_shape(const struct deck *deck)
{
    int upright = 0;
    int lying = 0;
    for (int i = 0; i < deck->count; i++) {
        struct point size = deck->pairs[i].pictures[0]->size;
        upright += size.y * 10 > size.x * 11;
        lying += size.x * 10 > size.y * 11;
    }
    /* Two in three decide. */
    return upright * 3 > deck->count * 2 ? SHAPES_UPRIGHT
           : lying * 3 > deck->count * 2 ? SHAPES_LYING
                                         : SHAPES_MIXED;
}

bool deck_has_unlike_pairs(const struct deck *deck)
{
    for (int i = 0; i < deck->count; i++)
        if (deck->pairs[i].pictures[1])
            return true;
    return false;
}

int deck_longest_caption(const struct deck *deck)
{
    int longest = 0;
    for (int i = 0; i < deck->count; i++)
        longest = max_int(longest, captions_longest(&deck->pairs[i].captions));
    return longest;
}

void deck_check_captions(const struct deck *deck, const struct language_list *languages,
                         struct typesetter *type, struct faults *faults)
{
    for (int i = 0; i < deck->count; i++)
        captions_check(&deck->pairs[i].captions, deck->file, languages, type, faults);
}
