#include "table/table.h"

#include "seat/access/switches.h"
#include "seat/speech/announcer.h"

enum { HOST = 0, GUEST = 1 };
/* A half that has finished joins a rematch after this long without a touch: time to see its card.
 */
enum { REMATCH_WAIT = 5 * SECOND };

static int avatar_at(const struct table *table, int seat)
{
    return table->seats[seat]->play.journey.avatar;
}

static struct avatars avatars_in_use(const struct table *table)
{
    struct avatars avatars = {0};
    for (int i = 0; i < MOST_SEATS; i++) {
        const struct seat *seat = table->seats[i];
        if (seat && seat->visit_number != 0)
            avatars.playing |= journey_avatars(&seat->play.journey);
        if (seat && seat->kept)
            avatars.kept |= journey_avatars(&seat->kept->play.journey);
    }
    return avatars;
}

static struct seat_place place_of(const struct table *table, int seat)
{
    return (struct seat_place){seat,
                               table->seating.viewports[seat],
                               table->is_split && seat == GUEST ? table->seats[HOST] : NULL,
                               races_news_for(&table->races, seat),
                               avatars_in_use(table),
                               table->paused,
                               table->seating.count > 1 ||
                                   seating_can_split(&table->context->scale),
                               table->muted};
}

static const struct table_settings *settings_of(const struct table *table)
{
    return settings_values(table->context->settings, &table_section);
}

static void remove_seat(struct table *table, int seat)
{
    races_leave(&table->races, seat);
    g_clear_pointer(&table->seats[seat], seat_destroy);
}

/* The picture moves between the first seat and the compositor as the others come and go. */
static void arrange_seats(struct table *table)
{
    struct table_settings wanted = *settings_of(table);
    wanted.seats += table->is_split;
    struct seating seating = seating_arrange(&table->context->scale, wanted);
    struct window *whole = &table->compositor.window;
    int before = table->seating.count;
    table->compositor.fades_in |= !seating_equals(&seating, &table->seating);
    table->seating = seating;
    if (before == 1 && seating.count > 1)
        window_hand_over(&table->seats[0]->window, whole);
    else if (before > 1 && seating.count == 1)
        window_hand_over(whole, &table->seats[0]->window);
    for (int i = 0; i < MOST_SEATS; i++) {
        if (i >= seating.count && table->seats[i]) {
            remove_seat(table, i);
        } else if (i < seating.count && !table->seats[i]) {
            struct seat_place place = place_of(table, i);
            table->seats[i] = seat_create(table->context, &place,
                                          i == 0 ? table->first_seed : random_next(&table->seeds));
            table->compositor.fades_in = true;
        }
    }
    table->screen.whole = seating.count == 1 ? &table->seats[0]->window : whole;
    table_choose(table, table->chosen < seating.count ? table->chosen : 0);
}

/* The second half of a split screen joins once it has said who is playing. */
static bool is_guest_choosing(const struct table *table)
{
    return table->is_split && table->seats[GUEST]->question == QUESTION_BEFORE_RACE;
}

static msec longest_patience(const struct table *table)
{
    msec longest = 0;
    for (int i = 0; i < table->seating.count; i++)
        longest = later(longest, switches_patience(table->seats[i]));
    return longest;
}

static void call_race(struct table *table, const struct out_event *event)
{
    bool splits = table->seating.count == 1;
    if (splits && !seating_can_split(&table->context->scale))
        return;
    table->is_split |= splits;
    arrange_seats(table);
    races_call(&table->races,
               (struct race_call){event->seat, avatar_at(table, event->seat), event->game,
                                  (enum level)event->number, table->seating.count, !table->is_split,
                                  table->seats[event->seat]->play.host.age != AGE_UNKNOWN,
                                  event->twists, longest_patience(table)},
               table->context->now);
    if (splits && !is_guest_choosing(table))
        races_join(&table->races, GUEST, avatar_at(table, GUEST), table->context->now);
}

static bool handle_seat_event(void *owner, const struct out_event *event)
{
    struct table *table = owner;
    int seat = event->seat;
    switch (event->kind) {
    case OUT_MUTE:
        table->muted = !table->muted;
        return true;
    case OUT_RACE_CALL:
        call_race(table, event);
        return true;
    case OUT_RACE_JOIN:
        races_join(&table->races, seat, avatar_at(table, seat), table->context->now);
        return true;
    case OUT_RACE_LEAVE:
        races_leave(&table->races, seat);
        return true;
    case OUT_RACE_PROGRESS:
    case OUT_RACE_FINISH:
        races_report(&table->races, seat, event->progress, event->kind == OUT_RACE_FINISH);
        return true;
    default:
        return tally_event(table->records, table->context, event);
    }
}

/* The host keeps its board, as an ordinary game. */
static void end_split_if_over(struct table *table)
{
    bool both_race = races_of_seat(&table->races, HOST) &&
                     (races_of_seat(&table->races, GUEST) || is_guest_choosing(table));
    bool has_room = settings_of(table)->seats == 1 && seating_can_split(&table->context->scale);
    if (!table->is_split || (both_race && has_room))
        return;
    table->is_split = false;
    races_leave(&table->races, HOST);
    remove_seat(table, GUEST);
}

static msec rematch_time(const struct table *table, int seat)
{
    const struct race *own = races_of_seat(&table->races, seat);
    const struct race *other = races_of_seat(&table->races, seat == HOST ? GUEST : HOST);
    return table->is_split && own && other && other->phase == RACE_WAITING &&
                   own->racers[seat].place > 0
               ? table->touched_at[seat] + REMATCH_WAIT + switches_patience(table->seats[seat])
               : NEVER;
}

/* Returns whether any seat changed, and so may have posted events. */
static bool settle_seats(struct table *table)
{
    bool changed = false;
    table->muted &= avatars_in_use(table).playing != 0;
    for (int i = 0; i < table->seating.count; i++) {
        struct seat_place place = place_of(table, i);
        if (seat_settle(table->seats[i], &place)) {
            table->compositor.shown[i].holds_until = LONG_AGO;
            changed = true;
        }
    }
    return changed;
}

static msec settle(struct screen *screen)
{
    struct table *table = (struct table *)screen;
    /* Whoever joined now might get another deal than the others. */
    if (table->seen_settings != table->context->conditions.new_settings)
        races_close(&table->races);
    table->seen_settings = table->context->conditions.new_settings;
    do {
        outbox_offer(table->context->outbox, handle_seat_event, table);
        end_split_if_over(table);
        arrange_seats(table);
    } while (settle_seats(table));
    compositor_settle(&table->compositor, table->seats, table->seating.count);

    /* Words for one half of a split screen put off the other half's idle time too. */
    for (int i = 0; i < table->seating.count; i++)
        announce_changes(table->seats[i]);

    msec deadline = races_deadline(&table->races);
    table->leader = table->leader < table->seating.count ? table->leader : 0;
    for (int i = 0; i < table->seating.count; i++) {
        if (table->seats[i]->visit_number != 0 && table->seats[table->leader]->visit_number == 0)
            table->leader = i;
        table->deadlines[i] = seat_deadline(table->seats[i]);
        deadline = earlier(deadline, earlier(table->deadlines[i], rematch_time(table, i)));
    }
    return deadline;
}

static void tick(struct screen *screen)
{
    struct table *table = (struct table *)screen;
    msec now = table->context->now;
    for (int i = 0; i < table->seating.count; i++) {
        if (now >= table->deadlines[i])
            seat_tick(table->seats[i]);
        /* The next seat must see this one's reward counted. */
        outbox_offer(table->context->outbox, handle_seat_event, table);
        if (now >= rematch_time(table, i))
            races_join(&table->races, i, avatar_at(table, i), now);
    }
    races_tick(&table->races, now);
}

float table_side_of(const struct table *table, const struct out_event *sound)
{
    if (table->paused || sound->seat >= table->seating.count)
        return 0;
    const struct window *window = &table->seats[sound->seat]->window;
    const struct viewport *viewport = &window->setup.viewport;
    const struct control *source =
        sound->source.kind != CONTROL_NONE ? controls_find(&window->controls, sound->source) : NULL;
    struct point centre = rect_centre(source ? source->rect : viewport->scale.screen);
    return 2 * viewport_point_on_screen(viewport, centre).x / table->context->scale.screen.w - 1;
}

int table_seat_for(const struct table *table, const struct event *event)
{
    if (event->gamepad)
        return (event->gamepad - 1) % table->seating.count;
    int seat = event->kind == EVENT_KEY    ? event->seat
               : event->kind == EVENT_DOWN ? seating_seat_at(&table->seating, event->at)
                                           : fingers_seat_of(&table->fingers, event->finger);
    return seat < table->seating.count ? seat : NO_SEAT;
}

static void deliver(struct table *table, int seat, struct event event)
{
    event.at = viewport_point_inside(&table->seating.viewports[seat], event.at);
    table->touched_at[seat] = table->context->now;
    seat_input(table->seats[seat], &event);
}

static void input(struct screen *screen, const struct event *event)
{
    struct table *table = (struct table *)screen;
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

static void enter(struct screen *screen)
{
    ((struct table *)screen)->compositor.fades_in = true;
}

static void draw(struct screen *screen, struct scene *scene)
{
    struct table *table = (struct table *)screen;
    seat_draw(table->seats[table->chosen], scene);
}

static const struct damage *paint(struct screen *screen, struct frame_extras extras,
                                  msec *next_change)
{
    struct table *table = (struct table *)screen;
    return compositor_paint(&table->compositor, table->seats, table->seating.count, extras,
                            next_change);
}

void table_init(struct table *table, const struct context *context, struct records *records,
                uint64_t seed)
{
    static const struct screen_type type = {SCREEN_PLAY, enter, input, tick, settle, draw, paint};
    table->screen.type = &type;
    table->context = context;
    table->records = records;
    table->first_seed = seed;
    table->seeds = random_stream(seed, "seats");
    table->races.seeds = random_stream(seed, "races");
    window_init(&table->compositor.window, context);
    arrange_seats(table);
}

void table_free(struct table *table)
{
    for (int i = 0; i < table->seating.count; i++)
        seat_destroy(table->seats[i]);
    window_free(&table->compositor.window);
    damage_free(&table->compositor.damage);
}

void table_choose(struct table *table, int seat)
{
    table->chosen = seat;
    table->screen.window = &table->seats[seat]->window;
}

enum seat_mode table_mode(const struct table *table)
{
    enum seat_mode mode = SEAT_PAUSED;
    for (int i = 0; i < table->seating.count && mode != SEAT_PLAY; i++)
        if (table->seats[i]->mode != SEAT_PAUSED)
            mode = table->seats[i]->mode;
    return mode;
}

bool table_wants_music(const struct table *table)
{
    for (int i = 0; i < table->seating.count; i++)
        if (seat_has_aid(table->seats[i], AID_NO_MUSIC))
            return false;
    return true;
}

bool table_is_calm_at(const struct table *table, int seat)
{
    return !table->paused && seat < table->seating.count &&
           seat_has_aid(table->seats[seat], AID_CALM);
}

bool table_list_speech(const struct table *table, struct utterance speech[MOST_TALKERS])
{
    _Static_assert((int)MOST_TALKERS == (int)MOST_SEATS, "each seat has one");
    bool is_needed = false;
    for (int i = 0; i < table->seating.count; i++) {
        const struct narrator *narrator = &table->seats[i]->narrator;
        speech[i] = narrator_utterance(narrator);
        speech[i].side = table_side_of(table, &(struct out_event){.seat = i});
        is_needed |= narrator->is_on || narrator_is_speaking(narrator, table->context->now);
    }
    return is_needed;
}

bool table_is_at_rest(const struct table *table)
{
    enum seat_mode mode = table_mode(table);
    for (int i = 0; i < table->seating.count; i++)
        if (table->seats[i]->mode == mode && (table->compositor.shown[i].holds_until != NEVER ||
                                              play_is_busy(&table->seats[i]->play)))
            return false;
    return true;
}

struct slide_wish table_wanted_slide(const struct table *table)
{
    struct slide_wish wish = {NO_SLIDE, NEVER};
    msec first = NEVER;
    for (int i = 0; i < table->seating.count; i++) {
        const struct seat *seat = table->seats[i];
        int wanted = attract_slide(&seat->attract, &seat->play);
        msec due = seat->attract.shows_slide ? LONG_AGO : seat->attract.turn_ends_at;
        if (seat->mode == SEAT_ATTRACT && wanted != NO_SLIDE && due < first) {
            wish = (struct slide_wish){
                wanted, seat->attract.shows_slide ? seat->attract.slide_began_at : NEVER};
            first = due;
        }
    }
    return wish;
}
