/* Which of a screen's modes to try, and what its size really is. */
#pragma once

#include "options/device_settings.h"
#include "platform/kms/card.h"

/* Fills `modes`, the best first, and returns how many. */
int modes_to_try(const struct connector *connector, struct mode_choice wanted,
                 drmModeModeInfo modes[MOST_MODES]);
bool mode_is_wanted(const drmModeModeInfo *mode, struct mode_choice wanted);
/* In inches, or 0 if what the screen reports cannot be true. */
float believable_diagonal(const struct connector *connector, const drmModeModeInfo *mode);
