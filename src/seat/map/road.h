/* Where a land's road runs on the map, and what stands beside it. */
#pragma once

#include "games/stage.h"
#include "gfx/path.h"

/* Places along the road. Those between these two are the land's stages. */
enum { ROAD_START = -1, ROAD_END = RUNGS_A_LAND, PROPS = 6 };

struct road {
    struct point bends[ROAD_END - ROAD_START + 1];
    float disc;                      /* the width of a stage's key */
    struct rect prize, props[PROPS]; /* empty for a prop that has no room */
};

/* `room` is all that the road and the things on it may take. `screen` has the scenery. */
struct road road_arrange(struct rect room, struct rect screen, int land, bool mirrored);
struct point road_point(const struct road *road, float place);
/* From its start. */
void road_trace(const struct road *road, struct path *path);
