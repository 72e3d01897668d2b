#include "content/languages.h"
#include "text/builtin_strings.h"
#include "text/plurals.h"
#include "ui/label.h"
#include "unit/support/test.h"

#include <ft2build.h>
#include <glib.h>
#include FT_FREETYPE_H

static struct typesetter type;

static void destroy_typesetter(void)
{
    typesetter_destroy(&type);
}

static struct typesetter *typesetter(void)
{
    if (!type.fonts) {
        typesetter_init(&type);
        atexit(destroy_typesetter);
    }
    return &type;
}

static const struct text_layout *laid_out(struct text text)
{
    return layouts_get(typesetter()->layouts, text);
}

static void check_table(const char *code)
{
    struct strings table = {0};
    assert_true(strings_read_builtin(&table, code));
    for (int i = 0; i < table.count; i++)
        expect(laid_out((struct text){table.entries[i].text, code})->missing == 0,
               "the fonts cannot draw %s in %s; run make fonts", table.entries[i].key, code);
    strings_free(&table);
}

TEST(twenty_languages_read_cleanly_and_the_fonts_have_every_character)
{
    struct strings english = {0};
    strings_read_builtin(&english, "en");
    int count = 0;
    capture_log();
    for (; builtin_strings_at(count); count++) {
        struct strings table = {.fallback = &english};
        strings_read_builtin(&table, builtin_strings_at(count)->code);
        strings_free(&table);
    }
    assert_int_equal(log_lines("warning"), 0);
    assert_int_equal(count, 20);
    for (int i = 0; i < count; i++)
        check_table(builtin_strings_at(i)->code);
    strings_free(&english);
}

TEST(what_players_read_and_what_staff_read_make_the_whole_table)
{
    struct strings english = {0};
    strings_read_builtin(&english, "en");
    for (int i = 0; builtin_strings_at(i); i++) {
        const char *code = builtin_strings_at(i)->code;
        struct strings whole = {0};
        struct strings parts = {.fallback = &english};
        strings_read_builtin(&whole, code);
        assert_true(strings_read_builtin_for_players(&parts, code));
        assert_string_equal(strings_get(&parts, "key.undo"), strings_get(&whole, "key.undo"));
        assert_string_equal(strings_language_name(&parts), strings_get(&whole, "language.name"));
        assert_null(strings_own(&parts, "fault.encoding"));
        strings_add_for_staff(&parts);
        for (int at = 0; at < whole.count; at++)
            assert_string_equal(strings_get(&parts, whole.entries[at].key), whole.entries[at].text);
        strings_free(&parts);
        strings_free(&whole);
    }
    strings_free(&english);
}

TEST(titles_and_signs_need_no_other_font)
{
    assert_int_equal(laid_out((struct text){"Café Łódź Việt 儿童医院候诊室（二楼）"})->missing, 0);
    assert_int_equal(laid_out((struct text){"￥ ★ ♥ → ℃ の ʼ № Παιδιά"})->missing, 0);
    assert_int_equal(laid_out((struct text){"a\u0bb5"})->missing, 1);
}

/* The characters from left to right. Only for glyphs that shaping leaves alone. */
static struct phrase as_seen(const char *words)
{
    const struct text_line *line = laid_out((struct text){words})->lines;
    struct phrase seen = {""};
    for (int i = 0; i < line->count; i++) {
        FT_UInt index;
        FT_ULong character = FT_Get_First_Char(line->glyphs[i].face, &index);
        while (index && index != line->glyphs[i].index)
            character = FT_Get_Next_Char(line->glyphs[i].face, character, &index);
        char bytes[8] = "";
        g_unichar_to_utf8((gunichar)character, bytes);
        seen = phrase_format("%s%s", seen.text, bytes);
    }
    return seen;
}

#define ALEF "\u05d0"
#define BET "\u05d1"

TEST(numbers_and_latin_keep_their_order_in_a_line_that_runs_leftwards)
{
    assert_string_equal(as_seen(ALEF BET " 2048").text, "2048 " BET ALEF);
    assert_string_equal(as_seen(ALEF BET " Kids Care").text, "Kids Care " BET ALEF);
    assert_string_equal(as_seen("Kids " ALEF BET " 7").text, "Kids 7 " BET ALEF);
    assert_string_equal(as_seen(ALEF " (" BET ")!").text, "!(" BET ") " ALEF);
    assert_string_equal(as_seen("\u200fKids!").text, "!Kids");
}

TEST(letters_are_kerned_and_joined)
{
    float apart = laid_out((struct text){"A"})->width;
    apart += laid_out((struct text){"V"})->width;
    assert_true(laid_out((struct text){"AV"})->width < apart - 0.01f);
    uint32_t alone = laid_out((struct text){"\u0645"})->lines->glyphs[0].index;
    const struct text_line *joined = laid_out((struct text){"\u0645\u0645\u0645"})->lines;
    for (int i = 0; i < joined->count; i++)
        assert_int_not_equal(joined->glyphs[i].index, alone);
}

TEST(han_characters_take_the_forms_of_the_language)
{
    const void *chinese = laid_out((struct text){"中", "zh"})->lines->glyphs[0].face;
    assert_ptr_not_equal(laid_out((struct text){"中", "zh-Hant"})->lines->glyphs[0].face, chinese);
    assert_ptr_equal(laid_out((struct text){"中", "en"})->lines->glyphs[0].face, chinese);
}

TEST(lines_break_where_each_script_allows)
{
    static const struct text texts[] = {{"one two three four", "en", 5},
                                        {"儿童医院候诊室儿童医院", "zh", 5},
                                        {"แตะเพื่อเล่นแตะเพื่อเล่นแตะเพื่อเล่น", "th", 5}};
    for (int i = 0; i < COUNT(texts); i++) {
        const struct text_layout *layout = laid_out(texts[i]);
        expect(layout->line_count > 1 && !layout->cut && layout->width <= 5, "%s", texts[i].words);
    }
    assert_true(laid_out((struct text){"onetwothreefour", "en", 5})->cut);
}

TEST(japanese_and_korean_break_at_spaces_where_they_have_them)
{
    static const struct {
        struct text text;
        int on_last_line;
    } cases[] = {{{"タッチして あそぼう", "ja", 8}, 4},
                 {{"눌러서 시작해요", "ko", 6}, 4},
                 {{"あ いろわけいろわけ", "ja", 6}, 4}};
    for (int i = 0; i < COUNT(cases); i++) {
        const struct text_layout *layout = laid_out(cases[i].text);
        assert_int_equal(layout->line_count, 2);
        assert_int_equal(layout->lines[1].count, cases[i].on_last_line);
        assert_false(layout->cut);
    }
}

TEST(a_short_word_without_spaces_shrinks_or_goes_and_never_breaks)
{
    static const char *const words[] = {"やりなおす", "むずかしい", "되돌리기", "我和机器人"};
    struct scene scene = {.type = typesetter(), .strings = &(struct strings){0}};
    for (int i = 0; i < COUNT(words); i++) {
        assert_true(laid_out((struct text){words[i], "ja", 3})->cut);
        assert_true(label_fits(&scene, words[i], rect_at(0, 0, 60, 40)));
        assert_false(label_fits(&scene, words[i], rect_at(0, 0, 36, 40)));
    }
}

TEST(no_two_keys_of_a_language_have_the_same_word)
{
    for (int i = 0; builtin_strings_at(i); i++) {
        struct strings table = {0};
        strings_read_builtin(&table, builtin_strings_at(i)->code);
        for (const struct string_entry *a = table.entries; a < table.entries + table.count; a++)
            for (const struct string_entry *b = table.entries; b < a; b++)
                expect(!g_str_has_prefix(a->key, "key.") || !g_str_has_prefix(b->key, "key.") ||
                           strcmp(a->text, b->text) != 0,
                       "%s: %s and %s", table.language, a->key, b->key);
        strings_free(&table);
    }
}

/* In ems above the baseline. */
static float ink_edge(const struct placed_glyph *glyph, bool top)
{
    assert_int_equal(FT_Load_Glyph(glyph->face, glyph->index, FT_LOAD_NO_SCALE), 0);
    const FT_Glyph_Metrics *ink = &glyph->face->glyph->metrics;
    return (float)(ink->horiBearingY - (top ? 0 : ink->height)) / (float)glyph->face->units_per_EM -
           glyph->y;
}

TEST(a_thai_tone_mark_stands_clear_above_its_vowel)
{
    const struct text_line *line = laid_out((struct text){"ที่", "th"})->lines;
    assert_int_equal(line->count, 3);
    assert_true(ink_edge(&line->glyphs[2], false) > ink_edge(&line->glyphs[1], true));
}

static void keep_report(void *context, const struct label_report *label)
{
    struct label_report *reports = context;
    reports[reports[0].text != NULL] = *label;
}

TEST(a_label_shrinks_then_wraps_then_ends_in_an_ellipsis)
{
    static const struct {
        float width, height, size;
        bool wrapped, cut;
    } rooms[] = {
        {400, 24, 20}, {150, 24, 15}, {150, 48, 20, true}, {60, 14, SMALLEST_TEXT, false, true}};
    struct canvas canvas = {0};
    for (int i = 0; i < COUNT(rooms); i++) {
        struct label_report lines[2] = {0};
        canvas_begin(&canvas, 400, 100);
        struct scene scene = {&canvas, typesetter(), &(struct strings){0},
                              .extras = {.on_label = keep_report, .label_context = lines}};
        float width = draw_centred(&scene, "Find the hidden pairs",
                                   rect_at(0, 0, rooms[i].width, rooms[i].height), 20, WHITE);
        assert_true(width <= rooms[i].width && width > 40);
        assert_near(lines[0].size, rooms[i].size, 1);
        assert_int_equal(lines[1].text != NULL, rooms[i].wrapped);
        assert_int_equal(lines[0].cut, rooms[i].cut);
    }
    canvas_free(&canvas);
}

TEST(a_long_line_keeps_every_glyph)
{
    g_autofree char *words = g_strnfill(300, 'x');
    assert_int_equal(laid_out((struct text){words})->lines->count, 300);
    assert_true(g_str_has_suffix(phrase_format("%s%s", words, words).text, "x…"));
}

TEST(plural_forms_follow_each_language)
{
    static const struct {
        const char *language;
        int number;
        const char *form;
    } cases[] = {{"en", 1, "one"},   {"en", 0, "other"}, {"fr", 0, "one"},    {"pt-br", 0, "one"},
                 {"ru", 21, "one"},  {"ru", 11, "many"}, {"uk", 23, "few"},   {"uk", 13, "many"},
                 {"pl", 21, "many"}, {"pl", 22, "few"},  {"he", 2, "two"},    {"ar", 0, "zero"},
                 {"ar", 103, "few"}, {"ar", 11, "many"}, {"ar", 102, "other"}};
    for (int i = 0; i < COUNT(cases); i++)
        assert_string_equal(plural_form(cases[i].language, cases[i].number), cases[i].form);
}

static struct phrase seconds_left(const struct languages *languages, const char *code, int seconds)
{
    return strings_fill_number(languages_table(languages, code), "message.seconds_left", seconds);
}

TEST(the_operators_strings_outrank_every_built_in_form)
{
    const char *folder = fresh_folder();
    put_file(folder, "ru.ini",
             "[message]\nseconds_left = {} с\nseconds_left.few = {} сек\n"
             "[memory]\ngoal = Ищи");
    put_file(folder, "fa.ini", "[language]\nname = فارسی\n[key]\nyes = \u200fOK\u200f");
    struct languages languages = {0};
    struct faults faults = {0};
    languages_load(&languages, &(struct language_list){5, {"ru", "pl", "fa", "pt-br", "zh-hant"}},
                   phrase_format("%s/kiosk.ini", folder).text, (struct place){0}, &faults);
    assert_int_equal(faults.lines.length, 0);
    assert_string_equal(seconds_left(&languages, "ru", 1).text, "1 с");
    assert_string_equal(seconds_left(&languages, "ru", 3).text, "3 сек");
    assert_string_equal(seconds_left(&languages, "pl", 3).text, "Zostały 3 sekundy");
    assert_string_equal(seconds_left(&languages, "pt-br", 1).text, "Falta 1 segundo");
    assert_string_equal(seconds_left(&languages, "fa", 1).text, "1 second left");
    assert_string_equal(strings_fill_number(&languages.tables[0], "memory.goal.unlike", 0).text,
                        "Ищи");
    assert_string_equal(strings_get(&languages.tables[2], "key.yes"), "\u200fOK\u200f");
    assert_true(strings_are_right_to_left(&languages.tables[2]));
    assert_false(strings_are_right_to_left(&languages.tables[0]));
    assert_string_equal(languages.list.codes[4], "zh-Hant");
    languages_free(&languages);
}

RUN_TESTS(CASE(twenty_languages_read_cleanly_and_the_fonts_have_every_character),
          CASE(what_players_read_and_what_staff_read_make_the_whole_table),
          CASE(titles_and_signs_need_no_other_font),
          CASE(numbers_and_latin_keep_their_order_in_a_line_that_runs_leftwards),
          CASE(letters_are_kerned_and_joined), CASE(han_characters_take_the_forms_of_the_language),
          CASE(lines_break_where_each_script_allows),
          CASE(japanese_and_korean_break_at_spaces_where_they_have_them),
          CASE(a_short_word_without_spaces_shrinks_or_goes_and_never_breaks),
          CASE(no_two_keys_of_a_language_have_the_same_word),
          CASE(a_thai_tone_mark_stands_clear_above_its_vowel),
          CASE(a_label_shrinks_then_wraps_then_ends_in_an_ellipsis),
          CASE(a_long_line_keeps_every_glyph), CASE(plural_forms_follow_each_language),
          CASE(the_operators_strings_outrank_every_built_in_form))
