/* Seating, and what several seats cost. tests/e2e has their behaviour. */
#include "table/fingers.h"
#include "unit/support/test_kiosk.h"

static int area_of(struct box box)
{
    return box_is_empty(box) ? 0 : (box.x1 - box.x0) * (box.y1 - box.y0);
}

static void check_seating(const struct ui_scale *screen, struct table_settings wanted)
{
    struct seating seating = seating_arrange(screen, wanted);
    assert_int_equal(seating.count, min_int(wanted.seats, seats_that_fit(screen)));
    if (seating.count == 1)
        return;
    int area = 0;
    int turned = 0;
    for (int i = 0; i < seating.count; i++) {
        const struct viewport *seat = &seating.viewports[i];
        struct box box = seat->box;
        assert_true(box.x1 - box.x0 >= SMALLEST_SEAT && box.y1 - box.y0 >= SMALLEST_SEAT);
        assert_true(seat->scale.millimetre == screen->millimetre);
        for (int other = 0; other < i; other++)
            assert_int_equal(area_of(box_intersection(box, seating.viewports[other].box)), 0);
        area += area_of(box_intersection(box, box_of_rect(screen->visible)));
        turned += seat->turned;

        struct point corner = viewport_point_on_screen(seat, point_at(0, 0));
        assert_int_equal(seating_seat_at(&seating, corner), i);
        assert_int_equal(corner.x, seat->turned ? box.x1 - 1 : box.x0);
        assert_int_equal(corner.y, seat->turned ? box.y1 - 1 : box.y0);
        assert_near(point_distance(viewport_point_inside(seat, corner), point_at(0, 0)), 0, 0);
    }
    assert_int_equal(area, area_of(box_of_rect(screen->visible)));
    assert_int_equal(turned, wanted.lying ? seating.count / 2 : 0);
}

TEST(seats_share_any_screen_without_gaps_or_overlaps)
{
    struct random random = {1};
    for (int i = 0; i < 20000; i++) {
        struct ui_scale screen = ui_scale_for(
            200 + random_below(&random, 1800), 200 + random_below(&random, 1800),
            (float)random_below(&random, 80), i % 3 ? 0 : random_between(&random, 0, 0.15f));
        check_seating(&screen, (struct table_settings){1 + random_below(&random, MOST_SEATS),
                                                       random_below(&random, 2)});
    }
}

TEST(people_stand_side_by_side_at_a_wall_and_face_each_other_at_a_table)
{
    static const struct {
        int width, height;
        float diagonal;
        struct table_settings wanted;
        struct box first;
    } cases[] = {
        {1920, 1080, 43, {4, false}, {0, 0, 480, 1080}},
        {1920, 1080, 43, {4, true}, {0, 540, 960, 1080}},
        {1920, 1080, 43, {2, true}, {0, 540, 1920, 1080}},
        {800, 480, 7, {2, true}, {0, 0, 400, 480}},
        {1080, 1920, 21, {2, false}, {0, 0, 540, 1920}},
        {480, 800, 7, {2, false}, {0, 400, 480, 800}},
        {1080, 1920, 55, {2, false}, {0, 0, 540, 1920}},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct ui_scale screen =
            ui_scale_for(cases[i].width, cases[i].height, cases[i].diagonal, 0);
        expect(
            box_equals(seating_arrange(&screen, cases[i].wanted).viewports[0].box, cases[i].first),
            "case %d", i);
    }
}

TEST(fingers_that_never_lift_are_forgotten_oldest_first)
{
    struct fingers fingers = {0};
    for (int finger = 0; finger <= MOST_FINGERS; finger++)
        fingers_add(&fingers, finger, finger % MOST_SEATS);
    assert_int_equal(fingers_seat_of(&fingers, 0), NO_SEAT);
    assert_int_equal(fingers_seat_of(&fingers, 1), 1);
    assert_int_equal(fingers_seat_of(&fingers, MOST_FINGERS - 1), 3);
}

TEST(a_still_seat_is_not_even_recorded_while_another_moves)
{
    struct virtual_clock clock = {
        start_kiosk("[kiosk]\ncoach = no\n[table]\nseats = 2\n", 800, 480, NULL)};
    run_commands(&clock, "open 2048;seat 1;open sort;settle");
    struct seat *seat = kiosk_screens(clock.kiosk)->table.seats[1];
    struct display_list *still = &seat->window.surface.canvas.list;
    int64_t frames = kiosk_frames(clock.kiosk).count;
    still->command_count = 0;
    run_commands(&clock, "seat 0;swipe left;wait 100;swipe down;tap level;settle");
    assert_true(kiosk_frames(clock.kiosk).count > frames + 10);
    assert_int_equal(still->command_count, 0);
    kiosk_destroy(clock.kiosk);
}

TEST(one_seat_paints_the_screens_own_picture_also_after_a_race)
{
    struct virtual_clock clock = {start_kiosk("", 800, 480, NULL)};
    run_commands(&clock, "open sort;wait 100;tap players;tap players.race;settle");
    assert_ptr_not_equal(kiosk_picture(clock.kiosk),
                         surface_picture(&window_of(clock.kiosk)->surface));
    run_commands(&clock, "tap players;tap players.one;wait 100");
    assert_ptr_equal(kiosk_picture(clock.kiosk), surface_picture(&window_of(clock.kiosk)->surface));
    kiosk_destroy(clock.kiosk);
}

static const struct race *race_of(const struct kiosk *kiosk, int seat)
{
    return races_of_seat(&kiosk_screens(kiosk)->table.races, seat);
}

TEST(a_smaller_screen_takes_the_last_seats_and_the_others_race_on)
{
    struct virtual_clock clock = {start_kiosk("[table]\nseats = 4\n", 1280, 720, NULL)};
    run_commands(&clock, "open 2048;tap players;tap players.race;seat 1;tap join;seat 3;tap join;"
                         "settle;seat 0;swipe left;swipe up;seat 3");
    capture_log();
    kiosk_resize(clock.kiosk, (struct screen_size){800, 480});
    assert_int_equal(log_lines("only 2 fit"), 1);
    assert_int_equal(race_of(clock.kiosk, 0)->seats, 3);
    assert_true(play_of(clock.kiosk)->report.moves > 0);

    kiosk_resize(clock.kiosk, (struct screen_size){1920, 1080});
    assert_int_equal(seating_of(clock.kiosk)->count, 4);
    assert_int_equal(kiosk_faults(clock.kiosk)->count, 0);
    assert_null(race_of(clock.kiosk, 3));
    kiosk_destroy(clock.kiosk);
}

TEST(a_split_ends_when_a_screen_or_a_margin_leaves_no_room_for_it)
{
    for (int by_reload = 0; by_reload < 2; by_reload++) {
        struct virtual_clock clock = {start_kiosk("", 800, 480, NULL)};
        run_commands(&clock, "open 2048;tap players;tap players.race;settle;swipe left;swipe up");
        if (by_reload)
            kiosk_reload(clock.kiosk, settings_from("[display]\nmargin = 15\n"));
        else
            kiosk_resize(clock.kiosk, (struct screen_size){480, 320});
        run_commands(&clock, "tap hint;wait 100");
        assert_int_equal(seating_of(clock.kiosk)->count, 1);
        assert_null(race_of(clock.kiosk, 0));
        assert_true(play_of(clock.kiosk)->report.moves > 0);
        kiosk_destroy(clock.kiosk);
    }
}

TEST(words_for_one_half_put_off_the_idle_time_of_both)
{
    struct virtual_clock clock = {start_kiosk("[kiosk]\ncoach = no\n", 1280, 720, NULL)};
    run_commands(&clock, "open sort;tap players;tap players.race;skip 6000;seat 1;tap access;"
                         "tap access.speech;skip 30000;key right");
    const struct seat *guest = screens_seat(kiosk_screens(clock.kiosk));
    assert_true(guest->place.host && guest->narrator.ends_at > kiosk_now(clock.kiosk));
    assert_int_equal(kiosk_deadline(clock.kiosk), guest->narrator.ends_at + 3 * MINUTE);
    kiosk_destroy(clock.kiosk);
}

TEST(seats_share_the_sound)
{
    struct virtual_clock clock = {
        start_kiosk("[table]\nseats = 2\n[memory]\nlevel = tiny\n", 800, 480, NULL)};
    struct audio_request request;
    run_commands(&clock, "seat 1;open memory;seat 0;open sort");
    kiosk_take_audio_request(clock.kiosk, &request);
    assert_true(request.volume > 0);
    assert_int_equal(request.tune, TUNE_SEA);
    /* Two deals at once sound as one. */
    assert_int_equal(request.cues.count, 1);

    run_commands(&clock, "tap bottle.0;seat 1;tap card.0");
    kiosk_take_audio_request(clock.kiosk, &request);
    assert_int_equal(request.cues.count, 2);
    run_commands(&clock, "seat 0;tap mute");
    kiosk_take_audio_request(clock.kiosk, &request);
    assert_int_equal(request.volume, 0);
    kiosk_destroy(clock.kiosk);
}

RUN_TESTS(CASE(seats_share_any_screen_without_gaps_or_overlaps),
          CASE(people_stand_side_by_side_at_a_wall_and_face_each_other_at_a_table),
          CASE(fingers_that_never_lift_are_forgotten_oldest_first),
          CASE(a_still_seat_is_not_even_recorded_while_another_moves),
          CASE(one_seat_paints_the_screens_own_picture_also_after_a_race),
          CASE(a_smaller_screen_takes_the_last_seats_and_the_others_race_on),
          CASE(a_split_ends_when_a_screen_or_a_margin_leaves_no_room_for_it),
          CASE(words_for_one_half_put_off_the_idle_time_of_both), CASE(seats_share_the_sound))
