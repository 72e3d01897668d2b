/* 2048's table for the shell. */
#include "base/alloc.h"
#include "games/2048/ladder.h"
#include "games/2048/look.h"
#include "games/2048/moves.h"
#include "games/2048/report.h"
#include "games/2048/speech.h"

#include <stdlib.h>

static void *create(const struct game_host *host)
{
    struct tiles *tiles = NEW(struct tiles);
    tiles->host = host;
    return tiles;
}

static struct deal_choice configure(void *game, const struct settings *settings)
{
    struct tiles *tiles = game;
    tiles->settings = *(const struct tile_settings *)settings_values(settings, &tile_section);
    return (struct deal_choice){.level = tiles_configured_level(&tiles->settings)};
}

static int rung_of(const void *game, enum level level)
{
    const struct tiles *tiles = game;
    bool has_own_size = tiles->now.grid.size > 0 && !tiles->plan.twists && !tiles->choice.is_daily;
    int size = has_own_size ? tiles->now.grid.size : tiles->settings.size;
    return tiles_target_at(&tiles->settings, level, size) -
           tiles_target_on(&tiles->settings, 0, size);
}

static bool can_climb(const void *game, int rung, struct rect area, const struct ui_scale *scale)
{
    (void)area;
    (void)scale;
    const struct tile_settings *settings = &((const struct tiles *)game)->settings;
    return settings->target == 0 && tiles_target_on(settings, rung, settings->size) <=
                                        tiles_highest_reachable(settings, settings->size);
}

static void deal(void *game, struct deal deal)
{
    struct tiles *tiles = game;
    tiles_begin(tiles, tiles_deal(&tiles->settings, deal, tiles->host->age), deal.choice);
}

static bool load(void *game, const char *text, struct deal deal, struct buffer *error)
{
    struct tiles *tiles = game;
    struct tile_deal loaded = {.start.random = random_stream(deal.seed, "2048")};
    if (!tiles_parse(text, &loaded.start.grid, error))
        return false;
    loaded.plan = tiles_plain_plan(&tiles->settings, loaded.start.grid.size, deal);
    tiles_begin(tiles, loaded, deal.choice);
    return true;
}

static int coach(void *game, struct action steps[MOST_COACHED])
{
    return tiles_advise(game, steps);
}

static struct rect layout(void *game, struct board_room room, const struct ui_scale *scale)
{
    struct tiles *tiles = game;
    tiles->view.layout = (tiles->plan.twists ? tiles_arrange_with_plaque : tiles_arrange)(
        room.area, tiles->now.grid.size, scale);
    return tiles->view.layout.companion;
}

/* Scanning passes over an arrow that is dimmed. The view draws them all alike. */
static void list_controls(const void *game, struct controls *controls)
{
    const struct tiles *tiles = game;
    for (enum direction way = LEFT; way < DIRECTION_COUNT; way++)
        controls_add(controls, tile_view_arrow(&tiles->view, way))->dimmed =
            !tiles_can_go_on(tiles) || !tiles_can_slide(&tiles->now.grid, way);
}

static struct rect swipe_area(const void *game)
{
    const struct tiles *tiles = game;
    return tiles->view.layout.board;
}

static int piece_at(const void *game, struct point at)
{
    const struct tile_layout *layout = &((const struct tiles *)game)->view.layout;
    for (int cell = 0; cell < layout->size * layout->size; cell++)
        if (rect_contains(rect_inset(tiles_cell(layout, cell), -layout->gap / 2), at))
            return cell;
    return -1;
}

static void draw(void *game, struct scene *scene)
{
    const struct tiles *tiles = game;
    tile_view_draw(&tiles->view, scene);
}

static void draw_level(const void *game, enum level level, struct scene *scene, struct rect room)
{
    const struct tile_settings *settings = &((const struct tiles *)game)->settings;
    float side = floorf(min_float(room.w, room.h));
    draw_tile(
        scene, rect_snapped(rect_around(rect_centre(room), side, side)),
        (struct tile){tiles_target_at(settings, level, settings->size), level == LEVEL_TINY, false},
        1);
}

static void draw_milestone(const void *game, int milestone, float lit, struct scene *scene,
                           struct rect square)
{
    const struct tiles *tiles = game;
    draw_tile_stop(scene, square,
                   (struct tile){milestone, tiles->view.has_creatures, tiles->view.hides_numbers},
                   lit);
}

static const struct twist *twist_at(int index)
{
    return index < TILE_TWISTS ? &tile_twists[index].twist : NULL;
}

static struct stage stage_at(const void *game, int rung)
{
    const struct tiles *tiles = game;
    struct tile_stage stage = tiles_stage(rung);
    return (struct stage){tiles_allow_twists(&tiles->settings) ? stage.twists : 0, stage.level};
}

const struct game tiles_game = {
    .name = "2048",
    .settings = &tile_section,
    .level_keys = WORDS("level", "size", "target"),
    .ages = {[AGE_LITTLE] = {LEVEL_TINY, true, 0},
             [AGE_CHILD] = {LEVEL_EASY, false, 0},
             [AGE_GROWN] = {LEVEL_HARD, false, 1}},
    .look = &tiles_look_section,
    .record_headline = "2048.record",
    .rules = tiles_rules_at,
    .create = create,
    .destroy = free,
    .configure = configure,
    .rung_of = rung_of,
    .can_climb = can_climb,
    .climb = tiles_climb,
    .twist_at = twist_at,
    .stage_at = stage_at,
    .daily_twists = tiles_daily_twists,
    .deal = deal,
    .load = load,
    .act = tiles_act,
    .advance = tiles_advance,
    .demo_move = tiles_advise,
    .coach = coach,
    .report = tiles_report,
    .describe = tiles_describe,
    .tell_board = tiles_tell_board,
    .tell_piece = tiles_tell_piece,
    .piece_at = piece_at,
    .layout = layout,
    .list_controls = list_controls,
    .swipe_area = swipe_area,
    .draw = draw,
    .draw_icon = draw_tile_icon,
    .draw_level = draw_level,
    .draw_milestone = draw_milestone,
};
