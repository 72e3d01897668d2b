#include "games/sort/twists.h"

#include "games/sort/view/twists/looks.h"

/* The units to take out and put in until the bottle holds `wanted`, of which only one lies on its
 * own colour; on a small board, two. */
static int lack_of_mixture(const struct sort_board *board, int index, int wanted)
{
    bottle contents = board->bottles[index];
    int height = bottle_height(contents);
    int repeats = board->count <= 5 && wanted == board->capacity ? 2 : 1;
    int kept = min_int(height, 1);
    while (kept < min_int(height, wanted) &&
           (bottle_colour(contents, kept) != bottle_colour(contents, kept - 1) || repeats-- > 0))
        kept++;
    return height - kept + wanted - kept;
}

static bool is_colour_finished(const struct sort_board *board, int index)
{
    bottle finished = bottle_with(0, board->kinds[index].colour, board->capacity);
    for (int i = 0; i < board->count; i++)
        if (board->bottles[i] == finished)
            return true;
    return false;
}

static bool curtain_takes(const struct sort_board *board, int index, int colour)
{
    (void)colour;
    return is_colour_finished(board, index);
}

/* The bottle with the most of the curtain's colour and nothing else, from two units on. */
static int curtain_opener(const struct sort_board *board, int index)
{
    for (int units = board->capacity; units >= 2; units--)
        for (int i = 0; i < board->count; i++)
            if (board->bottles[i] == bottle_with(0, board->kinds[index].colour, units) &&
                board->kinds[i].short_by == 0)
                return i;
    return NO_BOTTLE;
}

/* A colour that ends in a bottle without a curtain, and that no other curtain waits for. */
static void prepare_curtain(struct sort_board *won, int index, int nth, struct random *random)
{
    (void)nth;
    unsigned taken = 0;
    for (int i = 0; i < index; i++)
        if (won->kinds[i].twist == TWIST_CURTAIN)
            taken |= 1u << won->kinds[i].colour;
    for (int i = 0, found = 0; i < won->count; i++) {
        int colour = bottle_top(won->bottles[i]);
        if (colour >= 0 && won->kinds[i].twist != TWIST_CURTAIN && !(taken >> colour & 1) &&
            random_below(random, ++found) == 0)
            won->kinds[index].colour = (uint8_t)colour;
    }
}

static int curtain_lack(const struct sort_board *board, int index)
{
    return lack_of_mixture(board, index, board->capacity);
}

static bool flower_takes(const struct sort_board *board, int index, int colour)
{
    return colour == board->kinds[index].colour;
}

static void prepare_flower(struct sort_board *won, int index, int nth, struct random *random)
{
    (void)nth;
    (void)random;
    won->kinds[index].colour = (uint8_t)bottle_top(won->bottles[index]);
}

static int flower_lack(const struct sort_board *board, int index)
{
    return max_int(bottle_height(board->bottles[index]) - 1, 0);
}

static bool is_full(const struct sort_board *board, int index)
{
    return sort_room_in(board, index) == 0;
}

/* Two units, but one from the third bottle on, and three if there is no other room at all. */
static void prepare_short(struct sort_board *won, int index, int nth, struct random *random)
{
    (void)random;
    bool is_alone = won->count - __builtin_popcount(sort_colours_on(won)) == 1;
    won->kinds[index].short_by = (uint8_t)(won->capacity - (is_alone ? 3 : nth < 2 ? 2 : 1));
}

static int find_sun(const struct sort_board *board, int index)
{
    (void)index;
    int sun = 0;
    while (sun < board->count - 1 && board->kinds[sun].twist != TWIST_SUN)
        sun++;
    return sun;
}

static bool is_thawed(const struct sort_board *board, int index)
{
    return sort_is_finished(board, find_sun(board, index));
}

/* In every other place it has room for one more unit. */
static int ice_lack(const struct sort_board *board, int index)
{
    return lack_of_mixture(board, index, board->capacity - index % 2);
}

static int sun_lack(const struct sort_board *board, int index)
{
    return max_int(2 - bottle_runs(board->bottles[index]), 0);
}

const struct sort_twist sort_twists[TWIST_ROWS] = {
    [TWIST_CURTAIN] = {{"curtain", .suits_little = true},
                       VALUE_COLOUR,
                       .is_open = is_colour_finished,
                       .takes = curtain_takes,
                       .opener = curtain_opener,
                       .keeps = true,
                       .veils = true,
                       .slack = 1,
                       .prepare = prepare_curtain,
                       .lack = curtain_lack,
                       .lesson = "aaa,bba,bb:curtain=a",
                       .told = "say_sort.curtain",
                       .opened = "say_sort.curtain_opens",
                       .will_not_give = "sort.curtain",
                       .will_not_take = "sort.curtain",
                       .sound = SOUND_CURTAIN,
                       .look = &curtain_look},
    [TWIST_FLOWER] = {{"flower", .suits_little = true},
                      VALUE_COLOUR,
                      .is_open = is_colour_finished,
                      .takes = flower_takes,
                      .keeps = true,
                      .ending = ENDS_FULL,
                      .prepare = prepare_flower,
                      .lack = flower_lack,
                      .lesson = "bbaa,aabb,:flower=a",
                      .told = "say_sort.flower",
                      .opened = "say_sort.flower_opens",
                      .will_not_give = "sort.flower_keeps",
                      .will_not_take = "sort.flower",
                      .sound = SOUND_BLOOM,
                      .look = &flower_look},
    [TWIST_SHORT] = {{"short", .suits_little = true},
                     VALUE_UNITS,
                     .is_open = is_full,
                     .ending = ENDS_EMPTY,
                     .prepare = prepare_short,
                     .lesson = "aabb,bbaa,:short=2",
                     .told = "say_sort.short",
                     .sound = SOUND_HICCUP,
                     .look = &short_look},
    [TWIST_ICE] = {{"ice"},
                   .partner = TWIST_SUN,
                   .is_open = is_thawed,
                   .opener = find_sun,
                   .keeps = true,
                   .lack = ice_lack,
                   .lesson = "ba,aaa:sun,bbbc:ice,ccc",
                   .told = "say_sort.ice",
                   .opened = "say_sort.ice_opens",
                   .will_not_give = "sort.ice",
                   .sound = SOUND_THAW,
                   .look = &ice_look},
    [TWIST_HIDDEN] = {{"hidden"},
                      .hides = true,
                      .slack = 2,
                      .lesson = "bbba:hidden,aaab,",
                      .sound = SOUND_SPARKLE},
    [TWIST_SUN] = {{"sun"},
                   .is_open = sort_is_finished,
                   .ending = ENDS_FULL,
                   .lack = sun_lack,
                   .told = "say_sort.sun",
                   .sound = SOUND_SPARKLE,
                   .look = &sun_look},
};

bool sort_hides(const struct sort_board *board)
{
    for (int row = 0; row < TWIST_ROWS; row++)
        if (sort_twists[row].hides && board->twists & twist_bit(row))
            return true;
    return false;
}

const struct twist *sort_twist_at(int index)
{
    return index < LAST_TWIST ? &sort_twists[index + 1].twist : NULL;
}
