#include "games/memory/look.h"

static const struct setting rows[] = {
    {"colour", &colour_setting, offsetof(struct cards_look, colour), .zero_word = "auto"},
    PICTURE_ROW(struct cards_look, back, 448),
    COLOUR_ROW(struct cards_look, face),
    COLOUR_ROW(struct cards_look, edge),
    COLOUR_ROW(struct cards_look, bubble),
};

const struct setting_section cards_look_section = {"cards", rows, COUNT(rows),
                                                   .size = sizeof(struct cards_look)};
