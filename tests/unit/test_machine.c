/* The backlight, the clock and the kept warnings, against stand-ins for /sys and /run. */
#include "platform/clock_monitor.h"
#include "platform/display/backlight.h"
#include "platform/warnings.h"
#include "unit/support/test_kiosk.h"

#include <unistd.h>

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

TEST(only_the_screens_own_backlight_is_set)
{
    static const struct {
        const char *device;
        struct screen_port port;
        bool is_own;
    } cases[] = {
        {"pci/drm/card1/card1-eDP-1/intel_backlight", {"card1-eDP-1"}, true},
        {"pci/drm/card1/card1-eDP-1/intel_backlight", {"card1-HDMI-A-1", true}, false},
        {"pci/drm/card1/card1-eDP-1/intel_backlight", {"card0-SPI-1"}, false},
        {"pci/drm/card1/card1-DP-1/i2c-5/backlight/ddcci5", {"card1-DP-1", true}, true},
        {"pci/drm/card1/card1-DP-10/i2c-5/backlight/ddcci5", {"card1-DP-1", true}, false},
        {"i2c/backlight/10-0045", {"card1-DSI-1"}, true},
        {"pci/backlight/acpi_video0", {"card1-HDMI-A-1", true}, false},
        {"spi/backlight/fb_ili9341", {""}, true},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        const char *root = fresh_folder();
        struct phrase device = phrase_format("%s/%s", root, cases[i].device);
        struct phrase folder = phrase_format("%s/class", root);
        put_file(device.text, "type", "raw\n");
        put_file(device.text, "max_brightness", "100\n");
        put_file(device.text, "brightness", "100\n");
        put_file(root, "class/none", "");
        assert_int_equal(symlink(device.text, phrase_format("%s/link", folder.text).text), 0);
        struct backlight backlight = {folder.text};
        backlight_follow(&backlight, &cases[i].port);
        expect(backlight_set(&backlight, 40) == cases[i].is_own, "case %d", i);
        assert_string_equal(file_text(device.text, "brightness").text,
                            cases[i].is_own ? "40\n" : "100\n");
    }
}

TEST(the_backlight_is_down_while_closed_and_up_for_the_sign)
{
    struct virtual_clock clock = {
        start_kiosk("[kiosk]\nhours = Mon 12:00-13:00\n[display]\nbrightness = 70", 64, 64, NULL)};
    assert_int_equal(kiosk_backlight(clock.kiosk), 1);
    run_commands(&clock, "tap 30 30");
    assert_int_equal(kiosk_backlight(clock.kiosk), 70);
    run_commands(&clock, "skip 600000");
    assert_int_equal(kiosk_backlight(clock.kiosk), 1);
    run_commands(&clock, "skip 3600000");
    assert_int_equal(kiosk_backlight(clock.kiosk), 70);
    kiosk_destroy(clock.kiosk);
}

/* Without their times. */
static struct phrase kept_warnings(void)
{
    struct calendar calendar = {0};
    struct buffer lines = {0};
    struct phrase all = {""};
    calendar_set_zone(&calendar, "UTC");
    warnings_list(&calendar, &lines);
    for (const char *line = buffer_text(&lines); *line; line = strchr(line, '\n') + 1) {
        line += strlen("1970-01-01 00:00 ");
        all = phrase_format("%s%.*s|", all.text, (int)strcspn(line, "\n"), line);
    }
    calendar_free(&calendar);
    buffer_free(&lines);
    return all;
}

TEST(the_latest_warnings_are_kept_with_those_of_the_boot_and_of_a_crash)
{
    const char *run = fresh_folder();
    struct phrase boot = phrase_format("%s/boot", run);
    put_file(run, "boot", "no settings\nno state\n");
    capture_log();
    warnings_start(boot.text, run);
    log_info("fine");
    log_error("two\nlines");
    assert_string_equal(kept_warnings().text, "two\\x0alines|no state|no settings|");
    for (int i = 1; i <= 30; i++)
        log_warning("%d", i);
    assert_string_equal(kept_warnings().text, "30|29|28|27|26|25|24|23|22|21|20|19|");

    warnings_start("", run);
    assert_non_null(strstr(kept_warnings().text, "started again"));
    warnings_stop();
    warnings_start("", run);
    assert_string_equal(kept_warnings().text, "");
    warnings_stop();
    assert_int_equal(log_lines("no state"), 1);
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
          CASE(only_the_screens_own_backlight_is_set),
          CASE(the_backlight_is_down_while_closed_and_up_for_the_sign),
          CASE(the_latest_warnings_are_kept_with_those_of_the_boot_and_of_a_crash),
          CASE(a_backlight_that_cannot_be_written_is_logged_once_with_the_cure),
          CASE(a_clock_is_trusted_once_it_has_a_battery_a_server_or_a_setting),
          CASE(with_an_unset_clock_the_kiosk_stays_open_and_says_why_once))
