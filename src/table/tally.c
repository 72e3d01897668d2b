/* Puts what a seat reports into the records. */
#include "table/table.h"

bool tally_event(struct records *records, const struct context *context,
                 const struct out_event *event)
{
    const struct calendar *calendar = context->calendar;
    struct usage usage = {0};
    switch (event->kind) {
    case OUT_SCORE:
        records_offer_best(records, event->score);
        return true;
    case OUT_PASSPORT:
        records_keep_passport(records, event->passport, event->number != 0);
        return true;
    case OUT_STARS:
        records_offer_visit(records, calendar_read(calendar, context->now).date,
                            (struct ranked_visit){event->avatar, (int)event->number});
        return true;
    case OUT_DAILY_SOLVED:
        records_count_solver(records, calendar_read(calendar, context->now).date, event->game,
                             (int)event->number);
        return true;
    case OUT_COUNT_VISIT:
        usage.visits = event->number;
        break;
    case OUT_COUNT_SECONDS:
        usage.seconds = event->number;
        break;
    case OUT_COUNT_GAME:
        usage.games[event->game] = 1;
        break;
    case OUT_COUNT_WIN:
        usage.wins[event->game] = 1;
        break;
    case OUT_COUNT_REWARD:
        usage.rewards = 1;
        records_keep_voucher(records, event->voucher);
        break;
    default:
        return false;
    }
    usage.shares[event->game] = (struct share){usage.visits, usage.seconds, usage.rewards};
    records_count(records, calendar_read(calendar, context->now).date,
                  calendar_doubt(calendar, context->now) != NULL, &usage);
    return true;
}
