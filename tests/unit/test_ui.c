#include "base/json.h"
#include "base/log.h"
#include "ui/sprites.h"
#include "ui/tween.h"
#include "ui/widgets.h"
#include "unit/support/test.h"

TEST(curves_match_their_css_definitions)
{
    assert_near(ease_in(0.5f), 0.3153, 0.001);
    assert_near(cubic_bezier(0.25f, 0.1f, 0.25f, 1, 0.5f), 0.8024, 0.001);
    assert_near(cubic_bezier(0, 0.2f, 0, 1.5f, 0.125f), 0.7625, 0.001);
    assert_true(cubic_bezier(0, 0.2f, 0, 1.5f, 0.55f) > 1.1f);
    easing *const curves[] = {ease_linear, ease_in, ease_out, ease_in_out, ease_out_back};
    for (int i = 0; i < COUNT(curves); i++)
        assert_true(curves[i](0) == 0 && curves[i](1) == 1);
}

TEST(a_tween_turns_round_without_a_jump_and_asks_for_frames_only_while_it_moves)
{
    /* Past the wrap of a 32-bit count of milliseconds. */
    const msec start = ((msec)1 << 32) - 50;
    struct tween tween = {0};
    tween_to(&tween, 10, start, 200, ease_linear);
    tween_to(&tween, 0, start + 100, 100, ease_linear);
    assert_near(tween_at(&tween, start + 100), 5, 1e-4);

    const msec times[][2] = {
        {start, start + 100}, {start + 150, start + 150}, {start + 200, NEVER}};
    for (int i = 0; i < COUNT(times); i++) {
        struct motion motion = {times[i][0], NEVER};
        tween_read(&tween, &motion);
        assert_int_equal(motion.next_change, times[i][1]);
    }
}

TEST(text_on_any_accent_is_readable)
{
    struct scene scene = {.colours = &(struct theme_colours){.ink = RGB(0x606060), .text = WHITE}};
    for (uint32_t hex = 0; hex <= 0xffffff; hex += 997) {
        argb colour = RGB(hex);
        assert_true(colour_contrast(colour, ink_on(&scene, colour)) >= 4.5f);
        assert_true(colour_contrast(colour_set_off(RGB(0x808080), colour), colour) >= 4.5f);
        assert_true(colour_contrast(colour_as_light(colour), BLACK) >= 7);
    }
}

static int sprites_painted;

static void paint_flat(struct scene *scene, struct rect area, const void *colour)
{
    sprites_painted++;
    draw_rounded(scene->canvas, area, 0, *(const argb *)colour);
}

static const struct image *flat_sprite(struct scene *scene, argb colour)
{
    return scene_sprite(scene, paint_flat, colour, point_at(100, 100), &colour);
}

TEST(a_sprite_is_painted_once_and_goes_only_when_it_is_unused_and_memory_is_short)
{
    struct ui_scale scale = ui_scale_for(200, 200, 0, 0);
    struct scene scene = {.scale = &scale, .sprites = sprite_cache_create(NULL)};
    struct canvas canvas = {0};
    for (int frame = 0; frame < 5; frame++) {
        sprite_cache_begin_frame(scene.sprites);
        const struct image *images[30];
        canvas_begin(&canvas, 200, 200);
        for (int i = 0; i < COUNT(images); i++) {
            images[i] = flat_sprite(&scene, RGB(i));
            draw_image(&canvas, images[i], rect_at(0, 0, 100, 100), 1);
        }
        paint_queue_serve(sprite_cache_queue(scene.sprites), &canvas.list, 200, 200);
        for (int i = 0; i < COUNT(images); i++)
            assert_int_equal(image_row(images[i], 50)[50], RGB(i));
    }
    assert_int_equal(sprites_painted, 30);

    for (int frame = 0; frame < 3; frame++) {
        sprite_cache_begin_frame(scene.sprites);
        flat_sprite(&scene, RGB(100 + frame));
    }
    flat_sprite(&scene, RGB(0));
    assert_int_equal(sprites_painted, 34);
    sprite_cache_destroy(scene.sprites);
    canvas_free(&canvas);
}

TEST(peoples_text_stays_text_in_json_and_logs)
{
    struct buffer json = {0};
    json_string(&json, NULL, "a\"\\\n\x1b中\xff");
    assert_string_equal(json.data, "\"a\\\"\\\\\\u000a\\u001b中\\ufffd\"");
    buffer_free(&json);
    capture_log();
    log_warning("%s", "one\n<0>two\x1b[2J");
    assert_int_equal(log_lines("one\\x0a<0>two\\x1b[2J"), 1);
}

RUN_TESTS(CASE(curves_match_their_css_definitions),
          CASE(a_tween_turns_round_without_a_jump_and_asks_for_frames_only_while_it_moves),
          CASE(a_sprite_is_painted_once_and_goes_only_when_it_is_unused_and_memory_is_short),
          CASE(text_on_any_accent_is_readable), CASE(peoples_text_stays_text_in_json_and_logs))
