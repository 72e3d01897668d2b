/* What a seat's targets, swipes and keys do. */
#pragma once

#include "seat/bar.h"

/* `groups` are the targets that the activation came from. */
void actions_perform(struct play *play, struct preferences *preferences,
                     const struct target_groups *groups, struct activation activation);
