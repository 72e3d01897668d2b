/* What all the bottles look like, and how one of them is in one frame. */
#pragma once

#include "games/sort/board.h"
#include "games/sort/look.h"
#include "games/sort/view/glass.h"

struct bottle_style {
    const struct glass *glass;
    struct bottles_look look; /* with the operator's palette in it */
    bool symbols;
    bool is_bold;      /* for high contrast */
    bool is_showpiece; /* gilded */
};

/* All but `mouth`, `angle`, `contents`, `amount`, `slosh` and `kind` run from 0 to 1. */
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
    struct bottle_kind kind;
    float open;  /* how far its twist has opened */
    float nudge; /* how far a refusal's shake has come */
    float veil;  /* how much its top run, just uncovered, is still hidden */
};

static inline argb liquid_colour(const struct bottle_style *style, int colour)
{
    return colour == HIDDEN_COLOUR ? style->look.hidden : style->look.liquids.items[colour];
}

/* For a sprite of the glass or the shelf. */
static inline uint64_t style_variant(const struct bottle_style *style)
{
    return (uint64_t)style->is_bold << 1 | style->is_showpiece;
}

static inline struct transform pose_transform(const struct bottle_pose *pose)
{
    return transform_place(pose->mouth, pose->scale, pose->angle);
}
