/* Memory's table and turns. */
#pragma once

#include "base/buffer.h"
#include "base/random.h"

enum { MOST_CARDS = 48, MOST_PICTURES = 26, LARGEST_SET = 3, GAP = 255 };

struct memory_table {
    int count;
    uint8_t cards[MOST_CARDS]; /* a picture, or GAP */
    uint8_t faces[MOST_CARDS]; /* which of its set's faces each card has, from 0 */
    int set_size;              /* how many cards of one picture leave together */
    int up[LARGEST_SET], up_count;
    int turns;
    int player_count, player;
    int pairs[2]; /* the sets that each player has found */
};

struct memory_table memory_deal(int cards, int pictures, int set_size, int player_count,
                                struct random *random);
/* `bits` are random. In each set, `unlike` cards get the faces from 1 up, and the rest face 0. With
 * no `unlike`, they all count up from 0. */
void memory_give_faces(struct memory_table *table, uint32_t bits, int unlike);
bool memory_can_turn(const struct memory_table *table, int card);
/* Needs a turn that is not over, and a card that can turn. */
void memory_turn(struct memory_table *table, int card);
bool memory_has_set(const struct memory_table *table);
/* A whole set is up, or two cards that differ. */
bool memory_is_turn_over(const struct memory_table *table);
void memory_swap(struct memory_table *table, int a, int b);
/* Ends a turn that is over. Returns whether it found a set, which leaves the table. */
bool memory_settle(struct memory_table *table);
int memory_cards_left(const struct memory_table *table);
int memory_pictures_left(const struct memory_table *table);

/* Cards are passed around as a bit for each. */
static inline uint64_t card_bit(int card)
{
    return (uint64_t)1 << card;
}

/* Those on the table that the turn has not chosen. */
uint64_t memory_free_cards(const struct memory_table *table);

/* Leaves `table->player_count` alone. */
bool memory_parse(const char *text, struct memory_table *table, struct buffer *error);
void memory_print(const struct memory_table *table, char text[MOST_CARDS + 1]);
