#include "kiosk/screens.h"

#include "options/access_settings.h"

/* Whoever is there so soon after the start has switched the kiosk on. */
enum { SETUP_TIME = 5 * MINUTE };

/* What the hold in the corner opens. */
static enum staff_door door_for(const struct screens *screens)
{
    const struct context *context = screens->context;
    enum staff_door door = staff_usual_door(context);
    if (door == DOOR_SETUP && context->now >= screens->setup_until)
        door = DOOR_NONE;
    return door == DOOR_NONE && context->conditions.has_notice ? DOOR_FAULTS : door;
}

static bool can_open_staff(const struct screens *screens)
{
    return door_for(screens) != DOOR_NONE && !screens->opened;
}

void screens_init(struct screens *screens, const struct context *context, struct records *records,
                  uint64_t seed)
{
    struct window *window = &screens->window;
    screens->context = context;
    window_init(window, context);
    table_init(&screens->table, context, records, seed);
    screens->closed.screen = (struct screen){&closed_screen_type, window, window};
    screens->staff.screen = (struct screen){&staff_screen_type, window, window};
    screens->calibration.screen = (struct screen){&calibration_screen_type, window, window};
    staff_init(&screens->staff);
    screens->current = &screens->table.screen;
    screens_close(screens);
}

void screens_free(struct screens *screens)
{
    staff_free(&screens->staff);
    table_free(&screens->table);
    window_free(&screens->window);
}

void screens_begin(struct screens *screens)
{
    screens->setup_until = screens->context->now + SETUP_TIME;
    screens->owes_setup =
        door_for(screens) == DOOR_SETUP && !records_saved(screens->context->records)->offered_setup;
    if (screens->owes_setup)
        screens_close(screens);
}

void screens_open(struct screens *screens, struct screen *screen)
{
    screens->opened = screen;
    screens->reenters = screen != NULL;
}

void screens_open_staff(struct screens *screens, enum staff_door door)
{
    screens->staff.door = door;
    screens_open(screens, &screens->staff.screen);
}

void screens_close(struct screens *screens)
{
    if (calibration_is_required(screens->context)) {
        screens_open(screens, &screens->calibration.screen);
    } else if (screens->owes_setup && door_for(screens) == DOOR_SETUP) {
        screens->owes_setup = false;
        outbox_post(screens->context->outbox, (struct out_event){.kind = OUT_SETUP_OFFERED});
        screens_open_staff(screens, DOOR_SETUP);
    } else {
        screens_open(screens, NULL);
    }
}

bool screens_take_button(const struct screens *screens, int code)
{
    return screens_show_staff(screens) ||
           access_is_switch(settings_values(screens->context->settings, &access_section), code);
}

void screens_input(struct screens *screens, const struct event *event)
{
    struct screen *screen = screens->current;
    /* The corner is the screen's, however the seats lie. */
    int seat = max_int(table_seat_for(&screens->table, event), 0);
    if (can_open_staff(screens) &&
        staff_entry_watch(&screens->entry, event, &screens->context->scale,
                          screens->table.seats[seat]->visit_number != 0, screens->context->now))
        screens->entry_seat = seat;
    screen->type->input(screen, event);
    focus_note_input(&screen->whole->focus, event);
}

/* The visit that the staff's own finger began is taken back. */
static void open_staff_if_due(struct screens *screens)
{
    if (!can_open_staff(screens) || screens->context->now < staff_entry_due(&screens->entry))
        return;
    struct seat *seat = screens->table.seats[screens->entry_seat];
    if (screens->entry.began_visit && seat && seat->visit_number != 0) {
        host_post(&seat->play.host, (struct out_event){OUT_COUNT_VISIT, .number = -1,
                                                       .game = seat->visit->first_game});
        seat_end_visit(seat);
    }
    screens_open_staff(screens, door_for(screens));
}

/* Above the keys at the foot of a page. */
static struct rect toast_room(const struct ui_scale *scale)
{
    struct rect bar = layout_arrange(scale, (struct layout_needs){0}).bar;
    float height = 64 * scale->text_unit;
    return rect_at(bar.x, bar.y - 2 * scale->gap - height, bar.w, height);
}

/* The screens that share a window have the first seat's world, and the closed sign its language. */
static msec settle_in_window(struct screens *screens, bool is_new)
{
    const struct context *context = screens->context;
    struct screen *screen = screens->current;
    struct window_setup setup = screens->table.seats[0]->window.setup;
    setup.viewport = viewport_whole(&context->scale);
    setup.high_contrast = setup.is_slow = setup.scan.is_on = false;
    if (screens->opened)
        setup.strings = screen == &screens->staff.screen ? staff_strings(&screens->staff)
                                                         : context->languages->staff;
    setup.mirrored = screens->opened && strings_are_right_to_left(setup.strings);
    window_begin_settling(screen->window, &setup);
    if (is_new)
        screen->type->enter(screen);
    msec deadline = screen->type->settle(screen);
    window_end_settling(screen->window, toast_room(&context->scale), !screens->opened);
    return earlier(deadline, gestures_deadline(&screen->window->gestures, context->now));
}

msec screens_settle(struct screens *screens)
{
    struct screen *table = &screens->table.screen;
    open_staff_if_due(screens);
    screens->table.paused = screens->opened != NULL;
    msec deadline = table->type->settle(table);

    struct screen *wanted =
        table_mode(&screens->table) == SEAT_PAUSED ? &screens->closed.screen : table;
    wanted = screens->opened ? screens->opened : wanted;
    bool is_new = wanted != screens->current || screens->reenters;
    if (is_new && wanted->whole == screens->current->whole)
        window_clear(wanted->whole);
    else if (is_new)
        window_hand_over(screens->current->whole, wanted->whole);
    /* The staff's keyboard must not leave its ring on the games that play themselves. */
    if (is_new && wanted == table && table_mode(&screens->table) == SEAT_ATTRACT)
        focus_hide(&wanted->whole->focus);
    screens->current = wanted;
    screens->reenters = false;

    if (wanted != table) {
        deadline = settle_in_window(screens, is_new);
    } else if (is_new) {
        table->type->enter(table);
        deadline = table->type->settle(table);
    }
    if (!can_open_staff(screens))
        screens->entry = (struct staff_entry){0};
    return earlier(deadline, staff_entry_due(&screens->entry));
}

enum screen_name screens_name(const struct screens *screens, int seat)
{
    static const enum screen_name names[] = {
        [SEAT_ATTRACT] = SCREEN_ATTRACT, [SEAT_PLAY] = SCREEN_PLAY, [SEAT_PAUSED] = SCREEN_CLOSED};
    const struct table *table = &screens->table;
    if (screens->current != &table->screen)
        return screens->current->type->name;
    return names[seat == NO_SEAT ? table_mode(table) : table->seats[seat]->mode];
}
