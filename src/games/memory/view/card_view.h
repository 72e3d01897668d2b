/* One card as it is dealt, turns, leaps and leaves. */
#pragma once

#include "games/memory/view/faces.h"
#include "games/memory/view/grid.h"

enum { FLIP_TIME = 600, DEAL_TIME = 380, HOP_TIME = 760 };

struct card_view {
    int picture; /* GAP if there never was a card */
    int side;    /* which of its set's faces it has */
    msec dealt_at;
    struct tween turn; /* up; 0 is face down and 1 face up */
    msec returns_at;   /* when it starts to turn back, or NEVER */
    msec nudged_at;    /* when it last answered without turning */
    bool is_marked;    /* as chosen, among others that lie face up */
    int hops_from;     /* the place where it lies until `hops_at` */
    msec hops_at;
    msec leaps_at;  /* NEVER until it shows as one of a pair */
    msec leaves_at; /* NEVER while it is on the table */
    int tray, slot; /* of its pair's bubble */
    bool fills_slot;
    msec waves_at; /* its creature does, in that bubble */
};

struct card_pose {
    struct rect rect;
    float turn, scale, spin, opacity;
    float lift; /* off the table, from 0 to 1 */
    float glow;
};

void card_turn(struct card_view *card, bool up, msec now);
/* It gives a little jump, and glows until it turns back. */
void card_mark(struct card_view *card, msec now);
/* Where the middle of a card is on its way between two places. The way back is on the other side.
 */
struct point card_hop_point(struct rect from, struct rect to, float along);
/* Its place as one of a pair, before it leaves. */
struct card_pose card_raised_pose(const struct card_view *card, const struct card_grid *grid,
                                  int index, struct scene *scene);
struct card_pose card_pose(const struct card_view *card, const struct card_grid *grid, int index,
                           struct scene *scene);
/* The middle of its picture. */
struct point card_picture_centre(struct card_pose pose);
void draw_card_shadow(struct scene *scene, struct card_pose pose);
void draw_card(struct scene *scene, struct card_pose pose, const struct image *back,
               const struct image *face);
