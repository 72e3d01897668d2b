#include "base/random.h"
#include "gfx/renderer.h"
#include "gfx/scanout.h"
#include "gfx/slices.h"
#include "text/text.h"
#include "unit/support/area.h"
#include "unit/support/test.h"

enum { WIDTH = 211, HEIGHT = 149 };

static struct canvas canvas;
static struct image picture;

static struct canvas *begin(void)
{
    canvas_begin(&canvas, WIDTH, HEIGHT);
    return &canvas;
}

static void paint_whole(struct image *target)
{
    struct renderer *renderer = renderer_create(&scalar_kernels);
    image_reset(target, WIDTH, HEIGHT);
    renderer_paint(renderer, &canvas.list, target);
    renderer_destroy(renderer);
}

static float painted_area(void)
{
    paint_whole(&picture);
    int total = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        total += (int)(image_row(&picture, i / WIDTH)[i % WIDTH] >> 24);
    return (float)total / 255;
}

static uint32_t pixel_at(int x, int y)
{
    return image_row(&picture, y)[x];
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

static struct image two_halves(void)
{
    struct image image = {0};
    image_reset(&image, 64, 64);
    for (int i = 0; i < 64 * 64; i++)
        image_row(&image, i / 64)[i % 64] = i % 64 < 32 ? 0xffff0000 : 0xff0000ff;
    return image;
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

static int cells_repainted_for(struct renderer *renderer, const struct point corners[4])
{
    path_polygon(canvas_path(begin()), corners, 4);
    draw_fill(&canvas, WHITE);
    const struct damage *damage = renderer_paint(renderer, &canvas.list, &picture);
    int count = 0;
    for (int i = 0; i < damage->columns * damage->rows; i++)
        count += damage->cells[i];
    return count;
}

TEST(a_path_damages_only_the_cells_where_it_changed)
{
    struct renderer *renderer = renderer_create(kernels_available(0));
    image_reset(&picture, WIDTH, HEIGHT);
    cells_repainted_for(renderer, (struct point[]){{40, 20}, {90, 20}, {90, 140}, {40, 140}});
    assert_int_equal(
        cells_repainted_for(renderer, (struct point[]){{40, 25}, {90, 22}, {90, 140}, {40, 140}}),
        2);
    cells_repainted_for(renderer, (struct point[]){{1, 0}, {9, 0}, {137, 128}, {129, 128}});
    assert_int_equal(
        cells_repainted_for(renderer, (struct point[]){{2, 0}, {9, 0}, {137, 128}, {130, 128}}),
        12);
    renderer_destroy(renderer);
}

/* Both sides change by the same amount, which a weak hash would cancel in its sum. */
TEST(no_move_of_a_rectangles_top_goes_unseen)
{
    for (int left = 0; left < 8; left++) {
        for (int right = 100; right < WIDTH; right++) {
            uint64_t hashes[CELL_HEIGHT];
            for (int top = 0; top < CELL_HEIGHT; top++) {
                const float x[] = {(float)left, (float)right};
                path_polygon(canvas_path(begin()),
                             (struct point[]){
                                 {x[0], (float)top}, {x[1], (float)top}, {x[1], 40}, {x[0], 40}},
                             4);
                draw_fill(&canvas, WHITE);
                hashes[top] = slice_in_row(&canvas.list, canvas.list.commands, 0).hash;
                for (int other = 0; other < top; other++)
                    expect(hashes[other] != hashes[top], "from %d to %d, tops %d and %d hash alike",
                           left, right, other, top);
            }
        }
    }
}

TEST(reversing_a_contour_repaints_the_hole_that_it_makes)
{
    struct renderer *renderer = renderer_create(kernels_available(0));
    image_reset(&picture, WIDTH, HEIGHT);
    for (int way = 0; way < 2; way++) {
        struct path *path = canvas_path(begin());
        path_rounded(path, rect_at(10, 10, 100, 100), 0);
        path_polygon(
            path,
            (struct point[]){
                {40, 40}, {way ? 40 : 80, way ? 80 : 40}, {80, 80}, {way ? 80 : 40, way ? 40 : 80}},
            4);
        draw_fill(&canvas, WHITE);
        renderer_paint(renderer, &canvas.list, &picture);
        assert_int_equal(pixel_at(60, 60), way ? 0 : WHITE);
    }
    renderer_destroy(renderer);
}

static float coordinate(struct random *random, bool wild)
{
    static const float extremes[] = {NAN, INFINITY, -INFINITY, 1e30f, -1e9f, 70000, 1e-30f, 0};
    return wild && random_below(random, 4) == 0 ? extremes[random_below(random, COUNT(extremes))]
                                                : random_between(random, -30, 220);
}

static void draw_anything(uint64_t seed, const struct image *image, struct typesetter *type,
                          bool wild)
{
    struct random random = {seed};
    struct point p[4];
    for (int i = 0; i < 4; i++)
        p[i] = point_at(coordinate(&random, wild), coordinate(&random, wild));
    argb colour = (argb)random_next(&random) | (seed % 2 ? BLACK : 0);
    struct rect rect = rect_at(p[0].x, p[0].y, p[1].x, p[1].y);
    canvas_push_opacity(&canvas, seed % 5 ? 1 : 0.5f);
    canvas_push_clip(&canvas,
                     seed % 7 ? rect_at(0, 0, WIDTH, HEIGHT) : rect_at(p[2].x, p[2].y, 90, 90));
    canvas_push_transform(&canvas, seed % 3 ? transform_shift(0, 0)
                                            : transform_about(p[3], p[3].y / 100, p[3].x));
    struct path *path = canvas_path(&canvas);
    path_move(path, p[0].x, p[0].y);
    path_cubic(path, p[1], p[2], p[3]);
    path_arc(path, p[2], p[1].x / 4, p[0].x / 50, p[0].y / 50);
    int kind = random_below(&random, 9);
    if (kind == 0)
        draw_rounded(&canvas, rect, p[2].x / 8, colour);
    else if (kind == 1)
        draw_rounded_gradient(&canvas, rect, p[2].x / 8, colour, WHITE);
    else if (kind == 2)
        draw_shadow(&canvas, rect, p[2].x / 8, p[2].y / 8, colour);
    else if (kind == 3)
        draw_fill(&canvas, colour);
    else if (kind == 4)
        draw_stroke(&canvas, p[2].x / 16, colour);
    else if (kind == 5)
        draw_image_quad(&canvas, image, p, p[0].x / 100);
    else if (kind == 6)
        draw_image(&canvas, image, rect_at(floorf(rect.x), floorf(rect.y), 64, 64), 1);
    else if (kind == 7)
        draw_text_line(&canvas, type,
                       layouts_get(type->layouts, (struct text){"Ag中ก\u0bb5"})->lines, p[0],
                       p[1].x / 4, colour);
    else
        draw_text_rim(&canvas, type, layouts_get(type->layouts, (struct text){"鹰&"})->lines, p[0],
                      p[1].x * 2, colour);
    for (int i = 0; i < 3; i++)
        canvas_pop(&canvas);
}

/* Each frame changes, swaps or keeps a few of a dozen shapes. */
static void compare_with_full_repaints(bool wild)
{
    struct random random = {3};
    struct typesetter type;
    typesetter_init(&type);
    struct image image = two_halves();
    image.opaque = true;
    struct image repainted = {0};
    image_reset(&repainted, WIDTH, HEIGHT);
    struct renderer *renderer = renderer_create(kernels_available(0));
    uint64_t seeds[12] = {0};
    int64_t pixels = 0;
    const int frames = 500;
    for (int frame = 0; frame < frames; frame++) {
        int changed = random_below(&random, COUNT(seeds) - 1);
        uint64_t old = seeds[changed];
        seeds[changed] = frame % 4 ? random_next(&random) : seeds[changed + 1];
        seeds[changed + 1] = frame % 4 ? seeds[changed + 1] : old;
        begin();
        typesetter_begin_frame(&type, 0);
        for (int i = 0; i < COUNT(seeds); i++)
            draw_anything(seeds[i], &image, &type, wild);
        pixels += damage_pixels(renderer_paint(renderer, &canvas.list, &repainted));
        paint_whole(&picture);
        expect(same_pixels(&repainted, &picture), "frame %d differs from a full repaint", frame);
        assert_true(damage_is_empty(renderer_paint(renderer, &canvas.list, &repainted)));
    }
    assert_in_range(pixels, 1, (int64_t)frames * WIDTH * HEIGHT * 2 / 3);
    renderer_destroy(renderer);
    image_free(&repainted);
    image_free(&image);
    typesetter_destroy(&type);
}

TEST(repainting_damage_equals_repainting_everything)
{
    compare_with_full_repaints(false);
}

TEST(wild_geometry_is_harmless)
{
    compare_with_full_repaints(true);
}

/* Wide enough that what is in sight takes several words, with a last group that is not whole. */
TEST(skipping_what_is_hidden_changes_no_pixel)
{
    enum { WIDE = 1203, HIGH = 70 };
    struct random random = {11};
    struct image images[3] = {0};
    for (int i = 0; i < COUNT(images); i++)
        image_reset(&images[i], WIDE, HIGH);
    struct image *noise = &images[2];
    for (int i = 0; i < WIDE * HIGH; i++)
        image_row(noise, i / WIDE)[i % WIDE] = RGB((uint32_t)random_next(&random));
    noise->opaque = true;
    struct image tile = {0};
    draw_rounded(begin(), rect_at(9, 3, 150, 130), 6, WHITE);
    paint_whole(&tile);
    image_find_solid(&tile);
    assert_true(box_equals(tile.solid, (struct box){11, 5, 157, 131}));
    struct renderer *renderers[] = {renderer_create(kernels_available(0)),
                                    renderer_create(kernels_available(0))};
    for (int frame = 0; frame < 300; frame++) {
        canvas_begin(&canvas, WIDE, HIGH);
        for (int i = 0; i < 6; i++) {
            const float x = random_between(&random, -900, WIDE);
            const float y = random_between(&random, -40, 30);
            const struct rect rect = rect_at(x, y, random_between(&random, 1, WIDE), HIGH);
            const int kind = random_below(&random, 6);
            if (kind == 4)
                draw_image(&canvas, &tile, rect, 1);
            else if (kind == 5)
                draw_image(&canvas, &tile, rect_at(floorf(x), floorf(y), WIDTH, HEIGHT), 1);
            else if (kind < 2)
                draw_image(&canvas, noise, rect_at(floorf(x), floorf(y), WIDE, HIGH),
                           kind ? 1 : 0.4f);
            else
                draw_rounded(&canvas, rect, random_between(&random, 0, 30),
                             (argb)random_next(&random) | (kind == 2 ? BLACK : 0));
        }
        renderer_paint(renderers[0], &canvas.list, &images[0]);
        for (int i = 0; i < canvas.list.command_count; i++)
            canvas.list.commands[i].solid = (struct box){0};
        renderer_forget(renderers[1]);
        renderer_paint(renderers[1], &canvas.list, &images[1]);
        expect(same_pixels(&images[0], &images[1]), "frame %d differs", frame);
    }
    for (int i = 0; i < COUNT(renderers); i++)
        renderer_destroy(renderers[i]);
    for (int i = 0; i < COUNT(images); i++)
        image_free(&images[i]);
    image_free(&tile);
}

TEST(an_image_with_a_hole_hides_nothing)
{
    draw_rounded(begin(), rect_at(0, 0, WIDTH, HEIGHT), 0, WHITE);
    paint_whole(&picture);
    image_find_solid(&picture);
    assert_true(box_equals(picture.solid, image_box(&picture)));
    image_row(&picture, 30)[40] = 0xfefefefe;
    image_find_solid(&picture);
    assert_true(box_is_empty(picture.solid));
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

static void draw_shapes(struct canvas *canvas, const void *context)
{
    const struct gradient_stop stops[] = {{0, *(const argb *)context}, {40, WHITE}};
    times_drawn++;
    path_circle(canvas_path(canvas), point_at(20, 22), 19);
    draw_fill_gradient(canvas, (struct gradient){stops, COUNT(stops)});
    draw_rounded_gradient(canvas, rect_at(10, 10, 20, 9), 3, BLACK, *(const argb *)context);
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
            struct canvas *canvas = &canvases[i];
            canvas_begin(canvas, 64, 64);
            /* What comes before them moves their edges, slices and stops along the list. */
            for (int before = 0; before < frame % 3; before++)
                draw_shapes(canvas, &(argb){0x80ff0000});
            canvas_push_clip(canvas, rect_at(0, 0, frames[frame].clip, 64));
            canvas_push_transform(canvas, transform_shift(frames[frame].x, 14));
            times_drawn = 0;
            if (i == 0)
                draw_shapes(canvas, &frames[frame].colour);
            else
                canvas_repeat(canvas, draw_shapes, &frames[frame].colour, sizeof(argb));
            image_reset(&pictures[i], 64, 64);
            renderer_forget(renderer);
            renderer_paint(renderer, &canvas->list, &pictures[i]);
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

RUN_TESTS(CASE(repeated_shapes_are_recorded_once_and_paint_the_same),
          CASE(a_rounded_rectangle_covers_its_true_area_at_any_angle),
          CASE(edges_between_pixels_are_partly_covered),
          CASE(each_pixel_of_a_path_has_its_exact_area),
          CASE(strokes_have_round_caps_and_hollow_rings),
          CASE(clips_and_the_screens_edge_cut_shapes_exactly),
          CASE(a_gradient_is_dithered_to_its_exact_average),
          CASE(a_shadow_keeps_its_area_and_fades_outwards),
          CASE(a_faded_group_does_not_show_through_itself),
          CASE(perspective_puts_an_images_middle_where_the_diagonals_cross),
          CASE(an_image_fading_over_another_shows_both_and_what_lies_between),
          CASE(a_path_damages_only_the_cells_where_it_changed),
          CASE(no_move_of_a_rectangles_top_goes_unseen),
          CASE(reversing_a_contour_repaints_the_hole_that_it_makes),
          CASE(repainting_damage_equals_repainting_everything), CASE(wild_geometry_is_harmless),
          CASE(an_image_with_a_hole_hides_nothing), CASE(skipping_what_is_hidden_changes_no_pixel),
          CASE(turned_text_covers_as_much_as_upright_text),
          CASE(rgb565_is_dithered_to_the_true_colour), CASE(halving_averages_each_four_pixels))
