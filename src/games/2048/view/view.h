/* 2048 on screen. It follows the rules' state and never changes it. */
#pragma once

#include "games/2048/view/animation.h"
#include "games/2048/view/layout.h"
#include "games/2048/view/plaque.h"

struct tile_view {
    struct tile_layout layout;
    struct tile_animation animation;
    struct plaque plaque;
    msec dealt_at;
    enum direction hint;
    msec hinted_at; /* NEVER without a hint */
    struct tween hint_light;
    bool has_creatures, hides_numbers;
};

/* Shows a board that no move led to. The tiles of `spawned` pop in. */
void tile_view_set(struct tile_view *view, const struct tile_grid *grid, uint64_t spawned,
                   msec now);
void tile_view_move(struct tile_view *view, const struct shown_move *move, msec now);
void tile_view_hint(struct tile_view *view, enum direction direction, msec now);
/* When the last move has finished showing. */
msec tile_view_at_rest(const struct tile_view *view);

/* As a string's key. */
const char *tile_arrow_label(enum direction way);
struct control tile_view_arrow(const struct tile_view *view, enum direction way);
void tile_view_draw(const struct tile_view *view, struct scene *scene);
