/* One player's place: the games, the visit, the attract loop, and a window to show them in.
 *
 * Input, commands and ticks only change its state. seat_settle then derives all the rest. */
#pragma once

#include "seat/state.h"

/* It begins in the attract loop, or else in its host's visit. `context` must outlive it. */
struct seat *seat_create(const struct context *context, const struct seat_place *place,
                         uint64_t seed);
void seat_destroy(struct seat *seat);

void seat_input(struct seat *seat, const struct event *original);
/* Does what is due. */
void seat_tick(struct seat *seat);
/* These three begin a visit if there is none. `game` is an index into all_games. */
void seat_open_game(struct seat *seat, int game);
bool seat_load_board(struct seat *seat, const char *board, struct buffer *error);
void seat_deal_stage(struct seat *seat, int rung);
/* As a first touch does, so it may ask who is playing. */
void seat_begin_visit(struct seat *seat, int game);
void seat_end_visit(struct seat *seat);
/* Begins a visit if need be, and takes another of the kiosk's languages if this one has no voice.
 */
void seat_start_speech(struct seat *seat);
/* Plugging them in starts speech, and pulling them out in the same visit ends it. */
void seat_note_headphones(struct seat *seat, bool is_plugged);
/* Somebody is there: counts the time since they last were. */
void seat_note_activity(struct seat *seat);

/* Derives its mode, layout, dialog and controls from its state, its place and the context. Returns
 * false, at little cost, if none of those has changed. */
bool seat_settle(struct seat *seat, const struct seat_place *place);
/* When seat_tick next has something to do, or NEVER. */
msec seat_deadline(const struct seat *seat);

void seat_draw(struct seat *seat, struct scene *scene);
/* Of the built-in music. */
enum tune seat_tune(const struct seat *seat);
