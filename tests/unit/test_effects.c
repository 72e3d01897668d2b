/* A slow machine drops decoration, and nothing else changes. */
#include "control/state_json.h"
#include "unit/support/test_kiosk.h"

enum { QUICK = 2000, SLOW = 40000 };

/* Every `period`th frame takes that long, and has that many missed before it. */
static enum dropped after_frames(struct kiosk *kiosk, int count, int period, int64_t duration,
                                 int missed)
{
    for (int i = 1; i <= count; i++)
        kiosk_note_frame(kiosk, i % period ? QUICK : duration, i % period ? 0 : missed);
    return kiosk_dropped_effects(kiosk);
}

TEST(decoration_goes_in_steps_with_one_line_in_the_log_and_stays_away)
{
    struct kiosk *kiosk = start_kiosk("", 800, 480, NULL);
    capture_log();
    assert_int_equal(after_frames(kiosk, 100, 1, SLOW, 0), DROPPED_NOTHING);
    assert_int_equal(after_frames(kiosk, 30, 1, SLOW, 0), DROPPED_PARTICLES);
    assert_int_equal(after_frames(kiosk, 50000, 1, QUICK, 0), DROPPED_PARTICLES);
    assert_int_equal(after_frames(kiosk, 80, 1, QUICK, 5), DROPPED_GLOWS);
    assert_int_equal(after_frames(kiosk, 5000, 1, SLOW, 0), DROPPED_FADES);
    assert_int_equal(log_lines("effects"), 1);
    kiosk_resize(kiosk, (struct screen_size){640, 480});
    assert_int_equal(kiosk_dropped_effects(kiosk), DROPPED_NOTHING);
    kiosk_destroy(kiosk);
}

TEST(stalls_a_slow_screen_and_a_low_rate_cost_nothing)
{
    struct kiosk *kiosk = start_kiosk("", 800, 480, NULL);
    assert_int_equal(after_frames(kiosk, 50000, 300, 9000000, 60), DROPPED_NOTHING);
    assert_int_equal(after_frames(kiosk, 5000, 1, QUICK, 1), DROPPED_NOTHING);
    kiosk_reload(kiosk, settings_from("[display]\nmax_fps = 20"));
    assert_int_equal(after_frames(kiosk, 5000, 1, SLOW, 0), DROPPED_NOTHING);
    kiosk_reload(kiosk, settings_from("[display]\neffects = full"));
    assert_int_equal(after_frames(kiosk, 5000, 1, SLOW, 9), DROPPED_NOTHING);
    kiosk_destroy(kiosk);
}

static char *state_without_drawing(struct kiosk *kiosk)
{
    struct buffer json = {0};
    describe_state(kiosk, &json);
    char *counts = strstr(json.data, "\"frames\"");
    char *state = g_strdup_printf("%.*s%s at %d", (int)(counts - json.data), json.data,
                                  strstr(counts, "\"message\""), (int)kiosk_now(kiosk));
    buffer_free(&json);
    return state;
}

TEST(light_effects_paint_less_and_change_no_state_or_time)
{
    static const char *const steps[] = {"open sort;settle",
                                        "tap level;wait 100",
                                        "tap level.tiny;settle",
                                        "load aaaa,bbb,b;tap bottle.2;tap bottle.1;wait 1500",
                                        "settle",
                                        "tap next;settle",
                                        "open 2048;load 256,256,0/0,0,0/0,0,0;swipe left;wait 200",
                                        "settle"};
    struct virtual_clock full = {start_kiosk("", 480, 320, NULL)};
    struct virtual_clock light = {start_kiosk("[display]\neffects = light", 480, 320, NULL)};
    for (int i = 0; i < COUNT(steps); i++) {
        run_commands(&full, steps[i]);
        run_commands(&light, steps[i]);
        g_autofree char *wanted = state_without_drawing(full.kiosk);
        g_autofree char *got = state_without_drawing(light.kiosk);
        assert_string_equal(got, wanted);
    }
    assert_true(kiosk_frames(light.kiosk).pixels < kiosk_frames(full.kiosk).pixels * 0.8);
    kiosk_destroy(full.kiosk);
    kiosk_destroy(light.kiosk);
}

static void collect(void *all, const struct label_report *label)
{
    buffer_printf(all, "%s\n", label->text);
}

TEST(the_speed_test_gives_the_times_of_its_own_frames)
{
    struct virtual_clock clock = {start_kiosk("[kiosk]\npin = 1111", 800, 480, NULL)};
    run_commands(
        &clock, "down 0 5 5;skip 3000;up 0;key 1;key 1;key 1;key 1;tap staff.tools;tap speed_test");
    for (int at = 0; at < 7000; at += 20) {
        if (at < 3400 || at % 100 == 0)
            kiosk_note_frame(clock.kiosk,
                             at < 400    ? 999000
                             : at == 500 ? 8000
                             : at < 3400 ? 1500
                                         : 70000,
                             0);
        run_commands(&clock, "skip 20");
    }
    struct buffer all = {0};
    kiosk_record_frame(clock.kiosk, collect, &all);
    expect(strstr(all.data, "A move: 50 frames a second\nUsually 1.5 ms a frame · at worst 8.0 ms\n"
                            "The whole screen: 10 frames a second\nUsually 70.0 ms"),
           "%s", all.data);
    buffer_free(&all);
    kiosk_destroy(clock.kiosk);
}

RUN_TESTS(CASE(decoration_goes_in_steps_with_one_line_in_the_log_and_stays_away),
          CASE(stalls_a_slow_screen_and_a_low_rate_cost_nothing),
          CASE(light_effects_paint_less_and_change_no_state_or_time),
          CASE(the_speed_test_gives_the_times_of_its_own_frames))
