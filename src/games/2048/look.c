#include "games/2048/look.h"

static const struct setting rows[] = {
    COLOUR_ROW(struct tiles_look, board),
};

const struct setting_section tiles_look_section = {"tiles", rows, COUNT(rows),
                                                   .size = sizeof(struct tiles_look)};
