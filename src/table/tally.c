#include "table/tally.h"

void tally_event(struct records *records, const struct calendar *calendar, msec now,
                 struct seat_event event)
{
    int date = calendar_read(calendar, now).date;
    struct usage usage = {0};
    switch (event.kind) {
    case SEAT_STARRED:
        records_offer_visit(records, date, event.visit);
        return;
    case SEAT_REWARDED:
        usage.rewards = 1;
        break;
    case SEAT_SCORED:
        records_offer_best(records, &event.score);
        return;
    case SEAT_VISIT_BEGAN:
        usage.visits = 1;
        break;
    case SEAT_VISIT_CANCELLED:
        usage.visits = -1;
        break;
    case SEAT_PLAYED:
        usage.seconds = event.seconds;
        break;
    case SEAT_GAME_STARTED:
        usage.games[event.game] = 1;
        break;
    case SEAT_GAME_WON:
        usage.wins[event.game] = 1;
        break;
    default:
        return;
    }
    usage.shares[event.game] = (struct share){usage.visits, usage.seconds, usage.rewards};
    records_count(records, date, calendar_doubt(calendar, now) != NULL, &usage);
}
