#include "unit/support/sort_referee.h"

#include "base/hash.h"
#include "unit/support/test.h"

enum { FULL = 4, PLACES = 1 << 20 };

struct referee referee_for(const char *position, bool is_match)
{
    struct referee referee = {is_match, .sun = -1};
    for (const char *at = position;; at++) {
        int i = referee.count++;
        size_t length = strcspn(at, ":,");
        expect(i < REFEREE_BOTTLES && length <= FULL, "%s is too large", position);
        memcpy(referee.units.of[i], at, length);
        referee.holds[i] = FULL;
        for (at += length; *at == ':'; at += 1 + strcspn(at + 1, ":,")) {
            const char *value = at + 1 + strcspn(at + 1, "=:,") + 1;
            if (strncmp(at, ":curtain", 8) == 0)
                referee.curtain[i] = *value;
            if (strncmp(at, ":flower", 7) == 0)
                referee.flower[i] = *value;
            if (strncmp(at, ":short", 6) == 0)
                referee.holds[i] = *value - '0';
            referee.ice[i] |= strncmp(at, ":ice", 4) == 0;
            referee.sun = strncmp(at, ":sun", 4) == 0 ? i : referee.sun;
        }
        if (!*at)
            return referee;
    }
}

static int height_of(const char *units)
{
    return !!units[0] + !!units[1] + !!units[2] + !!units[3];
}

static bool is_done(const char *units)
{
    return units[0] && units[0] == units[1] && units[0] == units[2] && units[0] == units[3];
}

static bool is_shut(const struct referee *referee, const struct referee_units *units, int index)
{
    for (int i = 0; i < referee->count && referee->curtain[index]; i++)
        if (is_done(units->of[i]) && units->of[i][0] == referee->curtain[index])
            return false;
    return referee->curtain[index] != 0;
}

static bool pour(const struct referee *referee, struct referee_units *units, int from, int to)
{
    char *source = units->of[from];
    char *target = units->of[to];
    int left = height_of(source);
    int there = height_of(target);
    if (from == to || left == 0 || there == referee->holds[to] || is_done(source) ||
        referee->flower[from] || (referee->ice[from] && !is_done(units->of[referee->sun])))
        return false;
    char colour = source[left - 1];
    int run = 1;
    while (run < left && source[left - 1 - run] == colour)
        run++;
    bool suits = referee->is_match ? there == 0 || target[there - 1] == colour
                                   : there + run <= referee->holds[to];
    if (!suits || (referee->flower[to] && referee->flower[to] != colour) ||
        is_shut(referee, units, from) || is_shut(referee, units, to))
        return false;
    for (; run > 0 && there < referee->holds[to]; run--) {
        target[there++] = colour;
        source[--left] = 0;
    }
    return true;
}

bool referee_pour(struct referee *referee, int from, int to)
{
    return pour(referee, &referee->units, from, to);
}

bool referee_is_won(const struct referee *referee)
{
    for (int i = 0; i < referee->count; i++)
        if (referee->units.of[i][0] && !is_done(referee->units.of[i]))
            return false;
    return true;
}

/* Each run that lies on another colour must move, and so must all but one of a colour's lowest
 * runs. */
static int must_move(const struct referee *referee, const struct referee_units *units)
{
    int moves = 0;
    unsigned lowest = 0;
    for (int i = 0; i < referee->count; i++) {
        const char *in = units->of[i];
        for (int level = 1; level < FULL; level++)
            moves += in[level] && in[level] != in[level - 1];
        if (in[0]) {
            moves += (int)(lowest >> (in[0] - 'a') & 1);
            lowest |= 1u << (in[0] - 'a');
        }
    }
    return moves;
}

/* Positions from which this search has failed, with the most moves that it had. */
static struct {
    uint64_t key;
    int search, moves;
} failed[PLACES];
static int search;

static bool wins(const struct referee *referee, const struct referee_units *units, int moves)
{
    int least = must_move(referee, units);
    if (least == 0 || least > moves)
        return least <= moves;
    uint64_t key = hash_bytes(0, units, sizeof(*units));
    size_t place = key % PLACES;
    if (failed[place].search == search && failed[place].key == key && failed[place].moves >= moves)
        return false;
    for (int to = 0; to < referee->count; to++) {
        for (int from = 0; from < referee->count && !units->of[to][referee->holds[to] - 1];
             from++) {
            struct referee_units next = *units;
            if (pour(referee, &next, from, to) && wins(referee, &next, moves - 1))
                return true;
        }
    }
    failed[place].key = key;
    failed[place].search = search;
    failed[place].moves = moves;
    return false;
}

bool referee_can_win_within(const struct referee *referee, int moves)
{
    search++;
    return wins(referee, &referee->units, moves);
}
