#include "games/sort/view/motion.h"

#include "games/sort/view/flight.h"

enum { DEAL_TIME = 420, DEAL_SPREAD = 300, SHAKE_TIME = 420, SLOSH_TIME = 800, CORK_TIME = 400 };
enum { DANCE_TIME = 380, DANCE_SPREAD = 680, GLOW_TIME = 300, UNCOVER_TIME = 550 };

void sort_motion_reset(struct sort_motion *motion, msec dealt_at)
{
    *motion = (struct sort_motion){
        .dealt_at = dealt_at, .won_at = NEVER, .hinted_at = NEVER, .refusal.at = LONG_AGO};
    for (int i = 0; i < MOST_BOTTLES; i++)
        motion->shaken_at[i] = motion->filled_at[i] = motion->set_down_at[i] = LONG_AGO;
}

msec sort_motion_dealt(const struct sort_motion *motion)
{
    return motion->dealt_at + DEAL_TIME;
}

msec sort_motion_at_rest(const struct sort_motion *motion)
{
    return later(pour_animations_end(&motion->animations), sort_motion_dealt(motion));
}

msec sort_motion_filled_at(const struct sort_motion *motion, int index, msec now)
{
    const struct pour_animation *holding = pour_animations_holding(&motion->animations, index, now);
    msec time = motion->filled_at[index];
    for (int i = 0; i < motion->animations.count; i++) {
        const struct pour_animation *animation = &motion->animations.items[i];
        const struct tween *progress = &animation->progress;
        if (animation->pour.to == index && progress->from < POUR_LANDED)
            time = progress->start + (msec)((float)progress->duration *
                                            progress_within(POUR_LANDED, progress->from, 1));
        if (animation == holding)
            break;
    }
    return time;
}

static msec set_down_at(const struct sort_motion *motion, int index, msec now)
{
    msec time = motion->set_down_at[index];
    for (int i = 0; i < motion->animations.count; i++) {
        const struct pour_animation *animation = &motion->animations.items[i];
        if (animation->pour.from == index && tween_end(&animation->progress) <= now)
            time = tween_end(&animation->progress);
    }
    return time;
}

msec sort_motion_pour(struct sort_motion *motion, const struct sort_board *board, struct pour pour,
                      int units, msec now, msec duration)
{
    /* Adding a pour drops or hurries the earlier ones, whose corks and waves must play on. */
    for (int i = 0; i < board->count; i++) {
        msec filled = sort_motion_filled_at(motion, i, now);
        if (filled <= now)
            motion->filled_at[i] = filled;
        motion->set_down_at[i] = set_down_at(motion, i, now);
    }
    struct pour_animations *animations = &motion->animations;
    pour_animations_add(animations, board, pour, units, tween_at(&motion->lifts[pour.from], now),
                        point_at(tween_at(&motion->drag_x[pour.from], now),
                                 tween_at(&motion->drag_y[pour.from], now)),
                        now, duration);
    sort_motion_drag(motion, pour.from, point_at(0, 0));
    return animations->items[animations->count - 1].progress.start;
}

void sort_motion_drag(struct sort_motion *motion, int index, struct point by)
{
    motion->drag_x[index] = tween_still(by.x);
    motion->drag_y[index] = tween_still(by.y);
}

void sort_motion_send_home(struct sort_motion *motion, int index, msec now, msec duration)
{
    tween_to(&motion->drag_x[index], 0, now, duration, ease_out);
    tween_to(&motion->drag_y[index], 0, now, duration, ease_out);
}

/* A surface's slope, which swings and dies away. */
static float slosh_since(struct scene *scene, msec since)
{
    float t = scene_effect(scene, since, SLOSH_TIME);
    return 0.42f * sinf(t * 4.5f * PI) * (1 - t) * (1 - t);
}

/* Scales and turns a standing bottle about the middle of its foot. */
static void rock(const struct glass *glass, float scale, float angle, struct bottle_pose *pose)
{
    struct point foot = point_at(pose->mouth.x, pose->mouth.y + glass->height);
    pose->mouth = transform_point(transform_about(foot, scale, angle), pose->mouth);
    pose->scale = scale;
    pose->angle = angle;
}

static msec arrival_of(const struct sort_motion *motion, const struct sort_board *board, int index)
{
    return motion->dealt_at + (msec)index * DEAL_SPREAD / board->count;
}

/* In its place, where it springs up at a deal, shakes at a refusal and takes its turn in a win's
 * wave. */
static struct bottle_pose standing_pose(const struct sort_motion *motion,
                                        const struct sort_layout *layout,
                                        const struct sort_board *board, int index,
                                        struct scene *scene)
{
    const struct glass *glass = &layout->glasses[index];
    struct bottle_pose pose = {layout->mouths[index], .contents = board->bottles[index],
                               .amount = (float)bottle_height(board->bottles[index])};
    float dealt = scene_effect(scene, arrival_of(motion, board, index), DEAL_TIME);
    float shake = scene_effect(scene, motion->shaken_at[index], SHAKE_TIME);
    float dance =
        motion->won_at == NEVER
            ? 0
            : scene_effect(scene, motion->won_at + (msec)index * DANCE_SPREAD / board->count,
                           DANCE_TIME);
    float swing = sinf(dance * 2 * PI) * sqrtf(bump(dance));
    pose.mouth.x += roundf(sinf(shake * 6 * PI) * (1 - shake) * glass->width * 0.12f);
    pose.mouth.y -= roundf(layout->lift * (1.6f * bump(dealt) + 2 * bump(dance)));
    rock(glass, ease_out(progress_within(dealt, 0, 0.6f)),
         swing * 0.26f * glass->width / glass->height, &pose);
    pose.slosh = swing * 0.25f;
    pose.kind = board->kinds[index];
    pose.open = scene_tween(scene, &motion->openings.of[index].open);
    pose.nudge = shake < 1 ? shake : 0;
    return pose;
}

/* It rises a little under a finger, and goes where that drags it. */
static void add_finger(const struct sort_layout *layout, struct point dragged, bool pressed,
                       struct bottle_pose *pose)
{
    float away = hypotf(dragged.x, dragged.y);
    if (pressed || away > 0) {
        pose->mouth.y -= roundf(layout->lift * 0.3f * (pressed ? 1 : clamp_unit(away / 4)));
        pose->chosen = max_float(pose->chosen, 0.7f);
    }
    pose->mouth = point_at(pose->mouth.x + roundf(dragged.x), pose->mouth.y + roundf(dragged.y));
    pose->flying = clamp_unit(away / layout->glass.height);
}

static void add_corking(msec filled, struct scene *scene, struct bottle_pose *pose)
{
    pose->cork = scene_effect(scene, filled + CORK_DELAY - CORK_TIME * 6 / 10, CORK_TIME);
    pose->finished = scene_effect(scene, filled + CORK_DELAY - GLOW_TIME / 3, GLOW_TIME);
}

struct bottle_pose sort_motion_pose(const struct sort_motion *motion,
                                    const struct sort_layout *layout,
                                    const struct sort_board *board, int index, struct scene *scene)
{
    msec now = scene->motion.now;
    const struct pour_animation *animation =
        pour_animations_holding(&motion->animations, index, now);
    float progress = animation ? scene_tween(scene, &animation->progress) : 1;
    bool pours = animation && animation->pour.from == index;
    struct bottle_pose pose = standing_pose(motion, layout, board, index, scene);

    const struct tween *lifting = &motion->lifts[index];
    float lift = pours && progress < POUR_LEAVING ? animation->lift : scene_tween(scene, lifting);
    pose.mouth.y -= roundf(lift * layout->lift);
    pose.chosen = clamp_unit(lift);
    struct point dragged = point_at(scene_tween(scene, &motion->drag_x[index]),
                                    scene_tween(scene, &motion->drag_y[index]));
    add_finger(layout, pours && progress < POUR_LEAVING ? animation->dragged : dragged,
               scene_pressing(scene, (struct control_key){CONTROL_PIECE, index}) &&
                   !motion->openings.of[index].state.is_held,
               &pose);
    if (motion->hinted_at != NEVER && (index == motion->hint.from || index == motion->hint.to))
        pose.hinted = scene_progress(scene, motion->hinted_at, 200);

    msec filled = sort_motion_filled_at(motion, index, now);
    msec arrived = arrival_of(motion, board, index);
    pose.slosh += slosh_since(scene, filled) + slosh_since(scene, set_down_at(motion, index, now));
    if (lifting->curve)
        pose.slosh += slosh_since(scene, lifting->start) * (lifting->to > 0 ? 1 : 0.5f);

    if (animation)
        pose.contents =
            pours ? animation->source
                  : bottle_with(animation->target, bottle_top(animation->source), animation->units);
    else if (pose.contents && pose.contents == motion->uncovered[index])
        pose.veil = 1 - scene_effect(scene, set_down_at(motion, index, now), UNCOVER_TIME);
    if (bottle_is_finished(pose.contents, board->capacity) &&
        bottle_top(pose.contents) != HIDDEN_COLOUR)
        add_corking(filled, scene, &pose);
    if (pours)
        flight_pour(layout, animation, progress, &pose);
    else if (animation)
        flight_receive(animation, progress, &pose);

    /* A new bottle fills from the bottom as it comes down. */
    float filling = scene_effect(scene, arrived + DEAL_TIME / 4, DEAL_TIME);
    pose.amount *= ease_out(filling);
    pose.slosh += slosh_since(scene, arrived + DEAL_TIME / 2);
    flight_confine(layout, index, &pose);
    return pose;
}
