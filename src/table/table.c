#include "table/table.h"

#include "base/alloc.h"
#include "table/compositor.h"
#include "table/fingers.h"
#include "table/split.h"
#include "table/tally.h"

#include <stdlib.h>

struct table {
    const struct seat_environment *environment;
    struct records *records;
    struct ui_scale scale;
    uint64_t first_seed;
    struct random seeds; /* for the other seats */
    msec now;

    struct seating seating;
    struct seat *seats[MOST_SEATS];
    msec deadlines[MOST_SEATS];
    struct fingers fingers;
    struct compositor compositor;
    struct races races;
    struct split split;
    int chosen, leader;
    bool paused, demo_paused, muted;
};

static void note_change(struct table *table, int seat)
{
    table->deadlines[seat] = seat_deadline(table->seats[seat]);
    compositor_mark(&table->compositor, seat);
}

static int avatar_at(const struct table *table, int seat)
{
    return seat_play(table->seats[seat])->journey.avatar;
}

static void tell_race_news(struct table *table)
{
    for (int i = 0; i < table->seating.count && table->races.has_news; i++) {
        const struct race_news *old = &seat_play(table->seats[i])->racing.news;
        struct race_news news = races_news_for(&table->races, i);
        if (news.phase == RACE_NONE && old->phase == RACE_NONE &&
            news.invitation.is_open == old->invitation.is_open &&
            news.invitation.seat == old->invitation.seat &&
            news.invitation.game == old->invitation.game)
            continue;
        seat_hear_of_race(table->seats[i], &news);
        note_change(table, i);
    }
    table->races.has_news = false;
}

/* Tells each seat what the others have decided. */
static void share(struct table *table)
{
    unsigned avatars = 0;
    for (int i = 0; i < table->seating.count; i++) {
        if (!seat_has_visit(table->seats[i]))
            continue;
        avatars |= 1u << avatar_at(table, i);
        if (!seat_has_visit(table->seats[table->leader]))
            table->leader = i;
    }
    table->muted &= avatars != 0;
    for (int i = 0; i < table->seating.count; i++) {
        seat_avoid_avatars(table->seats[i], avatars);
        if (seat_read_best(table->seats[i]))
            note_change(table, i);
        if (seat_preferences(table->seats[i])->muted != table->muted) {
            seat_set_muted(table->seats[i], table->muted);
            note_change(table, i);
        }
    }
    tell_race_news(table);
}

static void add_seat(struct table *table, int number, uint64_t seed)
{
    struct seat *seat = table->seats[number] = seat_create(
        table->environment, &table->seating.viewports[number].scale, number, seed, table->now);
    seat_pause_demo(seat, table->demo_paused);
    if (table->paused || !table->environment->open)
        seat_pause(seat);
    note_change(table, number);
}

static const struct table_settings *settings_of(const struct table *table)
{
    return settings_values(table->environment->settings, &table_section);
}

static struct seating wanted_seating(const struct table *table)
{
    struct table_settings wanted = *settings_of(table);
    wanted.seats += table->split.is_on;
    return seating_arrange(&table->scale, wanted);
}

/* The picture moves between the first seat and the compositor as the others come and go. */
static void arrange(struct table *table)
{
    struct window *whole = &table->compositor.window;
    int before = table->seating.count;
    table->seating = wanted_seating(table);
    int count = table->seating.count;
    if (before == 1 && count > 1)
        window_hand_over(seat_window(table->seats[0]), whole, table->now);
    window_resize(whole, &table->scale);
    for (int i = count; i < before; i++) {
        races_leave(&table->races, i);
        seat_destroy(table->seats[i]);
    }
    for (int i = 0; i < count; i++) {
        if (i >= before)
            add_seat(table, i, i == 0 ? table->first_seed : random_next(&table->seeds));
        seat_allow_races(table->seats[i], seats_that_fit(&table->scale) > 1);
        seat_resize(table->seats[i], &table->seating.viewports[i].scale);
        note_change(table, i);
    }
    if (before > 1 && count == 1)
        window_hand_over(whole, seat_window(table->seats[0]), table->now);
    table->chosen = table->chosen < count ? table->chosen : 0;
    table->leader = table->leader < count ? table->leader : 0;
    table_fade_in(table);
    share(table);
}

/* The host keeps its board, as an ordinary game. */
static void end_split(struct table *table)
{
    races_leave(&table->races, HOST);
    races_leave(&table->races, GUEST);
    table->split.is_on = false;
    arrange(table);
}

static void call_race(struct table *table, int seat, struct seat_event event)
{
    bool splits = table->seating.count == 1;
    if (seats_that_fit(&table->scale) == 1)
        return;
    if (splits) {
        table->split = (struct split){.is_on = true};
        arrange(table);
        seat_join_visit(table->seats[GUEST], table->seats[HOST]);
    }
    races_call(&table->races,
               (struct race_call){seat, avatar_at(table, seat), event.game, event.level,
                                  table->seating.count, !table->split.is_on},
               table->now);
    if (splits)
        races_join(&table->races, GUEST, avatar_at(table, GUEST), table->now);
}

static void follow_event(struct table *table, int seat, struct seat_event event)
{
    if (split_counts(&table->split, seat, event.kind))
        tally_event(table->records, table->environment->calendar, table->now, event);
    if (event.kind == SEAT_MUTE_PRESSED)
        table->muted = !table->muted;
    else if (event.kind == SEAT_RACE_CALLED)
        call_race(table, seat, event);
    else if (event.kind == SEAT_RACE_JOINED)
        races_join(&table->races, seat, avatar_at(table, seat), table->now);
    else if (event.kind == SEAT_RACE_LEFT)
        races_leave(&table->races, seat);
    else if (event.kind == SEAT_VISIT_BEGAN && table->split.is_on && seat == GUEST)
        seat_begin_fresh_visit(table->seats[HOST]);
}

static void follow_events(struct table *table, int seat)
{
    struct seat_events events = seat_take_events(table->seats[seat]);
    for (int i = 0; i < events.count; i++)
        follow_event(table, seat, events.items[i]);
    note_change(table, seat);
}

/* After a seat has run. The next to run then sees its records, such as the count of rewards. */
static void follow(struct table *table, int seat)
{
    const struct game_report *report = &seat_play(table->seats[seat])->report;
    /* If it has just left its race, this is another game's report. */
    if (racing_is_on(&seat_play(table->seats[seat])->racing))
        races_report(&table->races, seat, report->progress, report->status == STATUS_WON);
    follow_events(table, seat);
    if (table->split.is_on) {
        seat_keep_awake(table->seats[!seat], table->seats[seat]);
        follow_events(table, !seat);
    }
    if (split_is_over(&table->split, &table->races))
        end_split(table);
    share(table);
}

static void at_every_seat(struct table *table, void (*call)(struct seat *seat))
{
    for (int i = 0; i < table->seating.count; i++) {
        call(table->seats[i]);
        follow(table, i);
    }
}

struct table *table_create(const struct seat_environment *environment, struct records *records,
                           const struct ui_scale *scale, uint64_t seed, msec now)
{
    struct table *table = NEW(struct table);
    *table = (struct table){environment,
                            records,
                            *scale,
                            seed,
                            random_stream(seed, "seats"),
                            now,
                            .races.seeds = random_stream(seed, "races")};
    compositor_init(&table->compositor, scale);
    arrange(table);
    return table;
}

void table_destroy(struct table *table)
{
    for (int i = 0; i < table->seating.count; i++)
        seat_destroy(table->seats[i]);
    compositor_free(&table->compositor);
    free(table);
}

static void configure_seat(struct seat *seat)
{
    seat_configure(seat);
    if (seat_mode(seat) == SEAT_ATTRACT)
        seat_resume(seat);
}

void table_configure(struct table *table, const struct ui_scale *scale)
{
    /* Whoever joined now might get another deal than the others. */
    races_close(&table->races);
    at_every_seat(table, configure_seat);
    table->scale = *scale;
    if (table->split.is_on && (settings_of(table)->seats > 1 || seats_that_fit(scale) == 1))
        end_split(table);
    struct seating seating = wanted_seating(table);
    /* Fingers that are down stay good, unless something moves under them. */
    if (!seating_equals(&seating, &table->seating))
        arrange(table);
}

void table_resize(struct table *table, const struct ui_scale *scale)
{
    table->scale = *scale;
    if (table->split.is_on && seats_that_fit(scale) == 1)
        end_split(table);
    else
        arrange(table);
}

void table_take_deck(struct table *table)
{
    at_every_seat(table, seat_take_deck);
}

static void resume_if_paused(struct seat *seat)
{
    if (seat_mode(seat) == SEAT_PAUSED)
        seat_resume(seat);
}

void table_follow_hours(struct table *table)
{
    /* A seat that closed beside a lasting visit opens again by itself. */
    at_every_seat(table, resume_if_paused);
    at_every_seat(table, seat_follow_hours);
}

void table_disqualify(struct table *table)
{
    at_every_seat(table, seat_disqualify);
}

void table_pause_demo(struct table *table, bool paused)
{
    table->demo_paused = paused;
    for (int i = 0; i < table->seating.count; i++) {
        seat_pause_demo(table->seats[i], paused);
        if (seat_mode(table->seats[i]) == SEAT_ATTRACT)
            note_change(table, i);
    }
}

void table_fade(struct table *table)
{
    for (int i = 0; i < table->seating.count; i++) {
        window_fade(seat_window(table->seats[i]), table->now);
        note_change(table, i);
    }
}

void table_redraw_seat(struct table *table, int seat)
{
    note_change(table, seat);
}

void table_show_toast(struct table *table, const char *message, msec duration)
{
    for (int i = 0; i < table->seating.count; i++) {
        toast_show(&seat_window(table->seats[i])->toast, message, table->now, duration);
        note_change(table, i);
    }
}

void table_pause(struct table *table)
{
    table->paused = true;
    at_every_seat(table, seat_pause);
}

void table_resume(struct table *table)
{
    table->paused = false;
    at_every_seat(table, resume_if_paused);
}

void table_fade_in(struct table *table)
{
    compositor_fade_in(&table->compositor, &table->seating, table->seats, table->now);
}

void table_set_time(struct table *table, msec now)
{
    table->now = now;
    for (int i = 0; i < table->seating.count; i++)
        seat_set_time(table->seats[i], now);
}

void table_tick(struct table *table)
{
    for (int i = 0; i < table->seating.count; i++) {
        if (table->now >= table->deadlines[i]) {
            seat_tick(table->seats[i]);
            follow(table, i);
        }
    }
    for (int i = 0; i < table->seating.count; i++)
        if (table->now >= split_joins_at(&table->split, &table->races, i))
            races_join(&table->races, i, avatar_at(table, i), table->now);
    races_tick(&table->races, table->now);
    tell_race_news(table);
}

msec table_deadline(const struct table *table)
{
    msec deadline = races_deadline(&table->races);
    for (int i = 0; i < table->seating.count; i++)
        deadline = earlier(earlier(deadline, table->deadlines[i]),
                           split_joins_at(&table->split, &table->races, i));
    return deadline;
}

int table_seat_for(const struct table *table, const struct event *event)
{
    int seat = event->kind == EVENT_KEY    ? event->seat
               : event->kind == EVENT_DOWN ? seating_seat_at(&table->seating, event->at)
                                           : fingers_seat_of(&table->fingers, event->finger);
    return seat < table->seating.count ? seat : NO_SEAT;
}

static void deliver(struct table *table, int seat, struct event event)
{
    event.at = viewport_point_in_seat(&table->seating.viewports[seat], event.at);
    seat_input(table->seats[seat], &event);
    if (table->split.is_on)
        table->split.touched_at[seat] = table->now;
    follow(table, seat);
}

void table_input(struct table *table, const struct event *event)
{
    int seat = table_seat_for(table, event);
    if (event->kind == EVENT_DOWN) {
        /* Its release was lost, and the seat that had it would wait for ever. */
        struct event cancel = {EVENT_CANCEL, .finger = event->finger};
        int earlier_seat = table_seat_for(table, &cancel);
        if (earlier_seat != NO_SEAT && earlier_seat != seat)
            deliver(table, earlier_seat, cancel);
        fingers_add(&table->fingers, event->finger, seat);
    } else if (event->kind == EVENT_UP || event->kind == EVENT_CANCEL) {
        fingers_remove(&table->fingers, event->finger);
    }
    if (seat != NO_SEAT)
        deliver(table, seat, *event);
}

void table_cancel_visit(struct table *table, int seat)
{
    if (seat >= table->seating.count)
        return;
    seat_cancel_visit(table->seats[seat]);
    follow(table, seat);
}

void table_choose(struct table *table, int seat)
{
    table->chosen = seat;
}

int table_chosen(const struct table *table)
{
    return table->chosen;
}

const struct viewport *table_chosen_viewport(const struct table *table)
{
    return &table->seating.viewports[table->chosen];
}

void table_open_game(struct table *table, int game)
{
    seat_open_game(table->seats[table->chosen], game);
    follow(table, table->chosen);
}

bool table_load_board(struct table *table, const char *board, struct buffer *error)
{
    bool loaded = seat_load_board(table->seats[table->chosen], board, error);
    follow(table, table->chosen);
    return loaded;
}

msec table_record_frame(struct table *table, struct frame_extras extras)
{
    return compositor_record_frame(table_chosen_viewport(table), table->seats[table->chosen],
                                   extras);
}

const struct damage *table_draw(struct table *table, struct frame_extras extras)
{
    return compositor_draw(&table->compositor, &table->seating, table->seats, extras, table->now);
}

msec table_next_change(const struct table *table)
{
    msec next = NEVER;
    for (int i = 0; i < table->seating.count; i++)
        next = earlier(next, compositor_next_change(&table->compositor, i));
    return next;
}

struct window *table_window(struct table *table)
{
    return table->seating.count == 1 ? seat_window(table->seats[0]) : &table->compositor.window;
}

struct cues table_take_cues(struct table *table)
{
    struct cues cues = {0};
    for (int i = 0; i < table->seating.count; i++) {
        struct cues own = seat_take_cues(table->seats[i]);
        cues_merge(&cues, &own);
    }
    return cues;
}

enum seat_mode table_mode(const struct table *table)
{
    enum seat_mode mode = SEAT_PAUSED;
    for (int i = 0; i < table->seating.count && mode != SEAT_PLAY; i++)
        if (seat_mode(table->seats[i]) != SEAT_PAUSED)
            mode = seat_mode(table->seats[i]);
    return mode;
}

bool table_has_visit(const struct table *table)
{
    return seat_has_visit(table_leader(table));
}

bool table_is_settled(const struct table *table)
{
    enum seat_mode mode = table_mode(table);
    for (int i = 0; i < table->seating.count; i++)
        if (seat_mode(table->seats[i]) == mode &&
            (compositor_next_change(&table->compositor, i) != NEVER ||
             seat_is_busy(table->seats[i])))
            return false;
    return true;
}

int table_wanted_slide(const struct table *table)
{
    int slide = NO_SLIDE;
    msec first = NEVER;
    for (int i = 0; i < table->seating.count; i++) {
        const struct seat *seat = table->seats[i];
        int wanted = seat_wanted_slide(seat);
        if (wanted != NO_SLIDE && seat_slide_due(seat) < first) {
            slide = wanted;
            first = seat_slide_due(seat);
        }
    }
    return slide;
}

const struct seat *table_leader(const struct table *table)
{
    return table->seats[table->leader];
}

const struct seating *table_seating(const struct table *table)
{
    return &table->seating;
}

const struct races *table_races(const struct table *table)
{
    return &table->races;
}

struct seat *table_seat(const struct table *table, int seat)
{
    return table->seats[seat];
}
