/* What the staff menu asks of the operating system. */
#include "unit/support/test_kiosk.h"

#include <time.h>

static struct virtual_clock in_tools(const char *zone, const char *time)
{
    struct virtual_clock clock = {start_kiosk(
        phrase_format("[kiosk]\npin = 1111\ntime_zone = %s", zone).text, 800, 480, NULL)};
    kiosk_set_devices(clock.kiosk, &(struct device_status){.takes_requests = true});
    run_commands(
        &clock,
        phrase_format("clock %s;down 0 5 5;skip 3000;up 0;key 1;key 1;key 1;key 1;tap staff.tools",
                      time)
            .text);
    return clock;
}

TEST(the_dials_give_a_real_date_in_the_operators_zone)
{
    static const struct {
        const char *zone, *start, *taps, *utc;
    } cases[] = {
        {"utc", "2028-01-31T10:00", "tap month.up", "2028-02-29 10:00"},
        {"Asia/Shanghai", "2027-03-01T00:00", "tap day.down;tap minute.down", "2027-03-30 16:59"},
        {"america/new york", "2027-07-04T23:30", "tap hour.up;tap year.up", "2028-07-04 04:30"},
        {"UTC", "1972-02-29T08:00", "tap minute.up", "2026-02-28 08:01"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct virtual_clock clock = in_tools(cases[i].zone, cases[i].start);
        run_commands(&clock, phrase_format("tap clock;%s;tap set_clock", cases[i].taps).text);
        struct system_request request = kiosk_take_request(clock.kiosk);
        assert_int_equal(request.kind, SYSTEM_SET_CLOCK);
        char utc[32];
        strftime(utc, sizeof(utc), "%F %R", gmtime(&(time_t){request.wall_time / SECOND}));
        assert_string_equal(utc, cases[i].utc);
        kiosk_finish_request(clock.kiosk, &(struct system_reply){SYSTEM_SET_CLOCK, true});
        assert_string_equal(window_of(clock.kiosk)->toast.message, "staff.clock_done");
        kiosk_destroy(clock.kiosk);
    }
}

TEST(shutting_down_asks_first_and_a_refusal_is_shown)
{
    struct virtual_clock clock = in_tools("auto", "2027-01-04T11:00");
    run_commands(&clock, "tap shut_down;tap no");
    assert_int_equal(kiosk_take_request(clock.kiosk).kind, SYSTEM_NONE);
    run_commands(&clock, "tap shut_down;tap yes");
    assert_int_equal(kiosk_take_request(clock.kiosk).kind, SYSTEM_SHUT_DOWN);
    assert_int_equal(kiosk_take_request(clock.kiosk).kind, SYSTEM_NONE);
    kiosk_finish_request(clock.kiosk, &(struct system_reply){SYSTEM_SHUT_DOWN});
    assert_string_equal(window_of(clock.kiosk)->toast.message, "staff.refused");
    kiosk_destroy(clock.kiosk);
}

static void look_for(void *wanted, const struct label_report *label)
{
    const char **text = wanted;
    if (*text && strcmp(label->text, *text) == 0)
        *text = NULL;
}

static bool shows_label(struct kiosk *kiosk, const char *text)
{
    kiosk_record_frame(kiosk, look_for, &text);
    return !text;
}

TEST(the_status_page_scrolls_only_when_warnings_overflow_it)
{
    struct virtual_clock clock = in_tools("auto", "2027-01-04T11:00");
    run_commands(&clock, "tap staff.status");
    assert_int_equal(kiosk_take_request(clock.kiosk).kind, SYSTEM_READ_WARNINGS);
    assert_false(has_target(clock.kiosk, "more"));
    kiosk_finish_request(clock.kiosk, &(struct system_reply){SYSTEM_READ_WARNINGS, true,
                                                             "a\nb\nc\nd\ne\nf\ng\n\xff%s\n"});
    assert_true(shows_label(clock.kiosk, "a"));
    run_commands(&clock, "wait 20;tap more;wait 20");
    assert_false(shows_label(clock.kiosk, "a"));
    kiosk_destroy(clock.kiosk);
}

RUN_TESTS(CASE(the_dials_give_a_real_date_in_the_operators_zone),
          CASE(shutting_down_asks_first_and_a_refusal_is_shown),
          CASE(the_status_page_scrolls_only_when_warnings_overflow_it))
