#include "ui/gestures.h"
#include "unit/support/test.h"

static const struct control_key piece = {CONTROL_PIECE, 3}, other_piece = {CONTROL_PIECE, 4};
static const struct control_key key = {CONTROL_OWN, 0}, repeating_key = {CONTROL_OWN, 1};
static struct gestures gestures;
static struct controls controls;
static struct touch_map map;
static msec now;

static struct control *add(struct control_key what, float x)
{
    return controls_add(&controls, (struct control){what, "", .label = "", .rect = {x, 0, 50, 50}});
}

/* Four controls in a row along the top, and a board at (100, 100). */
static void begin(void)
{
    gestures = (struct gestures){.swipe_length = 30, .slop = 4};
    map = (struct touch_map){&controls};
    now = MINUTE;
    controls_clear(&controls, NULL);
    controls.swiping.rect = rect_at(100, 100, 300, 300);
    add(piece, 0);
    add(other_piece, 500);
    add(key, 600);
    add(repeating_key, 700)->repeats = true;
}

static struct gesture feed(enum event_kind kind, int finger, float x, float y)
{
    return gestures_feed(&gestures, &(struct event){kind, finger, {x, y}}, &map, now);
}

static enum gesture_kind tap_after(msec pause, float x, msec hold)
{
    now += pause;
    feed(EVENT_DOWN, 0, x, 10);
    now += hold;
    return feed(EVENT_UP, 0, 0, 0).kind;
}

TEST(only_a_release_on_the_pressed_target_is_a_tap)
{
    begin();
    assert_int_equal(feed(EVENT_DOWN, 0, 10, 10).kind, GESTURE_NONE);
    assert_true(gestures_pressing(&gestures, piece, now));
    assert_int_equal(feed(EVENT_UP, 0, 0, 0).kind, GESTURE_TAP);
    assert_int_equal(feed(EVENT_UP, 0, 0, 0).kind, GESTURE_NONE);

    now += SECOND;
    feed(EVENT_DOWN, 0, 10, 10);
    assert_int_equal(feed(EVENT_CANCEL, 0, 0, 0).kind, GESTURE_NONE);

    feed(EVENT_DOWN, 0, 10, 10);
    assert_int_equal(feed(EVENT_MOVE, 0, 200, 10).kind, GESTURE_NONE);
    assert_false(gestures_pressing(&gestures, piece, now));
    assert_int_equal(feed(EVENT_UP, 0, 0, 0).kind, GESTURE_NONE);
}

TEST(a_swipe_needs_length_and_an_axis_and_counts_once_whatever_else_is_down)
{
    begin();
    for (int stuck = 1; stuck < 3 * MOST_CONTACTS; stuck++)
        feed(EVENT_DOWN, stuck, 300, 300);
    feed(EVENT_DOWN, 0, 100, 100);
    assert_int_equal(feed(EVENT_MOVE, 0, 100, 129).kind, GESTURE_NONE);
    assert_int_equal(feed(EVENT_MOVE, 0, 140, 140).kind, GESTURE_NONE);
    struct gesture swipe = feed(EVENT_MOVE, 0, 140, 170);
    assert_int_equal(swipe.kind, GESTURE_SWIPE);
    assert_int_equal(swipe.direction, DOWN);
    assert_int_equal(feed(EVENT_MOVE, 0, 400, 170).kind, GESTURE_NONE);
    assert_int_equal(feed(EVENT_UP, 0, 0, 0).kind, GESTURE_NONE);
}

TEST(a_key_that_is_held_for_two_seconds_rises_but_a_piece_may_be_held)
{
    begin();
    assert_int_equal(tap_after(0, 610, 1999), GESTURE_TAP);
    assert_int_equal(tap_after(SECOND, 610, 2000), GESTURE_NONE);
    assert_int_equal(tap_after(SECOND, 10, 8000), GESTURE_TAP);

    feed(EVENT_DOWN, 0, 610, 10);
    assert_int_equal(gestures_deadline(&gestures, now), now + 2000);
    assert_true(gestures_pressing(&gestures, key, now + 1999));
    assert_false(gestures_pressing(&gestures, key, now + 2000));
    assert_int_equal(gestures_deadline(&gestures, now + 2000), NEVER);
}

TEST(a_double_tap_is_one_but_on_a_key_that_repeats)
{
    begin();
    assert_int_equal(tap_after(0, 610, 50), GESTURE_TAP);
    assert_int_equal(tap_after(299, 620, 50), GESTURE_NONE);
    assert_int_equal(tap_after(0, 10, 50), GESTURE_TAP);
    assert_int_equal(tap_after(300, 10, 50), GESTURE_TAP);
    assert_int_equal(tap_after(0, 710, 50), GESTURE_TAP);
    assert_int_equal(tap_after(50, 710, 50), GESTURE_TAP);

    /* Nor does it press what has appeared there. */
    controls.items[3].key.index = 9;
    assert_int_equal(tap_after(50, 710, 50), GESTURE_NONE);
}

TEST(a_finger_that_comes_down_too_early_does_nothing_however_late_it_lifts)
{
    begin();
    map.ready_at = now + 300;
    assert_int_equal(tap_after(299, 610, 500), GESTURE_NONE);
    assert_int_equal(tap_after(0, 610, 0), GESTURE_TAP);
}

TEST(three_fingers_swipe_once_and_a_hand_at_rest_beside_the_board_not_at_all)
{
    begin();
    int swipes = 0;
    for (int finger = 0; finger < 3; finger++, now += 40)
        feed(EVENT_DOWN, finger, 150, 150 + 40 * (float)finger);
    for (int finger = 0; finger < 3; finger++)
        swipes += feed(EVENT_MOVE, finger, 300, 150 + 40 * (float)finger).kind == GESTURE_SWIPE;
    assert_int_equal(swipes, 1);

    begin();
    feed(EVENT_DOWN, 0, 450, 200);
    now += 5 * SECOND;
    assert_int_equal(feed(EVENT_MOVE, 0, 550, 200).kind, GESTURE_NONE);
    feed(EVENT_DOWN, 1, 200, 200);
    now += 5 * SECOND;
    assert_int_equal(feed(EVENT_MOVE, 1, 300, 200).kind, GESTURE_SWIPE);
}

TEST(a_drag_drops_onto_or_near_another_piece_and_a_wobble_is_still_a_tap)
{
    begin();
    controls.items[0].drags = controls.items[1].drags = true;
    const struct {
        float x;
        enum gesture_kind kind;
        struct control_key onto;
    } ends[] = {{30, GESTURE_TAP},
                {510, GESTURE_DROP, other_piece},
                {480, GESTURE_DROP, other_piece},
                {300, GESTURE_DROP},
                {610, GESTURE_DROP}};
    for (int i = 0; i < COUNT(ends); i++, now += SECOND) {
        feed(EVENT_DOWN, 0, 10, 10);
        struct gesture drag = feed(EVENT_MOVE, 0, ends[i].x, 10);
        assert_true(drag.kind == GESTURE_DRAG && drag.drag.by.x == ends[i].x - 10);
        struct gesture end = feed(EVENT_UP, 0, 0, 0);
        assert_int_equal(end.kind, ends[i].kind);
        assert_true(key_equals(end.drag.onto, ends[i].onto));
        assert_false(gestures_dragging(&gestures));
    }
}

RUN_TESTS(CASE(only_a_release_on_the_pressed_target_is_a_tap),
          CASE(a_swipe_needs_length_and_an_axis_and_counts_once_whatever_else_is_down),
          CASE(a_key_that_is_held_for_two_seconds_rises_but_a_piece_may_be_held),
          CASE(a_double_tap_is_one_but_on_a_key_that_repeats),
          CASE(a_finger_that_comes_down_too_early_does_nothing_however_late_it_lifts),
          CASE(three_fingers_swipe_once_and_a_hand_at_rest_beside_the_board_not_at_all),
          CASE(a_drag_drops_onto_or_near_another_piece_and_a_wobble_is_still_a_tap))
