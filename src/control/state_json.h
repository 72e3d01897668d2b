#pragma once

#include "kiosk/kiosk.h"

/* These add the fields of the replies to `state` and `stats` to an open object. */
void describe_state(struct kiosk *kiosk, struct buffer *json);
void describe_stats(const struct kiosk *kiosk, struct buffer *json);
