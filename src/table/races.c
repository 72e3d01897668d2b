#include "table/races.h"

#include "seat/race/racing.h"

/* How long an invitation stands: first for anybody at all, and then for those who come late. */
enum { INVITATION_TIME = 20 * SECOND };
enum { NO_RACE = -1 };

static int find_own(const struct races *races, int seat)
{
    for (int i = 0; i < MOST_SEATS; i++)
        if (races->items[i].seats >> seat & 1)
            return i;
    return NO_RACE;
}

static int find_inviting(const struct races *races, int seat)
{
    for (int i = 0; i < MOST_SEATS; i++)
        if (races->items[i].invited >> seat & 1)
            return i;
    return NO_RACE;
}

/* Whether nobody has seen the board yet. */
static bool is_about_to_start(const struct race *race, msec now)
{
    return race->phase == RACE_WAITING || now < race->starts_at[race->caller];
}

static void close_race(struct race *race)
{
    race->invited = 0;
    race->closes_at = NEVER;
    if (race->phase == RACE_WAITING)
        *race = (struct race){0};
}

void races_leave(struct races *races, int seat)
{
    int own = find_own(races, seat);
    if (own == NO_RACE)
        return;
    struct race *race = &races->items[own];
    race->seats &= ~(1u << seat);
    race->racers[seat].is_on_track = race->racers[seat].place > 0;
    if (race->seats == 0)
        *race = (struct race){0};
}

/* What a racer takes along to the next race. */
static int wins_so_far(const struct races *races, int seat)
{
    int own = find_own(races, seat);
    return own != NO_RACE && most_race_wins(races->items[own].racers) < WINS_A_MATCH
               ? races->items[own].racers[seat].wins
               : 0;
}

void races_join(struct races *races, int seat, int avatar, msec now)
{
    int inviting = find_inviting(races, seat);
    if (inviting == NO_RACE)
        return;
    struct race *race = &races->items[inviting];
    msec start = now + (msec)COUNTDOWN_SECONDS * SECOND;
    int wins = wins_so_far(races, seat);
    races_leave(races, seat);
    if (is_about_to_start(race, now)) {
        for (int other = 0; other < MOST_SEATS; other++)
            race->starts_at[other] = start;
        race->closes_at = start + race->invites_for;
    }
    race->phase = RACE_RUNNING;
    race->seats |= 1u << seat;
    race->invited &= ~(1u << seat);
    race->starts_at[seat] = start;
    race->racers[seat] = (struct racer){true, avatar, .wins = wins};
}

void races_call(struct races *races, struct race_call call, msec now)
{
    int inviting = find_inviting(races, call.seat);
    if (inviting != NO_RACE && is_about_to_start(&races->items[inviting], now)) {
        races_join(races, call.seat, call.avatar, now);
        return;
    }
    int wins = wins_so_far(races, call.seat);
    races_leave(races, call.seat);
    struct race *spare = races->items;
    for (struct race *race = races->items; race < races->items + MOST_SEATS; race++) {
        close_race(race);
        spare = race->seats == 0 ? race : spare;
    }
    unsigned own = 1u << call.seat;
    msec invites_for = INVITATION_TIME + call.patience;
    *spare = (struct race){own,
                           ((1u << call.seat_count) - 1) & ~own,
                           RACE_WAITING,
                           {call.game, call.level, random_next(&races->seeds), call.twists},
                           call.seat,
                           call.asks_who,
                           .invites_for = invites_for,
                           .closes_at = call.gives_up ? now + invites_for : NEVER};
    spare->racers[call.seat] = (struct racer){true, call.avatar, .wins = wins};
}

void races_report(struct races *races, int seat, float progress, bool has_finished)
{
    int own = find_own(races, seat);
    if (own == NO_RACE || races->items[own].phase != RACE_RUNNING)
        return;
    struct race *race = &races->items[own];
    struct racer *racer = &race->racers[seat];
    if (racer->place > 0)
        return;
    racer->progress = has_finished ? 1 : progress;
    if (has_finished) {
        racer->place = ++race->finished;
        racer->wins += racer->place == 1;
        close_race(race);
    }
}

void races_close(struct races *races)
{
    for (struct race *race = races->items; race < races->items + MOST_SEATS; race++)
        if (race->phase == RACE_RUNNING)
            close_race(race);
}

void races_tick(struct races *races, msec now)
{
    for (struct race *race = races->items; race < races->items + MOST_SEATS; race++)
        if (race->seats && now >= race->closes_at)
            close_race(race);
}

msec races_deadline(const struct races *races)
{
    msec deadline = NEVER;
    for (const struct race *race = races->items; race < races->items + MOST_SEATS; race++)
        deadline = earlier(deadline, race->seats ? race->closes_at : NEVER);
    return deadline;
}

const struct race *races_of_seat(const struct races *races, int seat)
{
    int own = find_own(races, seat);
    return own == NO_RACE ? NULL : &races->items[own];
}

const struct race *races_nearest(const struct races *races, int seat)
{
    int found = find_own(races, seat);
    if (found == NO_RACE)
        found = find_inviting(races, seat);
    for (int other = 0; other < MOST_SEATS && found == NO_RACE; other++)
        found = find_own(races, other);
    return found == NO_RACE ? NULL : &races->items[found];
}

struct race_news races_news_for(const struct races *races, int seat)
{
    struct race_news news = {0};
    int racing = find_own(races, seat);
    if (racing != NO_RACE) {
        const struct race *own = &races->items[racing];
        news = (struct race_news){own->phase, own->deal, own->closes_at,
                                  .starts_at = own->starts_at[seat]};
        for (int other = 0; other < MOST_SEATS; other++)
            news.racers[other] = own->racers[other];
    }
    /* Whoever still races against somebody needs the track, whose place the invitation would take.
     */
    int inviting = find_inviting(races, seat);
    if (inviting != NO_RACE && (racing == NO_RACE || news.racers[seat].place > 0 ||
                                races->items[racing].seats == 1u << seat)) {
        const struct race *race = &races->items[inviting];
        news.invitation.is_open = true;
        news.invitation.game = race->deal.game;
        news.invitation.seat = race->caller;
        news.invitation.asks_who = race->asks_who;
        news.invitation.avatar = race->racers[race->caller].avatar;
    }
    return news;
}
