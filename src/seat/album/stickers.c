#include "seat/album/stickers.h"

_Static_assert(LANDS + 1 == SET_SIZE, "a game's prizes are one set");
_Static_assert(MOST_STICKERS <= 32, "each has a bit");

unsigned set_places(const struct theme *theme, int set)
{
    int gifts = theme_pictures_of(theme)->stickers.count;
    if (set < GIFT_SETS)
        return (1u << clamp_int(gifts - set * SET_SIZE, 0, SET_SIZE)) - 1;
    unsigned places = 0;
    for (int place = 0; place < SET_SIZE; place++)
        places |= (unsigned)(theme_prize(theme, set - GIFT_SETS, place) != NULL) << place;
    return places;
}

unsigned set_owned(const struct progress *progress, int set)
{
    if (set < GIFT_SETS)
        return progress->stickers >> set * SET_SIZE & ((1u << SET_SIZE) - 1);
    unsigned owned = 0;
    for (int place = 0; place < SET_SIZE; place++)
        owned |= (unsigned)(progress->maps[set - GIFT_SETS].stars[prize_rung(place)] > 0) << place;
    return owned;
}

bool set_is_full(const struct theme *theme, const struct progress *progress, int set)
{
    return (set_places(theme, set) & ~set_owned(progress, set)) == 0;
}

const struct picture *sticker_picture(const struct theme *theme, int sticker)
{
    int set = sticker / SET_SIZE;
    return set < GIFT_SETS ? picture_list_at(&theme_pictures_of(theme)->stickers, sticker)
                           : theme_prize(theme, set - GIFT_SETS, sticker % SET_SIZE);
}

int sticker_for_gift(const struct theme *theme, const struct progress *progress, int luck)
{
    int count = theme_pictures_of(theme)->stickers.count;
    int best = luck % count;
    int most_owned = -1;
    for (int i = 0; i < count; i++) {
        int sticker = (luck + i) % count;
        int owned = __builtin_popcount(set_owned(progress, sticker / SET_SIZE));
        if (!sticker_is_owned(progress, sticker) && owned > most_owned) {
            best = sticker;
            most_owned = owned;
        }
    }
    return best;
}
