/* What stands over the bottles: where a pour may go, why it may not, and a hint's arrows. */
#pragma once

#include "games/sort/view/motion.h"

/* Drawn before the bottles that are in the air. */
void draw_marks(struct scene *scene, const struct sort_motion *motion,
                const struct sort_layout *layout, int count);
void draw_refusal(struct scene *scene, const struct bottle_style *style,
                  const struct refusal *refusal, const struct sort_layout *layout);
void draw_hint(struct scene *scene, const struct sort_motion *motion,
               const struct bottle_pose *poses, float width);
