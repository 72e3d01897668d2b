/* "Who is playing?": a chick, a fox and an owl, each with a picture of its board. */
#include "seat/album/key_views.h"
#include "seat/dialogs/dialogs.h"
#include "seat/journey/kept_visit.h"
#include "seat/parts.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

enum { CARDS = AGE_COUNT - AGE_LITTLE };
/* A second tap of the touch that began the visit must not answer it. */
enum { ARRIVAL_TIME = 650 };
enum { WAIT_AT_START = 5 * SECOND, LONG_WAIT = 15 * SECOND };
enum { TITLE_DELAY = 280, TITLE_TIME = 200 };
enum { RISE_TIME = 420, STAGGER = 90, FIRST_HOP = 700, HOP_TIME = 520, HOP_STAGGER = 420 };

/* The parts of one card. The animal stands out over its top edge. */
struct card {
    struct rect animal, name, board;
};

static bool is_due(const struct seat *seat)
{
    return seat->question != QUESTION_NONE;
}

/* Side by side, or one above another on an upright screen. Returns what they take together. */
static struct rect place_cards(struct control *cards, struct rect room, bool mirrored)
{
    bool is_upright = room.h > room.w * 0.8f;
    float gap = is_upright ? min_float(room.h * 0.055f, room.w * 0.09f)
                           : min_float(room.w * 0.036f, room.h * 0.11f);
    float w = is_upright ? room.w : min_float((room.w - 2 * gap) / CARDS, room.h * 0.9f);
    float h =
        is_upright ? min_float((room.h - 2 * gap) / CARDS, w * 0.55f) : min_float(room.h, w * 1.5f);
    struct point step = is_upright ? point_at(0, h + gap) : point_at(w + gap, 0);
    struct rect all = rect_around(rect_centre(room), w + 2 * step.x, h + 2 * step.y);
    for (int i = 0; i < CARDS; i++) {
        struct rect rect = rect_at(all.x + step.x * (float)i, all.y + step.y * (float)i, w, h);
        cards[i].rect = rect_snapped(mirrored ? rect_mirrored(rect, all) : rect);
    }
    return rect_inset(all, -gap / 2);
}

static struct card card_on(struct rect face, const struct scene *scene)
{
    if (face.w < face.h * 1.3f) {
        float side = min_float(face.h * 0.56f, face.w * 0.92f);
        float padding = face.w * 0.06f;
        return (struct card){
            rect_at(rect_centre(face).x - side / 2, face.y + face.h * 0.45f - side, side, side),
            rect_at(face.x + padding, face.y + face.h * 0.45f, face.w - 2 * padding,
                    face.h * 0.16f),
            rect_at(face.x + padding, face.y + face.h * 0.62f, face.w - 2 * padding,
                    face.h * 0.38f - padding)};
    }
    float padding = face.h * 0.07f;
    float side = min_float(face.h * 1.04f, face.w * 0.44f);
    float left = face.x + side + padding;
    float width = rect_right(face) - padding - left;
    return (struct card){
        scene_mirror(scene,
                     rect_at(face.x + padding / 2, rect_bottom(face) - padding - side, side, side),
                     face),
        scene_mirror(scene, rect_at(left, face.y + padding / 2, width, face.h * 0.3f), face),
        scene_mirror(scene, rect_at(left, face.y + face.h * 0.36f, width, face.h * 0.64f - padding),
                     face)};
}

static void draw_animal(struct rect square, int index, msec hops_at, struct scene *scene)
{
    float hop = scene_effect(scene, hops_at, HOP_TIME);
    float flight = progress_within(hop, 0.18f, 0.82f);
    float squash =
        0.1f * (bump(progress_within(hop, 0, 0.18f)) + bump(progress_within(hop, 0.82f, 1)));
    square = rect_snapped(square);
    canvas_push_transform(
        scene->canvas,
        (struct transform){1 + squash, 0, 0, 1 - squash, roundf(rect_centre(square).x),
                           rect_bottom(square) - roundf(flight * (1 - flight) * square.h * 0.5f)});
    draw_picture(scene, picture_list_at(&scene_pictures(scene)->ages, index),
                 rect_at(-floorf(square.w / 2), -square.h, square.w, square.h));
    canvas_pop(scene->canvas);
}

static void draw_card(const struct dialog *dialog, const struct control *key, struct scene *scene)
{
    const struct game_session *session = ((const struct seat *)dialog->subject)->play.shown;
    const struct colour_list *colours = &scene->colours->ages;
    int index = key->key.index - AGE_LITTLE;
    argb colour = colours->items[index % colours->count];
    float radius = min_float(key->rect.w, key->rect.h) * 0.14f;
    float rise =
        scene_effect(scene, dialog_after_opening(dialog, (msec)index * STAGGER), RISE_TIME);
    float below =
        (scene->scale->screen.h - key->rect.y + key->rect.h * 0.15f) * (1 - ease_out(rise)) -
        key->rect.h * 0.08f * bump(rise * rise);
    canvas_push_transform(scene->canvas, transform_shift(0, roundf(below)));
    struct rect face = draw_slab(scene, key->rect, radius, colour, scene_pressing(scene, key->key));
    struct card card = card_on(face, scene);
    draw_glow(scene->canvas, rect_centre(card.animal), card.animal.w * 0.56f,
              colour_faded(WHITE, 0.45f));
    draw_animal(card.animal, index,
                dialog_after_opening(dialog, FIRST_HOP + (msec)index * HOP_STAGGER), scene);
    draw_outlined(scene, key->label, card.name, card.name.h * 0.68f, colour_deepened(colour, 0.8f));
    draw_rounded(scene->canvas, card.board, radius * 0.65f,
                 colour_mix(colour_deepened(colour, 0.8f), scene->colours->shade, 0.4f));
    session->game->draw_level(session->state, session->game->ages[key->key.index].level, scene,
                              rect_inset(card.board, card.board.h * 0.08f));
    canvas_pop(scene->canvas);
}

static void draw(const struct dialog *dialog, const struct controls *keys, struct scene *scene)
{
    float presence = scene_tween(scene, &dialog->presence);
    bool fades = dialog->presence.to == 0 || scene->reduced_motion;
    /* The title waits until the header has gone from its place. */
    canvas_push_opacity(
        scene->canvas,
        scene_progress(scene, dialog_after_opening(dialog, TITLE_DELAY), TITLE_TIME) * presence);
    draw_outlined(scene, scene_string(scene, dialog->title), dialog->ribbon,
                  dialog->ribbon.h * 0.62f,
                  colour_set_off(scene->world->panel, scene->colours->text));
    canvas_pop(scene->canvas);
    canvas_push_opacity(scene->canvas, fades ? presence : 1);
    FOR_EACH_CONTROL (key, keys) {
        if (key->group == GROUP_DIALOG && key->key.kind == DO_OWN)
            draw_card(dialog, key, scene);
        else if (key->group == GROUP_DIALOG)
            draw_control(scene, key);
    }
    canvas_pop(scene->canvas);
}

/* In the bar's row: in its middle if they fit there, else beside its other keys. */
static void add_returning_keys(const struct seat *seat, struct controls *keys)
{
    const struct seat_layout *layout = &seat->play.layout;
    struct rect row = layout->keys[SLOT_LEFT_CORNER];
    float gap = window_scale(&seat->window)->gap;
    float room = layout->keys[SLOT_RIGHT].x - gap - row.x;
    bool has_passport = seat->context->options->passports && !racing_is_on(&seat->play.racing) &&
                        seat->question != QUESTION_BEFORE_RACE;
    float again =
        kept_visit_is_offered(seat) ? floorf(min_float(row.h * 2.3f, room * 0.42f)) + gap : 0;
    float back = has_passport ? floorf(min_float(row.h * 4.6f, room - again)) + gap : 0;
    row.w = back + again - gap;
    row.x = roundf(min_float(rect_centre(layout->bar).x - row.w / 2, row.x + room - row.w));
    const struct {
        int kind;
        control_painter *draw;
        struct rect rect;
    } pills[] = {
        {DO_ASK_PASSPORT, draw_passport_pill, rect_at(row.x, row.y, back - gap, row.h)},
        {DO_CARRY_ON, draw_carry_on_pill, rect_at(row.x + back, row.y, again - gap, row.h)}};
    for (int i = 0; i < COUNT(pills); i++) {
        if (pills[i].rect.w <= 0)
            continue;
        struct control key = seat_key(seat, pills[i].kind);
        key.draw = pills[i].draw;
        key.rect = seat->window.setup.mirrored ? rect_mirrored(pills[i].rect, row) : pills[i].rect;
        controls_add(keys, key);
    }
}

static void fill(struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    struct ui_scale scale = *window_scale(&seat->window);
    if (ui_scale_is_tall(&scale))
        scale = ui_scale_lowered(scale);
    struct control *cards = &keys->items[keys->count];
    for (enum age age = AGE_LITTLE; age < AGE_COUNT; age++) {
        struct phrase id = phrase_format("who.%s", age_names[age]);
        controls_add(keys, (struct control){{DO_OWN, (int)age}, id.text, .label = id.text});
    }
    add_returning_keys(seat, keys);
    bar_list_right_keys(seat, point_at(0, 0), keys);

    struct rect room = rect_inset(scale.visible, scale.margin);
    room.h = seat->play.layout.bar.y - 2 * scale.gap - room.y;
    float heading = min_float(room.h * 0.17f, room.w * 0.15f);
    dialog->card = place_cards(cards,
                               rect_at(room.x + scale.margin, room.y + heading * 1.6f,
                                       room.w - 2 * scale.margin, room.h - heading * 1.6f),
                               seat->window.setup.mirrored);
    dialog->ribbon = rect_at(room.x, cards->rect.y - heading * 1.6f, room.w, heading);
    dialog->title = "dialog.players";
    dialog->draw = draw;
    dialog->subject = seat;
    dialog->shows_for = ARRIVAL_TIME;
}

static void activate(struct seat *seat, int age)
{
    window_close_dialog(&seat->window);
    host_cue(&seat->play.host, (struct cue){SOUND_CHOSEN, .step = age - AGE_LITTLE});
    play_set_age(&seat->play, (enum age)age);
    seat_suit_height(seat);
}

/* It comes back after a dialog that took its place. */
static void closed(struct seat *seat)
{
    seat->due_dialogs &= ~(1u << DIALOG_WHO);
    if (dialog_is_open(&seat->window.dialog))
        return;
    if (seat->question == QUESTION_BEFORE_RACE)
        host_post(&seat->play.host, (struct out_event){.kind = OUT_RACE_JOIN});
    seat->question = QUESTION_NONE;
}

static msec deadline(const struct seat *seat)
{
    return later(seat->window.dialog.presence.start, seat->touched_at) +
           (seat->question == QUESTION_AT_START ? WAIT_AT_START : LONG_WAIT);
}

const struct dialog_type who_dialog = {
    "who", fill, activate, is_due, closed, deadline, .outlasts_settings = true};
