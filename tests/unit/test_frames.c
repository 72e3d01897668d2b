/* A frame is the same whichever frames came before it, and however many threads paint it. */
#include "base/thread_pool.h"
#include "gfx/scanout.h"
#include "unit/support/test_kiosk.h"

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

static bool same_row(const struct image *a, const struct image *b, int y)
{
    return memcmp(image_row(a, y), image_row(b, y), sizeof(uint32_t) * (size_t)a->width) == 0;
}

static void picture_after(const char *ini, const char *commands, struct image *picture)
{
    struct virtual_clock clock = {start_kiosk(ini, 403, 301, NULL)};
    run_commands(&clock, "open sort;settle");
    run_commands(&clock, commands);
    kiosk_draw(clock.kiosk);
    send_whole(kiosk_picture(clock.kiosk), 0, picture);
    kiosk_destroy(clock.kiosk);
}

TEST(a_wipe_keeps_the_old_picture_whichever_frames_are_skipped)
{
    const char *const inis[] = {"[kiosk]\nreduced_motion = yes", ""};
    /* At 30 ms a wipe still rests. The last is just after it has begun to move. */
    const int times[] = {230, 194, 190, 158, 150, 122, 110, 86, 70, 30, 50};
    struct image old = {0};
    struct image smooth = {0};
    struct image jerky = {0};
    for (int i = 0; i < COUNT(inis); i++) {
        picture_after(inis[i], "#", &old);
        for (int moment = 0; moment < COUNT(times); moment++) {
            int time = times[moment];
            picture_after(inis[i], phrase_format("open 2048;wait %d", time).text, &smooth);
            picture_after(inis[i], phrase_format("open 2048;skip %d", time).text, &jerky);
            expect(same_pixels(&smooth, &jerky), "they differ after %d ms", time);
        }
        assert_false(same_row(&smooth, &old, old.height - 1));
    }
    for (int y = 0; y < old.height * 3 / 4; y++)
        expect(same_row(&smooth, &old, y), "row %d changed before the edge came", y);
    image_free(&old);
    image_free(&smooth);
    image_free(&jerky);
}

RUN_TESTS(CASE(helper_threads_paint_and_send_the_same_pixels),
          CASE(a_wipe_keeps_the_old_picture_whichever_frames_are_skipped))
