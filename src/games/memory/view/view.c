#include "games/memory/view/view.h"

#include "games/memory/view/fact_panel.h"
#include "games/memory/view/showpiece.h"
#include "ui/confetti.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

enum { DEALING = 450, LEAVE_TIME = 520, FACT_FADE = 200, STREAK_TIME = 900, UNVEIL_TIME = 440 };
enum { FACES_A_FRAME = 2 };

void memory_view_reset(struct memory_view *view, const struct memory_table *table, msec now)
{
    view->count = table->count;
    view->players = table->player_count;
    view->set_size = table->set_size;
    view->dealt_at = now;
    view->passed_at = LONG_AGO;
    view->hand = (struct hand){0};
    view->streak = 0;
    view->fact = tween_still(0);
    for (int i = 0; i < table->count; i++)
        view->cards[i] = (struct card_view){
            table->cards[i],     table->faces[i],       now + (msec)i * DEALING / table->count,
            .returns_at = NEVER, .nudged_at = LONG_AGO, .hops_at = LONG_AGO,
            .leaps_at = NEVER,   .leaves_at = NEVER,    .waves_at = LONG_AGO};
}

static void drop_stale_faces(struct memory_view *view, const struct dealt_deck *deck)
{
    uint32_t pictures = 0;
    for (int i = 0; i < view->count; i++)
        pictures |= view->cards[i].picture == GAP ? 0 : 1u << view->cards[i].picture;
    faces_drop_stale(&view->faces, deck, pictures);
}

void memory_view_layout(struct memory_view *view, const struct dealt_deck *deck,
                        struct board_room room, const struct ui_scale *scale)
{
    int cards = 0;
    for (int i = 0; i < view->count; i++)
        cards += view->cards[i].picture != GAP;
    view->grid = grid_arrange(room.area,
                              (struct grid_needs){view->count, deck_shape(deck->chosen),
                                                  view->players, deck_longest_caption(deck->chosen),
                                                  room.middle, view->pattern},
                              scale);
    view->bubbles =
        bubbles_arrange(&view->grid, view->players, cards / max_int(view->set_size, 2), scale);
    view->faces.card = view->grid.cards[0];
    view->faces.bubble = view->bubbles.size;
    drop_stale_faces(view, deck);
}

void memory_view_free(struct memory_view *view)
{
    faces_free(&view->faces);
}

void memory_view_match(struct memory_view *view, const struct memory_table *table, int streak,
                       msec now)
{
    bool second_stays = view->cards[table->up[0]].side > 0;
    for (int i = 0; i < table->set_size; i++) {
        struct card_view *card = &view->cards[table->up[i]];
        card->leaps_at = now + LEAP_DELAY;
        card->tray = table->player;
        card->slot = table->pairs[table->player];
        card->fills_slot = i == second_stays;
    }
    view->streak = streak;
    view->streak_card = table->up[table->set_size - 1];
}

msec memory_view_remove(struct memory_view *view, const int *cards, msec now)
{
    msec leaves_at = later(now, tween_end(&view->cards[cards[view->set_size - 1]].turn));
    for (int i = 0; i < view->set_size; i++)
        view->cards[cards[i]].leaves_at = leaves_at;
    return leaves_at + LEAVE_TIME;
}

bool memory_view_wave(struct memory_view *view, struct point at, msec now)
{
    for (struct card_view *card = view->cards; card < view->cards + view->count; card++) {
        if (card->fills_slot && now >= card->leaves_at &&
            bubble_is_at(&view->bubbles, card->tray, card->slot, at)) {
            card->waves_at = now;
            return true;
        }
    }
    return false;
}

void memory_view_show_fact(struct memory_view *view, int picture, msec now)
{
    view->fact_picture = picture;
    view->fact = (struct tween){0, 1, now + FACT_FADE, FACT_FADE, ease_out};
}

void memory_view_hide_fact(struct memory_view *view, msec now)
{
    tween_to(&view->fact, 0, now, FACT_FADE, ease_out);
}

msec memory_view_at_rest(const struct memory_view *view)
{
    msec end = view->dealt_at + DEALING + DEAL_TIME;
    for (int i = 0; i < view->count; i++)
        if (view->cards[i].leaves_at != NEVER)
            end = later(end, view->cards[i].leaves_at + LEAVE_TIME);
    return end;
}

static bool is_veiled(const struct memory_view *view, const struct card_view *card)
{
    return card->side > 0 && view->faces.kinds[card->side];
}

static const struct image *back_of(const struct memory_view *view, const struct dealt_deck *deck,
                                   int side, struct scene *scene)
{
    const struct face_kind *kind = view->faces.kinds[side];
    struct back_style style = {view->pattern ? scene->colours->gold : 0, .emblem = view->emblem};
    if (kind)
        style = (struct back_style){kind->colour(scene->theme), kind->emblem, true};
    return card_back(scene, point_at(view->grid.cards[0].w, view->grid.cards[0].h), deck, style);
}

/* Its set's first face rises over it, behind a line of sparks. */
static void draw_unveiling(const struct card_view *card, struct card_pose pose,
                           const struct image *face, struct scene *scene)
{
    float t = scene_progress(scene, card->leaps_at - LEAP_DELAY + UNVEIL_DELAY, UNVEIL_TIME);
    if (t <= 0 || pose.turn < 1)
        return;
    if (scene->reduced_motion || t == 1) {
        pose.opacity *= t;
        draw_card(scene, pose, face, face);
        return;
    }
    struct rect room =
        rect_around(rect_centre(pose.rect), pose.rect.w * pose.scale, pose.rect.h * pose.scale);
    float edge = roundf(rect_bottom(room) - room.h * 1.04f * ease_in_out(t));
    canvas_push_clip(scene->canvas, rect_at(room.x - room.w, edge, room.w * 3, room.h * 2));
    draw_card(scene, pose, face, face);
    canvas_pop(scene->canvas);
    for (int i = 0; i < 5; i++)
        draw_icon(scene->canvas, ICON_SPARK,
                  point_at(room.x + room.w * (0.1f + 0.2f * (float)i), edge),
                  room.w * (0.24f + 0.08f * sinf(t * 14 + (float)i * 2)) * sqrtf(bump(t)),
                  i % 2 ? WHITE : scene->colours->gold);
}

static bool has_flown(const struct card_view *card, const struct scene *scene)
{
    return scene->motion.now >= card->leaves_at;
}

static int layer_of(struct card_pose pose)
{
    return pose.glow > 0 ? 2 : pose.lift > 0;
}

static const struct image *whole_of(struct memory_view *view, const struct dealt_deck *deck,
                                    int picture, int side, const struct image *blank)
{
    return faces_whole(&view->faces, faces_get(&view->faces, deck, picture, side), blank);
}

/* A few in each frame, because words take time to record. */
static void queue_faces(struct memory_view *view, const struct dealt_deck *deck,
                        const struct image *blank)
{
    for (int i = 0, queued = 0; i < view->count && queued < FACES_A_FRAME; i++) {
        const struct card_view *card = &view->cards[i];
        if (card->picture != GAP && card->leaves_at == NEVER &&
            !faces_has(&view->faces, deck, card->picture, card->side)) {
            whole_of(view, deck, card->picture, card->side, blank);
            queued++;
        }
    }
}

static void draw_cards(struct memory_view *view, const struct dealt_deck *deck, struct scene *scene)
{
    const struct card_grid *grid = &view->grid;
    struct point size = point_at(grid->cards[0].w, grid->cards[0].h);
    const struct image *backs[LARGEST_SET];
    for (int side = 0; side < LARGEST_SET; side++)
        backs[side] = back_of(view, deck, side, scene);
    const struct image *blank = card_blank(scene, size);
    queue_faces(view, deck, blank);
    struct card_pose poses[MOST_CARDS] = {0};
    for (int i = 0; i < view->count; i++) {
        if (view->cards[i].picture != GAP)
            poses[i] = card_pose(&view->cards[i], grid, i, scene);
        /* A place shows only where no card rests on it. */
        if (!view->pattern && (poses[i].opacity < 1 || layer_of(poses[i]) > 0))
            draw_rounded(scene->canvas, grid->cards[i], card_shape_of(grid->cards[i]).radius,
                         colour_faded(scene->colours->shade, 0.2f));
    }
    /* Those in the air pass over the rest, and throw their shadows on them. */
    for (int layer = 0; layer < 3; layer++) {
        for (int i = 0; i < view->count; i++)
            if (poses[i].opacity > 0 && layer_of(poses[i]) == layer)
                draw_card_shadow(scene, poses[i]);
        for (int i = 0; i < view->count; i++) {
            const struct card_view *card = &view->cards[i];
            if (poses[i].opacity <= 0 || layer_of(poses[i]) != layer)
                continue;
            /* With reduced motion, the picture fades with its card. */
            bool is_bare = has_flown(card, scene) && !scene->reduced_motion;
            draw_card(scene, poses[i], backs[card->side],
                      is_bare || poses[i].turn == 0
                          ? blank
                          : whole_of(view, deck, card->picture, card->side, blank));
            if (is_veiled(view, card) && card->leaps_at != NEVER && !is_bare)
                draw_unveiling(card, poses[i], whole_of(view, deck, card->picture, 0, blank),
                               scene);
        }
    }
}

static void draw_found(struct memory_view *view, const struct dealt_deck *deck, struct scene *scene)
{
    bubble_sprite(scene, &view->bubbles);
    for (int i = 0; i < view->count; i++) {
        const struct card_view *card = &view->cards[i];
        if (card->leaps_at == NEVER)
            continue;
        struct card_pose pose = card_raised_pose(card, &view->grid, i, scene);
        struct face *face =
            faces_get(&view->faces, deck, card->picture, is_veiled(view, card) ? 0 : card->side);
        if (has_flown(card, scene))
            draw_flight(scene, &view->bubbles,
                        (struct flight){face, card_picture_centre(pose), pose.scale, pose.spin,
                                        card->leaves_at, card->tray, card->slot, card->fills_slot,
                                        card->waves_at});
        draw_sparks(scene, rect_centre(view->grid.cards[i]), (pose.rect.w + pose.rect.h) * 0.42f,
                    scene->colours->gold, card->leaps_at);
    }
}

/* It rises to the top corner of the card, clear of the picture, but never off the board, where
 * there are words. */
static void draw_streak(const struct memory_view *view, struct scene *scene)
{
    if (view->streak < 2)
        return;
    float t = scene_progress(scene, view->cards[view->streak_card].leaps_at, STREAK_TIME);
    if (t <= 0 || t >= 1)
        return;
    struct rect card = view->grid.cards[view->streak_card];
    float size = roundf(max_float(min_float(card.w, card.h) * 0.36f, 22));
    float rise = scene->reduced_motion ? 1 : ease_out_back(min_float(t * 2, 1));
    float top = max_float(card.y - size * 0.9f, view->grid.block.y);
    float left =
        min_float(rect_right(card) - size * 0.6f, rect_right(view->grid.block) - size * 1.5f);
    struct rect badge =
        rect_snapped(rect_at(left, top + size * 0.5f * (1 - rise), size * 1.5f, size));
    canvas_push_opacity(scene->canvas, min_float(t * 8, (1 - t) * 5));
    struct rect face = draw_slab(scene, badge, size * 0.46f, scene->colours->gold, 0);
    argb ink = ink_on(scene, scene->colours->gold);
    draw_icon(scene->canvas, ICON_NO, point_at(face.x + size * 0.42f, rect_centre(face).y),
              size * 0.44f, ink);
    draw_centred(scene, phrase_format("%d", view->streak).text,
                 rect_at(face.x + size * 0.6f, face.y, size * 0.72f, face.h), size * 0.78f, ink);
    canvas_pop(scene->canvas);
}

void memory_view_draw_ground(struct memory_view *view, const struct dealt_deck *deck,
                             struct turns turns, struct scene *scene)
{
    if (view->faces.high_contrast != scene->high_contrast) {
        view->faces.high_contrast = scene->high_contrast;
        drop_stale_faces(view, deck);
    }
    if (view->players > 1)
        draw_trays(scene, &view->grid, turns);
    if (view->pattern)
        showpiece_draw_mat(&view->grid, view->cards, view->count, turns.player, scene);
    else
        draw_players_frame(scene, &view->grid, turns);
}

void memory_view_draw_cards(struct memory_view *view, const struct dealt_deck *deck,
                            struct scene *scene)
{
    draw_cards(view, deck, scene);
    draw_found(view, deck, scene);
}

void memory_view_draw_signs(const struct memory_view *view, const struct dealt_deck *deck,
                            struct turns turns, struct scene *scene)
{
    draw_streak(view, scene);
    if (turns.player >= 0)
        draw_passing(scene, view->grid.block, turns, view->passed_at);
    hand_draw(&view->hand, scene_player_colour(scene, 1), scene);
    float presence = scene_tween(scene, &view->fact);
    if (presence > 0)
        draw_fact_panel(scene,
                        captions_in(&dealt_deck_pair(deck, view->fact_picture)->captions,
                                    scene->strings->language),
                        view->grid.fact, presence);
}

/* A card for each card, and a colour for each picture. */
void memory_view_draw_level(struct memory_size size, struct scene *scene, struct rect room)
{
    int step = size.pictures % 7 ? 7 : 5; /* scatters them, and misses none */
    int rows = (int)sqrtf((float)size.cards);
    int columns = divide_up(size.cards, rows);
    float pitch = min_float(room.w / (float)columns, room.h / (float)rows);
    struct rect block = rect_around(rect_centre(room), pitch * (float)columns, pitch * (float)rows);
    for (int i = 0; i < size.cards; i++) {
        int row = i / columns;
        int picture = i * step / 2 % size.pictures;
        struct rect card = rect_inset(rect_at(block.x + pitch * (float)(i % columns),
                                              block.y + pitch * (float)row, pitch, pitch),
                                      pitch * 0.06f);
        argb colour = colour_list_at(&scene->colours->confetti, picture, scene->colours->gold);
        draw_rounded(scene->canvas, card, pitch * 0.18f, scene->colours->paper);
        draw_rounded(scene->canvas, rect_inset(card, pitch * 0.15f), picture % 12 < 6 ? pitch : 0,
                     colour_deepened(colour, picture < 6 ? 0.2f : 0.9f));
    }
}
