/* The kiosk's state, for kiosk.c and settle.c alone. */
#pragma once

#include "base/log.h"
#include "kiosk/configuration.h"
#include "kiosk/governor.h"
#include "kiosk/screens.h"

struct kiosk {
    struct context context;
    struct outbox outbox;
    struct configuration *configuration;
    struct receipt *receipt; /* of the change that the staff wait for */
    struct typesetter type;
    struct records *records;
    struct calendar calendar;
    struct log_once clock_warning;
    struct device_status devices;
    uint64_t seed;
    bool has_fault; /* that the notice tells of */

    msec deadline, next_minute, last_input_at, next_release;
    struct point cursor;
    msec cursor_until;
    bool stale;             /* something happened since the last frame */
    int64_t frames, pixels; /* of the frames that changed something */
    msec next_change;       /* as the last frame foresaw it */
    struct governor governor;

    /* Until the platform takes them. */
    struct cues cues;
    struct system_request request;
    int taken_settings;

    struct screens screens;
};

/* These bring their part of the context up to date. */
void kiosk_use_resources(struct kiosk *kiosk);
void kiosk_check_hours(struct kiosk *kiosk);
void kiosk_load_wanted_slide(struct kiosk *kiosk);

/* Derives all that follows from the state. Each function that changes the kiosk ends with it. */
void kiosk_settle(struct kiosk *kiosk);
