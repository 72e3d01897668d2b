/* Carries out one of the staff menu's requests that use a stick, off the event loop. */
#pragma once

#include "kiosk/kiosk.h"

/* `*running` is true until the kiosk has had the reply. */
void stick_job_start(struct kiosk *kiosk, struct system_request request, struct job_runner *runner,
                     bool *running);
