/* Random fingers, keys, reloads, screens and clocks against the whole kiosk. */
#include "base/thread_pool.h"
#include "content/decoder.h"
#include "gfx/scanout.h"
#include "unit/support/test_kiosk.h"

static const char *const variants[] = {
    "[kiosk]\npin = 1111\nidle_timeout = 8\nidle_warning = 3\ncycle_every = 6\n",
    "[kiosk]\ngames = 2048\nlanguages = zh\nturn_limit = 40\nreduced_motion = yes\n[2048]\nsize = "
    "3\nspawn = 2\ntarget = 8\n[sound]\nvolume = 0\n",
    "[kiosk]\nhours = Mon 9am-5pm; Dec 24-Jan 2 off\ngames = memory, sort\n[sort]\nrules = "
    "match\ncolours = "
    "2\ncapacity = 2\n[memory]\ncards = 4\n",
    "[reward]\npicture = voucher.png\nstars = 2\n[memory]\nlevel = tiny\nplayers = "
    "two\n[sort]\nlevel = tiny\n[2048]\nlevel = tiny\nsize = 3\n",
    "[kiosk]\nlanguages = ar, en, th, he, ja\nidle_timeout = 9\n[brand]\ntitle = שלום Kids\n",
    "[kiosk]\ncycle_every = 5\nidle_timeout = 6\nidle_warning = 3\n[brand]\ntheme = plain\n"
    "[slides]\nfolder = config/slides\neach = 1s\n",
    "[kiosk]\ncycle_every = 5\n[brand]\ntheme = config/shop-theme\n[slides]\nfolder = "
    "config/slides\n",
    "[brand]\ntitle = Ward 3\nbackground = #fff\n[display]\nbrightness = 60\nmargin = "
    "15\n[sort]\ncolours = "
    "8\nspare = 3\n[memory]\ncards = 22\n[2048]\nundo = no\n",
};

/* The linker puts this in the decoder's place. Every fifth slide or theme picture fails. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's name */
__typeof__(decode_picture) __wrap_decode_picture;
enum decode_result __wrap_decode_picture(const char *path, struct picture_box box,
                                         const atomic_bool *abandoned, struct image *image,
                                         struct buffer *error)
{
    static int count;
    (void)abandoned;
    if (!strstr(path, "voucher") && ++count % 5 == 0) {
        refuse(error, "%s is unlucky", path);
        return DECODE_FAILED;
    }
    image_reset(image, box.width, max_int(box.height / 2, 1));
    for (int x = 0; x < image->width; x++)
        image_row(image, x % image->height)[x] = RGB(count * 977 % 0xffffff);
    image_changed(image);
    return DECODE_DONE;
}

struct monkey {
    struct virtual_clock clock;
    struct random random;
    struct renderer *reference;
    struct image whole;
    int frames;
};

static void draw_and_compare(void *context)
{
    struct monkey *monkey = context;
    struct kiosk *kiosk = monkey->clock.kiosk;
    kiosk_draw(kiosk);
    if (monkey->whole.width != kiosk_size(kiosk).width ||
        monkey->whole.height != kiosk_size(kiosk).height)
        image_reset(&monkey->whole, kiosk_size(kiosk).width, kiosk_size(kiosk).height);
    renderer_forget(monkey->reference);
    renderer_paint(monkey->reference, &window_of(kiosk)->surface.canvas.list, &monkey->whole);
    expect(same_pixels(&monkey->whole, kiosk_picture(kiosk)),
           "frame %d differs from a full repaint", monkey->frames);
    monkey->frames++;
}

static void touch(struct monkey *monkey)
{
    struct kiosk *kiosk = monkey->clock.kiosk;
    struct random *random = &monkey->random;
    struct targets targets = targets_of(kiosk);
    struct event event = {(enum event_kind)random_below(random, EVENT_CANCEL + 1),
                          random_below(random, 10),
                          {random_between(random, -20, (float)kiosk_size(kiosk).width + 20),
                           random_between(random, -20, (float)kiosk_size(kiosk).height + 20)}};
    event.uncalibrated = event.at;
    if (targets.count > 0 && random_below(random, 2)) {
        event.at = event.uncalibrated = rect_centre(
            targets.items[random_below(random, 1 + random_below(random, targets.count))].rect);
        event.kind = EVENT_DOWN;
        kiosk_input(kiosk, &event);
        if (random_below(random, 4) == 0) {
            event.at = rect_centre(targets.items[random_below(random, targets.count)].rect);
            event.kind = EVENT_MOVE;
            kiosk_input(kiosk, &event);
            if (random_below(random, 2))
                return;
        }
        event.kind = EVENT_UP;
    }
    kiosk_input(kiosk, &event);
}

static bool offers(const struct kiosk *kiosk, struct target_key key)
{
    struct targets targets = targets_of(kiosk);
    return screen_of(kiosk) == SCREEN_PLAY && targets_find(&targets, key);
}

/* Random fingers seldom win a whole game. */
static void load_nearly_won(struct virtual_clock *clock, bool finishes_sort)
{
    static const char *const boards[] = {"aa,b,b", "aa", "4,4,8/8,16,16/1024,1024,0"};
    struct kiosk *kiosk = clock->kiosk;
    int game = play_of(kiosk)->shown->index;
    struct buffer error = {0};
    expect(kiosk_load_board(kiosk, boards[game], &error), "%s", error.data);
    if (finishes_sort && game == 0 && offers(kiosk, (struct target_key){TARGET_PIECE, 2}))
        run_commands(clock, "tap bottle.1;tap bottle.2;skip 2500");
}

static void misbehave(struct monkey *monkey)
{
    static const int keys[] = {KEY_ARROW,
                               KEY_ARROW + 1,
                               KEY_ARROW + 2,
                               KEY_ARROW + 3,
                               KEY_CONFIRM,
                               KEY_CONFIRM,
                               KEY_NEXT_GROUP,
                               KEY_DISMISS,
                               KEY_ERASE,
                               '1',
                               '1',
                               '2',
                               '3',
                               'h',
                               'u',
                               'r',
                               'n',
                               'l',
                               'p',
                               'm',
                               'f'};
    static const char *const commands[] = {"clock 2027-01-04T16:59:55",
                                           "clock 2027-01-04T08:59:58",
                                           "clock 2027-12-27T11:00",
                                           "clock 1970-01-02T00:00",
                                           "calibrate;key escape",

                                           "down 9 3 3;skip 3000;key 1;key 1;key 1;key 1",
                                           "skip 9000",
                                           "skip 2000",
                                           "skip 2000"};
    struct kiosk *kiosk = monkey->clock.kiosk;
    struct random *random = &monkey->random;
    int roll = random_below(random, 1000);
    if (roll < 2)
        kiosk_reload(kiosk, settings_from(variants[random_below(random, COUNT(variants))]));
    else if (roll < 4)
        kiosk_resize(kiosk, (struct screen_size){64 + random_below(random, 300),
                                                 64 + random_below(random, 500),
                                                 (float)random_below(random, 120)});
    else if (roll < 7)
        load_nearly_won(&monkey->clock, roll == 6);
    else if (roll >= 900 && offers(kiosk, (struct target_key){TARGET_NEXT_STAGE, 0}))
        run_commands(&monkey->clock, "tap next");
    else if (roll < 17)
        run_commands(&monkey->clock, commands[random_below(random, COUNT(commands))]);
    else if (roll < 54)
        virtual_clock_wait(&monkey->clock, random_below(random, 60));
    else if (roll < 150)
        virtual_clock_skip(&monkey->clock, random_below(random, 400));
    else if (roll < 330)
        kiosk_input(kiosk,
                    &(struct event){EVENT_KEY, .key = keys[random_below(random, COUNT(keys))]});
    else
        touch(monkey);
}

/* `load` refuses a board with a unit or a card too many or too few, so it is the judge. */
static void check_board(struct kiosk *kiosk, struct kiosk *judge)
{
    struct buffer json = {0};
    struct buffer error = {0};
    const struct game_session *session = play_of(kiosk)->shown;
    session->game->describe(session->state, &json);
    const char *board = json.data + strlen("\"board\":\"");
    kiosk_open_game(judge, session->index);
    expect(kiosk_load_board(judge, phrase_format("%.*s", (int)strcspn(board, "\""), board).text,
                            &error),
           "%s: %s", json.data, error.data);
    buffer_free(&json);
}

TEST(nothing_breaks_and_damage_repaints_equal_full_ones)
{
    const char *events = getenv("MONKEY_EVENTS");
    long count = events ? strtol(events, NULL, 10) : 30000;
    struct monkey monkey = {{start_kiosk(variants[0], 320, 240, NULL), draw_and_compare, &monkey},
                            {(uint64_t)count},
                            renderer_create(kernels_available(0))};
    struct kiosk *kiosk = monkey.clock.kiosk;
    struct kiosk *judge = start_kiosk("", 64, 64, NULL);
    int highest_stage = 0;
    capture_log();
    for (long i = 1; i <= count; i++) {
        misbehave(&monkey);
        const struct play *play = play_of(kiosk);
        expect(!play->is_dragging || gestures_dragging(&window_of(kiosk)->gestures),
               "event %ld left a piece in the air", i);
        highest_stage = max_int(highest_stage, play->shown->stage);
        if (i % 100 == 0)
            check_board(kiosk, judge);
        if (i % 5000 == 0) {
            run_commands(&monkey.clock, "clock 2027-01-04T11:00;skip 200000;wait 1500");
            assert_int_equal(screen_of(kiosk), SCREEN_ATTRACT);
        }
    }
    assert_int_equal(log_lines("reload: nothing"), 0);
    assert_true(highest_stage > 1);
    assert_true(monkey.frames > count / 30 &&
                records_since_start(kiosk_records(kiosk))->visits > 5);
    image_free(&monkey.whole);
    renderer_destroy(monkey.reference);
    kiosk_destroy(judge);
    kiosk_destroy(kiosk);
}

TEST(self_play_repaints_exactly_too)
{
    struct monkey monkey = {
        {start_kiosk("[kiosk]\ncycle_every = 6\n[slides]\nfolder = config/slides\neach = "
                     "1s\n[display]\nmax_fps = 15\n[sort]\ncolours = "
                     "2\ncapacity = 2\n[memory]\ncards = 4\n",
                     400, 300, NULL),
         draw_and_compare, &monkey},
        .reference = renderer_create(&scalar_kernels)};
    virtual_clock_wait(&monkey.clock, 21 * SECOND);
    assert_true(monkey.frames > 200);
    image_free(&monkey.whole);
    renderer_destroy(monkey.reference);
    kiosk_destroy(monkey.clock.kiosk);
}

static void send_whole(const struct image *picture, int quarter_turns, struct image *out)
{
    struct damage damage = {0};
    damage_reset(&damage, picture->width, picture->height);
    image_reset(out, quarter_turns % 2 ? picture->height : picture->width,
                quarter_turns % 2 ? picture->width : picture->height);
    scanout_copy(&(struct scanout){(uint8_t *)out->pixels, out->stride * 4, out->width, out->height,
                                   FORMAT_XRGB8888, quarter_turns},
                 picture, &damage);
    damage_free(&damage);
}

TEST(helper_threads_paint_and_send_the_same_pixels)
{
    struct image pictures[2][4] = {0};
    for (int run = 0; run < 2; run++) {
        thread_pool_start(run ? MOST_THREADS : 1);
        assert_int_equal(thread_pool_size(), run ? MOST_THREADS : 1);
        struct virtual_clock clock = {start_kiosk("", 1366, 766, NULL)};
        run_commands(&clock, "open memory;wait 300;open sort;tap level;wait 100");
        for (int turns = 0; turns < 4; turns++)
            send_whole(kiosk_picture(clock.kiosk), turns, &pictures[run][turns]);
        kiosk_destroy(clock.kiosk);
        thread_pool_stop();
    }
    for (int turns = 0; turns < 4; turns++) {
        assert_true(same_pixels(&pictures[0][turns], &pictures[1][turns]));
        image_free(&pictures[0][turns]);
        image_free(&pictures[1][turns]);
    }
}

RUN_TESTS(CASE(helper_threads_paint_and_send_the_same_pixels),
          CASE(nothing_breaks_and_damage_repaints_equal_full_ones),
          CASE(self_play_repaints_exactly_too))
