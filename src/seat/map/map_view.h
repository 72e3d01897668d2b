/* One land of the map, as it is drawn over its scenery. dialogs/map.c fills it in. */
#pragma once

#include "records/progress.h"
#include "seat/map/road.h"
#include "ui/dialog/dialog.h"

/* How long the player's animal takes to walk out of a land, and again into the next. */
enum { WALK_TIME = 880 };

/* Starts as {0}, and is that again while the map is closed. */
struct map_view {
    bool has_turned;    /* to another land than the player's */
    bool is_travelling; /* it shows the way into a new land, and closes by itself */
    bool came_from_card;
    msec turned_at;
    msec pokes[PROPS + 1]; /* when each prop, and then the prize, was last touched; or 0 */

    /* Derived when the seat settles. */
    int game, land;
    int here, next;             /* the rungs of the animal, and of the stage to play */
    int reached;                /* the last rung that can be chosen */
    bool is_open[RUNGS_A_LAND]; /* an earlier one may be too large for the screen */
    struct map_progress progress;
    const struct picture *animal;
    bool is_little;
    struct road road;
    struct rect total, lands;
};

int map_count_stars(const struct map_progress *progress);
/* Returns whether a prop or the prize is there, which then hops. */
bool map_poke(struct map_view *map, struct point at, msec now);

/* The subject of the dialog, and of each of these keys, is the map. */
void map_draw(const struct dialog *dialog, const struct controls *keys, struct scene *scene);
control_painter map_draw_land_key, map_draw_daily_key;
