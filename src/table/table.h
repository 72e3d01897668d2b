/* The seats on one screen. It gives each its place, its fingers and its share of the time, and puts
 * what they report into the records. A kiosk for one player is a table of one seat. */
#pragma once

#include "table/compositor.h"
#include "table/fingers.h"
#include "table/races.h"
#include "ui/screen.h"

/* Other files read it. Only table.c changes it, but for `paused`. */
struct table {
    struct screen screen;
    const struct context *context;
    struct records *records;
    uint64_t first_seed;
    struct random seeds; /* for the other seats */
    bool paused;         /* while the staff have the screen */
    bool muted;
    int chosen; /* the seat that commands mean; if it goes, they mean seat 0 */
    int leader; /* whose game gives the music; it stays the same while its visit lasts */

    struct seating seating;
    struct seat *seats[MOST_SEATS];
    msec deadlines[MOST_SEATS], touched_at[MOST_SEATS];
    struct fingers fingers;
    struct races races;
    int seen_settings;
    /* One seat is cut in two for a race. The halves share a visit, and both are in every race. */
    bool is_split;
    struct compositor compositor;
};

/* On zeroed memory. `context` and `records` must outlive it. */
void table_init(struct table *table, const struct context *context, struct records *records,
                uint64_t seed);
void table_free(struct table *table);
void table_choose(struct table *table, int seat);
/* The seat that an event would go to, or NO_SEAT. */
int table_seat_for(const struct table *table, const struct event *event);

/* SEAT_PLAY if any seat is played, and SEAT_PAUSED if all are paused. */
enum seat_mode table_mode(const struct table *table);
/* False while any player has turned it off. */
bool table_wants_music(const struct table *table);
bool table_is_calm_at(const struct table *table, int seat);
/* Returns whether any seat speaks, or may at any moment. */
bool table_list_speech(const struct table *table, struct utterance speech[MOST_TALKERS]);
/* Whether nothing moves or is pending. Beside a seat that is played, empty ones do not count. */
bool table_is_at_rest(const struct table *table);
/* Where a seat's OUT_SOUND comes from: -1 is the screen's left edge, and 1 its right. */
float table_side_of(const struct table *table, const struct out_event *sound);
/* The slide whose picture is needed first, or NO_SLIDE. */
struct slide_wish table_wanted_slide(const struct table *table);

/* In tally.c. Returns false for an event that is not for the records. */
bool tally_event(struct records *records, const struct context *context,
                 const struct out_event *event);
