#include "games/sort/look.h"

#include "games/sort/board.h"

static const struct setting rows[] = {
    {"liquids", &colour_list_setting, .offset = offsetof(struct bottles_look, liquids)},
    COLOUR_ROW(struct bottles_look, glass),
    COLOUR_ROW(struct bottles_look, tint),
    COLOUR_ROW(struct bottles_look, cork),
    COLOUR_ROW(struct bottles_look, shelf),
    COLOUR_ROW(struct bottles_look, hidden),
    COLOUR_ROW(struct bottles_look, curtain),
    COLOUR_ROW(struct bottles_look, ice),
};

static const char *check(const void *values, struct buffer *message)
{
    int count = ((const struct bottles_look *)values)->liquids.count;
    if (count == MOST_COLOURS)
        return NULL;
    message_add(message, MESSAGE("fault.liquids", MOST_COLOURS, count));
    return "liquids";
}

const struct setting_section bottles_look_section = {
    "bottles", rows, COUNT(rows), .size = sizeof(struct bottles_look), .check = check};
