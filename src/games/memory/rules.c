#include "games/memory/rules.h"

#include <string.h>

struct memory_table memory_deal(int cards, int pictures, int set_size, int player_count,
                                struct random *random)
{
    /* Rounds of every picture in one random order, so the last, partial round is a random choice.
     */
    uint8_t order[MOST_PICTURES] = {0};
    for (int i = 0; i < pictures; i++)
        order[i] = (uint8_t)i;
    random_shuffle(random, order, pictures);

    struct memory_table table = {
        .count = cards, .set_size = set_size, .player_count = player_count};
    for (int i = 0; i < cards; i++)
        table.cards[i] = order[i / set_size % pictures];
    random_shuffle(random, table.cards, cards);
    return table;
}

void memory_give_faces(struct memory_table *table, uint32_t bits, int unlike)
{
    int given[MOST_PICTURES] = {0};
    for (int i = 0; i < table->count; i++) {
        int picture = table->cards[i];
        if (picture == GAP)
            continue;
        int size = table->set_size;
        int place = ((int)((bits >> picture) % (uint32_t)size) + given[picture]++) % size;
        table->faces[i] = (uint8_t)(unlike ? max_int(place - (size - 1 - unlike), 0) : place);
    }
}

bool memory_can_turn(const struct memory_table *table, int card)
{
    for (int i = 0; i < table->up_count; i++)
        if (table->up[i] == card)
            return false;
    return table->cards[card] != GAP;
}

static bool all_match(const struct memory_table *table)
{
    for (int i = 1; i < table->up_count; i++)
        if (table->cards[table->up[i]] != table->cards[table->up[0]])
            return false;
    return true;
}

bool memory_has_set(const struct memory_table *table)
{
    return table->up_count == table->set_size && all_match(table);
}

bool memory_is_turn_over(const struct memory_table *table)
{
    return table->up_count == table->set_size || !all_match(table);
}

void memory_turn(struct memory_table *table, int card)
{
    table->up[table->up_count++] = card;
    table->turns += memory_is_turn_over(table);
}

void memory_swap(struct memory_table *table, int a, int b)
{
    const struct memory_table old = *table;
    table->cards[a] = old.cards[b];
    table->cards[b] = old.cards[a];
    table->faces[a] = old.faces[b];
    table->faces[b] = old.faces[a];
}

bool memory_settle(struct memory_table *table)
{
    bool has_set = memory_has_set(table);
    table->up_count = 0;
    if (!has_set) {
        table->player = (table->player + 1) % table->player_count;
        return false;
    }
    for (int i = 0; i < table->set_size; i++)
        table->cards[table->up[i]] = GAP;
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

uint64_t memory_free_cards(const struct memory_table *table)
{
    uint64_t cards = 0;
    for (int i = 0; i < table->count; i++)
        cards |= memory_can_turn(table, i) ? card_bit(i) : 0;
    return cards;
}

bool memory_parse(const char *text, struct memory_table *table, struct buffer *error)
{
    size_t count = strlen(text);
    if (strspn(text, "abcdefghijklmnopqrstuvwxyz.") != count)
        return refuse(error, "a memory board is letters a to z and . for a gap, like ab.ab.");
    if (count < 2 || count > MOST_CARDS)
        return refuse(error, "the board has %zu places; accepted: 2 to %d", count, MOST_CARDS);

    *table = (struct memory_table){
        .count = (int)count, .set_size = 2, .player_count = table->player_count};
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
