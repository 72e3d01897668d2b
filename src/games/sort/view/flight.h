/* The two bottles of a pour, as its progress goes from 0 to 1. */
#pragma once

#include "games/sort/view/layout.h"
#include "games/sort/view/pose.h"
#include "games/sort/view/pour_animation.h"

/* A pour's phases, as parts of its progress. */
#define POUR_ARRIVED 0.27f
#define POUR_DRAINED 0.7f
#define POUR_LEAVING 0.73f
#define POUR_FALL 0.05f /* the time that liquid is in the air */
#define POUR_LANDED (POUR_DRAINED + POUR_FALL)

/* Where the liquid leaves the lip. */
struct point flight_spout(const struct sort_layout *layout, struct pour pour);
/* How strongly liquid runs, from 0 to 1. */
float flight_flow(float progress);
/* These two take the pose that the bottle would have in its place. */
void flight_pour(const struct sort_layout *layout, const struct pour_animation *animation,
                 float progress, struct bottle_pose *pose);
void flight_receive(const struct pour_animation *animation, float progress,
                    struct bottle_pose *pose);
/* Moves a tilted bottle into the board's area, clear of the header and the keys. */
void flight_confine(const struct sort_layout *layout, int index, struct bottle_pose *pose);
