/* Memory on screen. It follows the rules' state and never changes it. */
#pragma once

#include "games/memory/settings.h"
#include "games/memory/view/bubbles.h"
#include "games/memory/view/card_view.h"
#include "games/memory/view/turns.h"
#include "ui/hand.h"

/* A pair leaps this long after its second card is touched. */
enum { LEAP_DELAY = 300 };
/* A card of a twist's kind then begins to turn into its set's first face. */
enum { UNVEIL_DELAY = LEAP_DELAY + 450 };

/* Starts as {0}. */
struct memory_view {
    struct card_grid grid;
    struct bubble_places bubbles;
    struct faces faces;
    struct card_view cards[MOST_CARDS];
    int count, players, set_size;
    emblem_painter *emblem;        /* on the deck's back; NULL for its own */
    const struct pattern *pattern; /* of a showpiece, or NULL */
    msec dealt_at, passed_at;      /* the latter, when the turn last did */
    struct hand hand;              /* the robot's */
    int streak, streak_card;       /* pairs in a row, and the last card of the last */
    int fact_picture;              /* whose caption shows, or showed last */
    struct tween fact;             /* from 0 while it is hidden to 1 */
};

void memory_view_reset(struct memory_view *view, const struct memory_table *table, msec now);
void memory_view_layout(struct memory_view *view, const struct dealt_deck *deck,
                        struct board_room room, const struct ui_scale *scale);
/* It can still be drawn, and then paints its faces again. */
void memory_view_free(struct memory_view *view);

/* The table's cards are a set, and the last of `streak` in a row. */
void memory_view_match(struct memory_view *view, const struct memory_table *table, int streak,
                       msec now);
/* Returns when the set's creature is in its bubble. */
msec memory_view_remove(struct memory_view *view, const int *cards, msec now);
/* Returns whether a creature in a bubble is there, to wave back. */
bool memory_view_wave(struct memory_view *view, struct point at, msec now);
void memory_view_show_fact(struct memory_view *view, int picture, msec now);
void memory_view_hide_fact(struct memory_view *view, msec now);

msec memory_view_at_rest(const struct memory_view *view);

/* In this order. A twist draws between them. */
void memory_view_draw_ground(struct memory_view *view, const struct dealt_deck *deck,
                             struct turns turns, struct scene *scene);
void memory_view_draw_cards(struct memory_view *view, const struct dealt_deck *deck,
                            struct scene *scene);
void memory_view_draw_signs(const struct memory_view *view, const struct dealt_deck *deck,
                            struct turns turns, struct scene *scene);
void memory_view_draw_level(struct memory_size size, struct scene *scene, struct rect room);
