/* Contrast, as measured on what is drawn; and the events that only real devices send. */
#include "base/alloc.h"
#include "unit/support/test_kiosk.h"

enum { BUTTON_LEFT = 272, BUTTON_RIGHT = 273, BUTTON_SOUTH = 304, BUTTON_EAST = 305 };

static const char *const tour[] = {
    "key x;tap access;tap access.contrast;tap continue",
    "tap who.back",
    "tap continue;tap who.little;tap menu",
    "tap who;tap who.grown;open sort;load abab,baba,",
    "tap menu",
    "tap album",
    "key escape;tap map",
    "key escape;tap level",
    "tap access;tap access.slow",
    "tap continue;key escape;tap languages",
    "key escape;load aab,bb,a;tap bottle.0;tap bottle.1;tap bottle.2;tap bottle.0;skip 4000",
    "open memory;tap players",
    "tap players.kiosk",
    "open 2048;load 1024,512,0/0,0,0/0,0,0;swipe down",
    "tap new",
    "load 2,4,2/4,2,4/2,4,2;skip 3000",
    "skip 181000",
};

struct labels {
    struct label_report items[100];
    struct phrase texts[100];
    int count;
};

static void keep_label(void *context, const struct label_report *label)
{
    struct labels *labels = context;
    if (label->under_dialog)
        return;
    labels->texts[labels->count] = phrase_format("%s", label->text);
    labels->items[labels->count++] = *label;
}

/* Along the middle of the line. */
static float least_contrast(const struct label_report *label, const struct image *grounds)
{
    const uint32_t *row = image_row(grounds, (int)rect_centre(label->taken).y);
    float least = INFINITY;
    for (int x = (int)label->taken.x + 1; x < (int)rect_right(label->taken); x++)
        least = min_float(least, colour_contrast(label->colour, row[x]));
    return label->outline ? max_float(least, colour_contrast(label->colour, label->outline))
                          : least;
}

/* `capitals` is their least height in millimetres. With 0, colours are measured instead. */
static void measure(const char *ini, int width, int height, float capitals)
{
    static struct labels labels;
    struct phrase settings = phrase_format("[kiosk]\nlanguages = en, de, es\n%s", ini);
    struct virtual_clock clock = {start_kiosk(settings.text, width, height, NULL)};
    struct image grounds = {0};
    int measured = 0;
    for (int stop = 0; stop < COUNT(tour); stop++) {
        run_commands(&clock, phrase_format("%s;skip 3000", tour[stop]).text);
        labels.count = 0;
        kiosk_record_frame(clock.kiosk, keep_label, &labels);
        measured += labels.count;
        if (capitals == 0)
            paint_grounds(clock.kiosk, &grounds);
        for (int i = 0; i < labels.count; i++) {
            const struct label_report *label = &labels.items[i];
            float size =
                label->size * CAP_HEIGHT / window_scale(window_of(clock.kiosk))->millimetre;
            float contrast = capitals == 0 ? least_contrast(label, &grounds) : 21;
            /* A word that fills its key, across or in two lines, may be a little smaller. */
            bool fills = label->taken.w > label->room.w * 0.95f ||
                         (strchr(labels.texts[i].text, ' ') && label->room.h < label->size * 1.3f);
            float least = fills ? capitals * 0.89f : capitals;
            expect(contrast >= 7 && size >= least && !label->cut,
                   "%dx%d, stop %d: \"%s\" has %.1f to 1 and %.1f mm, or is cut", width, height,
                   stop, labels.texts[i].text, (double)contrast, (double)size);
        }
    }
    assert_true(measured > 4 * COUNT(tour));
    image_free(&grounds);
    kiosk_destroy(clock.kiosk);
}

TEST(under_contrast_all_words_have_seven_to_one)
{
    measure("", 800, 480, 0);
    measure("[brand]\nbackground = #777777\naccent = #808080", 320, 480, 0);
}

TEST(and_capitals_of_4_9_mm_from_21_inches_on)
{
    measure("[display]\ndiagonal = 21.5", 1920, 1080, 4.9f);
    measure("[display]\ndiagonal = 21.5", 1080, 1920, 4.9f);
}

static const struct seat *seat_at(const struct kiosk *kiosk, int seat)
{
    return kiosk_screens(kiosk)->table.seats[seat];
}

static void press(struct kiosk *kiosk, int gamepad, int key, int code)
{
    kiosk_input(kiosk, &(struct event){EVENT_KEY, .key = key, .code = code, .gamepad = gamepad});
}

TEST(each_gamepad_has_a_seat_and_scans_until_its_pad_is_used)
{
    struct virtual_clock clock = {start_kiosk("[table]\nseats = 2", 1280, 720, NULL)};
    struct kiosk *kiosk = clock.kiosk;
    press(kiosk, 2, KEY_DISMISS, BUTTON_EAST);
    assert_int_equal(seat_at(kiosk, 0)->mode, SEAT_ATTRACT);
    assert_true(seat_has_aid(seat_at(kiosk, 1), AID_SCAN));
    press(kiosk, 2, KEY_ARROW + RIGHT, 0);
    press(kiosk, 2, KEY_CONFIRM, BUTTON_SOUTH);
    assert_int_equal(seat_at(kiosk, 1)->play.host.age, AGE_CHILD);
    assert_false(seat_has_aid(seat_at(kiosk, 1), AID_SCAN));
    press(kiosk, 1, KEY_ARROW + RIGHT, 0);
    assert_int_equal(seat_at(kiosk, 0)->mode, SEAT_PLAY);
    kiosk_destroy(kiosk);
}

TEST(a_gamepad_does_not_open_the_staff_menu)
{
    struct kiosk *kiosk = start_kiosk("[kiosk]\npin = 1234", 800, 480, NULL);
    for (int i = 0; i < 6; i++)
        press(kiosk, 1, KEY_DISMISS, BUTTON_EAST);
    assert_int_equal(screen_of(kiosk), SCREEN_PLAY);
    kiosk_destroy(kiosk);
}

TEST(a_mouses_button_is_a_switch_only_once_it_is_taught)
{
    struct virtual_clock clock = {start_kiosk("[kiosk]\npin = 1234", 800, 480, NULL)};
    struct kiosk *kiosk = clock.kiosk;
    const struct event right = {EVENT_BUTTON, .code = BUTTON_RIGHT};
    const struct event click = {EVENT_DOWN, .at = {400, 100}, .code = BUTTON_LEFT};
    kiosk_input(kiosk, &right);
    assert_int_equal(screen_of(kiosk), SCREEN_ATTRACT);
    run_commands(&clock, "down 0 5 5;skip 3100;up 0;key 1;key 2;key 3;key 4;tap staff.tools;"
                         "tap switches;tap switch.1");
    kiosk_input(kiosk, &right);
    run_commands(&clock, "tap switch.2");
    kiosk_input(kiosk, &click);
    run_commands(&clock, "key escape");
    kiosk_input(kiosk, &right);
    kiosk_input(kiosk, &right);
    kiosk_input(kiosk, &click);
    assert_int_equal(play_of(kiosk)->host.age, AGE_CHILD);
    kiosk_destroy(kiosk);
}

TEST(status_shows_switches_gamepads_and_jacks)
{
    static struct labels labels;
    struct virtual_clock clock = {
        start_kiosk("[kiosk]\npin = 1234\n[access]\nfirst_switch = 59", 1280, 720, NULL)};
    run_commands(&clock, "down 0 5 5;skip 3100;up 0;key 1;key 2;key 3;key 4;tap staff.status");
    kiosk_set_devices(clock.kiosk, &(struct device_status){.gamepads = {"Pad"}, .jacks = {"Jack"}});
    kiosk_record_frame(clock.kiosk, keep_label, &labels);
    for (const char *const *line = WORDS("Switches: 1", "Gamepads: Pad", "Headphone jack: Jack");
         *line; line++) {
        bool shows = false;
        for (int i = 0; i < labels.count; i++)
            shows |= strcmp(labels.texts[i].text, *line) == 0;
        expect(shows, "Status lacks \"%s\"", *line);
    }
    kiosk_destroy(clock.kiosk);
}

RUN_TESTS(CASE(status_shows_switches_gamepads_and_jacks),
          CASE(under_contrast_all_words_have_seven_to_one),
          CASE(and_capitals_of_4_9_mm_from_21_inches_on),
          CASE(each_gamepad_has_a_seat_and_scans_until_its_pad_is_used),
          CASE(a_gamepad_does_not_open_the_staff_menu),
          CASE(a_mouses_button_is_a_switch_only_once_it_is_taught))
