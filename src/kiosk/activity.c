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

bool kiosk_is_unattended(const struct kiosk *kiosk)
{
    enum screen_name screen = screens_name(kiosk_screens(kiosk), NO_SEAT);
    return screen == SCREEN_ATTRACT || screen == SCREEN_CLOSED;
}

/* Any dialog counts, so that a new one with a code in it is safe without a word here. */
bool kiosk_shows_secret(const struct kiosk *kiosk)
{
    const struct screens *screens = kiosk_screens(kiosk);
    for (int i = 0; i < screens->table.seating.count; i++) {
        const struct seat *seat = screens->table.seats[i];
        if (seat->window.dialog.name || seat->play.journey.voucher.code)
            return true;
    }
    return screens_show_staff(screens);
}
