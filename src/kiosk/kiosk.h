/* The whole product but for its devices. The same settings, seed, events and times give the same
 * pixels. */
#pragma once

#include "audio/cue.h"
#include "base/jobs.h"
#include "gfx/damage.h"
#include "gfx/image.h"
#include "kiosk/calendar.h"
#include "kiosk/settings.h"
#include "ui/event.h"

enum { SMALLEST_SCREEN_SIDE = 64 };

struct kiosk;
struct saved;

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
    struct wall_clock clock;
    const struct saved *saved; /* NULL for none */
};

/* What the platform has found. An empty phrase is none. */
struct machine {
    struct phrase display, input, sound;
    bool has_touch, has_backlight, saving_fails, runs_errands;
};

/* What the staff menu asks of the operating system. */
enum errand_kind { ERRAND_NONE, ERRAND_READ_WARNINGS, ERRAND_SET_CLOCK, ERRAND_SHUT_DOWN };

struct errand {
    enum errand_kind kind;
    msec wall_time; /* to set, since 1970 */
};

enum unsaved { UNSAVED_NOTHING, UNSAVED_ROUTINE, UNSAVED_URGENT };

struct kiosk *kiosk_create(const struct kiosk_setup *setup);
void kiosk_destroy(struct kiosk *kiosk);
const struct settings *kiosk_settings(const struct kiosk *kiosk);
/* Takes over `settings`, and keeps the game in play. If they have a fault, nothing changes. */
bool kiosk_reload(struct kiosk *kiosk, struct settings *settings);
/* Of the settings that were read last, whether or not they are in use. */
const struct faults *kiosk_faults(const struct kiosk *kiosk);
void kiosk_set_clock(struct kiosk *kiosk, struct wall_clock clock);
void kiosk_set_machine(struct kiosk *kiosk, const struct machine *machine);
struct screen_size kiosk_size(const struct kiosk *kiosk);
void kiosk_resize(struct kiosk *kiosk, struct screen_size size);

/* Sets the time, which never goes back, and does what is due. Call it before anything else. */
void kiosk_advance(struct kiosk *kiosk, msec now);
msec kiosk_now(const struct kiosk *kiosk);
/* When kiosk_advance next has something to do, or NEVER. */
msec kiosk_deadline(const struct kiosk *kiosk);
void kiosk_input(struct kiosk *kiosk, const struct event *event);
/* Works out the next deadline and asks for a frame. The platform calls it when a job has finished.
 */
void kiosk_changed(struct kiosk *kiosk);

/* When the picture next changes: now or earlier while something moves, NEVER while all is still. */
msec kiosk_frame_due(const struct kiosk *kiosk);
/* Brings the picture up to date, and returns what changed in it, or NULL if nothing did. */
const struct damage *kiosk_draw(struct kiosk *kiosk);
const struct image *kiosk_picture(const struct kiosk *kiosk);

/* Its cues are handed over once. */
void kiosk_take_audio_request(struct kiosk *kiosk, struct audio_request *request);
/* Each is handed over once. */
struct errand kiosk_take_errand(struct kiosk *kiosk);
/* `lines` has the warnings, each ending in a newline. */
void kiosk_finish_errand(struct kiosk *kiosk, enum errand_kind kind, bool done, const char *lines);
int kiosk_brightness(const struct kiosk *kiosk);
bool kiosk_wants_screen_on(const struct kiosk *kiosk);
/* In the panel's coordinates; NULL leaves each device its own. */
const struct transform *kiosk_calibration(const struct kiosk *kiosk);
/* What is showing, in English. */
struct phrase kiosk_activity(const struct kiosk *kiosk);

enum unsaved kiosk_unsaved(const struct kiosk *kiosk);
/* Replaces `text` with the state to store, which then counts as saved. */
void kiosk_save(struct kiosk *kiosk, struct buffer *text);
