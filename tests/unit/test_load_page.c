/* The page on which the staff choose what a Load changes, with a folder in the stick's place. */
#include "base/folder.h"
#include "config/named_files.h"
#include "config/printing.h"
#include "transfer/export.h"
#include "transfer/import.h"
#include "unit/support/test_kiosk.h"

static const char wards[] = "[kiosk]\nname = Ward\npin = 1111\n[display]\nmax_fps = 30\n"
                            "[input]\ncalibration = -1 0 1 0 1 0\n[sound]\ndevice = hw:1\n"
                            "volume = 0\n[sort]\nlevel = hard\n";

static const char *new_folder(void)
{
    static const char *root;
    static int count;
    root = root ? root : fresh_folder();
    const char *folder = g_intern_string(phrase_format("%s/%d", root, ++count).text);
    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    return folder;
}

static struct kiosk *start_saving(const char *ini, uint64_t seed)
{
    struct kiosk *kiosk = kiosk_create(
        &(struct kiosk_setup){settings_from(ini), {1280, 720}, seed, .state_folder = new_folder()});
    kiosk_set_devices(kiosk, &(struct device_status){.takes_requests = true});
    return kiosk;
}

static struct phrase save(struct kiosk *kiosk)
{
    const char *stick = new_folder();
    struct export *export = export_begin(kiosk);
    struct phrase name;
    assert_true(export_write(export, stick, &name, &(struct remarks){0}));
    export_destroy(export);
    return phrase_format("%s/%s", stick, name.text);
}

static void offer(struct virtual_clock *clock, struct phrase folder)
{
    struct kiosk *kiosk = clock->kiosk;
    run_commands(clock,
                 "down 0 5 5;skip 3000;up 0;key 1;key 1;key 1;key 1;tap staff.tools;tap load");
    assert_int_equal(kiosk_take_request(kiosk).kind, SYSTEM_LIST_FOLDERS);
    kiosk_finish_request(kiosk, &(struct system_reply){SYSTEM_LIST_FOLDERS, true, "Ward\n"});
    assert_int_equal(kiosk_take_request(kiosk).kind, SYSTEM_FETCH);
    struct import import = import_begin(kiosk);
    struct remarks remarks = {0};
    assert_true(import_copy(&import, folder.text, NULL, &remarks) &&
                import_check(&import, &remarks));
    kiosk_finish_request(
        kiosk,
        &(struct system_reply){SYSTEM_FETCH, true, .faults = &remarks.faults, .load = import.load});
    import_end(&import, &remarks);
}

static void assert_in_force(const struct kiosk *kiosk, const char *wanted)
{
    struct phrase found = {""};
    for (const char *const *name = WORDS("kiosk.name", "display.max_fps", "input.calibration",
                                         "sound.device", "sound.volume", "sort.level");
         *name; name++) {
        struct setting_id id;
        assert_true(settings_find(kiosk_settings(kiosk), *name, &id));
        g_autofree char *value = settings_text(kiosk_settings(kiosk), id);
        found = phrase_format("%s%s|", found.text, value);
    }
    assert_string_equal(found.text, wanted);
}

TEST(what_belongs_to_another_machine_starts_unticked_and_each_change_can_be_turned)
{
    static const char *const rows[][2] = {
        {"", "Hall|60|auto|auto|0|hard|"},
        {"tap records;", "Ward|30|-1 0 1 0 1 0|hw:1|0|hard|"},
        {"tap records;tap records;", "Hall|60|auto|auto|0|hard|"},
        {"tap changes;tap change.sound.volume;tap change.display.max_fps;tap ok;",
         "Hall|30|auto|auto|40|hard|"},
        {"tap records;tap changes;tap change.input.calibration;tap ok;",
         "Ward|30|auto|hw:1|0|hard|"},
    };
    capture_log();
    struct kiosk *ward = start_saving(wards, 1);
    records_count(kiosk_records(ward), 20270104, false, &(struct usage){3});
    struct phrase folder = save(ward);
    kiosk_destroy(ward);
    for (int i = 0; i < COUNT(rows); i++) {
        struct virtual_clock clock = {start_saving("[kiosk]\nname = Hall\npin = 1111", 2)};
        offer(&clock, folder);
        run_commands(&clock, phrase_format("%stap apply", rows[i][0]).text);
        assert_in_force(clock.kiosk, rows[i][1]);
        assert_int_equal(saved_usage_on(records_saved(kiosk_records(clock.kiosk)), 20270104).visits,
                         g_str_has_prefix(rows[i][1], "Ward") ? 3 : 0);
        kiosk_destroy(clock.kiosk);
    }
}

TEST(a_kiosks_own_folder_starts_with_all_ticked)
{
    capture_log();
    struct virtual_clock clock = {start_saving(wards, 1)};
    struct phrase folder = save(clock.kiosk);
    run_commands(&clock,
                 "set kiosk.name=Hall;set display.max_fps=20;set input.calibration=1 0 0 0 1 0");
    offer(&clock, folder);
    run_commands(&clock, "tap apply");
    assert_in_force(clock.kiosk, "Ward|30|-1 0 1 0 1 0|hw:1|0|hard|");
    kiosk_destroy(clock.kiosk);
}

TEST(a_folder_of_nobodys_changes_the_screen_but_not_the_name)
{
    capture_log();
    struct virtual_clock clock = {start_saving("[kiosk]\nname = Hall\npin = 1111", 2)};
    const char *folder = new_folder();
    put_file(folder, "kiosk.ini", wards);
    offer(&clock, phrase_format("%s", folder));
    run_commands(&clock, "tap apply");
    assert_in_force(clock.kiosk, "Hall|30|auto|hw:1|0|hard|");
    kiosk_destroy(clock.kiosk);
}

static void write_on(const char *stick, const char *name)
{
    g_autofree char *path = g_build_filename(stick, name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    assert_true(g_file_set_contents(path, "[kiosk]\ncoach = no", -1, NULL));
}

/* Does what the stick's job would. Returns what the stick offers. */
static struct phrase take_from(struct virtual_clock *clock, const char *stick, const char *target)
{
    struct kiosk *kiosk = clock->kiosk;
    struct buffer lines = {0};
    struct remarks remarks = {0};
    run_commands(clock, "tap stick");
    import_list_files(stick, kiosk_take_request(kiosk).setting, &lines, &remarks);
    struct phrase offered = phrase_format("%s", buffer_text(&lines));
    kiosk_finish_request(kiosk, &(struct system_reply){SYSTEM_LIST_FILES, true, offered.text});
    run_commands(clock, target);
    struct system_request request = kiosk_take_request(kiosk);
    struct import import = import_begin(kiosk);
    assert_true(import_copy_file(&import, stick, request.folder.text, request.setting, &remarks) &&
                import_check(&import, &remarks));
    kiosk_finish_request(
        kiosk,
        &(struct system_reply){request.kind, true, .faults = &remarks.faults, .load = import.load});
    import_end(&import, &remarks);
    run_commands(clock, "tap apply");
    kiosk_finish_request(kiosk,
                         &(struct system_reply){kiosk_take_request(kiosk).kind, .done = true});
    run_commands(clock, "tap back");
    faults_free(&remarks.faults);
    buffer_free(&lines);
    return offered;
}

static void assert_has_copy(const struct kiosk *kiosk, const char *name, const char *value)
{
    struct setting_id id;
    assert_true(settings_find(kiosk_settings(kiosk), name, &id));
    assert_string_equal(settings_value(kiosk_settings(kiosk), id), value);
    assert_false(settings_lack_file(kiosk_settings(kiosk), id));
}

TEST(a_picker_takes_one_file_or_folder_from_a_stick_and_nothing_else)
{
    const char *stick = new_folder();
    for (const char *const *name = WORDS("kiosk.ini", "plain/theme.ini", "a/b/look/theme.ini",
                                         "a/b/c/deep/theme.ini", "a/Font 1.TTF");
         *name; name++)
        write_on(stick, *name);
    assert_true(g_file_set_contents(phrase_format("%s/plain/theme.ini", stick).text, "", 0, NULL));
    g_autofree char *font = NULL;
    gsize size;
    assert_true(g_file_get_contents("fonts/nunito.ttf", &font, &size, NULL));
    assert_true(g_file_set_contents(phrase_format("%s/a/Font 1.TTF", stick).text, font,
                                    (gssize)size, NULL));
    struct virtual_clock clock = {start_saving("[kiosk]\npin = 1111", 1)};
    run_commands(&clock, "down 0 5 5;skip 3000;up 0;key 1;key 1;key 1;key 1;tap all_settings;tap "
                         "section.brand;tap setting.font");
    assert_string_equal(take_from(&clock, stick, "").text, "a/Font 1.TTF\n");
    run_commands(&clock, "tap setting.theme");
    assert_string_equal(take_from(&clock, stick, "tap folder.plain").text, "a/b/look\nplain\n");
    folder_remove(stick);
    assert_has_copy(clock.kiosk, "brand.font", "a/Font 1.TTF");
    assert_has_copy(clock.kiosk, "brand.theme", "./plain");
    assert_true(kiosk_options(clock.kiosk)->coach);
    kiosk_destroy(clock.kiosk);
}

RUN_TESTS(CASE(a_picker_takes_one_file_or_folder_from_a_stick_and_nothing_else),
          CASE(what_belongs_to_another_machine_starts_unticked_and_each_change_can_be_turned),
          CASE(a_kiosks_own_folder_starts_with_all_ticked),
          CASE(a_folder_of_nobodys_changes_the_screen_but_not_the_name))
