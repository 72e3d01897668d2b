/* What the renderer leaves out, because it is unchanged or hidden, changes no pixel. */
#include "base/random.h"
#include "gfx/slices.h"
#include "text/text.h"
#include "unit/support/easel.h"
#include "unit/support/test.h"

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

/* As a wipe draws the rows that it has not reached. */
TEST(rows_that_are_drawn_onto_themselves_are_not_damaged)
{
    struct renderer *renderer = renderer_create(kernels_available(0));
    image_reset(&picture, WIDTH, HEIGHT);
    struct image old = picture;
    old.opaque = true;
    const int kept_rows[] = {0, 2 * CELL_HEIGHT + 5, 0};
    const int damaged_rows[] = {HEIGHT, HEIGHT - 2 * CELL_HEIGHT, 3 * CELL_HEIGHT};
    for (int frame = 0; frame < COUNT(kept_rows); frame++) {
        draw_rounded(begin(), rect_at(0, 0, WIDTH, HEIGHT), 0, frame ? WHITE : BLACK);
        canvas_push_clip(&canvas, rect_at(0, 0, WIDTH, (float)kept_rows[frame]));
        draw_image(&canvas, &old, rect_at(0, 0, WIDTH, HEIGHT), 1);
        assert_int_equal(damage_pixels(renderer_paint(renderer, &canvas.list, &picture)),
                         damaged_rows[frame] * WIDTH);
        assert_int_equal(pixel_at(9, 2 * CELL_HEIGHT - 1), frame == 2 ? WHITE : BLACK);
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

RUN_TESTS(CASE(a_path_damages_only_the_cells_where_it_changed),
          CASE(no_move_of_a_rectangles_top_goes_unseen),
          CASE(reversing_a_contour_repaints_the_hole_that_it_makes),
          CASE(rows_that_are_drawn_onto_themselves_are_not_damaged),
          CASE(repainting_damage_equals_repainting_everything), CASE(wild_geometry_is_harmless),
          CASE(skipping_what_is_hidden_changes_no_pixel), CASE(an_image_with_a_hole_hides_nothing))
