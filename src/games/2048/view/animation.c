#include "games/2048/view/animation.h"

#include <string.h>

enum { SQUASH_TIME = 150, POP_TIME = 220, NUDGE_TIME = 260, ROCK_TIME = 340 };

void tile_animation_reset(struct tile_animation *animation, const struct tile_grid *grid,
                          uint64_t spawned, msec now)
{
    animation->moves[0] = (struct shown_move){now, .spawned = spawned, .after = *grid};
    animation->count = 1;
    for (int way = 0; way < DIRECTION_COUNT; way++)
        animation->nudged_at[way] = LONG_AGO;
}

void tile_animation_add(struct tile_animation *animation, const struct shown_move *move)
{
    memmove(animation->moves + 1, animation->moves, sizeof(*move) * (REMEMBERED_MOVES - 1));
    animation->moves[0] = *move;
    animation->count = min_int(animation->count + 1, REMEMBERED_MOVES);
}

void tile_animation_nudge(struct tile_animation *animation, enum direction direction, msec now)
{
    if (now >= animation->nudged_at[direction] + NUDGE_TIME)
        animation->nudged_at[direction] = now;
}

int best_merge(const struct shown_move *move)
{
    int best = -1;
    for (uint64_t merged = move->slide.merged; merged; merged &= merged - 1) {
        int cell = __builtin_ctzll(merged);
        if (best < 0 || move->after.cells[cell] > move->after.cells[best])
            best = cell;
    }
    return best;
}

float merge_strength(int power)
{
    return progress_within((float)power, 2, 11);
}

static void shift(struct tile_pose *pose, struct point way, float distance)
{
    pose->place = point_at(pose->place.x + way.x * distance, pose->place.y + way.y * distance);
}

static void grow(struct tile_pose *pose, float factor)
{
    pose->stretch = point_at(pose->stretch.x * factor, pose->stretch.y * factor);
}

/* Its front edge stays against whatever stopped it. */
static void squash(struct tile_pose *pose, enum direction direction, float amount)
{
    struct point way = direction_vector(direction);
    pose->stretch.x *= 1 + amount * (way.x == 0 ? 0.45f : -1);
    pose->stretch.y *= 1 + amount * (way.y == 0 ? 0.45f : -1);
    shift(pose, way, amount / 2);
}

/* A piece without a number rocks when it stops. */
static float rocking(const struct shown_move *move, struct scene *scene)
{
    float t = scene_effect(scene, move->lands_at, ROCK_TIME);
    float lean = move->direction == LEFT || move->direction == UP ? -0.3f : 0.3f;
    return lean * sinf(3 * PI * t) * (1 - t);
}

/* Follows the tile in `cell` back through the moves that have landed, from `landed` on. */
static void add_landings(struct tile_pose *pose, const struct tile_animation *animation, int landed,
                         int cell, struct scene *scene)
{
    for (int i = landed; i < animation->count; i++) {
        const struct shown_move *move = &animation->moves[i];
        if (move->spawned >> cell & 1) {
            grow(pose, ease_out_back(scene_effect(scene, move->lands_at, GROW_TIME)));
            return;
        }
        const struct tile_trip *trip = move->slide.trips;
        const struct tile_trip *end = trip + move->slide.trip_count;
        while (trip < end && trip->to != cell)
            trip++;
        if (trip == end)
            return;
        if (move->slide.merged >> cell & 1) {
            float t = scene_effect(scene, move->lands_at, POP_TIME);
            grow(pose, 1 + bump(t * (2 - t)) *
                               lerp(0.14f, 0.3f, merge_strength(move->after.cells[cell])));
            pose->bursting |= scene_effect(scene, move->lands_at, BURST_TIME) < 1;
        } else if (trip->piece != move->after.cells[cell]) {
            /* It has come out of its ice. */
            float t = scene_effect(scene, move->lands_at, POP_TIME);
            grow(pose, lerp(HELD_TILE, 1, ease_out(t)) + 0.2f * bump(t));
        } else if (trip->from != cell) {
            float t = scene_effect(scene, move->lands_at, SQUASH_TIME);
            squash(pose, move->direction, bump(t * (2 - t)) * 0.14f);
        }
        if (piece_power(pose->piece) == 0 && trip->from != cell)
            pose->tilt += rocking(move, scene);
        cell = trip->from;
    }
}

/* Follows it on through the moves that are still under way. */
static void add_slides(struct tile_pose *pose, const struct tile_animation *animation, int landed,
                       int cell, struct scene *scene)
{
    for (int i = landed - 1; i >= 0; i--) {
        const struct shown_move *move = &animation->moves[i];
        const struct tile_trip *trip = move->slide.trips;
        while (trip->from != cell)
            trip++;
        float t = scene_effect(scene, move->lands_at - SLIDE_TIME, SLIDE_TIME);
        float distance = point_distance(tiles_place(cell, move->after.size),
                                        tiles_place(trip->to, move->after.size));
        /* It sets off at once, and gathers speed until it hits. */
        shift(pose, direction_vector(move->direction), distance * t * (0.6f + 0.4f * t));
        cell = trip->to;
    }
}

static void add_nudges(struct tile_pose *pose, const struct tile_animation *animation,
                       struct scene *scene)
{
    for (enum direction way = LEFT; way < DIRECTION_COUNT; way++) {
        float t = scene_effect(scene, animation->nudged_at[way], NUDGE_TIME);
        shift(pose, direction_vector(way),
              0.09f * bump(progress_within(t, 0, 0.6f)) -
                  0.025f * bump(progress_within(t, 0.6f, 1)));
    }
}

int tile_animation_poses(const struct tile_animation *animation, struct scene *scene,
                         struct tile_pose poses[MOST_CELLS])
{
    int landed = 0;
    while (landed < animation->count - 1 &&
           scene_effect(scene, animation->moves[landed].lands_at - SLIDE_TIME, SLIDE_TIME) < 1)
        landed++;
    const struct tile_grid *grid = &animation->moves[landed].after;
    int count = 0;
    for (int cell = 0; cell < grid->size * grid->size; cell++) {
        if (!grid->cells[cell])
            continue;
        struct tile_pose *pose = &poses[count++];
        *pose =
            (struct tile_pose){grid->cells[cell], tiles_place(cell, grid->size), .stretch = {1, 1}};
        add_landings(pose, animation, landed, cell, scene);
        add_slides(pose, animation, landed, cell, scene);
        if (!piece_is_fixed(pose->piece))
            add_nudges(pose, animation, scene);
    }
    return count;
}
