/* What the kiosk is doing, in English, for the service's status and the log. */
#pragma once

#include "kiosk/kiosk.h"

struct phrase kiosk_next_opening(const struct kiosk *kiosk);
struct phrase kiosk_activity(const struct kiosk *kiosk);
