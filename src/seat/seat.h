/* One player's place: the games, the visit, the attract loop, and a window to show them in. */
#pragma once

#include "seat/bar.h"

struct seat;

/* It begins in the attract loop. `environment` must outlive it. `number` counts from 0, and gives
 * it its colour and its first game. */
struct seat *seat_create(const struct seat_environment *environment, const struct ui_scale *scale,
                         int number, uint64_t seed, msec now);
void seat_destroy(struct seat *seat);
/* After the environment's settings have changed. The game in play is kept. */
void seat_configure(struct seat *seat);
/* After the environment's deck has come. */
void seat_take_deck(struct seat *seat);
void seat_resize(struct seat *seat, const struct ui_scale *scale);
/* After the environment's `open` may have changed. A visit gets a warning before it ends. */
void seat_follow_hours(struct seat *seat);

void seat_set_time(struct seat *seat, msec now);
/* Does what is due. */
void seat_tick(struct seat *seat);
/* When seat_tick next has something to do, or NEVER. */
msec seat_deadline(const struct seat *seat);
void seat_input(struct seat *seat, const struct event *event);
/* Call it after each other call that may change the seat. */
struct seat_events seat_take_events(struct seat *seat);
struct cues seat_take_cues(struct seat *seat);

void seat_pause(struct seat *seat);
/* Back to the visit if there is one, else to the attract loop. While closed, it pauses instead. */
void seat_resume(struct seat *seat);
/* These two begin a visit if there is none. `game` is an index into all_games. */
void seat_open_game(struct seat *seat, int game);
bool seat_load_board(struct seat *seat, const char *board, struct buffer *error);
/* Ends the visit, and begins another. */
void seat_begin_fresh_visit(struct seat *seat);
/* For the second half of a split screen: takes part in `host`'s visit, with a journey of its own.
 */
void seat_join_visit(struct seat *seat, const struct seat *host);
/* After a touch at the seat whose visit it shares. */
void seat_keep_awake(struct seat *seat, const struct seat *other);
/* Ends a visit that was begun by mistake. */
void seat_cancel_visit(struct seat *seat);
/* The games under way set no record. */
void seat_disqualify(struct seat *seat);
/* As play_read_best. */
bool seat_read_best(struct seat *seat);
void seat_pause_demo(struct seat *seat, bool paused);
/* Call seat_resize after it. */
void seat_allow_races(struct seat *seat, bool allowed);
void seat_hear_of_race(struct seat *seat, const struct race_news *news);
void seat_set_muted(struct seat *seat, bool muted);
/* A bit for each animal that its next visit may not have. */
void seat_avoid_avatars(struct seat *seat, unsigned avatars);

enum seat_mode seat_mode(const struct seat *seat);
bool seat_has_visit(const struct seat *seat);
/* Whether a search, a turn, a race's start or a result card is pending. */
bool seat_is_busy(const struct seat *seat);
/* The slide whose picture it needs now or next, or NO_SLIDE. */
int seat_wanted_slide(const struct seat *seat);
/* When that slide's turn comes; LONG_AGO if it has. */
msec seat_slide_due(const struct seat *seat);
/* The name of the slide that is showing, or NULL. */
const char *seat_slide_name(const struct seat *seat);
/* What the coach is pointing at, in order. Returns how many. */
int seat_coached_targets(const struct seat *seat, struct target targets[MOST_COACHED]);
const struct play *seat_play(const struct seat *seat);
const struct preferences *seat_preferences(const struct seat *seat);
void seat_list_targets(const struct seat *seat, struct target_groups *groups);

struct window *seat_window(struct seat *seat);
/* The seat's time, language and colours, for drawing with. */
struct scene seat_scene(const struct seat *seat);
/* Records a frame in the window's surface, for seat_paint. */
void seat_draw(struct seat *seat, struct scene *scene);
const struct damage *seat_paint(struct seat *seat);
