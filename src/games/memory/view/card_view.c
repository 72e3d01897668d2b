#include "games/memory/view/card_view.h"

enum { LEAST_SHOWN = 450, LEAP_TIME = 460, SHRINK_TIME = 260, NUDGE_TIME = 280 };

/* The eye's distance from the table, and a card's thickness, in card widths. */
#define EYE 2.6f
#define THICKNESS 0.05f
#define NEARLY_FLAT 0.008f

/* A card is edge on after a sixth of its flip, and nearly flat after a third. */
static float ease_flip(float t)
{
    float rest = (1 - t) * (1 - t);
    return 1 - rest * rest;
}

static float turn_of(const struct card_view *card, struct motion *motion)
{
    float back =
        card->returns_at == NEVER ? 0 : motion_progress(motion, card->returns_at, FLIP_TIME);
    float turn = tween_read(&card->turn, motion) * (1 - ease_flip(back));
    /* The last fraction of a pixel is not worth drawing in perspective. */
    return turn < NEARLY_FLAT ? 0 : turn > 1 - NEARLY_FLAT ? 1 : turn;
}

void card_turn(struct card_view *card, bool up, msec now)
{
    if (up)
        card->turn = (struct tween){turn_of(card, &(struct motion){now, NEVER}), 1, now, FLIP_TIME,
                                    ease_flip};
    /* A card that is sent back before it has been seen finishes turning up first. */
    card->returns_at = up ? NEVER : later(now, card->turn.start + LEAST_SHOWN);
    card->is_marked = false;
}

void card_mark(struct card_view *card, msec now)
{
    card->is_marked = true;
    card->nudged_at = now;
}

struct point card_hop_point(struct rect from, struct rect to, float along)
{
    struct point start = rect_centre(from);
    struct point end = rect_centre(to);
    float aside =
        bump(along) * min_float(from.w, from.h) * 0.56f / max_float(point_distance(start, end), 1);
    struct point at = point_lerp(start, end, along);
    return point_at(at.x + (end.y - start.y) * aside, at.y - (end.x - start.x) * aside);
}

/* With reduced motion it fades out of one place and into the other. */
static void add_hop(struct card_pose *pose, struct rect from, float hop, bool reduced_motion)
{
    if (reduced_motion) {
        pose->rect = hop < 0.5f ? from : pose->rect;
        pose->opacity = fabsf(2 * hop - 1);
        return;
    }
    struct point at = card_hop_point(from, pose->rect, ease_in_out(hop));
    pose->spin += bump(hop) * (from.x < pose->rect.x ? 0.08f : -0.08f);
    pose->rect = rect_around(at, from.w, from.h);
    pose->scale += 0.08f * bump(hop);
    pose->lift = max_float(pose->lift, bump(hop));
}

/* It spins out of a pack at the foot of the board, then slides a little too far, and back. */
static void add_deal(struct card_pose *pose, const struct card_grid *grid, int index, float dealt)
{
    struct point pack = point_at(rect_centre(grid->block).x - pose->rect.w / 2,
                                 rect_bottom(grid->block) - pose->rect.h);
    struct point corner = point_lerp(pack, point_at(pose->rect.x, pose->rect.y),
                                     lerp(ease_out(dealt), ease_out_back(dealt), 0.6f));
    float grown = ease_in_out(progress_within(dealt, 0, 0.45f));
    pose->rect = rect_at(roundf(corner.x), roundf(corner.y), pose->rect.w, pose->rect.h);
    pose->scale *= 1 - 0.7f * (1 - grown);
    pose->spin += (1 - grown) * (index % 2 ? 0.9f : -0.9f);
    pose->opacity = progress_within(dealt, 0, 0.12f);
    pose->lift = max_float(pose->lift, 1 - ease_out(dealt));
}

struct card_pose card_raised_pose(const struct card_view *card, const struct card_grid *grid,
                                  int index, struct scene *scene)
{
    struct card_pose pose = {grid->cards[index], turn_of(card, &scene->motion), 1, .opacity = 1};
    float leap = card->leaps_at == NEVER ? 0 : scene_progress(scene, card->leaps_at, LEAP_TIME);
    pose.glow = max_float(ease_out(leap), card->is_marked ? 0.9f : 0);
    if (scene->reduced_motion)
        return pose;
    pose.lift = max_float(bump(pose.turn), bump(leap));
    pose.scale += 0.12f * bump(scene_progress(scene, card->nudged_at, NUDGE_TIME));
    pose.scale += 0.06f * bump(pose.turn) + 0.05f * ease_out(leap) + 0.1f * bump(leap);
    pose.spin = ease_out_back(leap) * (card->fills_slot ? -0.07f : 0.07f);
    pose.rect.y -= 4 * leap * (1 - leap) * pose.rect.h * 0.16f;
    return pose;
}

struct card_pose card_pose(const struct card_view *card, const struct card_grid *grid, int index,
                           struct scene *scene)
{
    struct card_pose pose = card_raised_pose(card, grid, index, scene);
    float hop = scene_progress(scene, card->hops_at, HOP_TIME);
    if (hop < 1)
        add_hop(&pose, grid->cards[card->hops_from], hop, scene->reduced_motion);
    float dealt = scene_effect(scene, card->dealt_at, DEAL_TIME);
    if (dealt < 1)
        add_deal(&pose, grid, index, dealt);
    if (pose.turn == 0 && scene_pressing(scene, (struct control_key){CONTROL_PIECE, index})) {
        pose.rect.y += ceilf(grid->gap * 0.3f);
        pose.glow = 0.8f;
    }
    if (card->leaves_at != NEVER) {
        float gone = scene_progress(scene, card->leaves_at, SHRINK_TIME);
        pose.opacity *= 1 - gone * gone;
        pose.scale *= scene->reduced_motion ? 1 : 1 - 0.8f * ease_in_out(gone);
    }
    return pose;
}

static struct transform placement(struct card_pose pose)
{
    return transform_place(rect_centre(pose.rect), pose.scale, pose.spin);
}

struct point card_picture_centre(struct card_pose pose)
{
    float edge = pose.rect.h - card_shape_of(pose.rect).top.h;
    return transform_point(placement(pose), point_at(0, -edge / 2));
}

/* Of the side that faces the eye; 0 is flat. */
static float angle_of(struct card_pose pose)
{
    return (pose.turn > 0.5f ? pose.turn - 1 : pose.turn) * PI;
}

/* `point` is from the card's middle, and `depth` is under its surface. */
static struct point project(struct card_pose pose, struct point point, float depth)
{
    float angle = angle_of(pose);
    float eye = EYE * pose.rect.w;
    float nearness = eye / (eye - point.x * sinf(angle));
    return transform_point(
        placement(pose),
        point_at((point.x * cosf(angle) + depth * sinf(angle)) * nearness, point.y * nearness));
}

static void draw_side(struct canvas *canvas, struct card_pose pose, const struct image *image)
{
    if (angle_of(pose) == 0 && pose.spin == 0 && pose.scale == 1) {
        draw_image(canvas, image, pose.rect, pose.opacity);
        return;
    }
    struct point corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = project(pose,
                             point_at(pose.rect.w * (i == 1 || i == 2 ? 0.5f : -0.5f),
                                      pose.rect.h * (i >= 2 ? 0.5f : -0.5f)),
                             0);
    draw_image_quad(canvas, image, corners, pose.opacity);
}

/* The edge that rises towards the eye. */
static void draw_thickness(struct scene *scene, struct card_pose pose)
{
    float angle = angle_of(pose);
    if (fabsf(angle) < 0.2f)
        return;
    float x = copysignf(pose.rect.w / 2, angle);
    float radius = card_shape_of(pose.rect).radius;
    float inner = x - copysignf(radius, angle);
    float y = pose.rect.h / 2;
    float depth = THICKNESS * pose.rect.w;
    const struct point outline[] = {project(pose, point_at(inner, -y), 0),
                                    project(pose, point_at(inner, -y), depth),
                                    project(pose, point_at(x, radius * 0.7f - y), depth),
                                    project(pose, point_at(x, y - radius * 0.7f), depth),
                                    project(pose, point_at(inner, y), depth),
                                    project(pose, point_at(inner, y), 0)};
    path_polygon(canvas_path(scene->canvas), outline, COUNT(outline));
    draw_fill(scene->canvas, colour_faded(card_edge_colour(scene), pose.opacity));
}

/* The shadow narrows with the card, and slides away as the card rises. A pair glows instead. */
void draw_card_shadow(struct scene *scene, struct card_pose pose)
{
    float side = min_float(pose.rect.w, pose.rect.h) * pose.scale;
    float width = scene->reduced_motion ? 1 : max_float(cosf(angle_of(pose)), 0.2f);
    struct rect under = rect_around(rect_centre(pose.rect), pose.rect.w * pose.scale * width,
                                    pose.rect.h * pose.scale);
    if (pose.glow > 0)
        draw_shadow(scene->canvas, rect_inset(under, -side * 0.05f), side * 0.2f, side * 0.13f,
                    colour_faded(scene_highlight(scene), pose.opacity * pose.opacity * pose.glow));
    else if (fabsf(pose.spin) < 0.1f)
        draw_shadow(
            scene->canvas,
            rect_moved(rect_inset(under, side * 0.02f), 0, side * (0.03f + 0.07f * pose.lift)),
            side * 0.14f, side * 0.05f,
            colour_faded(scene_shadow(scene), pose.opacity * (1 - fabsf(pose.spin) * 10)));
}

void draw_card(struct scene *scene, struct card_pose pose, const struct image *back,
               const struct image *face)
{
    float shown = pose.turn > 0.5f;
    if (scene->reduced_motion) {
        shown = progress_within(pose.turn, 0, 0.8f);
        pose.turn = 0;
    }
    draw_thickness(scene, pose);
    if (shown < 1)
        draw_side(scene->canvas, pose, back);
    pose.opacity *= shown;
    if (shown > 0)
        draw_side(scene->canvas, pose, face);
}
