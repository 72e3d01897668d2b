/* A dialog is one const table. window_open_dialog opens it by its kind, or it opens by itself. */
#pragma once

#include "seat/keys.h"

/* All but the first two are optional. */
struct dialog_type {
    const char *name; /* in `state` */
    /* Says what it shows now, and adds its keys. It runs each time that the seat settles. */
    void (*fill)(struct seat *seat, struct dialog *dialog, struct controls *keys);
    /* One of its keys of kind DO_OWN was used. */
    void (*activate)(struct seat *seat, int index);
    /* In a visit, it opens when this turns true, and closes when it turns false. */
    bool (*is_due)(const struct seat *seat);
    /* It has closed, in whatever way. */
    void (*closed)(struct seat *seat);
    /* When it next acts by itself, and what it does then; without `tick`, it closes. */
    msec (*deadline)(const struct seat *seat);
    void (*tick)(struct seat *seat);
    bool interrupts;        /* another dialog, which comes back after it; else it waits its turn */
    bool outlasts_settings; /* else new settings close it */
    /* For speech: what it shows besides its title, stars and keys, with tell_sentence. */
    void (*tell)(const struct seat *seat, struct buffer *out);
    /* For one that sets `takes_swipes`. */
    void (*swipe)(struct seat *seat, enum direction direction);
};

/* For the seat. The first gives a bit for each kind that is due. */
unsigned dialogs_due(const struct seat *seat);
void dialogs_open_due(struct seat *seat);
void dialogs_drop_outdated(struct seat *seat);
void dialogs_fill(struct seat *seat);
void dialogs_tell(const struct seat *seat, struct buffer *out);
void dialogs_activate(struct seat *seat, int index);
void dialogs_swipe(struct seat *seat, enum direction direction);
msec dialogs_deadline(const struct seat *seat);
void dialogs_tick(struct seat *seat);
