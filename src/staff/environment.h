/* What the staff menu borrows, and what it asks of the kiosk and of the operating system. */
#pragma once

#include "options/calendar.h"
#include "options/options.h"
#include "records/load.h"
#include "records/records.h"
#include "ui/screen_size.h"

/* What the platform has found. An empty phrase is none. */
struct device_status {
    struct phrase display, input, sound;
    bool has_touch, has_backlight, saving_fails;
    bool takes_requests; /* somebody carries out system requests */
};

/* Only its owner changes it. */
struct staff_environment {
    const struct settings *settings;
    const struct kiosk_settings *options;
    const struct languages *languages;
    const struct faults *faults;
    const struct records *records;
    const struct calendar *calendar;
    const struct device_status *devices;
    const struct screen_size *size;
    struct typesetter *type;
};

enum staff_request_kind {
    REQUEST_NOTHING,
    REQUEST_CLOSE,
    REQUEST_CALIBRATE,
    REQUEST_COUNT_TRIES,
    REQUEST_RESET_SCORES,
    REQUEST_KEEP, /* the change that is on trial */
    REQUEST_SET,
    REQUEST_UNSET,
    REQUEST_USE_FILE,
    REQUEST_LOAD,
};

struct staff_request {
    enum staff_request_kind kind;
    bool is_change; /* of the settings, which staff_show_change answers */
    struct pin_tries tries;
    struct setting_id setting; /* to unset */
    const char *assignment;    /* it lasts until the next request */
    struct load *load;
};

enum system_request_kind {
    SYSTEM_NONE,
    SYSTEM_READ_WARNINGS,
    SYSTEM_LIST_SOUND,
    SYSTEM_SET_CLOCK,
    SYSTEM_SHUT_DOWN,
    SYSTEM_CONFIRM_SAVED, /* that the last change is on the disk */
    SYSTEM_SAVE,
    SYSTEM_LIST_FOLDERS,
    SYSTEM_FETCH,
};

struct system_request {
    enum system_request_kind kind;
    msec wall_time;       /* to set, since 1970 */
    struct phrase folder; /* to fetch; empty for the stick's root */
};

struct system_reply {
    enum system_request_kind kind;
    bool done;
    /* Each ends in a newline: warnings; sound outputs, each a name, a tab and a label; the folder
     * that was saved; or those that can be loaded. */
    const char *lines;

    const char *trouble;         /* with a stick, as a string's key */
    const struct faults *faults; /* optional, beside that or the following */
    struct load *load;           /* that was fetched; whoever keeps it holds it */
};
