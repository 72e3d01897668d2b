#include "staff/entry.h"

enum { HOLD_TIME = 3 * SECOND, ESCAPES_TO_OPEN = 5, LONGEST_PAUSE_IN_ESCAPES = 2 * SECOND };

bool staff_entry_watch(struct staff_entry *entry, const struct event *event,
                       const struct ui_scale *scale, bool visit_going, msec now)
{
    float side = max_float(scale->key * 1.2f, 56);
    bool in_corner =
        rect_contains(rect_at(0, 0, scale->visible.x + side, scale->visible.y + side), event->at);
    if (event->kind == EVENT_DOWN || now > entry->escape_at + LONGEST_PAUSE_IN_ESCAPES)
        entry->escapes = 0;
    if (event->kind == EVENT_KEY) {
        entry->escapes = event->key == KEY_DISMISS && !event->gamepad ? entry->escapes + 1 : 0;
        entry->escape_at = now;
        if (entry->escapes == 1)
            entry->began_visit = !visit_going;
        return entry->escapes == 1;
    }
    if (event->kind == EVENT_DOWN && in_corner) {
        *entry = (struct staff_entry){true, event->finger, now, .began_visit = !visit_going};
        return true;
    }
    if (event->finger == entry->finger && !(event->kind == EVENT_MOVE && in_corner))
        entry->holding = false;
    return false;
}

msec staff_entry_due(const struct staff_entry *entry)
{
    if (entry->escapes >= ESCAPES_TO_OPEN)
        return LONG_AGO;
    return entry->holding ? entry->held_at + HOLD_TIME : NEVER;
}
