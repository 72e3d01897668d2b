#include "games/sort/ladder.h"

struct row {
    int8_t colours, capacity, spare, mixing;
    bool hides;
};

/* clang-format off */
static const struct row ladders[][RUNGS] = {
    [RULES_FREE] = {
        {2, 4, 2, 3}, {2, 4, 2, 4}, {3, 4, 2, 5}, {3, 4, 2, 6},
        /* Easy */
        {3, 4, 1, 7}, {3, 4, 1, 8}, {4, 4, 1, 9},
        /* Medium */
        {4, 4, 1, 11}, {4, 4, 1, 12}, {5, 4, 1, 13},
        /* Hard */
        {5, 4, 1, 14}, {5, 4, 1, 15}, {6, 4, 1, 16},
        /* Expert */
        {6, 4, 1, 17}, {6, 4, 1, 19}, {7, 4, 1, 20}, {7, 4, 1, 22}, {7, 5, 2, 26},
        {8, 5, 2, 28}, {8, 5, 2, 30}, {8, 5, 2, 31, true}, {9, 5, 2, 33, true},
        {9, 5, 2, 36, true}, {10, 5, 2, 38, true}, {10, 5, 2, 40, true}, {9, 6, 2, 43, true},
        {10, 6, 2, 46, true}, {10, 6, 2, 49, true}, {11, 6, 2, 52, true}, {12, 6, 2, 55, true},
    },
    [RULES_MATCH] = {
        {2, 4, 2, 3}, {2, 4, 2, 4}, {3, 4, 2, 6}, {3, 4, 2, 8}, {4, 4, 2, 9},
        /* Easy */
        {4, 4, 2, 11}, {5, 4, 2, 13}, {5, 4, 2, 15}, {6, 4, 2, 16},
        /* Medium */
        {6, 4, 2, 18}, {7, 4, 2, 20}, {7, 4, 2, 22}, {8, 4, 2, 24}, {8, 4, 2, 25},
        /* Hard */
        {9, 4, 2, 27}, {10, 4, 2, 30}, {11, 4, 2, 32}, {11, 4, 2, 35},
        /* Expert */
        {12, 4, 2, 37}, {10, 5, 2, 40}, {10, 5, 2, 38, true}, {10, 5, 2, 39, true},
        {10, 5, 2, 40, true}, {11, 5, 2, 41, true}, {11, 5, 2, 42, true}, {11, 5, 2, 43, true},
        {12, 5, 2, 44, true}, {12, 5, 2, 45, true}, {12, 5, 2, 46, true}, {12, 5, 2, 47, true},
    },
};
/* clang-format on */

static const int level_rungs[][LEVEL_CUSTOM] = {
    [RULES_FREE] = {0, 4, 7, 10, 13},
    [RULES_MATCH] = {0, 5, 9, 14, 18},
};

int sort_rung_of(enum sort_rules rules, enum level level)
{
    return level_rungs[rules][level];
}

struct sort_rung sort_rung(enum sort_rules rules, int rung)
{
    struct row row = ladders[rules][rung];
    /* Until Hard, a player who knows only the phone games' rule can win. */
    bool is_gentle = rules == RULES_FREE && rung < sort_rung_of(rules, LEVEL_HARD);
    return (struct sort_rung){
        {is_gentle ? RULES_BOTH : rules, row.colours, row.capacity, row.spare, row.mixing},
        row.hides};
}

struct sort_rung sort_warm_up(enum level level)
{
    bool is_tiny = level == LEVEL_TINY;
    return (struct sort_rung){{RULES_BOTH, is_tiny ? 2 : 3, 4, 1, is_tiny ? 2 : 5}, false};
}

int sort_rung_as_hard(enum sort_rules rules, struct sort_size size)
{
    const struct row *ladder = ladders[rules];
    int rung = 0;
    while (rung < RUNGS &&
           (ladder[rung].colours < size.colours || ladder[rung].capacity < size.capacity))
        rung++;
    return rung;
}
