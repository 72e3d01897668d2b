/* The whole product but for its devices. The same settings, seed, events and times give the same
 * pixels. */
#pragma once

#include "base/jobs.h"
#include "gfx/damage.h"
#include "gfx/image.h"
#include "kiosk/settings.h"
#include "ui/event.h"

enum { SMALLEST_SCREEN_SIDE = 64 };

struct kiosk;

struct screen_size {
    int width, height; /* upright */
    float diagonal;    /* in inches; 0 if unknown */
    int quarter_turns; /* clockwise, that the picture gets on its way to the panel */
};

struct kiosk_setup {
    struct settings *settings; /* the kiosk takes them over */
    struct screen_size size;
    uint64_t seed;
    msec now;
    struct job_runner *jobs; /* NULL does slow work on the spot */
};

struct kiosk *kiosk_create(const struct kiosk_setup *setup);
void kiosk_destroy(struct kiosk *kiosk);
const struct settings *kiosk_settings(const struct kiosk *kiosk);
void kiosk_resize(struct kiosk *kiosk, struct screen_size size);

/* Sets the time, which never goes back, and does what is due. Call it before anything else. */
void kiosk_advance(struct kiosk *kiosk, msec now);
msec kiosk_now(const struct kiosk *kiosk);
/* When kiosk_advance next has something to do, or NEVER. */
msec kiosk_deadline(const struct kiosk *kiosk);
void kiosk_input(struct kiosk *kiosk, const struct event *event);
/* A job has finished, which may have changed the picture. */
void kiosk_refresh(struct kiosk *kiosk);

/* When the picture next changes: now or earlier while something moves, NEVER while all is still. */
msec kiosk_frame_due(const struct kiosk *kiosk);
/* Brings the picture up to date, and returns what changed in it, or NULL if nothing did. */
const struct damage *kiosk_draw(struct kiosk *kiosk);
const struct image *kiosk_picture(const struct kiosk *kiosk);
