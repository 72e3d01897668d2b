/* What the kiosk is doing, for the service's status, the log and a fleet's share. */
#pragma once

#include "kiosk/kiosk.h"

/* These two are in English. */
struct phrase kiosk_next_opening(const struct kiosk *kiosk);
struct phrase kiosk_activity(const struct kiosk *kiosk);
/* Whether neither a player nor the staff are at it. */
bool kiosk_is_unattended(const struct kiosk *kiosk);
/* Whether the screen may have something that is only for whoever stands at it. */
bool kiosk_shows_secret(const struct kiosk *kiosk);
