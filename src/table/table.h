/* The seats on one screen. It gives each its own fingers and its share of the time, and puts what
 * they report into the records. A kiosk for one player is a table of one seat. */
#pragma once

#include "seat/seat.h"
#include "table/races.h"
#include "table/seating.h"

struct table;

/* `environment` and `records` must outlive it. */
struct table *table_create(const struct seat_environment *environment, struct records *records,
                           const struct ui_scale *scale, uint64_t seed, msec now);
void table_destroy(struct table *table);
/* After the environment's settings have changed. Visits go on at the seats that stay. */
void table_configure(struct table *table, const struct ui_scale *scale);
void table_resize(struct table *table, const struct ui_scale *scale);
/* These do at every seat what the seat's or the window's function of that name does. */
void table_take_deck(struct table *table);
void table_disqualify(struct table *table);
void table_pause_demo(struct table *table, bool paused);
void table_fade(struct table *table);
/* Only while the table is showing: it also resumes each seat that is paused. */
void table_follow_hours(struct table *table);
/* After its window was changed from outside. */
void table_redraw_seat(struct table *table, int seat);
void table_show_toast(struct table *table, const char *message, msec duration);

/* For while another screen is showing. */
void table_pause(struct table *table);
void table_resume(struct table *table);
/* After the table's window has been handed another screen's picture. */
void table_fade_in(struct table *table);

void table_set_time(struct table *table, msec now);
void table_tick(struct table *table);
msec table_deadline(const struct table *table);
void table_input(struct table *table, const struct event *event);
/* The seat that an event would go to. */
int table_seat_for(const struct table *table, const struct event *event);
void table_cancel_visit(struct table *table, int seat);

/* Which seat commands mean. If it goes, they mean seat 0. */
void table_choose(struct table *table, int seat);
int table_chosen(const struct table *table);
const struct viewport *table_chosen_viewport(const struct table *table);
/* At the chosen seat. */
void table_open_game(struct table *table, int game);
bool table_load_board(struct table *table, const char *board, struct buffer *error);

/* As compositor_record_frame, for the chosen seat. */
msec table_record_frame(struct table *table, struct frame_extras extras);
const struct damage *table_draw(struct table *table, struct frame_extras extras);
msec table_next_change(const struct table *table);
/* The one that has the whole screen's picture. */
struct window *table_window(struct table *table);
struct cues table_take_cues(struct table *table);

/* SEAT_PLAY if any seat is played, and SEAT_PAUSED if all are paused. */
enum seat_mode table_mode(const struct table *table);
bool table_has_visit(const struct table *table);
/* Whether nothing moves or is pending. Beside a seat that is played, empty ones do not count. */
bool table_is_settled(const struct table *table);
/* The slide whose picture is needed first, or NO_SLIDE. */
int table_wanted_slide(const struct table *table);
/* The seat whose game gives the music: it stays the same while its visit lasts. */
const struct seat *table_leader(const struct table *table);
const struct seating *table_seating(const struct table *table);
const struct races *table_races(const struct table *table);
struct seat *table_seat(const struct table *table, int seat);
