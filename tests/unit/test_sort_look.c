#include "games/companion_room.h"
#include "games/sort/look.h"
#include "games/sort/view/flight.h"
#include "games/sort/view/motion.h"
#include "unit/support/test_kiosk.h"

static const int sizes[][2] = {{1280, 720}, {1920, 1080}, {1024, 600}, {3840, 2160},
                               {1920, 480}, {720, 720},   {800, 480},  {480, 320}};
enum { USUAL_SIZES = 4 };

static struct colour_list builtin_liquids(void)
{
    struct kiosk *kiosk = start_kiosk("", 480, 320, NULL);
    const struct bottles_look *look =
        theme_values(play_of(kiosk)->context->brand->theme, &bottles_look_section);
    struct colour_list liquids = look->liquids;
    kiosk_destroy(kiosk);
    assert_int_equal(liquids.count, MOST_COLOURS);
    return liquids;
}

TEST(a_theme_with_too_few_liquids_has_a_fault_and_the_usual_ones)
{
    const char *folder = fresh_folder();
    put_file(folder, "theme.ini", "[bottles]\nliquids = red, blue\n");
    struct theme_request request = {.games = {{"sort", &bottles_look_section}}, .game_count = 1};
    snprintf(request.name, sizeof(request.name), "%s/theme.ini", folder);
    struct theme *theme = theme_load(&request, NULL, NULL);
    const struct bottles_look *look = theme_values(theme, &bottles_look_section);
    struct colour_list usual = builtin_liquids();
    assert_memory_equal(&look->liquids, &usual, sizeof(usual));
    assert_int_equal(theme->values->faults.count, 1);
    theme_destroy(theme);
}

static void multiply(const float matrix[3][3], float vector[3])
{
    const float in[3] = {vector[0], vector[1], vector[2]};
    for (int i = 0; i < 3; i++)
        vector[i] = clamp_unit(matrix[i][0] * in[0] + matrix[i][1] * in[1] + matrix[i][2] * in[2]);
}

/* Ordinary sight, then Machado, Oliveira and Fernandes's protanopia, deuteranopia and tritanopia.
 */
static const float sights[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152f, 1.053f, -0.205f}, {0.115f, 0.786f, 0.099f}, {-0.004f, -0.048f, 1.052f}},
    {{0.367f, 0.861f, -0.228f}, {0.280f, 0.673f, 0.047f}, {-0.012f, 0.043f, 0.969f}},
    {{1.256f, -0.077f, -0.179f}, {-0.078f, 0.931f, 0.148f}, {0.005f, 0.691f, 0.304f}},
};

struct lab {
    float l, a, b;
};

static struct lab seen(argb colour, int sight)
{
    static const float to_xyz[3][3] = {
        {0.434f, 0.376f, 0.190f}, {0.213f, 0.715f, 0.072f}, {0.018f, 0.109f, 0.873f}};
    float light[3];
    for (int i = 0; i < 3; i++) {
        float level = (float)(colour >> (16 - 8 * i) & 255) / 255;
        light[i] = level <= 0.04045f ? level / 12.92f : powf((level + 0.055f) / 1.055f, 2.4f);
    }
    multiply(sights[sight], light);
    multiply(to_xyz, light);
    for (int i = 0; i < 3; i++)
        light[i] = light[i] > 0.008856f ? cbrtf(light[i]) : 7.787f * light[i] + 16.0f / 116;
    return (struct lab){116 * light[1] - 16, 500 * (light[0] - light[1]),
                        200 * (light[1] - light[2])};
}

/* The closest two of Okabe and Ito's colours are 16 apart by this measure. */
TEST(all_liquids_differ_for_the_colour_blind)
{
    struct colour_list liquids = builtin_liquids();
    for (int sight = 0; sight < COUNT(sights); sight++) {
        for (int i = 0; i < liquids.count; i++) {
            for (int other = 0; other < i; other++) {
                struct lab a = seen(liquids.items[i], sight);
                struct lab b = seen(liquids.items[other], sight);
                float apart = hypotf(a.l - b.l, hypotf(a.a - b.a, a.b - b.b));
                expect(apart >= 18, "%d and %d are %g apart in sight %d", other, i, (double)apart,
                       sight);
            }
        }
    }
}

TEST(the_first_six_liquids_are_red_orange_yellow_green_blue_and_purple)
{
    /* Where each ends on the wheel of hues, in degrees. */
    static const float ends[] = {15, 45, 75, 170, 255, 320};
    struct colour_list liquids = builtin_liquids();
    unsigned found = 0;
    for (int i = 0; i < COUNT(ends); i++) {
        float red = (float)(liquids.items[i] >> 16 & 255);
        float green = (float)(liquids.items[i] >> 8 & 255);
        float blue = (float)(liquids.items[i] & 255);
        float angle = atan2f(sqrtf(3) * (green - blue), 2 * red - green - blue);
        int name = 0;
        while (name < COUNT(ends) && fmodf(angle * 180 / PI + 360, 360) > ends[name])
            name++;
        found |= 1u << name % COUNT(ends);
    }
    assert_int_equal(found, 0x3f);
}

static struct virtual_clock open_sort(const char *ini, int width, int height, const char *commands)
{
    struct virtual_clock clock = {start_kiosk(ini, width, height, NULL)};
    run_commands(&clock, "open sort");
    run_commands(&clock, commands);
    return clock;
}

TEST(usual_screens_have_a_companion_and_small_ones_do_without)
{
    for (int i = 0; i < 2 * USUAL_SIZES * LEVEL_CUSTOM; i++) {
        const int *size = sizes[i / 2 % USUAL_SIZES];
        const char *level = level_names[i / 2 / USUAL_SIZES];
        struct kiosk *kiosk = open_sort(phrase_format("[sort]\nlevel = %s", level).text,
                                        size[i % 2], size[!(i % 2)], "skip 1")
                                  .kiosk;
        expect(companion_side(play_of(kiosk)->companion.room,
                              &window_of(kiosk)->setup.viewport.scale) > 0,
               "none at %s on %dx%d", level, size[i % 2], size[!(i % 2)]);
        kiosk_destroy(kiosk);
    }
    struct kiosk *kiosk = open_sort("[sort]\nlevel = expert", 480, 320, "skip 1").kiosk;
    assert_near(
        companion_side(play_of(kiosk)->companion.room, &window_of(kiosk)->setup.viewport.scale), 0,
        0);
    kiosk_destroy(kiosk);
}

static struct bottle_pose pose_at(const struct sort_motion *motion,
                                  const struct sort_layout *layout, const struct sort_board *board,
                                  int index, msec now)
{
    return sort_motion_pose(
        motion, layout, board, index,
        &(struct scene){.gestures = &(struct gestures){0}, .motion = {now, NEVER}});
}

static void follow_pour(const struct sort_layout *layout, struct sort_board board, struct pour pour,
                        int units)
{
    struct sort_motion motion;
    sort_motion_reset(&motion, LONG_AGO);
    board.bottles[pour.from] = bottle_with(0, 0, units);
    sort_motion_pour(&motion, &board, pour, units, 0, POUR_TIME);
    sort_transfer(&board, pour.from, pour.to, units);
    struct rect area = rect_inset(layout->area, -0.5f);
    struct point before = layout->mouths[pour.from];
    for (msec now = 0; now <= POUR_TIME; now += 16) {
        struct bottle_pose pose = pose_at(&motion, layout, &board, pour.from, now);
        struct rect extent = glass_extent(&layout->glasses[pour.from], pose_transform(&pose));
        expect(rect_contains(area, point_at(extent.x, extent.y)) &&
                   rect_contains(area, point_at(rect_right(extent), rect_bottom(extent))),
               "%d to %d leaves the board at %d ms", pour.from, pour.to, (int)now);
        expect(point_distance(before, pose.mouth) < hypotf(area.w, area.h) / 6,
               "%d to %d jumps at %d ms", pour.from, pour.to, (int)now);
        before = pose.mouth;
        if (pose.spill > 0) {
            struct point lip =
                transform_point(pose_transform(&pose), layout->glass.inside[pose.angle > 0]);
            expect(point_distance(lip, flight_spout(layout, pour)) < 1,
                   "%d to %d leaves its stream at %d ms", pour.from, pour.to, (int)now);
        }
    }
    assert_near(point_distance(before, layout->mouths[pour.from]), 0, 0);
}

TEST(a_pouring_bottle_stays_on_the_screen_and_on_its_stream)
{
    static const int boards[][2] = {{3, 2}, {4, 4}, {7, 4}, {14, 4}, {5, 8}, {15, 8}};
    for (int i = 0; i < 2 * COUNT(sizes) * COUNT(boards); i++) {
        const int *size = sizes[i / 2 % COUNT(sizes)];
        const int *shape = boards[i / 2 / COUNT(sizes)];
        struct ui_scale scale = ui_scale_for(size[i % 2], size[!(i % 2)], 0, 0);
        struct rect area = layout_arrange(&scale, (struct layout_needs){2}).board.area;
        struct sort_layout layout = sort_arrange(area, shape[0], shape[1], &scale);
        struct sort_board board = {.count = shape[0], .capacity = shape[1]};
        for (int to = 0; to < board.count; to++)
            for (int step = 1; step < board.count; step += max_int(board.count - 2, 1))
                follow_pour(&layout, board,
                            (struct pour){(uint8_t)((to + step) % board.count), (uint8_t)to},
                            step == 1 ? board.capacity : 1);
        if (board.capacity != 4)
            continue;
        board.kinds[1].short_by = 3;
        sort_shorten(&layout, &board);
        follow_pour(&layout, board, (struct pour){0, 1}, 1);
        follow_pour(&layout, board, (struct pour){1, 2}, 1);
    }
}

TEST(a_cork_and_its_waves_play_on_when_the_next_pour_begins)
{
    struct ui_scale scale = ui_scale_for(1280, 720, 0, 0);
    struct sort_layout layout = sort_arrange(scale.screen, 4, 2, &scale);
    for (msec now = 1000; now < 1300; now += 250) {
        struct sort_board board = {RULES_FREE, 4, 2, {0x1, 0x12, 0x2, 0}};
        struct sort_motion motion;
        sort_motion_reset(&motion, LONG_AGO);
        sort_motion_pour(&motion, &board, (struct pour){1, 0}, 1, 0, POUR_TIME);
        sort_transfer(&board, 1, 0, 1);
        struct bottle_pose before = pose_at(&motion, &layout, &board, 0, now);
        assert_true(before.cork > 0 && before.cork < 1 && before.slosh != 0);
        sort_motion_pour(&motion, &board, (struct pour){1, 2}, 1, now, POUR_TIME);
        struct bottle_pose after = pose_at(&motion, &layout, &board, 0, now);
        assert_near(after.cork, before.cork, 0);
        assert_near(after.slosh, before.slosh, 0);
    }
}

TEST(the_companion_cheers_a_newly_finished_bottle_only)
{
    static const struct {
        const char *taps;
        bool cheers;
    } moves[] = {{"tap bottle.1;tap bottle.0", true},
                 {"tap bottle.1;tap bottle.4", false},
                 {"tap bottle.3;tap bottle.4", false},
                 {"tap bottle.3;tap bottle.2;skip 5000;tap undo", false}};
    for (int i = 0; i < COUNT(moves); i++) {
        struct virtual_clock clock = open_sort("", 800, 480, "load a,ba,b,cc,");
        run_commands(&clock, moves[i].taps);
        assert_int_equal(play_of(clock.kiosk)->companion.mood == MOOD_CHEERING, moves[i].cheers);
        kiosk_destroy(clock.kiosk);
    }
}

static unsigned choosable_bottles(const struct kiosk *kiosk)
{
    struct targets targets = targets_of(kiosk);
    unsigned choosable = 0;
    for (int i = 0; i < targets.count; i++)
        if (targets.items[i].key.kind == CONTROL_PIECE && !targets.items[i].dimmed)
            choosable |= 1u << targets.items[i].key.index;
    return choosable;
}

TEST(only_bottles_that_can_be_chosen_are_not_dimmed)
{
    struct virtual_clock clock = open_sort(
        "", 800, 480, "load ccc,aeed,bbda:curtain=c,bc:sun,dda:ice,ee:flower=e,ab:short=2");
    assert_int_equal(choosable_bottles(clock.kiosk), 1 << 1 | 1 << 3 | 1 << 6);
    run_commands(&clock, "tap bottle.1");
    assert_int_equal(choosable_bottles(clock.kiosk), 1 << 0 | 1 << 1 | 1 << 3 | 1 << 4);
    kiosk_destroy(clock.kiosk);
}

TEST(bottles_at_rest_follow_their_contents_and_the_palette)
{
    const char *red = "[sort]\npalette = red";
    struct virtual_clock played = open_sort("", 800, 480, "load ab,ba,;skip 2000");
    kiosk_draw(played.kiosk);
    run_commands(&played, "load ba,ab,;skip 2000");
    kiosk_draw(played.kiosk);
    run_commands(&played, "tap bottle.0;tap bottle.2;skip 3000");
    kiosk_draw(played.kiosk);
    kiosk_reload(played.kiosk, settings_from(red));
    run_commands(&played, "skip 3000");
    kiosk_draw(played.kiosk);

    struct virtual_clock fresh =
        open_sort(red, 800, 480, "load ba,ab,;tap bottle.0;tap bottle.2;skip 10000");
    kiosk_draw(fresh.kiosk);
    assert_true(same_pixels(kiosk_picture(played.kiosk), kiosk_picture(fresh.kiosk)));
    kiosk_destroy(played.kiosk);
    kiosk_destroy(fresh.kiosk);
}

TEST(bottles_at_rest_are_whole_again_after_another_game)
{
    struct virtual_clock kiosks[2];
    for (int i = 0; i < 2; i++) {
        kiosks[i] = open_sort("", 800, 480, "load ab,ba,;skip 2000");
        if (i == 0)
            kiosk_draw(kiosks[i].kiosk);
        run_commands(&kiosks[i], "open 2048;skip 1000");
        kiosk_draw(kiosks[i].kiosk);
        run_commands(&kiosks[i], "open sort;skip 3000");
        kiosk_draw(kiosks[i].kiosk);
    }
    assert_true(same_pixels(kiosk_picture(kiosks[0].kiosk), kiosk_picture(kiosks[1].kiosk)));
    for (int i = 0; i < 2; i++)
        kiosk_destroy(kiosks[i].kiosk);
}

RUN_TESTS(CASE(a_theme_with_too_few_liquids_has_a_fault_and_the_usual_ones),
          CASE(all_liquids_differ_for_the_colour_blind),
          CASE(the_first_six_liquids_are_red_orange_yellow_green_blue_and_purple),
          CASE(usual_screens_have_a_companion_and_small_ones_do_without),
          CASE(a_pouring_bottle_stays_on_the_screen_and_on_its_stream),
          CASE(a_cork_and_its_waves_play_on_when_the_next_pour_begins),
          CASE(the_companion_cheers_a_newly_finished_bottle_only),
          CASE(only_bottles_that_can_be_chosen_are_not_dimmed),
          CASE(bottles_at_rest_follow_their_contents_and_the_palette),
          CASE(bottles_at_rest_are_whole_again_after_another_game))
