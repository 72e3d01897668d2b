#include "games/memory/rules.h"

#include <string.h>

struct memory_table memory_deal(int cards, int pictures, int player_count, struct random *random)
{
    /* Rounds of every picture in one random order, so the last, partial round is a random choice.
     */
    uint8_t order[MOST_PICTURES] = {0};
    for (int i = 0; i < pictures; i++)
        order[i] = (uint8_t)i;
    random_shuffle(random, order, pictures);

    struct memory_table table = {.count = cards, .player_count = player_count};
    for (int i = 0; i < cards; i++)
        table.cards[i] = order[i / 2 % pictures];
    random_shuffle(random, table.cards, cards);
    return table;
}

bool memory_can_turn(const struct memory_table *table, int card)
{
    for (int i = 0; i < table->up_count; i++)
        if (table->up[i] == card)
            return false;
    return table->cards[card] != GAP;
}

void memory_turn(struct memory_table *table, int card)
{
    table->up[table->up_count++] = card;
    table->turns += table->up_count == 2;
}

bool memory_settle(struct memory_table *table)
{
    uint8_t *first = &table->cards[table->up[0]];
    uint8_t *second = &table->cards[table->up[1]];
    table->up_count = 0;
    if (*first != *second) {
        table->player = (table->player + 1) % table->player_count;
        return false;
    }
    *first = *second = GAP;
    table->pairs[table->player]++;
    return true;
}

int memory_cards_left(const struct memory_table *table)
{
    int left = 0;
    for (int i = 0; i < table->count; i++)
        left += table->cards[i] != GAP;
    return left;
}

int memory_pictures_left(const struct memory_table *table)
{
    uint32_t seen = 0;
    for (int i = 0; i < table->count; i++)
        if (table->cards[i] != GAP)
            seen |= 1u << table->cards[i];
    return __builtin_popcount(seen);
}

bool memory_parse(const char *text, struct memory_table *table, struct buffer *error)
{
    size_t count = strlen(text);
    if (strspn(text, "abcdefghijklmnopqrstuvwxyz.") != count)
        return refuse(error, "a memory board is letters a to z and . for a gap, like ab.ab.");
    if (count < 2 || count > MOST_CARDS)
        return refuse(error, "the board has %zu places; accepted: 2 to %d", count, MOST_CARDS);

    *table = (struct memory_table){.count = (int)count, .player_count = table->player_count};
    uint32_t unpaired = 0;
    for (size_t i = 0; i < count; i++) {
        table->cards[i] = text[i] == '.' ? GAP : (uint8_t)(text[i] - 'a');
        if (text[i] != '.')
            unpaired ^= 1u << table->cards[i];
    }
    if (unpaired)
        return refuse(error, "\"%c\" has an odd number of cards; every card needs a partner",
                      'a' + __builtin_ctz(unpaired));
    return true;
}

void memory_print(const struct memory_table *table, char text[MOST_CARDS + 1])
{
    for (int i = 0; i < table->count; i++)
        text[i] = (char)(table->cards[i] == GAP ? '.' : 'a' + table->cards[i]);
    text[table->count] = '\0';
}
