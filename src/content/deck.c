#include "content/deck.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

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

static bool share_a_text(const struct deck_pair *a, const struct deck_pair *b)
{
    for (int i = 0; i < 4; i++) {
        const struct picture *one = a->pictures[i / 2];
        const struct picture *other = b->pictures[i % 2];
        if (one && other && one->words && other->words && strcmp(one->words, other->words) == 0)
            return true;
    }
    return false;
}

void deck_add(struct deck *deck, struct deck_pair pair)
{
    struct deck_pair *added = &deck->pairs[deck->count];
    *added = pair;
    added->group = deck->count++;
    deck->group_count++;
    deck->longest_caption = max_int(deck->longest_caption, captions_longest(&pair.captions));
    for (const struct deck_pair *other = deck->pairs; other < added; other++) {
        if (other->group == added->group || !share_a_text(other, added))
            continue;
        int kept = min_int(other->group, added->group);
        int merged = max_int(other->group, added->group);
        for (struct deck_pair *member = deck->pairs; member <= added; member++)
            member->group = member->group == merged ? kept : member->group;
        deck->group_count--;
    }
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
    return deck->longest_caption;
}

void deck_check_captions(const struct deck *deck, const struct language_list *languages,
                         struct typesetter *type, struct faults *faults)
{
    struct faults found = {0};
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL);
    struct text_check check = {deck->file, deck->heading_row, languages, type, &found, seen};
    for (const struct deck_pair *pair = deck->pairs; pair < deck->pairs + deck->count; pair++) {
        for (int i = 0; i < 2; i++)
            if (pair->pictures[i] && pair->pictures[i]->words)
                text_check_once(&check, (struct text){.words = pair->pictures[i]->words},
                                pair->line, pair->columns[i]);
        captions_check(&pair->captions, &check);
    }
    faults_append(faults, &found);
    faults_free(&found);
}
