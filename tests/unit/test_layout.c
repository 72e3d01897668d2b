/* Walks every size, language, screen and dialog. */
#include "text/builtin_strings.h"
#include "unit/support/audit.h"

struct stop {
    const char *commands;
    enum screen_name screen;
    const char *dialog;
};

static const struct stop tour[] = {
    {"skip 0", SCREEN_ATTRACT},
    {"skip 30000", SCREEN_ATTRACT},
    {"skip 30000", SCREEN_ATTRACT},
    {"key x", SCREEN_PLAY, "who"},
    {"tap who.back", SCREEN_PLAY, "passport"},
    {"tap code.0;tap code.12", SCREEN_PLAY, "passport"},
    {"tap continue;tap who.little;tap menu", SCREEN_PLAY, "menu"},
    {"tap who;tap who.grown;open sort", SCREEN_PLAY},
    {"tap menu", SCREEN_PLAY, "menu"},
    {"key escape;tap access", SCREEN_PLAY, "access"},
    {"key escape;tap level", SCREEN_PLAY, "level"},
    {"tap level.expert", SCREEN_PLAY},
    {"load abab,baba,;tap bottle.2", SCREEN_PLAY},
    {"load aab,bb,a;tap bottle.0;tap bottle.1;tap bottle.2;tap bottle.0;skip 5000", SCREEN_PLAY,
     "result"},
    {"open memory", SCREEN_PLAY},
    {"tap level;tap level.easy", SCREEN_PLAY},
    {"tap level;tap level.expert", SCREEN_PLAY},
    {"tap level", SCREEN_PLAY, "level"},
    {"key escape;tap players", SCREEN_PLAY, "players"},
    {"tap players.kiosk", SCREEN_PLAY},
    {"load aa;tap card.0;tap card.1;skip 5000", SCREEN_PLAY, "result"},
    {"open 2048;tap level", SCREEN_PLAY, "level"},
    {"tap level.tiny", SCREEN_PLAY},
    {"tap level;tap level.hard", SCREEN_PLAY},
    {"swipe left;swipe up;swipe right;swipe down;swipe left;swipe up;swipe right;swipe down;swipe "
     "left;swipe up;"
     "swipe right;swipe down;tap new",
     SCREEN_PLAY, "confirm"},
    {"load 1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0;swipe left;skip 3000", SCREEN_PLAY, "gift"},
    {"tap gift;skip 4000", SCREEN_PLAY, "result"},
    {"key escape;tap album;tap page.next;tap page.next;tap page.next", SCREEN_PLAY, "album"},
    {"load 2,4,2/4,2,4/2,4,2;skip 5000", SCREEN_PLAY, "result"},
    {"load 1048576,16384,131072/1073741824,65536,8/2,4,0", SCREEN_PLAY},
    {"open sort;stage 8;tap map", SCREEN_PLAY, "map"},
    {"stage 31;stage 30;tap map", SCREEN_PLAY, "map"},
    {"stage 30;load ab,b,a;tap bottle.0;tap bottle.1;tap bottle.0;tap bottle.2;skip 9000",
     SCREEN_PLAY, "result"},
    {"open 2048", SCREEN_PLAY},
    {"skip 61000", SCREEN_PLAY, "idle"},
    {"skip 20000;key x", SCREEN_PLAY, "who"},
    {"tap who.again;down 0 5 5;skip 3100;up 0", SCREEN_STAFF},
    {"key 1;key 2;key 3;key 4;key 5;key 6;key 7;key 8;key 9;key 0;key 1;key 2", SCREEN_STAFF},
    {"tap staff.use", SCREEN_STAFF},
    {"tap staff.status", SCREEN_STAFF},
    {"tap staff.tools", SCREEN_STAFF},
    {"tap reset_scores", SCREEN_STAFF, "confirm"},
    {"tap no;tap shut_down", SCREEN_STAFF, "confirm"},
    {"tap no;tap clock", SCREEN_STAFF},
    {"tap close;tap touch_test", SCREEN_STAFF},
    {"tap close;tap calibrate", SCREEN_CALIBRATE},
    {"key escape;clock 2027-01-04T17:00", SCREEN_PLAY, "closing"},
    {"skip 30000;tap 50 50", SCREEN_CLOSED},
};

#define CALL "tap players;tap players.race"
#define JOIN "seat 0;" CALL ";seat 1;tap join"

/* Each stop looks at the seat that was chosen last. */
static const struct stop table_tour[] = {
    {"seat 1", SCREEN_ATTRACT},
    {"seat 0;key x", SCREEN_PLAY, "who"},
    {"tap who.back;tap code.0", SCREEN_PLAY, "passport"},
    {"open sort;tap album", SCREEN_PLAY, "album"},
    {"key escape;tap menu", SCREEN_PLAY, "menu"},
    {"tap map", SCREEN_PLAY, "map"},
    {"key escape;tap level", SCREEN_PLAY, "level"},
    {"key escape;tap players", SCREEN_PLAY, "players"},
    {"tap players.race", SCREEN_PLAY},
    {"seat 1", SCREEN_PLAY},
    {"open 2048", SCREEN_PLAY},
    {"tap join", SCREEN_PLAY},
    {"skip 2000", SCREEN_PLAY},
    {"open memory;seat 0;open 2048;" JOIN ";skip 3000", SCREEN_PLAY},
    {"seat 0;open memory;tap players", SCREEN_PLAY, "players"},
    {"key escape;tap level;tap level.expert", SCREEN_PLAY},
    {"seat 1;open sort;seat 0;tap level;tap level.tiny;" JOIN ";skip 3000", SCREEN_PLAY},
    {"win", SCREEN_PLAY, "result"},
    {"seat 0", SCREEN_PLAY},
    {"win", SCREEN_PLAY, "result"},
    {"tap new;skip 19000", SCREEN_PLAY},
    {"skip 45000", SCREEN_PLAY, "idle"},
};

static void win_memory(struct virtual_clock *clock)
{
    const struct play *play = play_of(clock->kiosk);
    while (play->report.status == STATUS_PLAYING) {
        struct action steps[MOST_COACHED];
        if (play->shown->game->coach(play->shown->state, steps) > 0)
            run_commands(clock, phrase_format("tap card.%d", steps->index).text);
        run_commands(clock, "skip 1500");
    }
    run_commands(clock, "skip 4000");
}

static void follow(const struct stop *stops, int count, const char *ini, int width, int height,
                   const char *languages)
{
    struct phrase settings = phrase_format("%s[kiosk]\nlanguages = %s", ini, languages);
    struct virtual_clock clock = {start_kiosk(settings.text, width, height, NULL)};
    struct strings english = {0};
    /* Today's best, with the longest numbers that a day can bring. */
    for (int avatar = 0; avatar < TODAYS_PLACES; avatar++)
        records_offer_visit(kiosk_records(clock.kiosk),
                            calendar_read(kiosk_calendar(clock.kiosk), 0).date,
                            (struct ranked_visit){avatar, 300 + avatar});
    strings_read_builtin(&english, "en");
    for (int i = 0; i < count; i++) {
        struct phrase where = phrase_format("%dx%d, in %.7s, after \"%.40s\"", width, height,
                                            languages, stops[i].commands);
        if (strcmp(stops[i].commands, "win") == 0)
            win_memory(&clock);
        else
            run_commands(&clock, stops[i].commands);
        run_commands(&clock, "skip 1900");
        struct kiosk *kiosk = clock.kiosk;
        const char *dialog = window_of(kiosk)->dialog.name;
        expect(screen_of(kiosk) == stops[i].screen &&
                   strcmp(dialog ? dialog : "", stops[i].dialog ? stops[i].dialog : "") == 0,
               "%s: the tour is lost", where.text);

        check_screen(kiosk, &english, where.text);
        if (i == 0 && has_target(kiosk, "languages")) {
            run_commands(&clock, "tap languages;skip 1000");
            check_screen(kiosk, &english, phrase_format("%s, the picker", where.text).text);
            run_commands(&clock, "skip 80000");
        }
    }
    strings_free(&english);
    kiosk_destroy(clock.kiosk);
}

static void take_tour(const char *ini, int width, int height, const char *languages)
{
    follow(tour, COUNT(tour), ini, width, height, languages);
}

/* Every built-in one, and `first` first. */
static struct phrase all_languages(int first)
{
    struct phrase all = phrase_format("%s", builtin_strings_at(first)->code);
    for (int i = 0; builtin_strings_at(i); i++)
        if (i != first)
            all = phrase_format("%s, %s", all.text, builtin_strings_at(i)->code);
    return all;
}

static void tour_every_size(const char *ini)
{
    static const int sizes[][2] = {{480, 320},  {800, 480},   {1024, 600},
                                   {1280, 720}, {1366, 768},  {1920, 1080},
                                   {1920, 480}, {3840, 2160}, {720, 720}};
    for (int i = 0; i < 4 * COUNT(sizes); i++)
        take_tour(ini, sizes[i / 4][i % 2], sizes[i / 4][!(i % 2)],
                  i / 2 % 2 ? "zh, en" : "en, zh");
}

TEST(everything_fits_with_the_usual_boards)
{
    tour_every_size(PLAIN);
}

TEST(everything_fits_with_the_largest_boards)
{
    tour_every_size(LARGEST);
}

TEST(the_most_keys_fit_over_the_most_cards)
{
    struct virtual_clock clock = {
        start_kiosk("[kiosk]\nask_who = yes\n[memory]\ncards = 48\n", 1920, 1080, NULL)};
    run_commands(&clock, "open memory;stage 30;headphones in;tap who;tap who.back;tap code.0");
    assert_true(has_target(clock.kiosk, "code.31"));
    assert_in_range(window_of(clock.kiosk)->controls.count, 97, MOST_CONTROLS);
    kiosk_destroy(clock.kiosk);
}

TEST(everything_fits_in_every_language)
{
    static const int sizes[][2] = {{480, 320}, {320, 480},   {800, 480},  {480, 800},
                                   {720, 720}, {1080, 1920}, {1920, 1080}};
    for (int first = 0; builtin_strings_at(first); first++)
        for (int i = 0; i < COUNT(sizes); i++)
            take_tour(PLAIN, sizes[i][0], sizes[i][1], all_languages(first).text);
}

TEST(everything_fits_in_a_seat_at_a_table)
{
    static const struct {
        int width, height;
        const char *table;
    } tables[] = {{640, 640, "seats = 4\nlying = yes"},   {800, 480, "seats = 2\nlying = yes"},
                  {1280, 720, "seats = 4\nlying = yes"},  {1280, 720, "seats = 4"},
                  {1920, 1080, "seats = 2\nlying = yes"}, {1920, 1080, "seats = 3"}};
    for (int first = 0; builtin_strings_at(first); first++)
        for (int i = 0; i < (first < 2 ? COUNT(tables) : 2); i++)
            follow(table_tour, COUNT(table_tour),
                   phrase_format("[table]\n%s\n", tables[i].table).text, tables[i].width,
                   tables[i].height, all_languages(first).text);
}

TEST(everything_keeps_out_of_a_televisions_margin)
{
    static const int screens[][3] = {
        {1280, 720, 5}, {1920, 1080, 15}, {1080, 1920, 10}, {720, 576, 8}};
    for (int i = 0; i < COUNT(screens); i++)
        take_tour(phrase_format(LARGEST "[display]\nmargin = %d%%\n", screens[i][2]).text,
                  screens[i][0], screens[i][1], i % 2 ? "zh, en" : "en, zh");
}

TEST(the_staffs_corner_is_inside_the_margin)
{
    struct virtual_clock clock = {start_kiosk(PLAIN "[display]\nmargin = 10%", 1920, 1080, NULL)};
    assert_near(window_of(clock.kiosk)->setup.viewport.scale.visible.x, 192, 0);
    assert_near(rect_bottom(window_of(clock.kiosk)->setup.viewport.scale.visible), 1080 - 108, 0);
    run_commands(&clock, "down 0 260 170;skip 3100;up 0");
    assert_int_equal(screen_of(clock.kiosk), SCREEN_STAFF);
    kiosk_destroy(clock.kiosk);
}

TEST(text_stays_readable_on_the_operators_colours)
{
    static const char *const colours[] = {"#ffffff", "#000000", "#777777", "#ff0000"};
    for (int i = 0; i < COUNT(colours); i++)
        take_tour(phrase_format(PLAIN "background = %s\naccent = %s\n", colours[i],
                                colours[COUNT(colours) - 1 - i])
                      .text,
                  1024, 600, "en, zh");
}

TEST(text_can_be_read_in_every_land_and_on_its_map)
{
    struct virtual_clock clock = {start_kiosk("[kiosk]\ntwists = no", 1024, 600, NULL)};
    struct strings english = {0};
    strings_read_builtin(&english, "en");
    for (int i = 0; i < game_count * LANDS; i++) {
        struct phrase deal = phrase_format("open %s;stage %d;skip 2000", game_names[i / LANDS],
                                           i % LANDS * RUNGS_A_LAND + 3);
        run_commands(&clock, deal.text);
        check_screen(clock.kiosk, &english, deal.text);
        run_commands(&clock, "tap map;skip 2000");
        check_screen(clock.kiosk, &english, deal.text);
    }
    strings_free(&english);
    kiosk_destroy(clock.kiosk);
}

TEST(twenty_cards_lie_five_by_four_and_stand_four_by_five)
{
    static const int sizes[][2] = {{480, 320},  {800, 480},   {1024, 600}, {1280, 720},
                                   {1366, 768}, {1920, 1080}, {3840, 2160}};
    for (int i = 0; i < 2 * COUNT(sizes); i++) {
        struct virtual_clock clock = {
            start_kiosk("", sizes[i / 2][i % 2], sizes[i / 2][!(i % 2)], NULL)};
        run_commands(&clock, "open memory");
        struct targets cards = targets_of(clock.kiosk);
        int columns = 1;
        while (cards.items[columns].rect.y == cards.items[0].rect.y)
            columns++;
        expect(columns == (i % 2 ? 4 : 5), "%d columns on screen %d", columns, i);
        kiosk_destroy(clock.kiosk);
    }
}

RUN_TESTS(CASE(everything_fits_with_the_usual_boards),
          CASE(everything_fits_with_the_largest_boards),
          CASE(the_most_keys_fit_over_the_most_cards), CASE(everything_fits_in_every_language),
          CASE(everything_fits_in_a_seat_at_a_table),
          CASE(everything_keeps_out_of_a_televisions_margin),
          CASE(the_staffs_corner_is_inside_the_margin),
          CASE(text_stays_readable_on_the_operators_colours),
          CASE(text_can_be_read_in_every_land_and_on_its_map),
          CASE(twenty_cards_lie_five_by_four_and_stand_four_by_five))
