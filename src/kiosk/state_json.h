#pragma once

#include "kiosk/kiosk.h"

/* Adds the fields of the `state` command's reply to an open object. */
void describe_state(struct kiosk *kiosk, struct buffer *json);
