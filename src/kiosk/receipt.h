/* How a change of the settings went, for whoever asked for it. */
#pragma once

#include "config/faults.h"

enum verdict {
    VERDICT_PENDING,
    VERDICT_KEPT,
    VERDICT_ON_TRIAL, /* in force, but not stored until it is confirmed */
    VERDICT_REFUSED,
};

struct receipt {
    enum verdict verdict;
    struct faults faults; /* those that refused it, or else the warnings that it brought */
};

/* Each holder releases it. The last takes NULL. */
struct receipt *receipt_create(void);
struct receipt *receipt_hold(struct receipt *receipt);
void receipt_release(struct receipt *receipt);
