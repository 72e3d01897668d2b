/* Each twist is one row: its rule, its part in a deal, its words, its sound and its look. The
 * solver needs nothing more, since a twist depends on the position alone. */
#pragma once

#include "audio/cue.h"
#include "base/random.h"
#include "games/sort/board.h"
#include "games/stage.h"

struct twist_look;

struct sort_twist {
    struct twist twist;
    enum { VALUE_NONE, VALUE_COLOUR, VALUE_UNITS } value; /* which it has in its bottle_kind */
    enum sort_twist_name partner;                         /* one more bottle that it needs */

    /* The rule. Each function is optional. */
    bool (*is_open)(const struct sort_board *board, int index);
    bool (*takes)(const struct sort_board *board, int index, int colour);
    /* The bottle to finish in order to open it, or NO_BOTTLE while none stands out. */
    int (*opener)(const struct sort_board *board, int index);
    bool keeps; /* it gives nothing until it is open */
    bool veils; /* nor shows anything */
    bool hides; /* of the whole board, the units below each top run, until they are uncovered */
    int slack;  /* eighths of par that the stars allow for what cannot be seen */

    /* A deal walks back from a won board. */
    enum { ENDS_EITHER, ENDS_FULL, ENDS_EMPTY } ending;
    /* Sets the value of the `nth` such bottle of the won board. */
    void (*prepare)(struct sort_board *won, int index, int nth, struct random *random);
    /* How far the bottle is from a start at which the twist matters; 0 if it is there. */
    int (*lack)(const struct sort_board *board, int index);
    const char *lesson; /* a board that every set of rules can win */

    /* Keys of strings. `told` may take the twist's colour, and its opener's number. */
    const char *told, *opened, *will_not_give, *will_not_take;
    enum sound sound; /* as it opens */
    const struct twist_look *look;
};

extern const struct sort_twist sort_twists[TWIST_ROWS];

static inline const struct sort_twist *sort_twist_of(const struct sort_board *board, int index)
{
    return &sort_twists[board->kinds[index].twist];
}

static inline bool sort_is_open(const struct sort_board *board, int index)
{
    const struct sort_twist *twist = sort_twist_of(board, index);
    return twist->is_open && twist->is_open(board, index);
}

static inline bool sort_is_veiled(const struct sort_board *board, int index)
{
    return sort_twist_of(board, index)->veils && !sort_is_open(board, index);
}

static inline int sort_opener_of(const struct sort_board *board, int index)
{
    const struct sort_twist *twist = sort_twist_of(board, index);
    return twist->opener ? twist->opener(board, index) : NO_BOTTLE;
}

bool sort_hides(const struct sort_board *board);
/* For `struct game`. */
const struct twist *sort_twist_at(int index);
