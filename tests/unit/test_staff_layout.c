/* Walks every page of the first set-up and the staff menu, at every size and in every language. */
#include "base/alloc.h"
#include "text/builtin_strings.h"
#include "unit/support/audit.h"

static const char *page_of(const struct kiosk *kiosk)
{
    return menu_top(&kiosk_screens(kiosk)->staff.menu)->type->name;
}

struct walk {
    struct virtual_clock clock;
    struct strings english;
    int sheets; /* how many of each page are checked */
};

/* Taps each of these, on whichever sheet it is, and checks the first sheets of what it leads to. */
static void walk_to(struct walk *walk, const char *ids)
{
    g_auto(GStrv) steps = g_strsplit(ids, " ", -1);
    struct screen_size size = kiosk_size(walk->clock.kiosk);
    for (char **id = steps; *id; id++) {
        for (int turns = 0; turns < 40 && !has_target(walk->clock.kiosk, *id); turns++)
            run_commands(&walk->clock, "tap more");
        run_commands(&walk->clock, phrase_format("tap %s;skip 4500", *id).text);
        if (walk->sheets == 1 && (strcmp(*id, "back") == 0 || g_str_has_prefix(*id, "pin.")))
            continue;
        for (int sheet = 0;
             sheet == 0 || (sheet < walk->sheets && has_target(walk->clock.kiosk, "more"));
             sheet++) {
            run_commands(&walk->clock, sheet > 0 ? "tap more;skip 500" : "");
            check_screen(walk->clock.kiosk, &walk->english,
                         phrase_format("%dx%d, %s after %s", size.width, size.height,
                                       page_of(walk->clock.kiosk), *id)
                             .text);
        }
    }
}

static void walk_through_settings(struct walk *walk)
{
    walk_to(walk, "all_settings");
    for (struct setting_id id = BEFORE_FIRST_SETTING;
         settings_next(kiosk_settings(walk->clock.kiosk), &id);) {
        const struct settings *settings = kiosk_settings(walk->clock.kiosk);
        if (!settings_row(settings, id)->not_in_menu)
            walk_to(walk, phrase_format("section.%s setting.%s back back",
                                        settings->sections[id.section].section->name,
                                        settings_row(settings, id)->key)
                              .text);
    }
    walk_to(
        walk,
        "use_file no section.kiosk setting.hours add_hours ok add_holiday yearly ok hours.0 back "
        "holiday.0 back always no back setting.idle_timeout type ok back back back back back");
}

static void answer(struct walk *walk, struct system_reply reply)
{
    assert_int_equal(kiosk_take_request(walk->clock.kiosk).kind, reply.kind);
    kiosk_finish_request(walk->clock.kiosk, &reply);
    check_screen(walk->clock.kiosk, &walk->english, page_of(walk->clock.kiosk));
}

static void walk_through_sticks(struct walk *walk)
{
    struct load *load = load_create(1);
    load->settings = settings_from(LARGEST);
    load->records = NEW(struct saved);
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(load->settings, &id);)
        load_add(load, id, false);
    kiosk_set_devices(walk->clock.kiosk, &(struct device_status){.takes_requests = true});
    walk_to(walk, "staff.use later earlier staff.tools speed_test");
    kiosk_note_frame(walk->clock.kiosk, 1234567, 0);
    run_commands(&walk->clock, "skip 2000");
    check_screen(walk->clock.kiosk, &walk->english, "the speed test's results");
    walk_to(walk, "back save");
    answer(walk, (struct system_reply){SYSTEM_SAVE, .trouble = "stick.format"});
    walk_to(walk, "again");
    answer(walk, (struct system_reply){SYSTEM_SAVE, true, "Ward 3\n"});
    walk_to(walk, "back load");
    answer(walk,
           (struct system_reply){SYSTEM_LIST_FOLDERS, true,
                                 "\nWard 3\nThe waiting room of the children's clinic, east\n"});
    walk_to(walk, "folder.Ward_3");
    answer(walk, (struct system_reply){SYSTEM_FETCH, true, .faults = &load->settings->faults,
                                       .load = load});
    walk_to(walk, "records changes change.sort.colours ok back");
    load_release(load);
}

static void walk_through_vouchers(struct walk *walk)
{
    struct stamp stamp = {20261228, 1380};
    for (int i = 0; i < 2; i++)
        records_keep_voucher(kiosk_records(walk->clock.kiosk),
                             &(struct voucher){888888 + i, 1, 0, stamp, i == 1, stamp});
    walk_to(walk, "staff.use vouchers voucher.888888 no digit.1 back");
}

/* The messages and questions that no walk brings. */
static void show_messages(struct walk *walk)
{
    struct kiosk *kiosk = walk->clock.kiosk;
    const struct menu *menu = &kiosk_screens(kiosk)->staff.menu;
    walk_to(walk, "shut_down no reset_scores no");
    for (const char *const *key = WORDS(
             "calibrate.done", "calibrate.again", "notice.settings", "notice.later", "setup.done",
             "staff.keep_one", "staff.pin_differs", "staff.pin_short", "staff.refused",
             "staff.reset_done", "staff.not_saving", "staff.use_file_done", "voucher.used");
         *key; key++) {
        toast_show(&menu->window->toast, *key, menu->context->now, 4 * SECOND);
        run_commands(&walk->clock, "skip 1000");
        check_text_is_whole(kiosk, *key);
    }
}

static void walk_through_menu(int width, int height, const char *language, int sheets)
{
    struct walk walk = {{start_kiosk("[kiosk]\nsetup = ask", width, height, NULL)},
                        .sheets = sheets};
    g_autofree char *first = g_ascii_strdown(phrase_format("value.%s", language).text, -1);
    strings_read_builtin(&walk.english, "en");
    walk_to(&walk, first);
    walk_to(&walk, "back next value.America value.Rio_Gallegos next left yes pin.1 pin.1 pin.1 "
                   "pin.1 ok pin.1 pin.1 pin.1 pin.1 ok");
    if (width != 1024)
        walk_through_settings(&walk);
    walk_through_vouchers(&walk);
    walk_through_sticks(&walk);
    show_messages(&walk);
    strings_free(&walk.english);
    kiosk_destroy(walk.clock.kiosk);
}

TEST(every_page_of_the_staff_fits)
{
    static const int sizes[][2] = {{480, 320},  {320, 480},   {800, 480},  {480, 800},
                                   {720, 720},  {1024, 600},  {1280, 720}, {480, 1920},
                                   {1920, 480}, {1080, 1920}, {3840, 2160}};
    capture_log();
    for (int i = 0; i < COUNT(sizes); i++)
        walk_through_menu(sizes[i][0], sizes[i][1], i == 2 || i == 5 ? "ar" : "en", 3);
    /* Each other language on the smallest screen, either way up, and with no page checked twice. */
    for (int i = 1; builtin_strings_at(i); i++)
        for (int upright = 0; upright <= 1; upright++)
            walk_through_menu(upright ? 320 : 480, upright ? 480 : 320, builtin_strings_at(i)->code,
                              1);
}

RUN_TESTS(CASE(every_page_of_the_staff_fits))
