/* Walks every size, language, screen and dialog. */
#include "base/alloc.h"
#include "text/builtin_strings.h"
#include "ui/label.h"
#include "unit/support/test_kiosk.h"

#define PLAIN                                                                                       \
    "[kiosk]\nask_who = yes\npin = 123456789012\nhours = Mon 09:00-17:00\n[brand]\ntitle = Musée " \
    "des Enfants "                                                                                  \
    "儿童馆\n"
#define LARGEST                                                                                    \
    PLAIN "[sort]\nrules = match\ncolours = 11\ncapacity = 8\nspare = 3\n[memory]\ncards = "       \
          "48\n[2048]\nsize = 8\n"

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

struct audit {
    struct kiosk *kiosk;
    const struct strings *english;
    const char *where;
    struct label_report labels[200];
    int count;
};

static bool overlap(struct rect a, struct rect b)
{
    return a.x < rect_right(b) && b.x < rect_right(a) && a.y < rect_bottom(b) &&
           b.y < rect_bottom(a);
}

static bool is_inside(struct rect inner, struct rect outer)
{
    outer = rect_inset(outer, -0.6f);
    return inner.x >= outer.x && inner.y >= outer.y && rect_right(inner) <= rect_right(outer) &&
           rect_bottom(inner) <= rect_bottom(outer);
}

/* The staff's keys shorten what they cannot hold, which suits only the operator's own text and the
 * longest names of cities. */
static bool is_shortened_string(const struct strings *strings, const char *text)
{
    size_t length = strlen(text) - strlen("…");
    if (!strings || !g_str_has_suffix(text, "…"))
        return false;
    for (int i = 0; i < strings->count; i++)
        if (strncmp(strings->entries[i].text, text, length) == 0 &&
            strcmp(strings->entries[i].place.source, "cities") != 0)
            return true;
    return is_shortened_string(strings->fallback, text);
}

static void check_whole(void *context, const struct label_report *label)
{
    struct audit *audit = context;
    const char *text = label->text;
    expect(label->missing_glyphs == 0, "%s: \"%s\" lacks a glyph", audit->where, text);
    expect(!label->cut && !is_shortened_string(window_of(audit->kiosk)->setup.strings, text),
           "%s: \"%s\" is cut", audit->where, text);
}

static void check_label(void *context, const struct label_report *label)
{
    struct audit *audit = context;
    const char *text = label->text;
    check_whole(audit, label);
    expect(!(strchr(text, '.') && g_regex_match_simple("^\\w+\\.[a-z]\\w+$", text, 0, 0)) &&
               !strings_own(audit->english, text),
           "%s: \"%s\" is a key", audit->where, text);
    expect(is_inside(label->taken, window_of(audit->kiosk)->setup.viewport.scale.visible) &&
               is_inside(label->taken, label->room),
           "%s: \"%s\" is clipped", audit->where, text);
    expect(label->size >= SMALLEST_TEXT || !text[strspn(text, "0123456789/")], "%s: \"%s\" is tiny",
           audit->where, text);
    if (label->under_dialog)
        return;
    for (int i = 0; i < audit->count; i++)
        expect(!overlap(audit->labels[i].taken, label->taken), "%s: \"%s\" overlaps other text",
               audit->where, text);
    audit->labels[audit->count++] = *label;
}

static void check_targets(const struct audit *audit)
{
    struct targets targets = targets_of(audit->kiosk);
    const struct ui_scale *scale = &window_of(audit->kiosk)->setup.viewport.scale;
    struct viewport viewport = window_of(audit->kiosk)->setup.viewport;
    for (int i = 0; i < targets.count; i++) {
        const struct control *target = &targets.items[i];
        float side = min_float(target->rect.w, target->rect.h);
        /* On a smaller screen, a row of eight 15 mm keys does not fit. */
        bool roomy = min_float(scale->visible.w, scale->visible.h) >= 720 &&
                     max_float(scale->visible.w, scale->visible.h) >= 1280 &&
                     target->key.kind != CONTROL_PIECE;
        expect(is_inside(target->rect, viewport_rect_on_screen(&viewport, scale->visible)),
               "%s: %s is off the screen", audit->where, target->id);
        expect(side >= (roomy ? 15 * scale->millimetre : SMALLEST_TARGET), "%s: %s is %g pixels",
               audit->where, target->id, (double)side);
        expect(*target->label && !strings_own(audit->english, target->label) &&
                   !strstr(target->label, "{}"),
               "%s: %s is called \"%s\"", audit->where, target->id, target->label);
        for (int other = 0; other < i; other++)
            expect(!overlap(target->rect, targets.items[other].rect), "%s: %s overlaps %s",
                   audit->where, target->id, targets.items[other].id);
    }
}

static void check_contrast(const struct audit *audit)
{
    struct image picture = {0};
    paint_grounds(audit->kiosk, &picture);
    for (int i = 0; i < audit->count; i++) {
        const struct label_report *label = &audit->labels[i];
        struct point centre = rect_centre(label->taken);
        float contrast =
            colour_contrast(label->colour, image_row(&picture, (int)centre.y)[(int)centre.x]);
        if (label->outline)
            contrast = colour_contrast(label->colour, label->outline);
        expect(contrast >= (label->size >= 19 ? 3 : 4.5f),
               "%s: text at %g, %g has a contrast of %g", audit->where, (double)centre.x,
               (double)centre.y, (double)contrast);
    }
    image_free(&picture);
}

static void check_screen(struct kiosk *kiosk, const struct strings *english, const char *where)
{
    static struct audit audit;
    audit = (struct audit){kiosk, english, where};
    /* The scenery is painted with the first frame that shows it. */
    if (kiosk_size(kiosk).width == 1024)
        kiosk_draw(kiosk);
    kiosk_record_frame(kiosk, check_label, &audit);
    /* The album's only words are painted on the passport. */
    assert_true(audit.count > 0 || window_of(kiosk)->dialog.kind == DIALOG_ALBUM);
    check_targets(&audit);
    if (kiosk_size(kiosk).width == 1024)
        check_contrast(&audit);
}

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
        kiosk_record_frame(kiosk, check_whole, &(struct audit){kiosk, .where = *key});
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

RUN_TESTS(CASE(every_page_of_the_staff_fits), CASE(everything_fits_with_the_usual_boards),
          CASE(everything_fits_with_the_largest_boards), CASE(everything_fits_in_every_language),
          CASE(everything_fits_in_a_seat_at_a_table),
          CASE(everything_keeps_out_of_a_televisions_margin),
          CASE(the_staffs_corner_is_inside_the_margin),
          CASE(text_stays_readable_on_the_operators_colours),
          CASE(text_can_be_read_in_every_land_and_on_its_map),
          CASE(twenty_cards_lie_five_by_four_and_stand_four_by_five))
