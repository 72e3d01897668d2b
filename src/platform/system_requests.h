/* Carries out the staff menu's requests. Those that may be slow run off the event loop, one at a
 * time. */
#pragma once

#include "kiosk/kiosk.h"
#include "platform/store.h"

/* Starts as {0}, and must outlive its job. */
struct system_requests {
    struct job job;
    struct kiosk *kiosk;
    struct system_request request;
    bool running, done;
    struct buffer lines;
};

/* Starts the kiosk's next request, if it has one, none is running and no change is being saved. */
void system_requests_update(struct system_requests *requests, struct kiosk *kiosk,
                            const struct store *store, struct job_runner *runner);
