/* Opening hours as people write them. */
#include "config/printing.h"
#include "config/reading.h"
#include "kiosk/activity.h"
#include "kiosk/closed_screen.h"
#include "options/options.h"
#include "unit/support/test_kiosk.h"

static struct hours hours;
static struct phrase printed;
static struct buffer messages;

/* Returns the number of faults. */
static int read_hours(const char *text)
{
    struct settings *settings = settings_with_defaults("kiosk.ini");
    struct buffer file = {0};
    buffer_printf(&file, "[kiosk]\nhours = %s", text);
    settings_read_text(settings, file.data, (size_t)file.length);
    hours = ((const struct kiosk_settings *)settings_values(settings, &kiosk_section))->hours;
    buffer_truncate(&file, 0);
    settings_print(settings, &file);
    const char *line = strstr(file.data, "hours = ") + strlen("hours = ");
    printed = phrase_format("%.*s", (int)strcspn(line, "\n"), line);
    buffer_truncate(&messages, 0);
    buffer_add(&messages, buffer_text(&settings->faults.lines));
    int count = settings->faults.count;
    buffer_free(&file);
    settings_destroy(settings);
    return count;
}

static void assert_all_read_as(const char *const cases[][2], int count)
{
    for (int i = 0; i < 2 * count; i++) {
        const char *text = cases[i / 2][i % 2];
        read_hours(text);
        expect(messages.length == 0, "%s: %s", text, messages.data);
        expect(strcmp(printed.text, cases[i / 2][1]) == 0, "%s gave %s", text, printed.text);
    }
}

TEST(signs_and_openstreetmap_read_as_meant)
{
    static const char *const cases[][2] = {
        {"Mon-Fri 9 AM–12 PM, 1–5 PM", "Mon-Fri 09:00-12:00 13:00-17:00"},
        {"Sat 2-6pm", "Sat 14:00-18:00"},
        {"Sat 11-2pm", "Sat 11:00-14:00"},
        {"Sat 1pm-5", "Sat 13:00-17:00"},
        {"Mo-Fr 08:00-12:00,13:00-17:30; Su off; Dec 25 off",
         "Mon-Fri 08:00-12:00 13:00-17:30, Dec 25 closed"},
        {"Mo-Su 10:00-18:00; Tu,Th off", "Mon,Wed,Fri-Sun 10:00-18:00"},
        {"Fr-Sa 20:00-26:00", "Fri-Sat 20:00-02:00"},
        {"24/7", "Mon-Sun 00:00-24:00"},
        {"24/7; Su 10:00-16:00", "Mon-Sat 00:00-24:00, Sun 10:00-16:00"},
        {"M-F 0900-1700", "Mon-Fri 09:00-17:00"},
        {"Tues and Weds 830-1200 hrs", "Tue-Wed 08:30-12:00"},
        {"Open Monday through Thurs., from 9 a.m. until 12 noon.", "Mon-Thu 09:00-12:00"},
        {"Mon - Fri - 9a-5p", "Mon-Fri 09:00-17:00"},
        {"9am-5pm Mon-Fri", "Mon-Fri 09:00-17:00"},
        {"9-12, 14-17 weekdays, 10am-2pm on Sat and Sun",
         "Mon-Fri 09:00-12:00 14:00-17:00, Sat-Sun 10:00-14:00"},
        {"Mon-Fri 9-17, 10-14 Sat", "Mon-Fri 09:00-17:00, Sat 10:00-14:00"},
        {"9-17 Mo-Fr; Su off", "Mon-Fri 09:00-17:00"},
        {"10am-5pm, closed Mondays", "Tue-Sun 10:00-17:00"},
        {"10-17 (closed on Mondays and Tuesdays)", "Wed-Sun 10:00-17:00"},
        {"Closed Mon, Tue-Sun 10-17", "Tue-Sun 10:00-17:00"},
        {"Closed Mondays, 10-17", "Tue-Sun 10:00-17:00"},
        {"closed Mondays", "Tue-Sun 00:00-24:00"},
        {"daily 10-17 except Monday", "Tue-Sun 10:00-17:00"},
        {"10-17 daily, except Monday", "Tue-Sun 10:00-17:00"},
        {"every day except Monday 10-17", "Tue-Sun 10:00-17:00"},
        {"Mon-Fri 9-17 except Wed 13-20", "Mon-Tue,Thu-Fri 09:00-17:00, Wed 13:00-20:00"},
        {"周一至周五 9:00-17:00", "Mon-Fri 09:00-17:00"},
        {"开放时间：每天 9：00～17：00（周一闭馆）", "Tue-Sun 09:00-17:00"},
        {"星期二到星期日 上午9点半至下午5点", "Tue-Sun 09:30-17:00"},
        {"周一、三、五 上午8:00-12:00，下午2:00-5:30；周六日休息",
         "Mon,Wed,Fri 08:00-12:00 14:00-17:30"},
        {"每周一闭馆，9:00-17:00", "Tue-Sun 09:00-17:00"},
        {"除周一外 每天 早上9点-晚上9点30分", "Tue-Sun 09:00-21:30"},
        {"工作日 9:00-18:00，周末 全天", "Mon-Fri 09:00-18:00, Sat-Sun 00:00-24:00"},
        {"每天 9-17，周一全天闭馆", "Tue-Sun 09:00-17:00"},
    };
    assert_all_read_as(cases, COUNT(cases));
}

#define DAILY "Mon-Sun 09:00-17:00, "

TEST(dates_read_in_every_usual_order)
{
    static const char *const cases[][2] = {
        {"Dec 25 closed", "Mon-Sun 00:00-24:00, Dec 25 closed"},
        {"9-17, Dec 24 9-13", DAILY "Dec 24 09:00-13:00"},
        {"daily 9-17 Dec 25 closed", DAILY "Dec 25 closed"},
        {"9-17, 24th December 9-12 14-16", DAILY "Dec 24 09:00-12:00 14:00-16:00"},
        {"9-17, 2027-02-05 to 2027-02-12 closed", DAILY "2027-02-05 to 2027-02-12 closed"},
        {"9-17; 2027 Feb 05-2027 Feb 12 off", DAILY "2027-02-05 to 2027-02-12 closed"},
        {"9-17，2027年2月5日至12日闭馆", DAILY "2027-02-05 to 2027-02-12 closed"},
        {"9-17, Dec 24 - Jan 2, 2028 closed", DAILY "2027-12-24 to 2028-01-02 closed"},
        {"9-17; Dec 24-Jan 02 off", DAILY "Dec 24 to Jan 2 closed"},
        {"9-17; Dec 24-26 off", DAILY "Dec 24 to Dec 26 closed"},
        {"9-17, closed 24-26 Dec", DAILY "Dec 24 to Dec 26 closed"},
        {"9-17; Dec 25,26 off", DAILY "Dec 25 closed, Dec 26 closed"},
        {"9-17 except 25 and 26 December", DAILY "Dec 25 closed, Dec 26 closed"},
        {"9-17, 10月1日-7日 休息", DAILY "Oct 1 to Oct 7 closed"},
        {"9-17, Feb closed", DAILY "Feb 1 to Feb 29 closed"},
        {"9-17; Jul-Aug Sa,Su 10-20", DAILY "Jul 1 to Aug 31 Sat-Sun 10:00-20:00"},
        {"9-17, Dec 31 2030-0100", DAILY "Dec 31 20:30-01:00"},
        {"9-17, closed Sundays and Jan 1st", "Mon-Sat 09:00-17:00, Jan 1 closed"},
        {"Apr-Oct 10:00-18:00", "Apr 1 to Oct 31 10:00-18:00"},
    };
    assert_all_read_as(cases, COUNT(cases));
}

TEST(a_later_rule_inside_an_earlier_one_replaces_it_and_any_other_adds)
{
    static const char *const cases[][2] = {
        {"Mon-Fri 09:00-17:00, Wed 09:00-13:00", "Mon-Tue,Thu-Fri 09:00-17:00, Wed 09:00-13:00"},
        {"Mon-Fri 9-12 14-18, Fri 9-12", "Mon-Thu 09:00-12:00 14:00-18:00, Fri 09:00-12:00"},
        {"9-17, Sat 10-12 13-15", "Mon-Fri,Sun 09:00-17:00, Sat 10:00-12:00 13:00-15:00"},
        {"Mon-Fri 9-17, Thu 18-20", "Mon-Fri 09:00-17:00, Thu 18:00-20:00"},
        {"Mon-Fri 9-17, Thu 17-20", "Mon-Fri 09:00-17:00, Thu 17:00-20:00"},
    };
    assert_all_read_as(cases, COUNT(cases));
    assert_int_equal(read_hours("Mon-Fri 9-17, Thu 12-20"), 0);
    assert_string_equal(printed.text, "Mon-Fri 09:00-17:00, Thu 12:00-20:00");
    assert_non_null(strstr(messages.data, "kiosk.ini:2: warning: "));
    assert_non_null(strstr(messages.data, "overlap"));
}

TEST(what_follows_a_semicolon_counts_if_it_reads_as_hours)
{
    static const char *const cases[][2] = {
        {"Mon-Fri 08:30-18:00 ; Sat 09:00-12:30", "Mon-Fri 08:30-18:00, Sat 09:00-12:30"},
        {"9-17 ; Sun closed ; Dec 25 off ; ask Jo", "Mon-Sat 09:00-17:00, Dec 25 closed"},
        {"Mon 9-17 ; Sunday is family day", "Mon 09:00-17:00"},
        {"Mon 9-17 ; closed", "Mon 09:00-17:00"},
        {"Mon 9-17 # Sat 9-12", "Mon 09:00-17:00"},
        {"always ; open", "always"},
        {"always ; Dec 25 closed", "Mon-Sun 00:00-24:00, Dec 25 closed"},
    };
    assert_all_read_as(cases, COUNT(cases));
    assert_int_equal(read_hours("Mon 9-17 ; Sat 9-1"), 0);
    assert_non_null(strstr(messages.data, "\"sat 9-1\" does not read as hours"));
}

TEST(a_refusal_names_the_word_that_it_stopped_at)
{
    static const char *const cases[][2] = {
        {"Mon-Fri 9-17, Sat by appointment", "at \"by\""},
        {"Mo-Fr 09:00-17:00; PH off", "at \"ph\", which is no day, date or time; a holiday"},
        {"每天 9-17，节假日闭馆", "at \"节假日闭馆\""},
        {"Mon-Fri 9-5", "at \"9-5\", which could be"},
        {"Mon 9-17, Sat", "at \"sat\", which needs times"},
        {"Mon 9-17, Feb 30 closed", "no real date"},
        {"Mon 9-17, 2027-13-01 closed", "no real date"},
        {"Mon 9-17, 2027-02-12 to 2027-02-05 closed", "backwards"},
        {"Mon 9-17, Dec 26-24 closed", "backwards"},
        {"Mo-Fr 8-18; Mo-Fr 12-13 off; Sa 9-13", "at \"off\""},
        {"Mon 25:00-26:00", "within one day"},
        {"Mon 9-17, Mon closed", "never be open"},
    };
    for (int i = 0; i < COUNT(cases); i++)
        expect(read_hours(cases[i][0]) == 1 && strstr(messages.data, cases[i][1]), "%s: %s",
               cases[i][0], buffer_text(&messages));
}

TEST(each_limit_is_named)
{
    struct buffer text = {0};
    for (int i = 0; i <= MOST_HOUR_RANGES; i++) {
        buffer_printf(&text, "%s %02d:00-%02d:30, ", day_keys[i % 7], i / 7, i / 7);
        assert_int_equal(read_hours(text.data), i == MOST_HOUR_RANGES);
    }
    assert_non_null(strstr(messages.data, "limit of 28 ranges"));
    buffer_truncate(&text, 0);
    for (int i = 0; i <= MOST_DATE_RANGES; i++) {
        buffer_printf(&text, "%s closed, ", date_text(date_days_before(20270101, -i)).text);
        assert_int_equal(read_hours(text.data), i == MOST_DATE_RANGES);
    }
    assert_non_null(strstr(messages.data, "limit of 64 ranges"));
    buffer_free(&text);
}

static struct local_time at(const char *text)
{
    struct calendar calendar = {0};
    calendar_set_zone(&calendar, "UTC");
    assert_true(local_time_parse(text, "UTC", &calendar.clock.offset));
    struct local_time time = calendar_read(&calendar, 0);
    calendar_free(&calendar);
    return time;
}

TEST(dates_outrank_weekdays_and_the_narrowest_dates_win)
{
    static const char *const cases[][2] = {
        {"2027-01-06 11:59", NULL},
        {"2027-01-06 12:00", "2027-01-10 22:00"},
        {"2027-01-11 01:59", NULL},
        {"2027-01-11 02:00", "2027-01-13 09:00"},
        {"2027-12-20 01:00", NULL},
        {"2027-12-22 10:00", "2027-12-24 09:00"},
        {"2027-12-24 12:30", NULL},
        {"2027-12-24 13:00", "2028-01-05 09:00"},
        {"2028-12-24 10:00", "2029-01-03 09:00"},
    };
    assert_int_equal(read_hours("Wed 9-12, Sun 22:00-02:00, 2028-12-24 closed, Dec 24 9-13, "
                                "Dec 20 to Jan 2 closed"),
                     0);
    for (int i = 0; i < COUNT(cases); i++) {
        struct local_time time = at(cases[i][0]);
        expect(hours_are_open(&hours, time) == !cases[i][1], "%s", cases[i][0]);
        assert_true(hours_next_opening(&hours, &time));
        if (cases[i][1])
            assert_string_equal(local_time_text(time).text, cases[i][1]);
    }
}

TEST(a_long_closure_shows_its_end_as_a_date)
{
    static const char *const cases[][2] = {
        {"9-17, Jan 4-10 closed", "Monday 09:00"},
        {"9-17, Jan 1-17 closed", "Monday 2027-01-18 09:00"},
        {"2026-07-01 9-17", "further notice"},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct kiosk *kiosk =
            start_kiosk(phrase_format("[kiosk]\nhours = %s", cases[i][0]).text, 64, 64, NULL);
        assert_int_equal(screen_of(kiosk), SCREEN_CLOSED);
        assert_string_equal(kiosk_next_opening(kiosk).text, cases[i][1]);
        kiosk_destroy(kiosk);
    }
}

TEST(the_closed_sign_has_the_date_as_its_language_writes_it)
{
    static const char *const cases[][2] = {
        {"en", "Monday, January 18 09:00"}, {"de", "Montag, 18. Januar 09:00"},
        {"es", "Lunes, 18 de enero 09:00"}, {"ru", "Понедельник, 18 января 09:00"},
        {"ja", "1月18日げつようび 09:00"},
    };
    assert_int_equal(read_hours("9-17, Jan 1-17 closed"), 0);
    for (int i = 0; i < COUNT(cases); i++) {
        struct strings strings = {0};
        assert_true(strings_read_builtin(&strings, cases[i][0]));
        assert_string_equal(next_opening_text(&hours, at("2027-01-04 12:00"), &strings, true).text,
                            cases[i][1]);
        strings_free(&strings);
    }
}

RUN_TESTS(CASE(signs_and_openstreetmap_read_as_meant), CASE(dates_read_in_every_usual_order),
          CASE(a_later_rule_inside_an_earlier_one_replaces_it_and_any_other_adds),
          CASE(what_follows_a_semicolon_counts_if_it_reads_as_hours),
          CASE(a_refusal_names_the_word_that_it_stopped_at), CASE(each_limit_is_named),
          CASE(dates_outrank_weekdays_and_the_narrowest_dates_win),
          CASE(a_long_closure_shows_its_end_as_a_date),
          CASE(the_closed_sign_has_the_date_as_its_language_writes_it))
