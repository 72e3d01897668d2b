/* Hours, zones and the names of slides as people write them. The cases are in fixtures/spellings.
 */
#include "base/english.h"
#include "config/printing.h"
#include "config/reading.h"
#include "content/slide_dates.h"
#include "options/options.h"
#include "unit/support/test.h"

struct outcome {
    struct buffer value; /* empty after a fault */
    struct buffer messages;
};

typedef struct outcome text_reader(const char *text, const char *languages);

static struct outcome read_setting(const char *key, const char *text, const char *languages)
{
    g_autoptr(GString) file = g_string_new("");
    /* The languages count even when they come later. */
    g_string_printf(file, "[kiosk]\n%s = %s\n[kiosk]\nlanguages = %s", key, text, languages);
    g_string_replace(file, "\\n", "\n", 0);
    struct settings *settings = settings_with_defaults("kiosk.ini");
    settings_read_text(settings, file->str, file->len);
    settings_check(settings);
    g_autofree char *value = settings_text(settings, settings_id(settings, &kiosk_section, key));
    struct outcome outcome = {0};
    buffer_add(&outcome.value, settings->faults.count > 0 ? "" : value);
    buffer_add(&outcome.messages, buffer_text(&settings->faults.lines));
    settings_destroy(settings);
    return outcome;
}

static void outcome_free(struct outcome *outcome)
{
    buffer_free(&outcome->value);
    buffer_free(&outcome->messages);
}

/* What is printed is also what is stored, so it must mean the same in any language. */
static void assert_reads_back(const char *key, const char *printed)
{
    struct outcome again = read_setting(key, printed, "es, de, fr, tr, vi, ja");
    expect(strcmp(buffer_text(&again.value), printed) == 0, "%s read back as %s%s", printed,
           buffer_text(&again.value), buffer_text(&again.messages));
    outcome_free(&again);
}

static struct outcome read_hours(const char *text, const char *languages)
{
    struct outcome outcome = read_setting("hours", text, languages);
    if (outcome.value.length > 0 && outcome.messages.length == 0)
        assert_reads_back("hours", outcome.value.data);
    return outcome;
}

static struct outcome read_zone(const char *text, const char *languages)
{
    struct outcome outcome = read_setting("time_zone", text, languages);
    if (outcome.value.length > 0)
        assert_reads_back("time_zone", outcome.value.data);
    return outcome;
}

static struct outcome read_slide_name(const char *name, const char *languages)
{
    (void)languages;
    struct outcome outcome = {0};
    struct slide_dates dates;
    struct buffer error = {0};
    bool is_good = slide_dates_parse(name, &dates, &error);
    g_autofree char *english = message_in_english(buffer_text(&error));
    buffer_add(&outcome.messages, english);
    buffer_free(&error);
    if (is_good && dates.last)
        buffer_printf(&outcome.value, "%d to %d", dates.first, dates.last);
    else if (outcome.messages.length == 0)
        buffer_add(&outcome.value, "always");
    return outcome;
}

static bool is_as_expected(text_reader *read, char *line, const char *languages)
{
    char *value = strstr(line, " => ");
    expect(value, "no value in %s", line);
    *value = '\0';
    value += strlen(" => ");
    char *mark = strstr(value, "! ");
    if (mark)
        *mark = '\0';
    struct outcome outcome = read(line, languages);
    const char *messages = buffer_text(&outcome.messages);
    bool is_right = strcmp(buffer_text(&outcome.value), g_strchomp(value)) == 0 &&
                    (mark ? strstr(messages, mark + 2) != NULL : !*messages);
    if (!is_right)
        print_error("%s gave \"%s\" %s\n", line, buffer_text(&outcome.value), messages);
    outcome_free(&outcome);
    return is_right;
}

static void check_table(const char *path, text_reader *read)
{
    g_autofree char *table = NULL;
    assert_true(g_file_get_contents(path, &table, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(table, "\n", -1);
    const char *languages = "en";
    int wrong = 0;
    for (char **line = lines; *line; line++) {
        if (**line == '[' && g_str_has_suffix(*line, "]"))
            languages = g_strdelimit(*line, "[]", ' ');
        else if (**line && **line != '#')
            wrong += !is_as_expected(read, *line, languages);
    }
    assert_int_equal(wrong, 0);
}

TEST(hours_read_as_meant_or_the_message_names_the_word)
{
    check_table("tests/fixtures/spellings/hours.txt", read_hours);
}

TEST(zones_are_the_place_that_is_meant_or_the_message_lists_them)
{
    check_table("tests/fixtures/spellings/zones.txt", read_zone);
}

TEST(a_slides_name_has_a_range_or_a_fault_or_no_dates)
{
    check_table("tests/fixtures/spellings/slides.txt", read_slide_name);
}

TEST(a_broken_line_with_the_pin_is_never_quoted_as_hours)
{
    static const char *const lines[] = {"pin 4711 until March", "PIN: 4711 ; since March",
                                        "pin = 4711 Mon", "pinn 4711 12-31"};
    for (int i = 0; i < COUNT(lines); i++) {
        struct outcome outcome = read_hours(phrase_format("Mon 9-17\n%s", lines[i]).text, "en");
        assert_null(strstr(buffer_text(&outcome.messages), "4711"));
        outcome_free(&outcome);
    }
}

TEST(lines_of_hours_have_the_limit_of_one_setting)
{
    struct buffer text = {0};
    for (int i = 0; i < 400; i++)
        buffer_add(&text, "Monday 9-17\n");
    struct outcome outcome = read_hours(text.data, "en");
    assert_non_null(strstr(outcome.messages.data, "kiosk.ini:2: the setting is too long"));
    outcome_free(&outcome);
    buffer_free(&text);
}

RUN_TESTS(CASE(hours_read_as_meant_or_the_message_names_the_word),
          CASE(zones_are_the_place_that_is_meant_or_the_message_lists_them),
          CASE(a_slides_name_has_a_range_or_a_fault_or_no_dates),
          CASE(a_broken_line_with_the_pin_is_never_quoted_as_hours),
          CASE(lines_of_hours_have_the_limit_of_one_setting))
