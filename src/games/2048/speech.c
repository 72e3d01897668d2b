#include "games/2048/speech.h"

static void add_name(struct buffer *out, uint8_t piece)
{
    int number = 1 << piece_power(piece);
    if (piece_twist(piece) >= 0)
        message_add(out, MESSAGE(tile_twists[piece_twist(piece)].piece_name, number));
    else
        message_add(out, piece ? JOINED(number) : MESSAGE("say_2048.empty"));
}

/* A sentence for each of the cells. `key` takes what lies there and where. */
static void add_cells(struct buffer *out, const char *key, const struct tile_grid *grid,
                      uint64_t cells)
{
    for (; cells; cells &= cells - 1) {
        int cell = __builtin_ctzll(cells);
        struct buffer name = {0};
        add_name(&name, grid->cells[cell]);
        tell_sentence(out, MESSAGE(key, MESSAGE("say_2048.place", &name, cell / grid->size + 1,
                                                cell % grid->size + 1)));
        buffer_free(&name);
    }
}

static void add_moves_left(struct buffer *out, const struct tiles *tiles)
{
    int left = tiles_moves_left(&tiles->plan, &tiles->now);
    if (left >= 0 && !tiles_is_finished(tiles))
        tell_sentence(out, MESSAGE("say_2048.moves_left", left));
}

static void add_rows(struct buffer *out, const struct tiles *tiles)
{
    const struct tile_grid *grid = &tiles->now.grid;
    for (int row = 0; row < grid->size; row++) {
        struct buffer names = {0};
        for (int column = 0; column < grid->size; column++) {
            if (column > 0)
                message_add(&names, JOINED(", "));
            add_name(&names, grid->cells[row * grid->size + column]);
        }
        tell_sentence(out, MESSAGE("say_2048.row", row + 1, &names));
        buffer_free(&names);
    }
    add_moves_left(out, tiles);
}

/* The rules of its twists are told until the first move. */
void tiles_tell_board(const void *game, struct buffer *out)
{
    const struct tiles *tiles = game;
    for (int twist = 0; twist < TILE_TWISTS && tiles->slides == 0; twist++)
        if (tiles->plan.twists >> twist & 1 && tile_twists[twist].rule_told)
            tell_sentence(out, MESSAGE(tile_twists[twist].rule_told));
    add_rows(out, tiles);
}

void tiles_tell_piece(const void *game, int cell, struct buffer *out)
{
    const struct tiles *tiles = game;
    add_cells(out, "", &tiles->now.grid, (uint64_t)1 << cell);
}

void tiles_tell_new_pieces(const struct tiles *tiles, uint64_t cells)
{
    if (tiles->host->speech)
        add_cells(tiles->host->speech, "say_2048.new", &tiles->now.grid, cells);
}

void tiles_tell_move(const struct tiles *tiles, const struct shown_move *move)
{
    struct buffer *out = tiles->host->speech;
    if (!out)
        return;
    tell_sentence(out, MESSAGE(tile_arrow_label(move->direction)));
    add_cells(out, "say_2048.joined", &move->after, move->slide.merged);
    for (int twist = 0; twist < TILE_TWISTS; twist++) {
        const struct tile_twist *row = &tile_twists[twist];
        if (row->act_told && row->holds_tile)
            add_cells(out, row->act_told, &move->after, move->slide.acted[twist]);
        else if (row->act_told && move->slide.acted[twist])
            tell_sentence(out, MESSAGE(row->act_told));
    }
    tiles_tell_new_pieces(tiles, move->spawned);
    add_moves_left(out, tiles);
}

void tiles_tell_hint(const struct tiles *tiles, enum direction way)
{
    if (tiles->host->speech)
        tell_sentence(tiles->host->speech, MESSAGE("say.try", MESSAGE(tile_arrow_label(way))));
}

void tiles_tell_change(const struct tiles *tiles, const char *cause)
{
    host_tell(tiles->host, MESSAGE(cause));
    if (tiles->host->speech)
        add_rows(tiles->host->speech, tiles);
}
