#include "kiosk/activity.h"

#include "kiosk/closed_screen.h"

struct phrase kiosk_next_opening(const struct kiosk *kiosk)
{
    struct phrase next = next_opening_text(&kiosk_options(kiosk)->hours,
                                           calendar_read(kiosk_calendar(kiosk), kiosk_now(kiosk)),
                                           kiosk_english(kiosk), false);
    return *next.text ? next : phrase_format("further notice");
}

struct phrase kiosk_activity(const struct kiosk *kiosk)
{
    const struct table *table = &kiosk_screens(kiosk)->table;
    const char *name = table->seats[table->leader]->play.shown->game->name;
    const char *game = strings_get(kiosk_english(kiosk), phrase_format("%s.title", name).text);
    switch (screens_name(kiosk_screens(kiosk), NO_SEAT)) {
    case SCREEN_ATTRACT:
        return phrase_format("Showing %s; nobody is playing", game);
    case SCREEN_PLAY:
        return phrase_format("Somebody is playing %s", game);
    case SCREEN_CLOSED:
        return phrase_format("Closed until %s", kiosk_next_opening(kiosk).text);
    case SCREEN_STAFF:
        return phrase_format("Showing the staff menu");
    default:
        return phrase_format("Calibrating touch");
    }
}
