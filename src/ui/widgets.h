/* Keys, panels, counters and rings: the parts that every screen shares. */
#pragma once

#include "ui/label.h"

/* A thick, glossy piece, sunk from 0 to 1. Returns its top face. */
struct rect draw_slab(struct scene *scene, struct rect rect, float radius, argb colour, float sunk);
/* Its own drawing, or else a key, which sinks under a finger. */
void draw_control(struct scene *scene, const struct control *control);
void draw_controls(struct scene *scene, const struct controls *controls, enum control_group group);
float key_radius(struct rect rect);
float control_radius(const struct scene *scene, const struct control *key);
/* The dark plate behind counters and the trail, on which the theme's colour for text can be read.
 */
void draw_panel(struct scene *scene, struct rect rect, float radius);
/* A gold star with a rim, or with `earned` false the hollow that it would fill. */
void draw_gold_star(struct scene *scene, struct point centre, float radius, bool earned);
/* The animal of a visit. */
void draw_avatar(struct scene *scene, int avatar, struct rect room);
/* The animal of one of two players, from 0. */
void draw_player(struct scene *scene, int player, bool is_robot, struct rect square);
/* A colour for text with a contrast of at least 4.5 to 1; under Contrast, black or white. */
argb ink_on(const struct scene *scene, argb background);

/* Two beats of a ring that widens from `rect`, to catch the eye, and then nothing. */
void draw_pulse(struct scene *scene, struct rect rect, float radius, msec since);
