/* Runs the staff menu's requests through systemd, one at a time and off the event loop. */
#pragma once

#include "kiosk/kiosk.h"

enum { MOST_WARNINGS = 12 };

struct journal_entry {
    msec wall_time;
    struct phrase message;
};

/* Starts as {0}, and must outlive its job. */
struct system_requests {
    struct job job;
    struct kiosk *kiosk;
    struct system_request request; /* of no kind while there is no job */
    bool done;
    struct journal_entry warnings[MOST_WARNINGS];
    int warning_count;
};

/* Starts the kiosk's next request, if it has one and none is running. */
void system_requests_update(struct system_requests *requests, struct kiosk *kiosk,
                            struct job_runner *runner);
