/* What a kiosk tells its fleet's share of itself. */
#pragma once

#include "kiosk/kiosk.h"

/* Appends status.json. Passwords and the PIN are left out. */
void status_print(const struct kiosk *kiosk, const struct fleet_status *fleet, struct buffer *json);
/* Whether status.json would list no problem. */
bool status_is_well(const struct kiosk *kiosk, const struct fleet_status *fleet);
