/* Memory's table and turns. */
#pragma once

#include "base/buffer.h"
#include "base/random.h"

enum { MOST_CARDS = 48, MOST_PICTURES = 26, GAP = 255 };

struct memory_table {
    int count;
    uint8_t cards[MOST_CARDS]; /* a picture, or GAP */
    int up[2], up_count;
    int turns;
    int player_count, player;
    int pairs[2]; /* found by each player */
};

struct memory_table memory_deal(int cards, int pictures, int player_count, struct random *random);
bool memory_can_turn(const struct memory_table *table, int card);
/* Needs fewer than two cards up, and a card that can turn. */
void memory_turn(struct memory_table *table, int card);
/* Ends a turn with two cards up. Returns whether they were a pair, which leaves the table. */
bool memory_settle(struct memory_table *table);
int memory_cards_left(const struct memory_table *table);
int memory_pictures_left(const struct memory_table *table);

/* Leaves `table->player_count` alone. */
bool memory_parse(const char *text, struct memory_table *table, struct buffer *error);
void memory_print(const struct memory_table *table, char text[MOST_CARDS + 1]);
