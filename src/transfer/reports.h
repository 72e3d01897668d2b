/* The tables that a kiosk leaves on a stick, and on its fleet's share. */
#pragma once

#include "kiosk/kiosk.h"

struct reports {
    struct {
        const char *name;
        struct buffer text;
    } files[2];
    int count;
};

struct reports reports_print(const struct kiosk *kiosk, bool with_rewards);
void reports_free(struct reports *reports);
