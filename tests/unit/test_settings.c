#include "base/file_name.h"
#include "config/printing.h"
#include "config/reading.h"
#include "options/options.h"
#include "unit/support/test.h"

static struct buffer printed;
static struct buffer faults;

/* Returns the number of faults. */
static int read_bytes(const char *bytes, size_t size)
{
    struct settings *settings = settings_with_defaults("kiosk.ini");
    settings_read_text(settings, bytes, size);
    settings_check(settings);
    settings_check_files(settings);
    buffer_truncate(&printed, 0);
    buffer_truncate(&faults, 0);
    settings_print(settings, &printed);
    for (const char *line = faults_next(&settings->faults, NULL); line;
         line = faults_next(&settings->faults, line))
        buffer_printf(&faults, "%s\n", line);
    int count = settings->faults.count;
    settings_destroy(settings);
    return count;
}

static int read_text(const char *text)
{
    return read_bytes(text, strlen(text));
}

static void assert_reads_as(const char *text, const char *line)
{
    expect(read_text(text) == 0, "%s: %s", text, faults.data);
    expect(strstr(printed.data, phrase_format("\n%s\n", line).text), "%s did not give %s", text,
           line);

    struct buffer first = printed;
    printed = (struct buffer){0};
    assert_int_equal(read_text(first.data), strstr(first.data, "pin = *") != NULL);
    if (!strstr(first.data, "pin = *"))
        assert_string_equal(printed.data, first.data);
    buffer_free(&first);
}

/* A section, a line of it, and the clean line. */
static const char *const spellings[][3] = {
    {"kiosk", "  Cycle-Every : 90", "cycle_every = 90s"},
    {"KIOSK", "cycle every = 1.5 min", "cycle_every = 90s"},
    {" kiosk ", "cycle_every＝1,5min", "cycle_every = 90s"},
    {"kiosk", "cycle_every\u00a0=\u00a0\"1 min 30 s\" ; why", "cycle_every = 90s"},
    {"kiosk", "cycle_every = ９０S #why", "cycle_every = 90s"},
    {"kiosk", "idle_timeout = OFF # never", "idle_timeout = off"},
    {"kiosk", "games：2048，Sort", "games = 2048, sort"},
    {"kiosk", "games = \"memory\", \"sort\",", "games = memory, sort"},
    {"kiosk", "languages = zh_CN, en-GB", "languages = zh, en"},
    {"kiosk", "languages = zh-Hans", "languages = zh"},
    {"kiosk", "reduced_motion = True", "reduced_motion = yes"},
    {"kiosk", "reduced_motion = 1", "reduced_motion = yes"},
    {"kiosk", "pin = 0042", "pin = ****"},
    {"kiosk", "hours = mon–FRI 9:00 – 12:00 1pm-6 PM，Saturday 22.00-2am",
     "hours = Mon-Fri 09:00-12:00 13:00-18:00, Sat 22:00-02:00"},
    {"kiosk", "hours = 9am to 5:30pm", "hours = Mon-Sun 09:00-17:30"},
    {"kiosk", "hours = Mon, Wed, Fri: 9-17", "hours = Mon,Wed,Fri 09:00-17:00"},
    {"kiosk", "hours = Fri-Mon 12am-12pm, Sun closed", "hours = Mon,Fri-Sat 00:00-12:00"},
    {"kiosk", "hours = Sat 10pm-noon, Sun 8pm-10:30am",
     "hours = Sat 22:00-12:00pm, Sun 20:00-10:30am"},
    {"kiosk", "time zone = america/new york # HQ", "time_zone = America/New_York"},
    {"kiosk", "hours = Wed closed, Mon-Fri 6:00-22:00", "hours = Mon-Tue,Thu-Fri 06:00-22:00"},
    {"kiosk", "hours = weekends closed, Sat 9-12", "hours = Sat 09:00-12:00"},
    {"kiosk", "hours = weekends 10:00-24:00", "hours = Sat-Sun 10:00-24:00"},
    {"kiosk", "time_zone = UTC+8", "time_zone = UTC+08:00"},
    {"kiosk", "time_zone = GMT -3:30", "time_zone = UTC-03:30"},
    {"kiosk", "time_zone = Etc/GMT+8", "time_zone = Etc/GMT+8"},
    {"kiosk", "time_zone = Asia/Beijing", "time_zone = Asia/Shanghai"},
    {"kiosk", "time_zone = Eastern Standard Time", "time_zone = America/New_York"},
    {"kiosk", "time_zone = W. Europe Standard Time", "time_zone = Europe/Berlin"},
    {"kiosk", "time_zone = Tokyo Standard Time", "time_zone = Asia/Tokyo"},
    {"kiosk", "time_zone = (UTC-06:00) Central Time (US & Canada)", "time_zone = America/Chicago"},
    {"kiosk", "time_zone = (UTC+01:00) Amsterdam, Berlin", "time_zone = Europe/Amsterdam"},
    {"kiosk", "time_zone = los angeles", "time_zone = America/Los_Angeles"},
    {"kiosk", "games = Memory, Color Sort", "games = memory, sort"},
    {"kiosk", "games = 记忆翻卡、颜色排序、2048", "games = memory, sort, 2048"},
    {"Colour Sort", "capacity = 6", "capacity = 6"},
    {"brand", "accent = White", "accent = #ffffff"},
    {"brand", "accent = rgb(0,90,170)", "accent = #005aaa"},
    {"brand", "background = light blue", "background = #add8e6"},
    {"brand", "background = RGB (0, 90, 170)", "background = #005aaa"},
    {"sort", "palette = red, rgb(1, 2, 3) 蓝色", "palette = #ff0000, #010203, #0000ff"},
    {"display", "mode = 1080p", "mode = 1920x1080"},
    {"display", "mode = 720p50", "mode = 1280x720@50"},
    {"display", "mode = 4K @ 30 Hz", "mode = 3840x2160@30"},
    {"brand", "title = Ward #3", "title = Ward #3"},
    {"brand", "title = Tom; Jerry ; a comment", "title = Tom; Jerry"},
    {"brand", "title = \"A ; B # C\"", "title = \"A ; B # C\""},
    {"brand", "title = “儿童：候诊室，２楼”", "title = 儿童：候诊室，２楼"},
    {"brand", "title = 'Tis \"fun\" = yes", "title = 'Tis \"fun\" = yes"},
    {"brand", "title = “Play” at “Anna’s”", "title = “Play” at “Anna’s”"},
    {"brand", "title = 'Anna's'", "title = Anna's"},
    {"brand", "title = \"Say \"hi\" now\"", "title = Say \"hi\" now"},
    {"brand", "title = ; none", "title ="},
    {"brand", "accent = #F0a #pink", "accent = #ff00aa"},
    {"brand", "accent=#123456", "accent = #123456"},
    {"brand", "background = #ABCDEF #sky", "background = #abcdef"},
    {"display", "mode = 1920 × 1080 @ 59.94 Hz", "mode = 1920x1080@60"},
    {"display", "rotation = 90°", "rotation = 90"},
    {"display", "diagonal = 15,6\"", "diagonal = 15.6"},
    {"display", "connector = HDMI–A–1 #left", "connector = HDMI-A-1"},
    {"display", "color depth = 16", "colour_depth = 16"},
    {"input", "calibration = -1, 0, 1, 0, 0.98, 0", "calibration = -1 0 1 0 0.98 0"},
    {"input", "calibration = 1,5 0 0 0 1 -0,25", "calibration = 1.5 0 0 0 1 -0.25"},
    {"sound", "volume = 55 %", "volume = 55"},
    {"sound", "music = No", "music = off"},
    {"sound", "device = plughw:CARD=PCH,DEV=0", "device = plughw:CARD=PCH,DEV=0"},
    {"sort", "colors = 07", "colours = 7"},
    {"sort", "palette = #111111 #222, 333333 #mine", "palette = #111111, #222222, #333333"},
    {"memory", "deck = Food #tasty", "deck = food"},
    {"memory", "reveal = 1500", "reveal = 1500ms"},
    {"memory", "reveal = 0,5 s", "reveal = 500ms"},
    {"2048", "target = 4,096", "target = 4096"},
    {"2048", "fours = 25", "fours = 25%"},
};

TEST(spellings_read_as_the_clean_line_which_reads_back_the_same)
{
    for (int i = 0; i < COUNT(spellings); i++)
        assert_reads_as(phrase_format("[%s]\n%s", spellings[i][0], spellings[i][1]).text,
                        spellings[i][2]);
}

TEST(a_fault_names_its_line_and_cause_and_leaves_the_default)
{
    static const char *const cases[][3] = {
        {"kiosk", "cycle_evry = 5", "did you mean \"cycle_every\""},
        {"kiosk", "volume = 5", "put it under [sound]"},
        {"kiosk", "cycle_every = 1,500s", "accepted: a time from 1s"},
        {"kiosk", "cycle_every = 0", "cannot be \"0\""},
        {"kiosk", "cycle_every = 30 parsecs", "cannot be"},
        {"kiosk", "cycle_every = 1e9", "cannot be"},
        {"kiosk", "games =", "has no value"},
        {"kiosk", "games = sort, memroy", "did you mean \"memory\""},
        {"kiosk", "games = sort, sort", "each once"},
        {"kiosk", "hours = Mon-Fri 9-5", "24-hour clock"},
        {"kiosk", "time_zone = GMT+25", "Europe/Berlin"},
        {"kiosk", "time_zone = CST", "Europe/Berlin"},
        {"kiosk", "time_zone = Europe", "Europe/Berlin"},
        {"kiosk", "hours = Sat 1-5", "24-hour clock"},
        {"kiosk", "hours = 9:00-12:00 1:00-5:00", "24-hour clock"},
        {"kiosk", "hours = 9am-12pm, 7-9", "24-hour clock"},
        {"kiosk", "hours = Mon 09:00-09:00", "cannot be"},
        {"kiosk", "hours = Mon 09:60-12:00", "cannot be"},
        {"kiosk", "hours = Mon-Fri", "cannot be"},
        {"kiosk", "pin = 987", "pin is not valid"},
        {"kiosk", "pin 98765", "not a setting"},
        {"brand", "title = Caf\xe9", "another encoding"},
        {"brand", "accent = yellowish", "a colour such as"},
        {"brand", "accent = rgb(0, 90, 256)", "a colour such as"},
        {"display", "rotation = 45", "0, 90, 180 or 270"},
        {"input", "calibration = 0 0 0 0 0 0", "six numbers"},
        {"input", "calibration = 1 0 0 0 1", "six numbers"},
        {"sort", "capacity = 9", "from 2 to 8"},
        {"sort", "capacity = 4.5", "whole number"},
        {"sort", "palette = #111111, #22222", "cannot be"},
        {"memory", "cards = 7", "an even number"},
        {"2048", "target = 1000", "a power of two"},
        {"2048", "target = 262144", "to 131072"},
        {"2048", "fours = 0.1", "whole percentage"},
    };
    read_text("");
    char *defaults = strdup(printed.data);
    for (int i = 0; i < COUNT(cases); i++) {
        expect(read_text(phrase_format("[%s]\n%s", cases[i][0], cases[i][1]).text) == 1, "%s: %s",
               cases[i][1], buffer_text(&faults));
        expect(strncmp(faults.data, "kiosk.ini:2: ", 13) == 0 && strstr(faults.data, cases[i][2]),
               "%s", faults.data);
        assert_null(strstr(faults.data, "987"));
        assert_string_equal(printed.data, defaults);
    }
    free(defaults);
}

TEST(all_faults_come_in_one_run_and_the_rest_still_applies)
{
    assert_int_equal(read_text("level = 1\n[srot]\nlevel = hard\n[memory]\ncards = 6\npictures = "
                               "4\n[2048\nsize = 5\n"),
                     4);
    assert_non_null(
        strstr(faults.data, "kiosk.ini:2: unknown section \"srot\" (did you mean \"sort\"?)"));
    assert_non_null(strstr(faults.data, "kiosk.ini:6: pictures cannot be 4 with 6 cards"));
    assert_non_null(strstr(printed.data, "cards = 6\npictures = auto\n"));
    assert_non_null(strstr(printed.data, "size = 5\n"));
}

TEST(the_last_of_a_repeated_key_wins_with_a_warning)
{
    assert_int_equal(read_text("[2048]\nsize = 5\nSIZE = 6"), 0);
    assert_non_null(strstr(printed.data, "size = 6\n"));
    assert_non_null(strstr(faults.data, "kiosk.ini:3: warning: size was already set on line 2"));
}

TEST(encodings_and_line_ends_read_alike)
{
    assert_reads_as("\xef\xbb\xbf[2048]\r\nsize = 5\r\n", "size = 5");
    assert_reads_as("; caf\xe9\r[2048]\rsize = 5", "size = 5");
    static const uint16_t units[] = u"\ufeff[brand]\r\ntitle = 中\U0001F600";
    for (int variant = 0; variant < 4; variant++) {
        char bytes[sizeof(units)];
        size_t size = 0;
        for (int i = variant / 2; units[i]; i++, size += 2) {
            bytes[size + variant % 2] = (char)(units[i] & 255);
            bytes[size + !(variant % 2)] = (char)(units[i] >> 8);
        }
        assert_int_equal(read_bytes(bytes, size), 0);
        assert_non_null(strstr(printed.data, "title = 中\U0001F600\n"));
    }
    /* Halves of pairs in comments, and a stray last byte. */
    static const uint16_t broken[] = u"\ufeff;\xd83d\n;\xde00 \xd83d\xd83d\n[2048]\nsize=5\n";
    assert_int_equal(read_bytes((const char *)broken, sizeof(broken) - 1), 0);
    assert_non_null(strstr(printed.data, "size = 5\n"));
    assert_int_equal(read_bytes("\xff\xfe\0\0[\0\0\0", 8), 1);
    assert_non_null(strstr(faults.data, "UTF-32"));
    assert_int_equal(read_text("{\\rtf1 [kiosk]}"), 1);
    assert_non_null(strstr(faults.data, "rich text"));
}

TEST(comments_may_be_any_length_but_settings_may_not)
{
    struct buffer text = {0};
    buffer_printf(&text, "[2048]\n;%*s size = 7\nsize = 5 ; %0*d", 9000, "", 9000, 0);
    assert_int_equal(read_text(text.data), 0);
    assert_non_null(strstr(printed.data, "size = 5\n"));
    buffer_printf(&text, "\nspawn = %0*d", 4100, 2);
    assert_int_equal(read_text(text.data), 1);
    assert_non_null(strstr(faults.data, "4,096 bytes"));
    buffer_free(&text);
}

TEST(local_time_follows_offsets_and_daylight_saving)
{
    static const struct {
        const char *zone, *local, *utc;
    } cases[] = {{"UTC+08:00", "2027-07-01T08:00", "2027-07-01T00:00"},
                 {"UTC-03:30", "2027-07-01T08:00", "2027-07-01T11:30"},
                 {"Europe/Berlin", "2027-07-01T08:00", "2027-07-01T06:00"},
                 {"Europe/Berlin", "2027-03-28T02:30", "2027-03-28T01:30"},
                 {"Europe/Berlin", "2027-10-31T02:30", "2027-10-31T00:30"}};
    for (int i = 0; i < COUNT(cases); i++) {
        msec local = 0;
        msec utc = 1;
        assert_true(local_time_parse(cases[i].local, cases[i].zone, &local) &&
                    local_time_parse(cases[i].utc, "UTC", &utc));
        assert_int_equal(local, utc);
    }
}

TEST(a_path_from_windows_finds_its_file)
{
    const char *folder = fresh_folder();
    static const char *const files[] = {
        "Art/Cafe\u0301.PNG", "uk.ini.txt", "de.ini", "de.ini.txt", "a\\b", "a/b", "Twin", "twin"};
    for (int i = 0; i < COUNT(files); i++)
        put_file(folder, files[i], "");
    static const struct {
        const char *typed;
        int file;
    } cases[] = {{"art\\café.png", 0}, {"C:\\Users\\Public\\art\\CAFÉ.png", 0},
                 {"uk.ini", 1},        {"de.ini", 2},
                 {"a\\b", 4},          {"A\\B", 5},
                 {"Twin", 6},          {"twin", 7}};
    for (int i = 0; i < COUNT(cases); i++) {
        struct buffer path = {0};
        file_name_beside(&path, phrase_format("%s/kiosk.ini", folder).text, cases[i].typed);
        assert_string_equal(path.data + strlen(folder) + 1, files[cases[i].file]);
        buffer_free(&path);
    }
}

RUN_TESTS(CASE(local_time_follows_offsets_and_daylight_saving),
          CASE(a_path_from_windows_finds_its_file),
          CASE(spellings_read_as_the_clean_line_which_reads_back_the_same),
          CASE(a_fault_names_its_line_and_cause_and_leaves_the_default),
          CASE(all_faults_come_in_one_run_and_the_rest_still_applies),
          CASE(the_last_of_a_repeated_key_wins_with_a_warning),
          CASE(encodings_and_line_ends_read_alike),
          CASE(comments_may_be_any_length_but_settings_may_not))
