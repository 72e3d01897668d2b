/* Where the cards lie, and the two trays that collect the pairs. */
#pragma once

#include "content/deck.h"
#include "games/memory/rules.h"
#include "ui/ui_scale.h"

struct tray {
    struct rect rect;
    int columns, slots;
};

struct card_grid {
    int columns, rows;
    struct rect cards[MOST_CARDS];
    float gap;
    struct tray trays[2]; /* without slots where there is no room for them */
    float slot;           /* the side of a tray's places */
    struct rect area;
};

struct card_grid grid_arrange(struct rect area, enum photo_shape shape, int count,
                              const int tray_slots[2], const struct ui_scale *scale);
/* Where a pair goes: its place in a tray, or else the corner below the counters. */
struct rect grid_slot(const struct card_grid *grid, int tray, int slot);
