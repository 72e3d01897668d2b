/* Runs the staff menu's errands through systemd, one at a time and off the event loop. */
#pragma once

#include "kiosk/kiosk.h"

/* Starts as {0}, and must outlive its job. */
struct errands {
    struct job job;
    struct kiosk *kiosk;
    struct errand errand; /* of no kind while there is no job */
    bool done;
    struct buffer lines;
};

/* Starts the kiosk's next errand, if it has one and none is running. */
void errands_update(struct errands *errands, struct kiosk *kiosk, struct job_runner *runner);
