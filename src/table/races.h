/* The rules of racing: who is invited, when they start, and who finishes where. Racers may still be
 * finishing one race while others begin the next, so there can be several. Only the newest invites.
 */
#pragma once

#include "base/random.h"
#include "seat/race/news.h"

struct race {
    unsigned seats, invited; /* a bit each; with no seats, it is over */
    enum race_phase phase;
    struct race_deal deal;
    int caller;
    bool asks_who;
    msec invites_for;
    msec closes_at; /* its invitation */
    msec starts_at[MOST_SEATS];
    struct racer racers[MOST_SEATS];
    int finished;
};

/* Starts as {seeds}. */
struct races {
    struct random seeds;
    struct race items[MOST_SEATS];
};

struct race_call {
    int seat, avatar;
    int game;
    enum level level;
    int seat_count;
    bool gives_up; /* if nobody joins */
    bool asks_who;
    unsigned twists;
    msec patience; /* by which the invitation stands longer, for those who scan */
};

/* Leaves the seat's present race, and joins one that is about to start or else calls a new one. */
void races_call(struct races *races, struct race_call call, msec now);
/* Does nothing unless the seat is invited. */
void races_join(struct races *races, int seat, int avatar, msec now);
void races_leave(struct races *races, int seat);
void races_report(struct races *races, int seat, float progress, bool has_finished);
/* Races that are under way take no more racers. */
void races_close(struct races *races);
void races_tick(struct races *races, msec now);
msec races_deadline(const struct races *races);

/* Each of these two may return NULL. */
const struct race *races_of_seat(const struct races *races, int seat);
/* The seat's own, or else the one that invites it, or else any. */
const struct race *races_nearest(const struct races *races, int seat);
struct race_news races_news_for(const struct races *races, int seat);
