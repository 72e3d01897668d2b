/* The pixels that each kind of drawing makes. */
#include "base/random.h"
#include "gfx/renderer.h"
#include "gfx/scanout.h"
#include "gfx/slices.h"
#include "text/text.h"
#include "unit/support/area.h"
#include "unit/support/easel.h"
#include "unit/support/test.h"

static float painted_area(void)
{
    paint_whole(&picture);
    int total = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        total += (int)(image_row(&picture, i / WIDTH)[i % WIDTH] >> 24);
    return (float)total / 255;
}

TEST(a_rounded_rectangle_covers_its_true_area_at_any_angle)
{
    for (int degrees = 0; degrees < 360; degrees += 17) {
        canvas_push_transform(
            begin(), transform_place(point_at(100.3f, 70.6f), 1, (float)degrees * PI / 180));
        draw_rounded(&canvas, rect_at(-40, -25, 80, 50), 12, WHITE);
        assert_near(painted_area(), 80 * 50 - (4 - PI) * 12 * 12, 5);
    }
}

TEST(edges_between_pixels_are_partly_covered)
{
    draw_rounded(begin(), rect_at(10.25f, 10, 20, 20), 0, WHITE);
    path_rounded(canvas_path(&canvas), rect_at(50.25f, 10, 20, 20), 0);
    draw_fill(&canvas, WHITE);
    paint_whole(&picture);
    for (int left = 10; left <= 50; left += 40) {
        assert_int_equal(pixel_at(left - 1, 20), 0);
        assert_int_equal(pixel_at(left, 20), 0xbfbfbfbf);
        assert_int_equal(pixel_at(left + 1, 20), 0xffffffff);
        assert_int_equal(pixel_at(left + 20, 20), 0x40404040);
    }
}

static float area_in_pixel(const struct point triangle[3], int x, int y)
{
    const struct half_plane sides[] = {{{1, 0}, 0}, {{0, 1}, 0}, {{-1, 0}, -1}, {{0, -1}, -1}};
    struct point parts[2][16];
    int count = 3;
    for (int i = 0; i < count; i++)
        parts[0][i] = point_at(triangle[i].x - (float)x, triangle[i].y - (float)y);
    for (int i = 0; i < COUNT(sides); i++)
        count = polygon_clip(parts[i % 2], count, sides[i], parts[1 - i % 2]);
    return polygon_area(parts[0], count);
}

/* Nearly upright and nearly level edges too, and at the far end of the widest screen. */
TEST(each_pixel_of_a_path_has_its_exact_area)
{
    enum { SIDE = 40 };
    struct random random = {5};
    struct renderer *renderer = renderer_create(kernels_available(0));
    image_reset(&picture, LARGEST_IMAGE_SIDE, SIDE);
    for (int trial = 0; trial < 200; trial++) {
        int left = trial % 2 ? 0 : LARGEST_IMAGE_SIDE - SIDE;
        struct point corners[3];
        for (int i = 0; i < 3; i++)
            corners[i] = point_at((float)left + (float)random_below(&random, SIDE * 256) / 256,
                                  (float)random_below(&random, SIDE * 256) / 256);
        if (trial % 3 == 0) {
            corners[1].x = corners[0].x + (float)random_below(&random, 40) / 256;
            corners[2].y = corners[0].y + (float)random_below(&random, 40) / 256;
        }
        canvas_begin(&canvas, picture.width, picture.height);
        path_polygon(canvas_path(&canvas), corners, 3);
        draw_fill(&canvas, WHITE);
        renderer_paint(renderer, &canvas.list, &picture);
        for (int y = 0; y < SIDE; y++)
            for (int x = left; x < left + SIDE; x++)
                assert_near(pixel_at(x, y) >> 24, 255 * area_in_pixel(corners, x, y), 1.5);
    }
    renderer_destroy(renderer);
}

TEST(strokes_have_round_caps_and_hollow_rings)
{
    struct path *path = canvas_path(begin());
    path_move(path, 20, 20);
    path_line(path, 100, 80);
    draw_stroke(&canvas, 10, WHITE);
    assert_near(painted_area(), 100 * 10 + PI * 25, 3);

    path_circle(canvas_path(begin()), point_at(100, 75), 50);
    draw_stroke(&canvas, 6, WHITE);
    assert_near(painted_area(), 2 * PI * 50 * 6, 5);
    assert_int_equal(pixel_at(100, 75), 0);
}

TEST(clips_and_the_screens_edge_cut_shapes_exactly)
{
    path_circle(canvas_path(begin()), point_at(0, 0), 60);
    draw_fill(&canvas, WHITE);
    assert_near(painted_area(), PI * 900, 5);

    canvas_push_clip(begin(), rect_at(100, 0, 200, 200));
    path_circle(canvas_path(&canvas), point_at(100, 70), 40);
    draw_fill(&canvas, WHITE);
    assert_near(painted_area(), PI * 800, 6);
}

TEST(a_gradient_is_dithered_to_its_exact_average)
{
    draw_rounded_gradient(begin(), rect_at(0, 0, WIDTH, 148), 0, RGB(0x000010), RGB(0x000014));
    paint_whole(&picture);
    for (int top = 0; top < 148; top += 4) {
        int sum = 0;
        for (int i = 0; i < 16; i++)
            sum += (int)(pixel_at(40 + i % 4, top + i / 4) & 255);
        assert_near(sum / 16.0, 16 + 4 * (top + 2) / 148.0, 0.1);
    }
}

TEST(a_shadow_keeps_its_area_and_fades_outwards)
{
    draw_shadow(begin(), rect_at(50, 40, 100, 70), 14, 14, BLACK);
    assert_near(painted_area(), 7000 - (4 - PI) * 14 * 14, 150);
    for (int x = 37; x < 63; x++)
        assert_true(pixel_at(x, 75) < pixel_at(x + 1, 75));
}

TEST(a_faded_group_does_not_show_through_itself)
{
    draw_rounded(begin(), rect_at(0, 0, WIDTH, HEIGHT), 0, BLACK);
    canvas_push_opacity(&canvas, 0.2f);
    draw_rounded(&canvas, rect_at(0, 0, 100, 100), 0, RGB(0xff0000));
    draw_rounded(&canvas, rect_at(50, 0, 100, 100), 0, RGB(0x0000ff));
    canvas_pop(&canvas);
    paint_whole(&picture);
    assert_int_equal(pixel_at(20, 20), 0xff330000);
    assert_int_equal(pixel_at(70, 20), 0xff000033);
}

TEST(a_faded_group_of_one_image_needs_no_layer)
{
    struct image image = two_halves();
    draw_rounded(begin(), rect_at(0, 0, WIDTH, HEIGHT), 0, BLACK);
    canvas_push_opacity(&canvas, 0.4f);
    draw_image(&canvas, &image, rect_at(0, 0, 64, 64), 0.5f);
    canvas_pop(&canvas);
    paint_whole(&picture);
    assert_int_equal(canvas.list.commands[canvas.list.command_count - 1].kind, COMMAND_IMAGE);
    assert_int_equal(pixel_at(20, 20), 0xff330000);
    image_free(&image);
}

TEST(perspective_puts_an_images_middle_where_the_diagonals_cross)
{
    struct image image = two_halves();
    draw_image_quad(begin(), &image, (struct point[]){{20, 10}, {170, 50}, {170, 90}, {20, 130}},
                    1);
    assert_near(painted_area(), 150 * (120 + 40) / 2.0, 60);
    /* Three quarters of the way, as the far side is a third as high. */
    assert_int_equal(pixel_at(129, 70), 0xffff0000);
    assert_int_equal(pixel_at(135, 70), 0xff0000ff);
    image_free(&image);
}

TEST(an_image_fading_over_another_shows_both_and_what_lies_between)
{
    struct image images[2] = {0};
    struct random random = {9};
    for (int i = 0; i < 2; i++) {
        image_reset(&images[i], WIDTH + 9, HEIGHT + 5);
        for (int y = 0; y < images[i].height; y++)
            for (int x = 0; x < images[i].width; x++)
                image_row(&images[i], y)[x] = RGB((uint32_t)random_next(&random));
        images[i].opaque = true;
    }
    const struct rect between = rect_at(70, 40, 50, 50);
    draw_image(begin(), &images[0], rect_at(-9, -5, WIDTH + 9, HEIGHT + 5), 1);
    draw_rounded(&canvas, between, 0, WHITE);
    draw_image(&canvas, &images[1], rect_at(20, 10, WIDTH + 9, HEIGHT + 5), 0.25f);
    paint_whole(&picture);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            uint32_t wanted = rect_contains(between, point_at((float)x + 0.5f, (float)y + 0.5f))
                                  ? WHITE
                                  : image_row(&images[0], y + 5)[x + 9];
            if (x >= 20 && y >= 10)
                wanted = pixel_mix(wanted, image_row(&images[1], y - 10)[x - 20], FULL_WEIGHT / 4);
            expect(pixel_at(x, y) == wanted, "the pixel at %d, %d differs", x, y);
        }
    }
    image_free(&images[0]);
    image_free(&images[1]);
}

TEST(turned_text_covers_as_much_as_upright_text)
{
    struct typesetter type;
    typesetter_init(&type);
    const struct text_line *line = layouts_get(type.layouts, (struct text){"Hello 中"})->lines;
    draw_text_line(begin(), &type, line, point_at(10, 60), 40, WHITE);
    float as_masks = painted_area();
    canvas_push_transform(begin(), transform_about(point_at(10, 60), 1, 0.3f));
    draw_text_line(&canvas, &type, line, point_at(10, 60), 40, WHITE);
    assert_true(as_masks > 1000);
    assert_near(painted_area(), as_masks, as_masks / 50);
    typesetter_destroy(&type);
}

TEST(rgb565_is_dithered_to_the_true_colour)
{
    struct damage damage = {0};
    damage_reset(&damage, 4, 4);
    image_reset(&picture, 4, 4);
    for (uint32_t level = 0; level < 256; level++) {
        uint16_t out[16];
        for (int i = 0; i < 16; i++)
            image_row(&picture, i / 4)[i % 4] = 0xff000000 | level * 0x010101;
        scanout_copy(&(struct scanout){(uint8_t *)out, 8, 4, 4, FORMAT_RGB565}, &picture, &damage);
        int red = 0;
        int green = 0;
        for (int i = 0; i < 16; i++) {
            red += out[i] >> 11;
            green += out[i] >> 5 & 63;
        }
        assert_near(red * 255.0 / 31 / 16, level, 1.3);
        assert_near(green * 255.0 / 63 / 16, level, 1.3);
    }
    damage_free(&damage);
}

TEST(halving_averages_each_four_pixels)
{
    struct image whole = {0};
    image_reset(&whole, 5, 3);
    image_row(&whole, 0)[2] = image_row(&whole, 1)[3] = 0xff804020;
    struct image half = image_halved(&whole);
    assert_true(half.width == 2 && half.height == 1 && image_row(&half, 0)[0] == 0);
    assert_int_equal(image_row(&half, 0)[1], 0x80402010);
    image_free(&half);
    image_free(&whole);
}

static int times_drawn;

static void draw_shapes(struct canvas *own, const void *context)
{
    const struct gradient_stop stops[] = {{0, *(const argb *)context}, {40, WHITE}};
    times_drawn++;
    path_circle(canvas_path(own), point_at(20, 22), 19);
    draw_fill_gradient(own, (struct gradient){stops, COUNT(stops)});
    draw_rounded_gradient(own, rect_at(10, 10, 20, 9), 3, BLACK, *(const argb *)context);
}

TEST(repeated_shapes_are_recorded_once_and_paint_the_same)
{
    static const struct {
        argb colour;
        float x, clip;
        bool is_new;
    } frames[] = {{0xff102030, 5, 64, true},    {0xff102030, 5, 64, false},
                  {0xff102030, 5, 64, false},   {0xff902030, 5, 64, true},
                  {0xff902030, 6.5f, 64, true}, {0xff902030, 6.5f, 30, true},
                  {0xff902030, 6.5f, 30, false}};
    struct canvas canvases[2] = {0};
    struct image pictures[2] = {0};
    struct renderer *renderer = renderer_create(kernels_available(0));
    for (int frame = 0; frame < COUNT(frames); frame++) {
        for (int i = 0; i < 2; i++) {
            struct canvas *own = &canvases[i];
            canvas_begin(own, 64, 64);
            /* What comes before them moves their edges, slices and stops along the list. */
            for (int before = 0; before < frame % 3; before++)
                draw_shapes(own, &(argb){0x80ff0000});
            canvas_push_clip(own, rect_at(0, 0, frames[frame].clip, 64));
            canvas_push_transform(own, transform_shift(frames[frame].x, 14));
            times_drawn = 0;
            if (i == 0)
                draw_shapes(own, &frames[frame].colour);
            else
                canvas_repeat(own, draw_shapes, &frames[frame].colour, sizeof(argb));
            image_reset(&pictures[i], 64, 64);
            renderer_forget(renderer);
            renderer_paint(renderer, &own->list, &pictures[i]);
        }
        assert_int_equal(times_drawn, frames[frame].is_new);
        for (int y = 0; y < 64; y++)
            assert_memory_equal(image_row(&pictures[0], y), image_row(&pictures[1], y),
                                64 * sizeof(argb));
    }
    for (int i = 0; i < 2; i++) {
        canvas_free(&canvases[i]);
        image_free(&pictures[i]);
    }
    renderer_destroy(renderer);
}

RUN_TESTS(CASE(a_rounded_rectangle_covers_its_true_area_at_any_angle),
          CASE(edges_between_pixels_are_partly_covered),
          CASE(each_pixel_of_a_path_has_its_exact_area),
          CASE(strokes_have_round_caps_and_hollow_rings),
          CASE(clips_and_the_screens_edge_cut_shapes_exactly),
          CASE(a_gradient_is_dithered_to_its_exact_average),
          CASE(a_shadow_keeps_its_area_and_fades_outwards),
          CASE(a_faded_group_does_not_show_through_itself),
          CASE(a_faded_group_of_one_image_needs_no_layer),
          CASE(perspective_puts_an_images_middle_where_the_diagonals_cross),
          CASE(an_image_fading_over_another_shows_both_and_what_lies_between),
          CASE(turned_text_covers_as_much_as_upright_text),
          CASE(rgb565_is_dithered_to_the_true_colour), CASE(halving_averages_each_four_pixels),
          CASE(repeated_shapes_are_recorded_once_and_paint_the_same))
