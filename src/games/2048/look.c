#include "games/2048/look.h"

static const struct setting rows[] = {
    COLOUR_ROW(struct tiles_look, frame),
    COLOUR_ROW(struct tiles_look, board),
    {"colours", &colour_list_setting, .offset = offsetof(struct tiles_look, colours)},
    {"rainbow", &colour_list_setting, .offset = offsetof(struct tiles_look, rainbow)},
    COLOUR_ROW(struct tiles_look, ice),
    COLOUR_ROW(struct tiles_look, stone),
    {"pictures", &picture_list_setting, offsetof(struct tiles_look, pictures), .high = 384,
     .zero_word = "none"},
    PICTURES_ROW(struct tiles_look, creatures, 384),
};

const struct setting_section tiles_look_section = {"tiles", rows, COUNT(rows),
                                                   .size = sizeof(struct tiles_look)};

/* Past the end of the list it goes through it backwards, darker with each tile. */
static argb face_colour(const struct colour_list *list, int power)
{
    int beyond = power - list->count;
    if (beyond <= 0)
        return list->items[power - 1];
    return colour_deepened(list->items[list->count - 1 - beyond % list->count],
                           0.7f + 0.01f * (float)beyond);
}

struct tile_colours tile_colours(const struct tiles_look *look, int power)
{
    argb face = face_colour(&look->colours, power);
    if (colour_contrast(face, WHITE) < 1.4f) {
        argb digits = colour_set_off(look->board, face);
        return (struct tile_colours){face, colour_mix(colour_deepened(face, 0.2f), digits, 0.22f),
                                     .digits = digits};
    }
    argb outline = colour_set_off(colour_mix(colour_deepened(face, 1), BLACK, 0.2f), WHITE);
    return (struct tile_colours){face, colour_deepened(face, 0.62f), WHITE, outline};
}

struct tile_colours tile_stark_colours(const struct tiles_look *look, int power)
{
    argb face = face_colour(&look->colours, power);
    while (colour_contrast(face, BLACK) < 7)
        face = colour_mix(face, WHITE, 0.1f);
    return (struct tile_colours){face, face, .digits = BLACK};
}

const struct picture *tile_picture(const struct tiles_look *look, int power, bool creatures)
{
    /* The operator's own pictures serve at every level. */
    const struct picture_list *list =
        creatures && look->pictures.count == 0 ? &look->creatures : &look->pictures;
    return power <= list->count ? list->items[power - 1].picture : NULL;
}
