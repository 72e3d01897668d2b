/* How the last round with a fleet's share went. */
#pragma once

#include "base/phrase.h"
#include "base/time.h"
#include "config/faults.h"

/* The first step of a round that failed. */
enum cause {
    CAUSE_NONE,
    CAUSE_UNTRIED,
    CAUSE_NO_CABLE,
    CAUSE_NO_WIFI,
    CAUSE_WIFI_PASSWORD,
    CAUSE_NO_ADDRESS,
    CAUSE_NO_PROGRAM,
    CAUSE_NO_NAME,
    CAUSE_NO_ANSWER,
    CAUSE_CERTIFICATE,
    CAUSE_HOST_KEY,
    CAUSE_PASSWORD,
    CAUSE_NO_FOLDER,
    CAUSE_DENIED,
    CAUSE_OTHER,
    CAUSE_EMPTY,
    CAUSE_EMPTIED,
    CAUSE_COPYING,
    CAUSE_TOO_LARGE,
    CAUSE_TOO_DEEP,
    CAUSE_NO_ROOM,
    CAUSE_FULL,
    CAUSE_READ_ONLY,
    CAUSE_NO_PING,
    CAUSE_COUNT
};

struct fleet_status {
    enum cause cause;
    struct phrase detail; /* a file's name, or rclone's own words */
    msec reached_at;      /* on the kiosk's clock; 0 if the share has not been reached */
    bool waits;           /* a change does, until nobody is at the kiosk */
    const char *refusal;  /* a string's key, if the share's contents were not taken */
    struct faults faults; /* that go with it */
};

/* A string's key. The string may have a place for the detail. */
static inline const char *cause_key(enum cause cause)
{
    static const char *const keys[CAUSE_COUNT] = {
        [CAUSE_UNTRIED] = "fleet.untried",
        [CAUSE_NO_CABLE] = "fleet.no_cable",
        [CAUSE_NO_WIFI] = "fleet.no_wifi",
        [CAUSE_WIFI_PASSWORD] = "fleet.wifi_password",
        [CAUSE_NO_ADDRESS] = "fleet.no_address",
        [CAUSE_NO_PROGRAM] = "fleet.no_program",
        [CAUSE_NO_NAME] = "fleet.no_name",
        [CAUSE_NO_ANSWER] = "fleet.no_answer",
        [CAUSE_CERTIFICATE] = "fleet.certificate",
        [CAUSE_HOST_KEY] = "fleet.host_key",
        [CAUSE_PASSWORD] = "fleet.password",
        [CAUSE_NO_FOLDER] = "fleet.no_folder",
        [CAUSE_DENIED] = "fleet.denied",
        [CAUSE_OTHER] = "fleet.other",
        [CAUSE_EMPTY] = "fleet.empty",
        [CAUSE_EMPTIED] = "fleet.emptied",
        [CAUSE_COPYING] = "fleet.copying",
        [CAUSE_TOO_LARGE] = "stick.too_large",
        [CAUSE_TOO_DEEP] = "stick.too_deep",
        [CAUSE_NO_ROOM] = "stick.no_room",
        [CAUSE_FULL] = "fleet.full",
        [CAUSE_READ_ONLY] = "fleet.read_only",
        [CAUSE_NO_PING] = "fleet.no_ping",
    };
    return keys[cause];
}

/* Whether the share could be listed in spite of it. */
static inline bool cause_leaves_share_in_reach(enum cause cause)
{
    return cause == CAUSE_NONE || cause >= CAUSE_EMPTY;
}
