/* Changing one value of an INI file. */
#include "base/file.h"
#include "base/random.h"
#include "config/editing.h"
#include "config/printing.h"
#include "options/offers.h"
#include "options/options.h"
#include "unit/support/test.h"

static void edit(const char *path, const char *name, const char *value)
{
    struct settings *settings = settings_with_defaults(path);
    assert_true(settings_edit_file(settings, name, value));
    settings_destroy(settings);
}

TEST(a_setting_changes_where_it_stands_and_every_other_line_stays)
{
    static const char *const rows[][4] = {
        {"", "sort.level", "hard", "[sort]\r\nlevel = hard\r\n"},
        {"; mine\n[kiosk]\ncoach = no", "sort.level", "hard",
         "; mine\n[kiosk]\ncoach = no\n\n[sort]\nlevel = hard\n"},
        {"[sort]\r\nrules = free\r\n\r\n; tiles\r\n[2048]\r\nlevel = easy\r\n", "sort.level",
         "hard",
         "[sort]\r\nrules = free\r\nlevel = hard\r\n\r\n; tiles\r\n[2048]\r\nlevel = easy\r\n"},
        {"[Colour Sort]\n  LEVEL: hrad ; why\nnonsense\n", "sort.level", "hard",
         "[Colour Sort]\n; why\nlevel = hard\nnonsense\n"},
        {"[sort]\nlevel = tiny\n[sort]\nlevel = easy\n", "sort.level", "hard",
         "[sort]\nlevel = tiny\n[sort]\nlevel = hard\n"},
        {"[kiosk]\nhours = Mon 9-12\n; half day\nTue 9-10\nhours = Wed 9-11\npin = 1234\n",
         "kiosk.hours", "Sat 9-12\r\n\nSun 1-2 ",
         "[kiosk]\nhours = Sat 9-12; Sun 1-2\n; half day\npin = 1234\n"},
        {"[kiosk]\nhours = Mon 9-12\nTue 9-10\n", "kiosk.coach", "no",
         "[kiosk]\nhours = Mon 9-12\nTue 9-10\ncoach = no\n"},
        {"\xef\xbb\xbf[brand]\n; caf\xe9\ntitle = Old\n", "brand.title", "A ; B\n[kiosk]",
         "\xef\xbb\xbf[brand]\n; caf\xe9\ntitle = \"A ; B [kiosk]\"\n"},
        {"[brand\n[caf\xe9]\n", "brand.title", "A", "[brand\ntitle = A\n[caf\xe9]\n"},
        {"[brand]\nlogo = a.png\n", "brand.logo", "", "[brand]\nlogo =\n"},
    };
    const char *folder = fresh_folder();
    for (int i = 0; i < COUNT(rows); i++) {
        put_file(folder, "kiosk.ini", rows[i][0]);
        edit(phrase_format("%s/kiosk.ini", folder).text, rows[i][1], rows[i][2]);
        assert_string_equal(file_text(folder, "kiosk.ini").text, rows[i][3]);
    }
}

TEST(a_key_or_a_section_can_be_removed_and_a_document_is_left_alone)
{
    const char *folder = fresh_folder();
    struct phrase path = phrase_format("%s/deck.ini", folder);
    put_file(folder, "deck.ini", "[a]\nname = A\nfact = F\n[b]\n; why\nname = B\n[c]\nname = C\n");
    assert_true(
        ini_edit_file(path.text, "a", "name", " ") && ini_edit_file(path.text, "b", NULL, "") &&
        ini_edit_file(path.text, "d", NULL, "") && ini_edit_file(path.text, "c", "fact", ""));
    assert_string_equal(file_text(folder, "deck.ini").text,
                        "[a]\nfact = F\n; why\n[c]\nname = C\n");
    put_file(folder, "deck.ini", "{\\rtf1 [a]}");
    assert_false(ini_edit_file(path.text, "a", "name", "A"));
    assert_string_equal(file_text(folder, "deck.ini").text, "{\\rtf1 [a]}");
}

TEST(any_edit_reads_back_and_changes_no_other_setting)
{
    const char *folder = fresh_folder();
    struct phrase path = phrase_format("%s/kiosk.ini", folder);
    put_file(folder, "kiosk.ini", "[kiosk]\nhours = Mon 9-12\n  Tue 10-11\n");
    struct random random = {1};
    for (int round = 0; round < 150; round++) {
        struct settings *before = settings_load(&(struct settings_source){path.text});
        struct setting_id id = {random_below(&random, before->section_count), 0};
        id.row = random_below(&random, before->sections[id.section].section->row_count);
        g_autoptr(GPtrArray) offers = offers_for(before, id);
        const char *offer = offers->pdata[random_below(&random, (int)offers->len)];
        g_autofree char *typed = ini_unquoted(offer);
        edit(path.text, settings_name(before, id).text, typed);
        struct settings *after = settings_load(&(struct settings_source){path.text});
        g_autofree char *read = settings_text(after, id);
        expect(g_ascii_strcasecmp(read, offer) == 0, "%s is %s", offer, read);
        for (struct setting_id other = BEFORE_FIRST_SETTING; settings_next(after, &other);)
            assert_true(settings_agree(before, after, other) ||
                        (other.section == id.section && other.row == id.row));
        settings_destroy(before);
        settings_destroy(after);
    }
}

RUN_TESTS(CASE(a_setting_changes_where_it_stands_and_every_other_line_stays),
          CASE(a_key_or_a_section_can_be_removed_and_a_document_is_left_alone),
          CASE(any_edit_reads_back_and_changes_no_other_setting))
