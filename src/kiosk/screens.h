/* Which screen is showing: the table of seats, the closed sign, the staff menu or calibration. It
 * gives that one the input and the time. Nothing else changes the screen. */
#pragma once

#include "kiosk/configuration.h"
#include "staff/staff.h"
#include "table/table.h"
#include "ui/screen_size.h"

enum screen { SCREEN_ATTRACT, SCREEN_PLAY, SCREEN_CLOSED, SCREEN_STAFF, SCREEN_CALIBRATE };

/* What it points to must outlive the screens. */
struct screens_setup {
    const struct seat_environment *seat_environment;
    const struct staff_environment *staff_environment;
    struct records *records;
    struct configuration *configuration;
    struct screen_size size;
    struct ui_scale scale;
    uint64_t seed;
    msec now;
};

struct screens;

struct screens *screens_create(const struct screens_setup *setup);
void screens_destroy(struct screens *screens);
/* When the screen first shows something. */
void screens_begin(struct screens *screens);
/* After the settings have changed. A visit goes on, and so does the staff menu unless the file was
 * read again; any other screen begins anew. */
void screens_configure(struct screens *screens, const struct ui_scale *scale, bool was_reload);
/* Tells the staff how their change went, and undoes what they have left unconfirmed. */
void screens_report_change(struct screens *screens);
void screens_take_deck(struct screens *screens);
void screens_fade(struct screens *screens);
/* Tells whoever is there that the settings have a fault. */
void screens_show_fault(struct screens *screens);
void screens_resize(struct screens *screens, struct screen_size size, const struct ui_scale *scale);
/* After the seat environment's `open` may have changed. */
void screens_follow_hours(struct screens *screens);

void screens_set_time(struct screens *screens, msec now);
void screens_tick(struct screens *screens);
msec screens_deadline(const struct screens *screens);
void screens_input(struct screens *screens, const struct event *event);

/* For commands. The next two, and all that describes a window, mean the chosen seat. */
void screens_choose_seat(struct screens *screens, int seat);
void screens_open_game(struct screens *screens, int game);
bool screens_load_board(struct screens *screens, const char *board, struct buffer *error);
void screens_calibrate(struct screens *screens);
void screens_pause_demo(struct screens *screens, bool paused);

/* Records a frame without painting it, and returns when the picture next changes. */
msec screens_record_frame(struct screens *screens, struct frame_extras extras);
/* Brings the picture up to date, and returns what changed in it. */
const struct damage *screens_draw(struct screens *screens, struct frame_extras extras,
                                  msec *next_change);
const struct image *screens_picture(const struct screens *screens);

/* They are handed over once. */
struct cues screens_take_cues(struct screens *screens);
/* NULL unless its menu is showing. */
struct staff *screens_staff(const struct screens *screens);

/* SCREEN_PLAY if any seat is played. */
enum screen screens_current(const struct screens *screens);
enum screen screens_at_seat(const struct screens *screens, int seat);
bool screens_table_is_showing(const struct screens *screens);
bool screens_are_black(const struct screens *screens);
const struct table *screens_table(const struct screens *screens);
/* The chosen one. */
const struct seat *screens_seat(const struct screens *screens);
/* The chosen seat's, unless another screen is showing. */
const struct window *screens_window(const struct screens *screens);
/* All that can be touched in that window now, where it is on the screen. */
void screens_list_targets(const struct screens *screens, struct targets *targets);
bool screens_find_focus(const struct screens *screens, struct target *focused);
