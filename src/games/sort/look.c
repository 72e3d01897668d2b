#include "games/sort/look.h"

static const struct setting rows[] = {
    COLOUR_ROW(struct bottles_look, glass),
};

const struct setting_section bottles_look_section = {"bottles", rows, COUNT(rows),
                                                     .size = sizeof(struct bottles_look)};
