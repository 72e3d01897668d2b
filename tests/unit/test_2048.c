#include "games/2048/look.h"
#include "games/2048/solver.h"
#include "games/2048/view/animation.h"
#include "games/2048/view/layout.h"
#include "unit/support/test_kiosk.h"

static struct tile_grid grid_of(const char *text)
{
    struct tile_grid grid;
    struct buffer error = {0};
    expect(tiles_parse(text, &grid, &error), "%s", error.data);
    return grid;
}

TEST(the_pair_nearest_the_wall_merges_first_and_only_once)
{
    static const struct {
        const char *before, *after;
        enum direction direction;
        int64_t gain;
    } moves[] = {
        {"2,2,2,2/2,2,4,0/0,4,4,4/2,0,0,2", "4,4,0,0/4,4,0,0/8,4,0,0/4,0,0,0", LEFT, 24},
        {"2,2,2/4,2,2/0,0,0", "0,2,4/0,4,4/0,0,0", RIGHT, 8},
        {"2,0,4/2,8,0/2,8,2", "4,16,4/2,0,2/0,0,0", UP, 20},
        {"2,0,4/2,8,0/2,8,2", "0,0,0/2,0,4/4,16,2", DOWN, 20},
        {"1073741824,1073741824,0/536870912,536870912,0/0,0,0",
         "1073741824,1073741824,0/1073741824,0,0/0,0,0", LEFT, 1 << 30},
    };
    for (int i = 0; i < COUNT(moves); i++) {
        struct tile_grid grid = grid_of(moves[i].before);
        struct tile_grid wanted = grid_of(moves[i].after);
        assert_int_equal(tiles_slide(&grid, moves[i].direction).gain, moves[i].gain);
        assert_memory_equal(&grid, &wanted, sizeof(grid));
    }
}

static int64_t sum_of(const struct tile_grid *grid)
{
    int64_t sum = 0;
    for (int cell = 0; cell < MOST_CELLS; cell++)
        sum += grid->cells[cell] ? (int64_t)1 << grid->cells[cell] : 0;
    return sum;
}

TEST(a_slide_conserves_the_sum_and_its_trips_account_for_every_tile)
{
    struct random random = {1};
    for (int game = 0; game < 60; game++) {
        struct tile_grid grid = {.size = 3 + game % 6};
        tiles_spawn(&grid, 2, 10, &random);
        for (int move = 0; move < 400 && tiles_can_move(&grid); move++) {
            struct tile_grid before = grid;
            struct tile_slide slide =
                tiles_slide(&grid, (enum direction)random_below(&random, DIRECTION_COUNT));
            assert_int_equal(sum_of(&grid), sum_of(&before));
            assert_int_equal(slide.changed, memcmp(&grid, &before, sizeof(grid)) != 0);
            int64_t arrived[MOST_CELLS] = {0};
            for (int i = 0; i < slide.trip_count; i++)
                arrived[slide.trips[i].to] += (int64_t)1 << before.cells[slide.trips[i].from];
            for (int cell = 0; cell < MOST_CELLS; cell++)
                assert_int_equal(arrived[cell],
                                 grid.cells[cell] ? (int64_t)1 << grid.cells[cell] : 0);
            if (slide.changed)
                assert_int_equal(__builtin_popcountll(tiles_spawn(&grid, 1, 10, &random)), 1);
        }
    }
}

TEST(new_tiles_fall_evenly_on_empty_cells_with_the_set_share_of_fours)
{
    struct random random = {2};
    int counts[9] = {0};
    int fours = 0;
    for (int i = 0; i < 16000; i++) {
        struct tile_grid grid = grid_of("0,0,0/0,8,0/0,0,0");
        int cell = __builtin_ctzll(tiles_spawn(&grid, 1, 10, &random));
        counts[cell]++;
        fours += grid.cells[cell] == 2;
    }
    for (int cell = 0; cell < 9; cell++)
        assert_near(counts[cell], cell == 4 ? 0 : 2000, cell == 4 ? 0 : 160);
    assert_near(fours, 1600, 140);
}

static int best_move(const struct tile_grid *grid)
{
    static struct tile_solver solver;
    int move;
    tile_solver_start(&solver, grid, 10, 0);
    while (!tile_solver_run(&solver, &move))
        continue;
    return move;
}

TEST(hints_are_legal_and_good_at_every_size)
{
    struct random random = {3};
    for (int size = SMALLEST_GRID; size <= LARGEST_GRID; size++) {
        struct tile_grid grid = {.size = size};
        tiles_spawn(&grid, 2, 10, &random);
        while (tiles_highest(&grid) < (size == 3 ? 7 : 9)) {
            int move = best_move(&grid);
            assert_int_not_equal(move, NO_MOVE);
            assert_true(tiles_slide(&grid, (enum direction)move).changed);
            tiles_spawn(&grid, 1, 10, &random);
        }
    }
    struct tile_grid lost = grid_of("2,4,2/4,2,4/2,4,2");
    assert_int_equal(best_move(&lost), NO_MOVE);
}

static struct virtual_clock start_playing(const char *board, int width, int height)
{
    struct virtual_clock clock = {start_kiosk("", width, height, NULL)};
    run_commands(&clock, phrase_format("open 2048;load %s;skip 1000", board).text);
    return clock;
}

static void check_digits(const struct tiles_look *look, int power)
{
    struct tile_colours colours = tile_colours(look, power);
    expect(colour_contrast(colours.digits, colours.outline ? colours.outline : colours.face) >=
               4.5f,
           "2^%d on %x", power, colours.face);
}

TEST(every_value_has_its_own_colour_and_readable_digits)
{
    struct virtual_clock clock = start_playing("2,0,0/0,0,0/0,0,0", 480, 320);
    const struct tiles_look *look = tiles_look_of(play_of(clock.kiosk)->context->brand->theme);
    for (int power = 1; power <= HIGHEST_POWER; power++) {
        check_digits(look, power);
        for (int other = 1; other < power; other++)
            assert_int_not_equal(tile_colours(look, power).face, tile_colours(look, other).face);
    }
    kiosk_destroy(clock.kiosk);
}

TEST(digits_are_readable_in_any_colours)
{
    struct random random = {4};
    for (int i = 0; i < 5000; i++) {
        struct tiles_look look = {.board = RGB(random_below(&random, 1 << 24)),
                                  .colours = {1, {RGB(random_below(&random, 1 << 24))}}};
        check_digits(&look, 1);
        struct tile_colours stark = tile_stark_colours(&look, 1 + i % HIGHEST_POWER);
        assert_true(colour_contrast(stark.digits, stark.face) >= 7);
        check_digits(&look, 1 + i % HIGHEST_POWER);
    }
}

struct frame {
    int count;
    struct tile_pose poses[MOST_CELLS];
    bool moving;
};

static struct frame frame_at(const struct tile_animation *animation, msec now)
{
    struct scene scene = {.motion = {now, NEVER}};
    struct frame frame = {0};
    frame.count = tile_animation_poses(animation, &scene, frame.poses);
    frame.moving = scene.motion.next_change != NEVER;
    return frame;
}

static struct tile_animation resting(const char *board)
{
    struct tile_animation animation = {0};
    struct tile_grid grid = grid_of(board);
    tile_animation_reset(&animation, &grid, 0, 0);
    return animation;
}

static void swipe(struct tile_animation *animation, enum direction direction, msec now,
                  struct random *random)
{
    struct shown_move move = {now + SLIDE_TIME, direction, .after = animation->moves[0].after};
    move.slide = tiles_slide(&move.after, direction);
    if (!move.slide.changed) {
        tile_animation_nudge(animation, direction, now);
        return;
    }
    move.spawned = tiles_spawn(&move.after, 1, 10, random);
    tile_animation_add(animation, &move);
}

/* Each tile is still near where it was, as itself or merged. */
static void check_continues(const struct frame *before, const struct frame *after, float step)
{
    for (const struct tile_pose *old = before->poses; old < before->poses + before->count; old++) {
        float nearest = LARGEST_GRID;
        for (int i = 0; i < after->count; i++)
            if (after->poses[i].piece == old->piece || after->poses[i].piece == old->piece + 1)
                nearest = min_float(nearest, point_distance(after->poses[i].place, old->place));
        expect(nearest <= step, "a tile jumps %g cells", (double)nearest);
    }
}

TEST(quick_swipes_never_make_a_tile_jump_and_end_on_the_true_board)
{
    struct random random = {5};
    static struct tile_animation animation;
    for (int game = 0; game < 12; game++) {
        struct tile_grid grid = {.size = 3 + game % 6};
        tile_animation_reset(&animation, &grid, tiles_spawn(&grid, 4, 10, &random), 0);
        msec now = 0;
        for (int move = 0; move < 60; move++) {
            struct frame before = frame_at(&animation, now);
            swipe(&animation, (enum direction)random_below(&random, DIRECTION_COUNT), now, &random);
            for (msec start = now, end = now + 40 + random_below(&random, 120); now < end; now++) {
                struct frame after = frame_at(&animation, now);
                check_continues(&before, &after, now == start ? 0 : 0.03f * (float)grid.size);
                before = after;
            }
        }
        struct frame rest = frame_at(&animation, now + SECOND);
        assert_false(rest.moving);
        struct tile_grid shown = {.size = grid.size};
        for (const struct tile_pose *pose = rest.poses; pose < rest.poses + rest.count; pose++) {
            assert_true(pose->stretch.x == 1 && pose->stretch.y == 1);
            shown.cells[(int)pose->place.y * grid.size + (int)pose->place.x] = (uint8_t)pose->piece;
        }
        assert_memory_equal(&shown, &animation.moves[0].after, sizeof(shown));
    }
}

TEST(a_second_swipe_sets_off_while_the_first_is_under_way)
{
    struct random random = {6};
    struct tile_animation animation = resting("8,0,0/0,0,0/0,0,0");
    swipe(&animation, RIGHT, 0, &random);
    swipe(&animation, DOWN, 30, &random);
    struct point place = frame_at(&animation, 50).poses[0].place;
    assert_true(place.x > 0.5f && place.x < 1.5f && place.y > 0.1f);
}

TEST(tiles_squash_as_they_land_swell_as_they_merge_and_lean_when_blocked)
{
    struct random random = {7};
    struct tile_animation animation = resting("0,0,8/4,4,0/512,512,0");
    swipe(&animation, LEFT, 0, &random);
    struct frame frame = frame_at(&animation, SLIDE_TIME + 50);
    struct point first_column[3] = {0};
    for (int i = 0; i < frame.count; i++)
        if (frame.poses[i].place.x < 0.5f)
            first_column[(int)frame.poses[i].place.y] = frame.poses[i].stretch;
    assert_true(first_column[0].x < 0.95f && first_column[0].y > 1);
    assert_true(first_column[1].x > 1.05f && first_column[2].x > first_column[1].x);

    tile_animation_nudge(&animation, UP, SECOND);
    assert_true(frame_at(&animation, SECOND + 80).poses[0].place.y < -0.05f);
}

static bool overlap(struct rect a, struct rect b)
{
    return min_float(rect_right(a), rect_right(b)) > max_float(a.x, b.x) &&
           min_float(rect_bottom(a), rect_bottom(b)) > max_float(a.y, b.y);
}

TEST(the_board_the_arrows_and_the_companion_keep_apart)
{
    for (int i = 0; i < 40 * 40; i++) {
        int width = 320 + i % 40 * 53;
        int height = 320 + i / 40 * 53;
        struct ui_scale scale = ui_scale_for(width, height, 0, 0);
        struct rect area = rect_at(20, 60, (float)width - 40, floorf((float)height * 0.66f));
        struct tile_layout layout = tiles_arrange(area, 3 + i % 6, &scale);
        struct rect parts[2 + DIRECTION_COUNT] = {layout.board, layout.companion};
        memcpy(parts + 2, layout.arrows, sizeof(layout.arrows));
        for (int part = 0; part < COUNT(parts); part++)
            for (int other = 0; other < part; other++)
                expect(!overlap(parts[part], parts[other]), "%dx%d: part %d overlaps part %d",
                       width, height, part, other);
    }
}

TEST(large_merges_burst_and_good_ones_are_cheered)
{
    static const struct {
        const char *board;
        bool bursts, cheered;
    } merges[] = {{"2,2,0/0,0,0/0,0,0", false, false},
                  {"8,8,0/0,0,0/0,0,0", false, true},
                  {"32,32,0/64,0,0/0,0,0", true, false},
                  {"64,64,0/256,0,0/0,0,0", true, true}};
    for (int i = 0; i < COUNT(merges); i++) {
        struct virtual_clock clock = start_playing(merges[i].board, 480, 320);
        const struct play *play = play_of(clock.kiosk);
        const struct outbox *outbox = play->context->outbox;
        play->shown->game->act(play->shown->state, (struct action){ACTION_SLIDE, LEFT});
        bool bursts = false;
        bool cheered = false;
        for (const struct out_event *event = outbox->items; event < outbox->items + outbox->count;
             event++) {
            bursts |= event->kind == OUT_SOUND && event->cue.sound == SOUND_BURST;
            cheered |= event->kind == OUT_GOOD_MOVE;
        }
        assert_int_equal(bursts, merges[i].bursts);
        assert_int_equal(cheered, merges[i].cheered);
        kiosk_destroy(clock.kiosk);
    }
}

RUN_TESTS(CASE(the_pair_nearest_the_wall_merges_first_and_only_once),
          CASE(a_slide_conserves_the_sum_and_its_trips_account_for_every_tile),
          CASE(new_tiles_fall_evenly_on_empty_cells_with_the_set_share_of_fours),
          CASE(hints_are_legal_and_good_at_every_size),
          CASE(every_value_has_its_own_colour_and_readable_digits),
          CASE(digits_are_readable_in_any_colours),
          CASE(quick_swipes_never_make_a_tile_jump_and_end_on_the_true_board),
          CASE(a_second_swipe_sets_off_while_the_first_is_under_way),
          CASE(tiles_squash_as_they_land_swell_as_they_merge_and_lean_when_blocked),
          CASE(the_board_the_arrows_and_the_companion_keep_apart),
          CASE(large_merges_burst_and_good_ones_are_cheered))
