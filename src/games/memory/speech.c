#include "games/memory/speech.h"

static void add_picture_name(const struct round *round, int card, struct buffer *out)
{
    int picture = round->table.cards[card];
    const struct deck_pair *pair = dealt_deck_pair(&round->deck, picture);
    const struct picture *shown =
        pair->pictures[round->table.faces[card] == 1 && pair->pictures[1]];
    const char *name = shown->words ? shown->words : round_caption(round, picture).name;
    if (name)
        message_add(out, JOINED(name));
    else
        message_add(out, JOINED(PICTURE_NAME(shown)));
}

static void add_sight(const struct round *round, int card, struct buffer *out)
{
    const struct face_kind *kind = round->twists.faces[round->table.faces[card]];
    if (!round_is_face_up(round, card)) {
        message_add(out, MESSAGE("say_memory.down"));
        if (kind)
            message_add(out, JOINED(", ", MESSAGE(kind->noun)));
        return;
    }
    struct buffer name = {0};
    add_picture_name(round, card, kind ? &name : out);
    if (kind)
        kind->tell(faces_subject(&round->view.faces, &round->deck, round->table.cards[card]), &name,
                   out);
    buffer_free(&name);
}

void memory_tell_piece(const struct round *round, int card, struct buffer *out)
{
    struct buffer sight = {0};
    if (round->table.cards[card] == GAP)
        return;
    add_sight(round, card, &sight);
    message_add(out, MESSAGE("say_memory.piece", card + 1, grid_row_of(&round->view.grid, card) + 1,
                             &sight));
    buffer_free(&sight);
}

static void add_card(const struct round *round, int card, struct buffer *out)
{
    struct buffer sight = {0};
    add_sight(round, card, &sight);
    message_add(out, JOINED(MESSAGE("say_memory.card", card + 1, &sight), " "));
    buffer_free(&sight);
}

void memory_tell_cards(const struct round *round, uint64_t cards)
{
    for (int card = 0; card < round->table.count && round->host->speech; card++)
        if (cards & card_bit(card))
            add_card(round, card, round->host->speech);
}

void memory_tell_choice(const struct round *round, int card)
{
    if (round_is_kiosks_turn(round))
        host_tell(round->host, JOINED(MESSAGE("memory.robot"), ":"));
    memory_tell_cards(round, card_bit(card));
}

/* The numbers of the cards that are left in each. */
static void add_rows(const struct round *round, struct buffer *out)
{
    const struct memory_table *table = &round->table;
    const struct card_grid *grid = &round->view.grid;
    struct buffer numbers = {0};
    for (int card = 0; card < table->count; card++) {
        int row = grid_row_of(grid, card);
        if (table->cards[card] != GAP)
            buffer_printf(&numbers, numbers.length ? ", %d" : "%d", card + 1);
        if (numbers.length == 0 || (card + 1 < table->count && grid_row_of(grid, card + 1) == row))
            continue;
        message_add(out, JOINED(MESSAGE("say_memory.row", row + 1, buffer_text(&numbers)), " "));
        buffer_truncate(&numbers, 0);
    }
    buffer_free(&numbers);
}

void memory_tell_board(const struct round *round, struct buffer *out)
{
    const struct memory_table *table = &round->table;
    /* The shell says the header's goal. */
    FOR_EACH_TWIST (twist, &round->twists)
        if ((*twist)->goal != round_goal(round))
            message_add(out, JOINED(MESSAGE((*twist)->goal), ". "));
    message_add(out, JOINED(MESSAGE("say_memory.left", memory_cards_left(table)), " "));
    add_rows(round, out);
    for (int card = 0; card < table->count; card++)
        if (round_is_face_up(round, card))
            add_card(round, card, out);
    if (table->player_count == 1)
        return;
    for (int i = 0; i < 2; i++)
        message_add(out, JOINED(MESSAGE(round_player_name(round, i)), ": ", table->pairs[i], ". "));
    message_add(out, MESSAGE("say_memory.next", MESSAGE(round_player_name(round, table->player))));
}
