#include "gfx/ahead/paint_queue.h"
#include "platform/worker.h"
#include "unit/support/easel.h"
#include "unit/support/test_kiosk.h"

enum { SIDE = 20 };

#define RED RGB(0xff0000)
#define BLUE RGB(0x0000ff)

static struct paint_queue *queue;
static struct offscreen offscreen;
static struct job *held;

static void hold(struct job_runner *runner, struct job *job)
{
    (void)runner;
    held = job;
}

/* Its runner does nothing until it is told to. */
static void open_queue(void)
{
    static struct job_runner runner = {hold};
    queue = paint_queue_create(&runner);
}

static void run_held(void)
{
    while (held) {
        struct job *job = g_steal_pointer(&held);
        job->work(job);
        job->finish(job);
    }
}

static void close_queue(struct image *images, int count)
{
    for (int i = 0; i < count; i++)
        paint_queue_drop(queue, &images[i]);
    run_held();
    paint_queue_destroy(queue);
}

static void add(struct image *image)
{
    paint_queue_add(queue, &offscreen, image, (struct paint_order){0});
}

static void add_flat(struct image *image, argb colour)
{
    draw_rounded(offscreen_begin(&offscreen, SIDE, SIDE), rect_at(0, 0, SIDE, SIDE), 0, colour);
    add(image);
}

static void place(const struct image *image, float y)
{
    draw_image(&canvas, image, rect_at(0, y, SIDE, SIDE), 1);
}

static void show(void)
{
    paint_queue_serve(queue, &canvas.list, WIDTH, HEIGHT);
    paint_whole(&picture);
}

static uint32_t shown_colour(const struct image *image)
{
    begin();
    place(image, 0);
    show();
    return pixel_at(SIDE / 2, SIDE / 2);
}

TEST(a_frame_paints_what_shows_and_leaves_the_rest_to_the_runner)
{
    struct image images[4] = {0};
    open_queue();
    for (int i = 0; i < COUNT(images); i++)
        add_flat(&images[i], RED);
    begin();
    place(&images[0], 0);
    place(&images[1], 45);
    place(&images[2], 100);
    draw_rounded(&canvas, rect_at(0, 0, WIDTH, 64), 0, BLUE);
    draw_rounded(&canvas, rect_at(1, 64, WIDTH, HEIGHT), 0, BLUE);
    show();
    assert_int_equal(pixel_at(5, 5), BLUE);
    assert_int_equal(pixel_at(0, 64), RED);
    assert_int_equal(pixel_at(0, 110), RED);
    assert_null(images[0].pixels);
    assert_null(images[3].pixels);

    run_held();
    begin();
    show();
    assert_int_equal(image_row(&images[0], 5)[5], RED);
    assert_int_equal(image_row(&images[3], 5)[5], RED);
    close_queue(images, COUNT(images));
}

TEST(an_image_keeps_what_it_was_made_from_though_that_changes_or_goes)
{
    struct image images[5] = {0};
    open_queue();
    add_flat(&images[0], RED);
    offscreen_begin(&offscreen, SIDE, SIDE);
    offscreen_draw_shrunk(&offscreen, &images[0], offscreen_area(&offscreen));
    add(&images[1]);
    add_flat(&images[0], BLUE);

    struct picture *photo = picture_create(two_halves(), "photo.png");
    offscreen_begin(&offscreen, SIDE, SIDE);
    offscreen_draw_picture(&offscreen, photo, rect_at(0, 0, 2 * SIDE, 2 * SIDE));
    add(&images[2]);
    picture_release(photo);

    struct image foreign = two_halves();
    draw_image(offscreen_begin(&offscreen, SIDE, SIDE), &foreign, rect_at(0, 0, 64, 64), 1);
    add(&images[3]);
    image_reset(&foreign, 64, 64);

    uint8_t coverage[MASK_MARGIN + SIDE * SIDE + MASK_MARGIN];
    memset(coverage, 255, sizeof(coverage));
    draw_mask(offscreen_begin(&offscreen, SIDE, SIDE),
              &(struct mask){coverage + MASK_MARGIN, SIDE, SIDE}, 0, 0, RED);
    add(&images[4]);
    memset(coverage, 0, sizeof(coverage));

    for (int i = 0; i < COUNT(images); i++)
        assert_int_equal(shown_colour(&images[i]), i == 0 ? BLUE : RED);
    image_free(&foreign);
    close_queue(images, COUNT(images));
}

TEST(more_images_than_the_queue_holds_all_come_out_right)
{
    static struct image images[300];
    open_queue();
    for (int i = 0; i < COUNT(images); i++) {
        struct canvas *on = offscreen_begin(&offscreen, SIDE, SIDE);
        /* Enough shapes to fill its store too. */
        for (int shape = 0; shape <= i; shape++)
            draw_rounded(on, rect_at(0, 0, SIDE, SIDE), 0, RGB(shape));
        add(&images[i]);
    }
    for (int i = 0; i < COUNT(images); i++)
        assert_int_equal(shown_colour(&images[i]), RGB(i));
    close_queue(images, COUNT(images));
}

static void assert_same_pictures(const struct kiosk *first, const struct kiosk *second,
                                 const char *after)
{
    const struct image *one = kiosk_picture(first);
    for (int y = 0; y < one->height; y++)
        expect(memcmp(image_row(one, y), image_row(kiosk_picture(second), y),
                      4 * (size_t)one->width) == 0,
               "row %d differs after %s", y, after);
}

/* The thread gets through everything before some frames, and races with the others. */
TEST(a_kiosk_with_a_painting_thread_shows_the_same_frames_as_one_without)
{
    static const char *const steps[] = {"open sort",
                                        "stage 30",
                                        "tap menu",
                                        "tap map",
                                        "tap land.2",
                                        "tap continue",
                                        "tap album",
                                        "tap page.next",
                                        "tap continue",
                                        "open memory",
                                        "stage 12",
                                        "tap card.0",
                                        "stage 24",
                                        "tap card.1",
                                        "tap access.contrast",
                                        "stage 3",
                                        "open 2048",
                                        "swipe left",
                                        "stage 18",
                                        "load 1024,1024,0/0,0,0/0,0,0",
                                        "swipe left",
                                        "#",
                                        "#",
                                        "#",
                                        "#"};
    struct worker *worker = worker_create();
    struct virtual_clock clocks[2];
    for (int i = 0; i < COUNT(clocks); i++)
        clocks[i] = (struct virtual_clock){kiosk_create(&(struct kiosk_setup){
            settings_from(""), {480, 320}, 7, .painter = i ? worker_runner(worker) : NULL})};
    for (int step = 0; step < COUNT(steps); step++) {
        for (int frame = 0; frame < 24; frame++) {
            for (int i = 0; i < COUNT(clocks); i++)
                run_commands(&clocks[i], frame == 0 ? steps[step] : "wait 17");
            if (frame > 0)
                assert_same_pictures(clocks[0].kiosk, clocks[1].kiosk, steps[step]);
            if (step % 2)
                worker_wait(worker);
            else
                worker_collect(worker);
        }
    }
    worker_destroy(worker);
    for (int i = 0; i < COUNT(clocks); i++)
        kiosk_destroy(clocks[i].kiosk);
}

RUN_TESTS(CASE(a_frame_paints_what_shows_and_leaves_the_rest_to_the_runner),
          CASE(an_image_keeps_what_it_was_made_from_though_that_changes_or_goes),
          CASE(more_images_than_the_queue_holds_all_come_out_right),
          CASE(a_kiosk_with_a_painting_thread_shows_the_same_frames_as_one_without))
