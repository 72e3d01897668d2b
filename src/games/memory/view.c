#include "games/memory/view.h"

#include "ui/confetti.h"

enum { DEAL_TIME = 380, DEALING = 450, CHEER_TIME = 380, LAND_TIME = 260 };

/* The eye's distance from the table, in card widths. */
#define EYE 2.6f
#define CARD_SHADOW 0x70140a38

void memory_view_reset(struct memory_view *view, const struct memory_table *table, msec now)
{
    view->count = table->count;
    view->dealt_at = now;
    for (int i = 0; i < table->count; i++)
        view->cards[i] =
            (struct card_view){table->cards[i], .matched_at = NEVER, .leaves_at = NEVER};
}

void memory_view_layout(struct memory_view *view, struct rect area, enum photo_shape shape,
                        const int tray_slots[2], const struct ui_scale *scale)
{
    view->grid = grid_arrange(area, shape, view->count, tray_slots, scale);
    int pictures = 0;
    for (int i = 0; i < view->count; i++)
        if (view->cards[i].picture != GAP)
            pictures = max_int(pictures, view->cards[i].picture + 1);
    sprites_reset(&view->sprites, (int)view->grid.cards[0].w, (int)view->grid.cards[0].h,
                  (int)grid_slot(&view->grid, 0, 0).w, pictures);
}

void memory_view_turn(struct memory_view *view, int card, bool up, msec now)
{
    struct tween *turn = &view->cards[card].turn;
    /* A card that is sent back before it has been seen finishes turning up first. */
    msec start = up ? now : later(now, tween_end(turn) - FLIP_TIME / 4);
    if (start > now) {
        *turn = (struct tween){tween_at(turn, now), 2, now, FLIP_TIME * 3 / 2, ease_in_out};
        return;
    }
    float at = tween_at(turn, now);
    *turn = tween_still(at > 1 ? 2 - at : at);
    tween_to(turn, up ? 1 : 0, now, FLIP_TIME, ease_in_out);
}

msec memory_view_at_rest(const struct memory_view *view)
{
    msec end = view->dealt_at + DEALING + DEAL_TIME;
    for (int i = 0; i < view->count; i++)
        if (view->cards[i].leaves_at != NEVER)
            end = later(end, view->cards[i].leaves_at + LEAVE_TIME);
    return end;
}

struct card_pose {
    struct rect rect;
    float turn, spin, lift, opacity;
};

static struct card_pose pose_of(const struct memory_view *view, int index, struct scene *scene)
{
    const struct card_view *card = &view->cards[index];
    float turn = scene_tween(scene, &card->turn);
    struct card_pose pose = {view->grid.cards[index], turn > 1 ? 2 - turn : turn, .opacity = 1};
    pose.lift = scene->reduced_motion ? 0 : bump(pose.turn);

    float dealt =
        scene_effect(scene, view->dealt_at + (msec)index * DEALING / view->count, DEAL_TIME);
    if (dealt < 1) {
        struct rect area = view->grid.area;
        struct rect pack = rect_around(point_at(rect_centre(area).x, rect_bottom(area)),
                                       pose.rect.w * 0.6f, pose.rect.h * 0.6f);
        pose.rect = rect_lerp(pack, pose.rect, ease_out(dealt));
        pose.spin = (1 - ease_out(dealt)) * (index % 2 ? 0.7f : -0.7f);
        pose.opacity = progress_within(dealt, 0, 0.15f);
    }
    if (card->matched_at != NEVER) {
        float cheer = bump(scene_effect(scene, card->matched_at, CHEER_TIME));
        pose.rect = rect_around(rect_centre(pose.rect), pose.rect.w * (1 + 0.12f * cheer),
                                pose.rect.h * (1 + 0.12f * cheer));
    }
    if (card->leaves_at != NEVER) {
        float gone = scene_progress(scene, card->leaves_at, LEAVE_TIME);
        pose.opacity *= 1 - progress_within(gone, scene->reduced_motion ? 0 : 0.8f, 1);
        if (!scene->reduced_motion) {
            pose.rect = rect_lerp(pose.rect, grid_slot(&view->grid, card->tray, card->slot),
                                  ease_in_out(gone));
            pose.spin = bump(gone) * (card->tray ? 0.35f : -0.35f);
            pose.lift = max_float(pose.lift, bump(gone));
        }
    }
    return pose;
}

/* The corners of the side that faces the eye, from its top left. */
static void project(struct card_pose pose, struct point corners[4])
{
    float angle = (pose.turn > 0.5f ? pose.turn - 1 : pose.turn) * PI;
    struct transform place =
        transform_place(rect_centre(pose.rect), 1 + 0.06f * pose.lift, pose.spin);
    for (int i = 0; i < 4; i++) {
        float x = i == 1 || i == 2 ? 0.5f : -0.5f;
        float y = i >= 2 ? 0.5f : -0.5f;
        float nearness = EYE / (EYE - x * sinf(angle));
        corners[i] = transform_point(
            place, point_at(x * cosf(angle) * nearness * pose.rect.w, y * nearness * pose.rect.h));
    }
}

/* The shadow narrows with the card, and slides away and softens as the card rises. */
static void draw_card_shadow(struct card_pose pose, struct scene *scene)
{
    float side = min_float(pose.rect.w, pose.rect.h);
    float width = scene->reduced_motion ? 1 : max_float(fabsf(cosf(pose.turn * PI)), 0.2f);
    struct rect shadow =
        rect_around(rect_centre(pose.rect), pose.rect.w * width * 0.97f, pose.rect.h * 0.97f);
    draw_shadow(
        scene->canvas,
        rect_moved(shadow, side * 0.12f * pose.lift, side * (0.035f + 0.08f * pose.lift)),
        card_radius(pose.rect), side * (0.055f + 0.1f * pose.lift),
        colour_faded(CARD_SHADOW, pose.opacity * (1 - min_float(fabsf(pose.spin) * 2, 0.7f))));
}

static void draw_card(struct memory_view *view, const struct dealt_deck *deck, int index,
                      struct card_pose pose, struct scene *scene)
{
    struct canvas *canvas = scene->canvas;
    const struct image *back = sprites_back(&view->sprites);
    const struct image *face =
        pose.turn > 0 ? sprites_face(&view->sprites, deck, view->cards[index].picture, scene->type)
                      : back;
    if (scene->reduced_motion) {
        float shown = progress_within(pose.turn, 0.1f, 0.6f);
        draw_image(canvas, back, pose.rect, shown < 1 ? pose.opacity : 0);
        draw_image(canvas, face, pose.rect, pose.opacity * shown);
        return;
    }
    const struct image *side = pose.turn > 0.5f ? face : back;
    if (pose.lift == 0 && pose.spin == 0) {
        draw_image(canvas, side, pose.rect, pose.opacity);
        return;
    }
    struct point corners[4];
    project(pose, corners);
    draw_image_quad(canvas, side, corners, pose.opacity);
}

static void draw_trays(struct memory_view *view, const struct dealt_deck *deck, int lit_tray,
                       struct scene *scene)
{
    const struct card_grid *grid = &view->grid;
    for (int tray = 0; tray < 2 && grid->trays[tray].slots > 0; tray++) {
        struct rect rect = grid->trays[tray].rect;
        draw_rounded(scene->canvas, rect, grid->slot * 0.3f, 0x40190e48);
        if (tray == lit_tray) {
            path_rounded(canvas_path(scene->canvas), rect, grid->slot * 0.3f);
            draw_stroke(scene->canvas, max_float(3 * scene->scale->unit, 2),
                        scene->colours->accent);
        }
        for (int slot = 0; slot < grid->trays[tray].slots; slot++)
            draw_circle(scene->canvas, rect_centre(grid_slot(grid, tray, slot)), grid->slot * 0.13f,
                        0x30ffffff);
    }
    /* Both cards of a pair name the same place; it is drawn once. */
    uint32_t drawn[2] = {0, 0};
    for (int i = 0; i < view->count; i++) {
        const struct card_view *card = &view->cards[i];
        if (card->leaves_at == NEVER || card->slot >= grid->trays[card->tray].slots ||
            drawn[card->tray] >> card->slot & 1)
            continue;
        drawn[card->tray] |= 1u << card->slot;
        float landed = scene_progress(scene, card->leaves_at + LEAVE_TIME * 3 / 4, LAND_TIME);
        struct rect place = grid_slot(grid, card->tray, card->slot);
        float swell = scene->reduced_motion ? 0 : bump(landed) * place.w * 0.12f;
        draw_image(scene->canvas, sprites_thumb(&view->sprites, deck, card->picture, scene->type),
                   rect_inset(place, -swell), progress_within(landed, 0, 0.4f));
    }
}

void memory_view_draw(struct memory_view *view, const struct dealt_deck *deck, int lit_tray,
                      struct scene *scene)
{
    struct card_pose poses[MOST_CARDS] = {0};
    for (int i = 0; i < view->count; i++) {
        poses[i] = view->cards[i].picture == GAP ? (struct card_pose){0} : pose_of(view, i, scene);
        /* A place shows only where no card rests on it. */
        if (poses[i].opacity < 1 || poses[i].lift > 0 || poses[i].spin != 0)
            draw_rounded(scene->canvas, view->grid.cards[i], card_radius(view->grid.cards[i]),
                         0x30190e48);
    }
    draw_trays(view, deck, lit_tray, scene);

    /* Those in the air pass over the rest, and throw their shadows on them. */
    for (int flying = 0; flying < 2; flying++) {
        for (int i = 0; i < view->count; i++)
            if (poses[i].opacity > 0 && (poses[i].lift > 0) == flying)
                draw_card_shadow(poses[i], scene);
        for (int i = 0; i < view->count; i++)
            if (poses[i].opacity > 0 && (poses[i].lift > 0) == flying)
                draw_card(view, deck, i, poses[i], scene);
    }
    for (int i = 0; i < view->count; i++) {
        struct rect card = view->grid.cards[i];
        if (view->cards[i].matched_at != NEVER)
            draw_sparks(scene, rect_centre(card), (card.w + card.h) * 0.36f, RGB(0xffd766),
                        view->cards[i].matched_at);
    }
}

void memory_view_draw_icon(struct scene *scene, struct rect square)
{
    struct canvas *canvas = scene->canvas;
    struct point centre = rect_centre(square);
    struct rect card = rect_around(point_at(0, 0), square.w * 0.68f, square.h * 0.92f);
    canvas_push_transform(
        canvas, transform_place(point_at(centre.x - square.w * 0.24f, centre.y), 1, -0.22f));
    draw_rounded(canvas, card, card.w * 0.2f, RGB(0xff8fb0));
    canvas_pop(canvas);
    canvas_push_transform(
        canvas, transform_place(point_at(centre.x + square.w * 0.22f, centre.y), 1, 0.17f));
    draw_rounded(canvas, card, card.w * 0.2f, RGB(0xb6a6dc));
    draw_rounded(canvas, rect_inset(card, card.w * 0.075f), card.w * 0.14f, WHITE);
    draw_pictograph(canvas, scene->type, builtin_deck_find("animals")->pictures[0], point_at(0, 0),
                    card.w * 0.72f);
    canvas_pop(canvas);
}
