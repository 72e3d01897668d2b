/* The things that the view draws, from the back to the front. */
#pragma once

#include "games/sort/view/flight.h"
#include "games/sort/view/motion.h"
#include "games/sort/view/symbols.h"

/* The wooden shelf under a row of bottles, and what they cast on it. */
void draw_shelf(struct scene *scene, const struct bottle_style *style, struct rect rect);
/* `home` is where the bottle's mouth is when it stands. */
void draw_bottle_shadow(struct scene *scene, const struct bottle_style *style,
                        const struct bottle_pose *pose, struct point home);

/* The liquid in a bottle, level at any tilt, with its symbols. */
void draw_liquid(struct scene *scene, const struct bottle_style *style,
                 const struct bottle_pose *pose);

/* What a standing bottle and its cork cover, in whole pixels from its mouth. */
struct rect bottle_bounds(const struct glass *glass);
/* What marks the bottles of a hint. */
argb hint_colour(const struct scene *scene);
void draw_bottle_glow(struct scene *scene, const struct bottle_style *style,
                      const struct bottle_pose *pose);
/* What falls into a bottle goes between these two. */
void draw_bottle_contents(struct scene *scene, const struct bottle_style *style,
                          const struct bottle_pose *pose);
void draw_bottle_front(struct scene *scene, const struct bottle_style *style,
                       const struct bottle_pose *pose);

/* The arc to a bottle whose twist waits for another, behind the bottles; and its spark, in front.
 */
void draw_arc(struct scene *scene, const struct bottle_style *style,
              const struct sort_layout *layout, const struct sort_motion *motion,
              struct bottle_kind kind, int index);
void draw_arc_spark(struct scene *scene, const struct bottle_style *style,
                    const struct sort_layout *layout, const struct opening *opening,
                    struct bottle_kind kind, int index);

/* The liquid between the bottles of a pour, and its splash and bubbles. */
void draw_stream(struct scene *scene, const struct bottle_style *style,
                 const struct sort_layout *layout, const struct pour_animation *animation,
                 const struct bottle_pose *target);

/* What stands over the bottles: where a pour may go, why it may not, and a hint's arrows.
 * The marks are drawn before the bottles that are in the air. */
void draw_marks(struct scene *scene, const struct sort_motion *motion,
                const struct sort_layout *layout, int count);
void draw_refusal(struct scene *scene, const struct bottle_style *style,
                  const struct refusal *refusal, const struct sort_layout *layout);
void draw_hint(struct scene *scene, const struct sort_motion *motion,
               const struct bottle_pose *poses, float width);
