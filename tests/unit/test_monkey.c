/* What must hold of the whole kiosk, whatever the monkey does to it. */
#include "base/alloc.h"
#include "control/state_json.h"
#include "unit/support/monkey.h"
#include "unit/support/unlucky_decoder.h"

/* Records the chosen seat afresh, so that one which was wrongly left alone shows too. */
static void compare_with_full_repaint(struct monkey *monkey)
{
    struct kiosk *kiosk = monkey->clock.kiosk;
    struct viewport viewport = window_of(kiosk)->setup.viewport;
    struct box box = viewport.box;
    struct image *whole = &monkey->whole;
    if (whole->width != box.x1 - box.x0 || whole->height != box.y1 - box.y0)
        image_reset(whole, box.x1 - box.x0, box.y1 - box.y0);
    if (seating_of(kiosk)->count > 1)
        kiosk_record_frame(kiosk, NULL, NULL);
    struct display_list list = window_of(kiosk)->surface.canvas.list;
    serve_images(kiosk, &list);
    renderer_forget(monkey->reference);
    renderer_paint(monkey->reference, &list, whole);
    for (int y = 0; y < whole->height; y++) {
        const uint32_t *shown =
            image_row(kiosk_picture(kiosk), viewport.turned ? box.y1 - 1 - y : box.y0 + y);
        const uint32_t *wanted = image_row(whole, y);
        bool same =
            viewport.turned || memcmp(shown + box.x0, wanted, 4 * (size_t)whole->width) == 0;
        for (int x = 0; x < whole->width && viewport.turned; x++)
            same &= shown[box.x1 - 1 - x] == wanted[x];
        expect(same, "frame %d differs from a full repaint in row %d of the seat at %d, %d",
               monkey->frames, y, box.x0, box.y0);
    }
}

static void draw_and_compare(void *context)
{
    struct monkey *monkey = context;
    struct kiosk *kiosk = monkey->clock.kiosk;
    int chosen = kiosk_screens(kiosk)->table.chosen;
    kiosk_draw(kiosk);
    for (int seat = 0; seat < seating_of(kiosk)->count; seat++) {
        kiosk_choose_seat(kiosk, seat);
        compare_with_full_repaint(monkey);
    }
    kiosk_choose_seat(kiosk, chosen);
    monkey->frames++;
}

static struct monkey *new_monkey(struct kiosk *kiosk, uint64_t seed, const struct kernels *kernels)
{
    struct monkey *monkey = NEW(struct monkey);
    *monkey = (struct monkey){{kiosk, draw_and_compare, monkey}, {seed}, renderer_create(kernels)};
    monkey->store = store_open(NULL, NULL);
    monkey->member = member_create(kiosk, monkey->store, NULL, NULL);
    monkey->state_folder = configuration_state_folder(kiosk_configuration(kiosk));
    return monkey;
}

static void destroy_monkey(struct monkey *monkey)
{
    member_destroy(monkey->member);
    store_close(monkey->store);
    image_free(&monkey->whole);
    renderer_destroy(monkey->reference);
    kiosk_destroy(monkey->clock.kiosk);
    free(monkey);
}

static long count_events(void)
{
    const char *events = getenv("MONKEY_EVENTS");
    return events ? strtol(events, NULL, 10) : 30000;
}

static void update_member(struct monkey *monkey)
{
    struct kiosk *kiosk = monkey->clock.kiosk;
    struct device_status devices = *kiosk_devices(kiosk);
    member_update(monkey->member);
    member_describe(monkey->member, &devices);
    kiosk_set_devices(kiosk, &devices);
}

static bool has_whole_triples(const char *board)
{
    int counts[UINT8_MAX + 1] = {0};
    bool is_whole = true;
    for (const char *card = board; *card; card++)
        counts[(uint8_t)*card]++;
    for (const char *card = board; *card; card++)
        is_whole &= counts[(uint8_t)*card] % 3 == 0;
    return is_whole;
}

/* `load` refuses a board with a unit or a card too many or too few, so it is the judge. */
static void check_board(struct kiosk *kiosk, struct kiosk *judge)
{
    struct buffer json = {0};
    struct buffer error = {0};
    const struct game_session *session = play_of(kiosk)->shown;
    session->game->describe(session->state, &json);
    const char *start = json.data + strlen("\"board\":\"");
    struct phrase board = phrase_format("%.*s", (int)strcspn(start, "\""), start);
    kiosk_open_game(judge, session->index);
    if (strstr(json.data, "\"set_size\":3"))
        expect(has_whole_triples(board.text), "%s", json.data);
    else
        expect(kiosk_load_board(judge, board.text, &error), "%s: %s", json.data, error.data);
    buffer_free(&json);
}

/* What the monkey got to see. */
struct reach {
    int stage, seats, racers, finishers, returns, loads;
    unsigned ages, aids, dialogs, twists[MOST_GAMES]; /* a bit for each */
};

/* Each kind keeps to its share of the list, so that any of them fit in it together. */
static void check_controls(const struct controls *controls, long event)
{
    int pieces = 0;
    int in_dialog = 0;
    FOR_EACH_CONTROL (control, controls) {
        pieces += control->group == GROUP_BOARD;
        in_dialog += control->group == GROUP_DIALOG;
    }
    int keys = controls->count - pieces - in_dialog;
    expect(pieces <= MOST_PIECES && keys <= MOST_KEYS && in_dialog <= MOST_DIALOG_KEYS,
           "event %ld left %d pieces, %d keys and %d in a dialog", event, pieces, keys, in_dialog);
}

static void check_seats(const struct kiosk *kiosk, long event, struct reach *reach)
{
    const struct table *table = &kiosk_screens(kiosk)->table;
    unsigned avatars = 0;
    for (int i = 0; i < seating_of(kiosk)->count; i++) {
        struct seat *seat = table->seats[i];
        const struct play *play = &seat->play;
        const struct race *race = races_of_seat(&table->races, i);
        unsigned avatar = (unsigned)(seat->visit_number != 0) << play->journey.avatar;
        expect(!play->is_dragging || gestures_dragging(&seat->window.gestures),
               "event %ld left a piece in the air", event);
        expect(!(avatars & avatar), "after event %ld two seats have one animal", event);
        expect(play->racing.news.phase == (race ? race->phase : RACE_NONE) &&
                   (!race ||
                    (seat->visit_number != 0 && race->seats >> seating_of(kiosk)->count == 0)),
               "after event %ld seat %d and the table disagree about its race", event, i);
        expect(!race || race->phase == RACE_WAITING ||
                   (play->shown->raced && play->shown->index == race->deal.game),
               "after event %ld seat %d races with another game", event, i);
        expect(!host_is_little(&play->host) || play->shown->loaded ||
                   play->report.status != STATUS_LOST,
               "event %ld made a little one lose", event);
        check_controls(&seat->window.controls, event);
        avatars |= avatar;
        reach->stage = max_int(reach->stage, play->shown->stage);
        reach->seats = max_int(reach->seats, i + 1);
        reach->racers = max_int(reach->racers, race ? __builtin_popcount(race->seats) : 0);
        reach->finishers = max_int(reach->finishers, race ? race->finished : 0);
        reach->ages |= 1u << play->host.age;
        reach->aids |= seat->aids;
        reach->dialogs |= 1u << seat->window.dialog.kind;
        reach->twists[play->shown->index] |= play->report.moves > 0 ? play->report.twists : 0;
    }
}

/* Whatever was done to the kiosk, it has derived all that follows: deriving again changes nothing.
 */
static void check_settled(struct kiosk *kiosk, long event)
{
    const struct screens *screens = kiosk_screens(kiosk);
    struct buffer states[2] = {0};
    expect(screens->context->outbox->count == 0, "event %ld left the outbox full", event);
    for (int i = 0; i < COUNT(states); i++) {
        describe_state(kiosk, &states[i]);
        buffer_printf(&states[i], "%lld", (long long)kiosk_deadline(kiosk));
        for (int seat = 0; seat < seating_of(kiosk)->count; seat++)
            screens->table.seats[seat]->has_run = true;
        kiosk_finish_job(kiosk);
    }
    int same = 0;
    while (same < states[0].length && states[0].data[same] == states[1].data[same])
        same++;
    same = max_int(same - 100, 0);
    expect(strcmp(states[0].data, states[1].data) == 0, "after event %ld:\n%.300s\n%.300s", event,
           states[0].data + same, states[1].data + same);
    buffer_free(&states[0]);
    buffer_free(&states[1]);
}

static struct reach run_monkey(struct monkey *monkey, long count)
{
    struct kiosk *kiosk = monkey->clock.kiosk;
    struct kiosk *judge = start_kiosk("", 64, 64, NULL);
    struct reach reach = {0};
    struct phrase stamp = {""};
    for (long i = 1; i <= count; i++) {
        monkey_misbehave(monkey);
        update_member(monkey);
        if (i % 100 == 0) {
            struct phrase last = layers_last_stamp(&records_saved(kiosk_records(kiosk))->changes);
            reach.loads += strcmp(last.text, stamp.text) != 0;
            stamp = last;
        }
        check_seats(kiosk, i, &reach);
        if (i % 20 == 0)
            check_settled(kiosk, i);
        if (i % 100 == 0)
            check_board(kiosk, judge);
        if (i % 5000 == 0) {
            run_commands(&monkey->clock, "clock 2027-01-04T11:00;skip 400000;wait 1500");
            assert_int_equal(screen_of(kiosk), SCREEN_ATTRACT);
        }
    }
    assert_true(monkey->frames > count / 30 &&
                records_since_start(kiosk_records(kiosk))->visits > 5);
    reach.returns = monkey->returns;
    print_message("%ld events, %d frames, %d returns with a passport, %d Loads from a share\n",
                  count, monkey->frames, reach.returns, reach.loads);
    kiosk_destroy(judge);
    destroy_monkey(monkey);
    return reach;
}

TEST(nothing_breaks_and_damage_repaints_equal_full_ones)
{
    struct monkey *monkey =
        new_monkey(start_loading(fresh_folder(), &unlucky_decoder, monkey_variants[0], 320, 240),
                   (uint64_t)count_events(), kernels_available(0));
    capture_log();
    struct reach reach = run_monkey(monkey, count_events());
    unsigned dialogs = 1u << DIALOG_WHO | 1u << DIALOG_MENU | 1u << DIALOG_ACCESS |
                       1u << DIALOG_MAP | 1u << DIALOG_ALBUM | 1u << DIALOG_PASSPORT;
    assert_true(reach.stage > 1 && reach.returns > 0 && reach.loads > 0);
    assert_int_equal(reach.aids | 1u << AID_NONE, (1u << AID_COUNT) - 1);
    assert_int_equal(reach.ages, (1u << AGE_COUNT) - 1);
    assert_int_equal(reach.dialogs & dialogs, dialogs);
    for (int game = 0; game < game_count; game++)
        expect(__builtin_popcount(reach.twists[game]) >= 4, "it played only the twists %x of %s",
               reach.twists[game], game_names[game]);
    assert_int_equal(log_lines("reload: nothing"), 0);
}

TEST(nor_at_a_table_or_in_a_race)
{
    struct monkey *monkey =
        new_monkey(start_loading(fresh_folder(), &unlucky_decoder, monkey_tables[0], 650, 645),
                   (uint64_t)count_events(), kernels_available(0));
    monkey->has_room = true;
    capture_log();
    struct reach reach = run_monkey(monkey, count_events() / 4);
    expect(reach.seats == 4 && reach.racers > 2 && reach.finishers > 0,
           "it saw only %d seats, %d racers and %d finishers", reach.seats, reach.racers,
           reach.finishers);
}

/* All of a seat's game but 2048's best score, which seats share. */
static void describe_seat(struct kiosk *kiosk, int seat, struct buffer *text)
{
    kiosk_choose_seat(kiosk, seat);
    const struct play *play = play_of(kiosk);
    const char *dialog = window_of(kiosk)->dialog.name;
    buffer_truncate(text, 0);
    buffer_printf(text, "%s %s, stage %d, %d moves, %d stars, demo %d, ", play->host.language,
                  dialog ? dialog : "", play->shown->stage, play->report.moves,
                  play->journey.stars.visit, play->host.is_demo);
    play->shown->game->describe(play->shown->state, text);
    const char *best = strstr(text->data, "\"best\"");
    buffer_truncate(text, best ? (int)(best - text->data) : text->length);
}

/* Most of its fingers aim at a target. None calls a race, in which seats are meant to meet. */
static struct event next_finger_event(struct monkey *monkey, const bool is_down[FINGERS])
{
    struct random *random = &monkey->random;
    struct kiosk *kiosk = monkey->clock.kiosk;
    int finger = random_below(random, FINGERS);
    struct event event = {!is_down[finger]          ? EVENT_DOWN
                          : random_below(random, 4) ? EVENT_UP
                                                    : EVENT_MOVE,
                          finger,
                          {random_between(random, 0, 639), random_between(random, 0, 639)}};
    kiosk_choose_seat(kiosk, seating_seat_at(seating_of(kiosk), event.at));
    struct targets targets = targets_of(kiosk);
    if (targets.count > 0 && random_below(random, 4))
        event.at = rect_centre(
            targets.items[random_below(random, 1 + random_below(random, targets.count))].rect);
    for (const struct control *key = targets.items; key < targets.items + targets.count; key++)
        if (strcmp(key->id, "players.race") == 0 &&
            rect_contains(rect_inset(key->rect, -2), event.at))
            event.kind = EVENT_MOVE;
    return event;
}

/* Each seat has a twin: the same seat of another kiosk, which gets no other seat's fingers. */
TEST(a_seats_game_depends_on_its_own_fingers_alone)
{
    const char *ini = "[kiosk]\nidle_timeout = 3\nidle_warning = 2\n[sort]\nlevel = tiny\n[memory]"
                      "\nlevel = tiny\n[table]\nseats = 4\nlying = yes\n";
    struct monkey *monkey =
        new_monkey(start_decoding(&unlucky_decoder, ini, 640, 640), 1, kernels_available(0));
    struct virtual_clock twins[MOST_SEATS];
    for (int seat = 0; seat < MOST_SEATS; seat++)
        twins[seat] = (struct virtual_clock){start_decoding(&unlucky_decoder, ini, 640, 640)};
    bool is_down[FINGERS] = {0};
    int owners[FINGERS] = {0};
    int moves[MOST_SEATS] = {0};
    struct buffer texts[2] = {0};
    for (long i = 0; i < count_events() / 3; i++) {
        struct event event = next_finger_event(monkey, is_down);
        if (event.kind == EVENT_DOWN)
            owners[event.finger] = (event.at.x >= 320) + 2 * (event.at.y < 320);
        is_down[event.finger] =
            event.kind == EVENT_DOWN || (is_down[event.finger] && event.kind == EVENT_MOVE);
        kiosk_input(monkey->clock.kiosk, &event);
        kiosk_input(twins[owners[event.finger]].kiosk, &event);
        msec pause = random_below(&monkey->random, i % 500 ? 60 : 8000);
        virtual_clock_skip(&monkey->clock, pause);
        if (i % 100 == 0)
            draw_and_compare(monkey);
        for (int seat = 0; seat < MOST_SEATS; seat++) {
            virtual_clock_skip(&twins[seat], pause);
            describe_seat(monkey->clock.kiosk, seat, &texts[0]);
            describe_seat(twins[seat].kiosk, seat, &texts[1]);
            expect(strcmp(texts[0].data, texts[1].data) == 0, "event %ld, seat %d:\n%s\n%s", i,
                   seat, texts[0].data, texts[1].data);
            moves[seat] = max_int(moves[seat], play_of(twins[seat].kiosk)->report.moves);
        }
    }
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        assert_true(moves[seat] > 3);
        kiosk_destroy(twins[seat].kiosk);
    }
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
    destroy_monkey(monkey);
}

TEST(self_play_repaints_exactly_too)
{
    const char *ini = "[kiosk]\ncycle_every = 6\n[slides]\nfolder = ../config/slides\neach = 1s\n"
                      "[display]\nmax_fps = 15\n[sort]\ncolours = 2\ncapacity = 2\n"
                      "[memory]\ncards = 4\n";
    struct monkey *monkey =
        new_monkey(start_decoding(&unlucky_decoder, ini, 400, 300), 0, &scalar_kernels);
    virtual_clock_wait(&monkey->clock, 21 * SECOND);
    assert_true(monkey->frames > 200);
    destroy_monkey(monkey);
}

RUN_TESTS(CASE(nothing_breaks_and_damage_repaints_equal_full_ones),
          CASE(nor_at_a_table_or_in_a_race), CASE(a_seats_game_depends_on_its_own_fingers_alone),
          CASE(self_play_repaints_exactly_too))
