/* The staff's changes and their pages, inside a whole kiosk. */
#include "base/alloc.h"
#include "config/printing.h"
#include "config/reading.h"
#include "options/offers.h"
#include "options/overlay.h"
#include "records/format.h"
#include "unit/support/test_kiosk.h"

#define NEW_PIN "key 1;key 1;key 1;key 1;tap ok;key 1;key 1;key 1;key 1;tap ok"
#define OPEN_MENU "down 0 5 5;skip 3000;up 0;key 1;key 1;key 1;key 1"

static struct settings *faulty(const char *ini)
{
    struct settings *settings = settings_with_defaults("/etc/puzzle-kiosk/kiosk.ini");
    settings_read_text(settings, ini, strlen(ini));
    settings_check(settings);
    return settings;
}

static void collect(void *all, const struct label_report *label)
{
    if (!strstr(buffer_text(all), label->text))
        buffer_printf(all, "%s\n", label->text);
}

static void assert_shows(struct kiosk *kiosk, const char *text)
{
    struct buffer all = {0};
    kiosk_record_frame(kiosk, collect, &all);
    expect(strstr(buffer_text(&all), text) && !strstr(all.data, "2580"), "%s is not in %s", text,
           all.data);
    buffer_free(&all);
}

TEST(the_first_minute_begins_with_the_first_picture)
{
    struct virtual_clock clock = {
        kiosk_create(&(struct kiosk_setup){faulty("[kiosk]\ncycle_every = 7\nidle_timeout = "
                                                  "5\nidle_warning = 1\nturn_limit = 5 pin = 2580"),
                                           {1280, 720},
                                           .awaits_screen = true})};
    run_commands(&clock, "skip 300000");
    kiosk_resize(clock.kiosk, (struct screen_size){1280, 720});
    run_commands(&clock, "open sort");
    assert_false(has_target(clock.kiosk, "faults"));
    run_commands(&clock, "skip 50000;down 0 5 5;skip 3000;up 0");
    assert_shows(clock.kiosk,
                 "kiosk.ini, line 5: turn_limit cannot be \"5 pin = ****\"; accepted: off");
    run_commands(&clock, "tap back;skip 6999;tap faults;tap back;skip 1");
    assert_false(has_target(clock.kiosk, "faults"));
    run_commands(&clock, "down 0 5 5;skip 3000;up 0");
    assert_int_equal(screen_of(clock.kiosk), SCREEN_PLAY);
    kiosk_destroy(clock.kiosk);
}

TEST(the_first_set_up_waits_for_the_screen_and_turns_the_picture_from_where_it_is)
{
    struct virtual_clock clock = {kiosk_create(&(struct kiosk_setup){
        settings_from("[kiosk]\nsetup = ask"), {800, 480}, .awaits_screen = true})};
    run_commands(&clock, "skip 300000");
    kiosk_resize(clock.kiosk, (struct screen_size){480, 800, .quarter_turns = 3});
    run_commands(&clock, "skip 59000;tap next;tap next;tap next;tap down;tap yes");
    run_commands(&clock, NEW_PIN);
    assert_string_equal(
        changes_find(&records_saved(kiosk_records(clock.kiosk))->changes, "display.rotation")
            ->value,
        "90");
    kiosk_destroy(clock.kiosk);
}

TEST(the_first_set_up_sets_the_clock_only_once_it_has_a_pin)
{
    struct virtual_clock clock = {
        start_kiosk("[kiosk]\nsetup = ask\ntime_zone = UTC", 800, 480, NULL)};
    kiosk_set_devices(clock.kiosk, &(struct device_status){.takes_requests = true});
    run_commands(&clock,
                 "clock 2027-01-04T11:00;tap next;tap next;tap hour.up;tap next;tap up;skip 30000");
    assert_int_equal(kiosk_take_request(clock.kiosk).kind, SYSTEM_NONE);
    run_commands(&clock, NEW_PIN);
    struct system_request request = kiosk_take_request(clock.kiosk);
    msec wanted;
    assert_true(local_time_parse("2027-01-04T12:00:30", "UTC", &wanted));
    assert_true(request.kind == SYSTEM_SET_CLOCK && request.wall_time == wanted);
    kiosk_destroy(clock.kiosk);
}

TEST(a_fault_is_shown_in_chinese_but_for_what_the_operator_typed)
{
    struct virtual_clock clock = {kiosk_create(&(struct kiosk_setup){
        faulty("[kiosk]\nlanguages = zh\ncoach = yes or no"), .size = {1280, 720}})};
    run_commands(&clock, "tap faults");
    assert_shows(clock.kiosk, "kiosk.ini 第 3 行：coach 不能是“yes or no”；可用的值：yes 或 no");
    kiosk_destroy(clock.kiosk);
}

TEST(use_goes_by_calendar_month)
{
    struct virtual_clock clock = {start_kiosk("[kiosk]\npin = 1111", 1280, 720, NULL)};
    static const int days[][2] = {{20261130, 700}, {20261201, 40}, {20261231, 3}, {20270101, 5000}};
    for (int i = 0; i < COUNT(days); i++)
        records_count(kiosk_records(clock.kiosk), days[i][0], false,
                      &(struct usage){.games[1] = days[i][1]});
    run_commands(&clock, OPEN_MENU ";tap staff.use");
    assert_shows(clock.kiosk, "Memory\n5000\n");
    run_commands(&clock, "tap later");
    assert_shows(clock.kiosk, "Memory\n5003\n");
    run_commands(&clock, "tap earlier;tap earlier");
    assert_shows(clock.kiosk, "December 2026");
    assert_shows(clock.kiosk, "Memory\n43\n");
    run_commands(&clock, "tap earlier");
    assert_shows(clock.kiosk, "Memory\n700\n");
    assert_false(has_target(clock.kiosk, "earlier"));
    kiosk_destroy(clock.kiosk);
}

TEST(every_offer_is_accepted_and_reads_back_the_same)
{
    struct settings *file = settings_from("");
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(file, &id);) {
        g_autoptr(GPtrArray) offers = offers_for(file, id);
        expect(offers->len > 1 || setting_takes_typing(settings_row(file, id)), "%s",
               settings_name(file, id).text);
        for (guint i = 0; i < offers->len; i++) {
            struct settings *changed = settings_copy(file);
            settings_change(changed, "", id, offers->pdata[i]);
            g_autofree char *value = settings_text(changed, id);
            expect(changed->faults.count == 0 && strcmp(value, offers->pdata[i]) == 0, "%s = %s",
                   settings_name(file, id).text, (char *)offers->pdata[i]);
            settings_destroy(changed);
        }
    }
    settings_destroy(file);
}

static void assert_same_after_a_restart(struct kiosk *kiosk, const char *ini)
{
    struct buffer text = {0};
    struct saved *saved = NEW(struct saved);
    saved_print(records_saved(kiosk_records(kiosk)), &text);
    assert_int_equal(saved_parse(saved, text.data, (size_t)text.length), SAVED_GOOD);
    struct settings *file = settings_from(ini);
    struct settings *again = settings_with_changes(file, &saved->changes, NULL);
    assert_int_equal(kiosk_faults(kiosk)->count + again->faults.count, 0);
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(again, &id);)
        expect(settings_agree(again, kiosk_settings(kiosk), id), "%s is not as stored",
               settings_name(again, id).text);
    settings_destroy(again);
    settings_destroy(file);
    saved_destroy(saved);
    buffer_free(&text);
}

/* Taps in the menu, but seldom on the keys that leave a page. */
static void tap_at_random(struct virtual_clock *clock, struct random *random)
{
    struct targets targets = targets_of(clock->kiosk);
    const char *id = targets.items[random_below(random, targets.count)].id;
    if (has_target(clock->kiosk, "all_settings"))
        id = "all_settings";
    else if (has_target(clock->kiosk, "ok") && random_below(random, 5) == 0)
        id = random_below(random, 2) ? "ok" : "back";
    run_commands(clock,
                 phrase_format("tap %s;skip %d", id, random_below(random, 40) ? 10 : 21000).text);
}

TEST(whatever_the_staff_tap_what_is_in_force_is_what_is_stored)
{
    static const char ini[] = "[kiosk]\npin = 1111\n[memory]\ncards = 6";
    struct virtual_clock clock = {start_kiosk(ini, 700, 400, NULL)};
    struct random random = {19};
    int most_changes = 0;
    int trials = 0;
    capture_log();
    for (int i = 0; i < 2500; i++) {
        if (screen_of(clock.kiosk) != SCREEN_STAFF)
            run_commands(&clock,
                         "set kiosk.pin=1111;down 0 5 5;skip 3000;up 0;key 1;key 1;key 1;key 1");
        tap_at_random(&clock, &random);
        kiosk_record_frame(clock.kiosk, NULL, NULL);
        if (screen_of(clock.kiosk) == SCREEN_STAFF &&
            staff_is_confirming(&kiosk_screens(clock.kiosk)->staff))
            trials++;
        else if (i % 5 == 0)
            assert_same_after_a_restart(clock.kiosk, ini);
        most_changes =
            max_int(most_changes, records_saved(kiosk_records(clock.kiosk))->changes.count);
    }
    expect(most_changes >= 12 && trials >= 5, "only %d changes and %d trials", most_changes,
           trials);
    kiosk_destroy(clock.kiosk);
}

TEST(changes_in_a_state_that_is_read_late_come_into_force)
{
    struct virtual_clock earlier_run = {start_kiosk("", 800, 480, NULL)};
    struct virtual_clock clock = {start_kiosk("", 800, 480, NULL)};
    run_commands(&earlier_run, "set kiosk.pin=1111;set kiosk.name=Old");
    run_commands(&clock, "set kiosk.name=New");
    records_merge(kiosk_records(clock.kiosk), NULL,
                  records_saved(kiosk_records(earlier_run.kiosk)));
    kiosk_finish_job(clock.kiosk);
    assert_string_equal(kiosk_options(clock.kiosk)->pin.text, "1111");
    assert_string_equal(kiosk_options(clock.kiosk)->name.text, "New");
    kiosk_destroy(earlier_run.kiosk);
    kiosk_destroy(clock.kiosk);
}

RUN_TESTS(CASE(the_first_minute_begins_with_the_first_picture),
          CASE(the_first_set_up_waits_for_the_screen_and_turns_the_picture_from_where_it_is),
          CASE(the_first_set_up_sets_the_clock_only_once_it_has_a_pin),
          CASE(a_fault_is_shown_in_chinese_but_for_what_the_operator_typed),
          CASE(use_goes_by_calendar_month), CASE(every_offer_is_accepted_and_reads_back_the_same),
          CASE(whatever_the_staff_tap_what_is_in_force_is_what_is_stored),
          CASE(changes_in_a_state_that_is_read_late_come_into_force))
