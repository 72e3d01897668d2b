/* The backlight and the clock, against a stand-in for /sys. */
#include "platform/backlight.h"
#include "platform/clock_monitor.h"
#include "unit/support/test_kiosk.h"

TEST(the_best_backlight_is_set_in_proportion_and_never_off)
{
    const char *folder = fresh_folder();
    struct backlight backlight = {folder};
    assert_false(backlight_set(&backlight, 50));
    put_file(folder, "gpu/type", "raw\n");
    put_file(folder, "gpu/max_brightness", "96000\n");
    assert_true(backlight_set(&backlight, 40));
    assert_string_equal(file_text(folder, "gpu/brightness").text, "38400\n");

    put_file(folder, "acpi/type", "firmware\n");
    put_file(folder, "acpi/max_brightness", "7\n");
    assert_true(backlight_set(&backlight, 1));
    assert_string_equal(file_text(folder, "acpi/brightness").text, "1\n");
}

TEST(a_backlight_that_cannot_be_written_is_logged_once_with_the_cure)
{
    const char *folder = fresh_folder();
    put_file(folder, "panel/type", "raw\n");
    put_file(folder, "panel/max_brightness", "255\n");
    put_file(folder, "panel/brightness/in_the_way", "");
    struct backlight backlight = {folder};
    capture_log();
    assert_false(backlight_set(&backlight, 40) || backlight_set(&backlight, 50));
    assert_int_equal(log_lines("70-puzzle-kiosk.rules"), 1);
}

TEST(a_clock_is_trusted_once_it_has_a_battery_a_server_or_a_setting)
{
    const char *root = fresh_folder();
    struct phrase marker = phrase_format("%s/marker", root);
    struct clock_monitor monitor = clock_monitor_start(root, marker.text, 0);
    assert_false(clock_monitor_update(&monitor, 2 * MINUTE));
    assert_true(monitor.clock.unset);
    monitor.clock.offset -= HOUR;
    assert_true(clock_monitor_update(&monitor, 2 * MINUTE) && !monitor.clock.unset);
    assert_false(clock_monitor_start(root, marker.text, 0).clock.unset);

    static const char *const sources[] = {"sys/class/rtc/rtc0/since_epoch",
                                          "run/systemd/timesync/synchronized"};
    for (int i = 0; i < COUNT(sources); i++) {
        root = fresh_folder();
        put_file(root, sources[0], "1262304000\n"); /* a flat battery: 2010 */
        monitor = clock_monitor_start(root, NULL, 0);
        put_file(root, sources[i], "1799060400\n");
        assert_true(monitor.clock.unset && clock_monitor_update(&monitor, MINUTE) &&
                    !monitor.clock.unset);
    }
}

TEST(with_an_unset_clock_the_kiosk_stays_open_and_says_why_once)
{
    struct virtual_clock clock = {start_kiosk("[kiosk]\nhours = Tue 09:00-10:00", 64, 64, NULL)};
    struct kiosk *kiosk = clock.kiosk;
    assert_int_equal(screen_of(kiosk), SCREEN_CLOSED);
    capture_log();
    kiosk_set_clock(kiosk, (struct wall_clock){kiosk_calendar(kiosk)->clock.offset, .unset = true});
    virtual_clock_skip(&clock, HOUR);
    assert_int_equal(screen_of(kiosk), SCREEN_ATTRACT);
    assert_int_equal(log_lines("staying open, because the clock has no working battery"), 1);
    kiosk_destroy(kiosk);
}

TEST(only_frames_that_come_late_count_as_missed)
{
    struct kiosk *kiosk = start_kiosk("[display]\nmax_fps = 50", 64, 64, NULL);
    struct pacer pacer = {0};
    kiosk_draw(kiosk);
    const int64_t uptime = 90000000;
    assert_int_equal(pacer_beat(&pacer, kiosk, uptime), 0);
    assert_int_equal(pacer_beat(&pacer, kiosk, uptime + 20000), 0);
    assert_int_equal(pacer_beat(&pacer, kiosk, uptime + 100000), 3);
    kiosk_destroy(kiosk);
}

RUN_TESTS(CASE(only_frames_that_come_late_count_as_missed),
          CASE(the_best_backlight_is_set_in_proportion_and_never_off),
          CASE(a_backlight_that_cannot_be_written_is_logged_once_with_the_cure),
          CASE(a_clock_is_trusted_once_it_has_a_battery_a_server_or_a_setting),
          CASE(with_an_unset_clock_the_kiosk_stays_open_and_says_why_once))
