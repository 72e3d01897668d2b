/* What all the bottles look like, and how one of them is in one frame. */
#pragma once

#include "games/sort/look.h"
#include "games/sort/rules.h"
#include "games/sort/view/glass.h"

struct bottle_style {
    const struct glass *glass;
    struct bottles_look look; /* with the operator's palette in it */
    bool symbols;
};

/* All but `mouth`, `angle`, `contents`, `amount` and `slosh` run from 0 to 1. */
struct bottle_pose {
    struct point mouth;
    float angle, scale;
    bottle contents;
    float amount;                   /* how much of `contents` is there */
    float slosh;                    /* the surface's slope */
    float spill;                    /* how strongly liquid runs out */
    float flying;                   /* how far it has left its place */
    float cork;                     /* how far the cork has come */
    float chosen, hinted, finished; /* each makes it glow */
};

static inline argb liquid_colour(const struct bottle_style *style, int colour)
{
    return colour == HIDDEN_COLOUR ? style->look.hidden : style->look.liquids.items[colour];
}

static inline struct transform pose_transform(const struct bottle_pose *pose)
{
    return transform_place(pose->mouth, pose->scale, pose->angle);
}
