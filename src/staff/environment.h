/* What the staff menu borrows, and what it asks of the operating system. */
#pragma once

#include "options/calendar.h"
#include "options/options.h"
#include "records/records.h"

/* What the platform has found. An empty phrase is none. */
struct device_status {
    struct phrase display, input, sound;
    bool has_touch, has_backlight, saving_fails;
    bool takes_requests; /* somebody carries out system requests */
};

/* Only its owner changes it. */
struct staff_environment {
    const struct kiosk_settings *options;
    const struct faults *faults;
    const struct records *records;
    const struct calendar *calendar;
    const struct device_status *devices;
    struct typesetter *type;
};

enum system_request_kind { SYSTEM_NONE, SYSTEM_READ_WARNINGS, SYSTEM_SET_CLOCK, SYSTEM_SHUT_DOWN };

struct system_request {
    enum system_request_kind kind;
    msec wall_time; /* to set, since 1970 */
};
