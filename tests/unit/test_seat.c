/* Seats, alone and side by side. */
#include "unit/support/room.h"
#include "unit/support/test_kiosk.h"

static struct room room;

static int open_room(void **state)
{
    (void)state;
    room_open(&room, settings_from("[kiosk]\ngames = 2048, memory\nidle_timeout = 10\n"
                                   "idle_warning = 5\nask_who = no\n"));
    return 0;
}

static int close_room(void **state)
{
    (void)state;
    room_close(&room);
    return 0;
}

static void touch_target(struct seat *seat, struct point at, const char *id)
{
    seat_input(seat, &(struct event){EVENT_DOWN, .at = at, .scripted = id != NULL, id});
    room_settle(&room, seat);
    seat_input(seat, &(struct event){EVENT_UP});
    room_settle(&room, seat);
}

static void touch(struct seat *seat, struct point at)
{
    touch_target(seat, at, NULL);
}

static void tap(struct seat *seat, const char *id)
{
    const struct control *control = controls_named(&seat->window.controls, id);
    expect(control, "there is no %s", id);
    touch_target(seat, rect_centre(control->rect), id);
}

/* The neighbour may be NULL. */
static void run_until(struct seat *seat, struct seat *neighbour, msec end)
{
    struct seat *seats[] = {seat, neighbour ? neighbour : seat};
    while (room.context.now < end) {
        msec due[] = {seat_deadline(seats[0]), seat_deadline(seats[1])};
        room.context.now = earlier(later(earlier(due[0], due[1]), room.context.now + 1), end);
        for (int i = 0; i < (neighbour ? 2 : 1); i++) {
            if (room.context.now >= due[i])
                seat_tick(seats[i]);
            room_settle(&room, seats[i]);
        }
    }
}

TEST(each_seat_has_its_own_visit_game_language_and_dialog)
{
    struct seat *left = room_add_seat(&room, 400, 300, 5);
    struct seat *right = room_add_seat(&room, 300, 400, 5);
    touch(left, point_at(200, 150));
    assert_true(left->mode == SEAT_PLAY && right->mode == SEAT_ATTRACT);

    run_until(left, right, 8 * SECOND);
    touch(right, point_at(150, 200));
    tap(right, "language");
    tap(right, "game.memory");
    tap(right, "level");
    assert_string_equal(left->language, "en");
    assert_string_equal(right->language, "zh");
    assert_string_equal(left->play.shown->game->name, "2048");
    assert_string_equal(right->play.shown->game->name, "memory");
    assert_null(left->window.dialog.name);
    assert_int_equal(paint_seat(left)->width, 400);
    assert_int_equal(paint_seat(right)->width, 300);

    run_until(left, right, 16 * SECOND);
    assert_true(left->mode == SEAT_ATTRACT && right->mode == SEAT_PLAY);
    assert_string_equal(right->window.dialog.name, "level");
    seat_destroy(left);
    seat_destroy(right);
}

static void play_step(struct seat *seat, int step)
{
    if (step == 0)
        touch(seat, point_at(200, 150));
    else
        tap(seat, step % 7 == 0 ? "undo" : direction_name((enum direction)(step % 4)));
}

TEST(a_seat_paints_the_same_frames_whatever_its_neighbour_does)
{
    enum { STEPS = 20 };
    struct image alone[STEPS] = {0};
    struct seat *seat = room_add_seat(&room, 400, 300, 5);
    for (int step = 0; step < STEPS; step++) {
        play_step(seat, step);
        run_until(seat, NULL, (msec)(step + 1) * 90);
        const struct image *picture = paint_seat(seat);
        image_reset(&alone[step], picture->width, picture->height);
        for (int y = 0; y < picture->height; y++)
            memcpy(image_row(&alone[step], y), image_row(picture, y), 4 * (size_t)picture->width);
    }
    seat_destroy(seat);

    room.context.now = 0;
    seat = room_add_seat(&room, 400, 300, 5);
    struct seat *neighbour = room_add_seat(&room, 400, 300, 5);
    for (int step = 0; step < STEPS; step++) {
        play_step(seat, step);
        play_step(neighbour, step * 2);
        run_until(seat, neighbour, (msec)(step + 1) * 90);
        expect(same_pixels(paint_seat(seat), &alone[step]), "step %d differs", step);
        assert_true(step == 0 || !same_pixels(paint_seat(neighbour), &alone[step]));
        image_free(&alone[step]);
    }
    seat_destroy(seat);
    seat_destroy(neighbour);
}

TEST(a_reload_that_mirrors_the_seat_puts_a_dragged_bottle_down)
{
    struct kiosk *kiosk = start_kiosk("", 800, 480, NULL);
    run_commands(&(struct virtual_clock){kiosk}, "open sort;down 0 340 240;move 0 400 30");
    assert_true(play_of(kiosk)->is_dragging);
    kiosk_reload(kiosk, settings_from("[kiosk]\nlanguages = ar\n"));
    assert_false(play_of(kiosk)->is_dragging);
    kiosk_destroy(kiosk);
}

TEST(a_level_that_a_reload_takes_away_is_not_drawn_again)
{
    struct kiosk *kiosk = start_kiosk("[2048]\ntarget = 8\n", 800, 480, NULL);
    run_commands(&(struct virtual_clock){kiosk}, "open 2048;tap level;wait 400");
    kiosk_reload(kiosk, settings_from(""));
    assert_false(dialog_is_open(&window_of(kiosk)->leaving_dialog));
    kiosk_draw(kiosk);
    kiosk_destroy(kiosk);
}

#define IN_ROOM(name) cmocka_unit_test_setup_teardown(name, open_room, close_room)

RUN_TESTS(IN_ROOM(each_seat_has_its_own_visit_game_language_and_dialog),
          IN_ROOM(a_seat_paints_the_same_frames_whatever_its_neighbour_does),
          CASE(a_reload_that_mirrors_the_seat_puts_a_dragged_bottle_down),
          CASE(a_level_that_a_reload_takes_away_is_not_drawn_again))
