/* Settings and pictures while the screen changes, jobs wait and the kiosk stops. */
#include "content/decoder.h"
#include "unit/support/test_kiosk.h"

static int faults_of(const struct kiosk *kiosk)
{
    return kiosk_faults(kiosk)->count;
}

TEST(a_fault_about_the_screen_ends_with_that_screen)
{
    capture_log();
    struct virtual_clock clock = {start_kiosk("[table]\nseats = 4", 480, 320, NULL)};
    run_commands(&clock, "set kiosk.coach=no");
    assert_int_equal(faults_of(clock.kiosk), 1);
    kiosk_resize(clock.kiosk, (struct screen_size){320, 240});
    assert_int_equal(log_lines("on a screen of 320x240"), 1);
    kiosk_resize(clock.kiosk, (struct screen_size){1280, 720});
    assert_int_equal(faults_of(clock.kiosk), 0);
    kiosk_destroy(clock.kiosk);
}

TEST(a_closed_screen_is_lit_while_it_tells_of_a_fault)
{
    capture_log();
    struct virtual_clock clock = {
        start_kiosk("[kiosk]\nhours = Sun 9am-5pm\n[table]\nseats = 4", 480, 320, NULL)};
    run_commands(&clock, "skip 59000");
    assert_int_equal(screen_of(clock.kiosk), SCREEN_CLOSED);
    assert_int_equal(kiosk_backlight(clock.kiosk), 100);
    assert_true(kiosk_deadline(clock.kiosk) <= MINUTE);
    run_commands(&clock, "skip 1000");
    assert_int_equal(kiosk_backlight(clock.kiosk), 1);
    kiosk_destroy(clock.kiosk);
}

static enum decode_result make_picture(const char *path, struct picture_box box,
                                       const atomic_bool *abandoned, struct image *image,
                                       struct buffer *error)
{
    (void)abandoned, (void)error;
    struct random random = random_stream(0, path);
    image_reset(image, box.width, box.height);
    for (int i = 0; i < box.width * box.height; i++)
        image_row(image, i / box.width)[i % box.width] =
            i % 2000 ? image->pixels[0] : RGB(random_next(&random) & 0xffffff);
    return DECODE_DONE;
}

TEST(a_larger_screen_gets_larger_photos)
{
    static const struct decoder decoder = {.read_picture = make_picture};
    struct kiosk *kiosk =
        start_decoding(&decoder, "[memory]\ndeck = ../config/decks/animals", 480, 320);
    const struct context *context = play_of(kiosk)->context;
    float small = context->deck->pairs[0].pictures[0]->size.x;
    kiosk_resize(kiosk, (struct screen_size){1920, 1080});
    assert_true(context->deck->pairs[0].pictures[0]->size.x > small * 1.2f);
    kiosk_destroy(kiosk);
}

static int jobs_submitted;

static void count_job(struct job_runner *runner, struct job *job)
{
    (void)runner;
    jobs_submitted++;
    job_submit(NULL, job);
}

TEST(no_job_starts_once_loading_has_stopped)
{
    struct kiosk *kiosk = kiosk_create(&(struct kiosk_setup){
        settings_from(""), {480, 320}, .jobs = &(struct job_runner){count_job}});
    kiosk_stop_loading(kiosk);
    jobs_submitted = 0;
    kiosk_reload(kiosk, settings_from("[reward]\npicture = voucher.png"));
    assert_int_equal(jobs_submitted, 0);
    kiosk_destroy(kiosk);
}

RUN_TESTS(CASE(a_fault_about_the_screen_ends_with_that_screen),
          CASE(a_closed_screen_is_lit_while_it_tells_of_a_fault),
          CASE(a_larger_screen_gets_larger_photos), CASE(no_job_starts_once_loading_has_stopped))
