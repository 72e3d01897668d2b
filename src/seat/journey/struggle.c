#include "seat/journey/struggle.h"

enum { MOST_SETBACKS = 2, LONGEST_STUCK = 45 * SECOND };

void struggle_begin_board(struct struggle *struggle, msec now)
{
    struggle->progress = 0;
    struggle->progress_at = now;
}

void struggle_give_up(struct struggle *struggle, const struct game_report *report)
{
    struggle->setbacks +=
        report->moves > 0 && report->status == STATUS_PLAYING && !struggle->is_lost;
}

bool struggle_update(struct struggle *struggle, const struct game_report *report, bool has_easier,
                     msec now)
{
    if (report->status == STATUS_WON) {
        *struggle = (struct struggle){.progress_at = now};
        return false;
    }
    bool is_lost = report->status == STATUS_LOST || report->needs_undo;
    struggle->setbacks += is_lost && !struggle->is_lost;
    struggle->is_lost = is_lost;
    if (report->progress > struggle->progress || report->moves == 0) {
        struggle->progress = max_float(struggle->progress, report->progress);
        struggle->progress_at = now;
    }
    /* Time alone is not enough: the player may have walked away. */
    bool is_stuck = struggle->has_acted && now >= struggle->progress_at + LONGEST_STUCK;
    bool was_offering = struggle->offers_easier;
    struggle->has_acted = false;
    struggle->offers_easier =
        has_easier && (was_offering || is_stuck || struggle->setbacks >= MOST_SETBACKS);
    if (was_offering || !struggle->offers_easier)
        return false;
    struggle->offered_at = later(now, report->at_rest);
    return true;
}
