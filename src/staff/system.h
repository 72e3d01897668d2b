/* What the staff menu shows of the machine, and what it asks of the operating system. */
#pragma once

#include "base/phrase.h"
#include "base/time.h"
#include "records/load.h"
#include "staff/fleet_status.h"

/* What became of the last update of an image. */
struct update_status {
    const char *key; /* a string's, with a place for the version; NULL if there was none */
    char version[64];
    bool is_trouble, is_from_share;
};

/* What the platform has found. An empty phrase is none. */
struct device_status {
    struct phrase display; /* a packed message */
    struct phrase input, sound;
    struct phrase gamepads, jacks;
    bool has_touch, has_backlight, saving_fails;
    bool takes_requests;              /* somebody carries out system requests */
    const struct fleet_status *fleet; /* NULL if the settings want no network */
    int fleet_version;                /* counts up when that changes */
    struct update_status update;
};

enum system_request_kind {
    SYSTEM_NONE,
    SYSTEM_READ_WARNINGS,
    SYSTEM_LIST_SOUND,
    SYSTEM_LIST_WIFI,
    SYSTEM_SET_CLOCK,
    SYSTEM_SHUT_DOWN,
    SYSTEM_CONFIRM_SAVED, /* that the last change is on the disk */
    SYSTEM_SAVE,
    SYSTEM_LIST_FOLDERS,
    SYSTEM_FETCH,
    SYSTEM_LIST_FILES, /* on a stick, that suit one setting */
    SYSTEM_FETCH_FILE,
};

struct system_request {
    enum system_request_kind kind;
    msec wall_time;            /* to set, since 1970 */
    struct phrase folder;      /* or file, to fetch; empty for the stick's root */
    struct setting_id setting; /* that a file is for */
};

struct system_reply {
    enum system_request_kind kind;
    bool done;
    /* Each ends in a newline: warnings; sound outputs or Wi-Fis, each a value, a tab and a label;
     * the folder that was saved; or the folders or files that can be loaded. */
    const char *lines;

    const char *trouble;         /* with a stick, as a string's key */
    const struct faults *faults; /* optional, beside that or the following */
    struct load *load;           /* that was fetched; whoever keeps it holds it */
};
