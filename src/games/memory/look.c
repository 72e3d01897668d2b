#include "games/memory/look.h"

static const struct setting rows[] = {
    COLOUR_ROW(struct cards_look, colour),
};

const struct setting_section cards_look_section = {"cards", rows, COUNT(rows),
                                                   .size = sizeof(struct cards_look)};
