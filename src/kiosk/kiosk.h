/* The whole product but for its devices. The same settings, seed, events and times give the same
 * pixels. */
#pragma once

#include "base/jobs.h"
#include "kiosk/configuration.h"
#include "kiosk/screens.h"

struct kiosk;

struct kiosk_setup {
    struct settings *settings; /* the kiosk takes them over */
    struct screen_size size;
    uint64_t seed;
    msec now;
    struct job_runner *jobs; /* for pictures; NULL loads them on the spot */
    struct wall_clock clock;
    const struct saved *saved;     /* NULL for none */
    const char *state_folder;      /* optional, and it must last; a Load keeps its files there */
    const struct decoder *decoder; /* NULL opens no pictures or music */
    bool awaits_screen;            /* nothing shows until the first kiosk_resize */
    struct job_runner *painter;    /* for sprites and scenery; NULL paints them in the frames */
};

struct frame_counts {
    int64_t count, pixels; /* of the frames that changed something */
    msec next_change;      /* as the last frame foresaw it */
};

struct kiosk *kiosk_create(const struct kiosk_setup *setup);
/* The runners must have finished their jobs between these two. */
void kiosk_stop_loading(struct kiosk *kiosk);
void kiosk_destroy(struct kiosk *kiosk);
/* Takes over `settings`, and applies them once their logo and background have loaded. The game in
 * play is kept. If they have a fault, nothing changes. */
void kiosk_reload(struct kiosk *kiosk, struct settings *settings);
/* Each of these three returns the change's receipt, for the caller to release. */
struct receipt *kiosk_ask_reload(struct kiosk *kiosk, struct settings *settings);
struct receipt *kiosk_ask_set(struct kiosk *kiosk, const char *assignment);
struct receipt *kiosk_ask_load(struct kiosk *kiosk, struct load *load);
/* Stores a Load from the share that has changed the link, or undoes it. */
void kiosk_end_link_trial(struct kiosk *kiosk, bool keeps);
/* A job of the runner has finished. */
void kiosk_finish_job(struct kiosk *kiosk);
/* Whether other settings have come into force since the last call. */
bool kiosk_take_new_settings(struct kiosk *kiosk);
/* Whether pictures are still to come, and with them perhaps faults. */
bool kiosk_is_loading(const struct kiosk *kiosk);
void kiosk_set_clock(struct kiosk *kiosk, struct wall_clock clock);
void kiosk_set_devices(struct kiosk *kiosk, const struct device_status *devices);
void kiosk_resize(struct kiosk *kiosk, struct screen_size size);

/* Sets the time, which never goes back, and does what is due. Call it before anything else. */
void kiosk_advance(struct kiosk *kiosk, msec now);
/* When kiosk_advance next has something to do, or NEVER. */
msec kiosk_deadline(const struct kiosk *kiosk);
void kiosk_input(struct kiosk *kiosk, const struct event *event);

/* For commands. `game` is an index into all_games. */
void kiosk_choose_seat(struct kiosk *kiosk, int seat);
void kiosk_open_game(struct kiosk *kiosk, int game);
bool kiosk_load_board(struct kiosk *kiosk, const char *board, struct buffer *error);
void kiosk_deal_stage(struct kiosk *kiosk, int rung);
void kiosk_calibrate(struct kiosk *kiosk);
/* While time is skipped, nothing plays by itself. */
void kiosk_skip_time(struct kiosk *kiosk, bool skips);
/* Whether no animation, search or turn is pending. */
bool kiosk_is_at_rest(const struct kiosk *kiosk);

/* When the picture next changes: now or earlier while something moves, NEVER while all is still. */
msec kiosk_frame_due(const struct kiosk *kiosk);
/* Records a frame of the chosen seat without painting it, and returns when the picture next
 * changes. `on_label`, which may be NULL, is told of each line of text. */
msec kiosk_record_frame(struct kiosk *kiosk, label_observer *on_label, void *context);
/* Brings the picture up to date, and returns what changed in it, or NULL if nothing did. */
const struct damage *kiosk_draw(struct kiosk *kiosk);
/* How long a frame took in real time, in microseconds, and how many were missed before it. */
void kiosk_note_frame(struct kiosk *kiosk, int64_t duration, int missed);
enum dropped kiosk_dropped_effects(const struct kiosk *kiosk);
/* It lasts until the kiosk next changes. */
const struct image *kiosk_picture(const struct kiosk *kiosk);

/* Its cues are handed over once. */
void kiosk_take_audio_request(struct kiosk *kiosk, struct audio_request *request);
/* Each is handed over once. */
struct system_request kiosk_take_request(struct kiosk *kiosk);
void kiosk_finish_request(struct kiosk *kiosk, const struct system_reply *reply);
int kiosk_brightness(const struct kiosk *kiosk);
/* The brightness, but the lowest while the kiosk is closed and black. */
int kiosk_backlight(const struct kiosk *kiosk);
bool kiosk_wants_screen_on(const struct kiosk *kiosk);
/* In the panel's coordinates; NULL leaves each device its own. */
const struct transform *kiosk_calibration(const struct kiosk *kiosk);

const struct settings *kiosk_settings(const struct kiosk *kiosk);
const struct kiosk_settings *kiosk_options(const struct kiosk *kiosk);
/* Of the settings that were read last, whether or not they are in use. */
const struct faults *kiosk_faults(const struct kiosk *kiosk);
const struct screens *kiosk_screens(const struct kiosk *kiosk);
const struct configuration *kiosk_configuration(const struct kiosk *kiosk);
/* Gives the records an id, unless they have one. */
void kiosk_make_id(struct kiosk *kiosk);
const struct strings *kiosk_english(const struct kiosk *kiosk);
struct records *kiosk_records(const struct kiosk *kiosk);
const struct calendar *kiosk_calendar(const struct kiosk *kiosk);
const struct device_status *kiosk_devices(const struct kiosk *kiosk);
struct screen_size kiosk_size(const struct kiosk *kiosk);
struct frame_counts kiosk_frames(const struct kiosk *kiosk);
msec kiosk_now(const struct kiosk *kiosk);
/* Since the last touch or key, or else since the start. */
msec kiosk_idle_time(const struct kiosk *kiosk);
