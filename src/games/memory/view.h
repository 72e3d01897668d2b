/* Memory on screen. It follows the rules' state and never changes it. */
#pragma once

#include "games/memory/grid.h"
#include "games/memory/sprites.h"
#include "ui/scene.h"

enum { FLIP_TIME = 600, LEAVE_TIME = 520 };

struct card_view {
    int picture;       /* GAP if there never was a card */
    struct tween turn; /* 0 is face down and 1 face up */
    msec matched_at;   /* NEVER until it shows as one of a pair */
    msec leaves_at;    /* NEVER while it is on the table */
    int tray, slot;
};

struct memory_view {
    struct card_grid grid;
    struct sprites sprites;
    struct card_view cards[MOST_CARDS];
    int count;
    msec dealt_at;
};

void memory_view_reset(struct memory_view *view, const struct memory_table *table, msec now);
void memory_view_layout(struct memory_view *view, struct rect area, enum photo_shape shape,
                        const int tray_slots[2], const struct ui_scale *scale);
void memory_view_turn(struct memory_view *view, int card, bool up, msec now);
msec memory_view_at_rest(const struct memory_view *view);
/* `lit_tray` belongs to the player whose turn it is, or is -1. */
void memory_view_draw(struct memory_view *view, const struct dealt_deck *deck, int lit_tray,
                      struct scene *scene);
void memory_view_draw_icon(struct scene *scene, struct rect square);
