/* Which of a screen's modes to try. */
#pragma once

#include "options/device_settings.h"
#include "platform/kms/card.h"

/* Fills `modes`, the best first, and returns how many. With `avoid_4k`, 1080p comes first on
 * a 4K screen. */
int modes_to_try(const struct connector *connector, struct mode_choice wanted, bool avoid_4k,
                 drmModeModeInfo modes[MOST_MODES]);
bool mode_is_wanted(const drmModeModeInfo *mode, struct mode_choice wanted);
