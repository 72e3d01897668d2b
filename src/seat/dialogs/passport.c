/* Entering a passport: an animal, then three pictures, each of which flies to its place on the
 * card.
 */
#include "seat/album/passport.h"
#include "seat/album/die_cut.h"
#include "seat/album/passport_view.h"
#include "seat/dialogs/dialogs.h"
#include "seat/dialogs/full_screen.h"
#include "seat/parts.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

/* The keys before this one are the targets `code.N`. */
enum { KEY_TAKE_BACK = AVATAR_COUNT + CODE_PICTURES };
enum { POP_STAGGER = 16, POP_TIME = 260, FLIGHT_TIME = 340, MESSAGE_TIME = 3200 };
/* A code that nobody has stays a while, so that it can be compared with a photo. */
enum { SHAKE_TIME = 600, MISS_STAYS = 2200, DROP_TIME = 400 };
/* Whoever has opened it by chance gets on to a game. */
enum { PATIENCE = 20 * SECOND };

static void draw_part(const struct code_entry *entry, int part, struct rect card,
                      struct scene *scene)
{
    struct rect slot = passport_slot(card, part, scene->mirrored);
    struct point from = rect_centre(entry->keys[part]);
    struct point to = rect_centre(slot);
    float t = scene_effect(scene, entry->chosen_at[part], FLIGHT_TIME);
    struct point at = point_lerp(from, to, ease_in_out(t));
    at.y -= slot.h * 0.35f * bump(t);
    float size = lerp(entry->keys[part].w * 0.9f / slot.w, 1, t) + 0.2f * bump(t);
    canvas_push_transform(scene->canvas, t < 1 ? transform_compose(transform_place(at, size, 0),
                                                                   transform_shift(-to.x, -to.y))
                                               : transform_shift(0, 0));
    passport_draw_part(scene, entry->code, part, slot);
    canvas_pop(scene->canvas);
}

static void draw_next_slot(const struct code_entry *entry, struct rect card, struct scene *scene)
{
    struct rect slot = passport_slot(card, entry->count, scene->mirrored);
    float radius = slot.w * (entry->count == 0 ? 0.5f : 0.2f);
    float width = max_float(min_float(card.w, card.h) * 0.018f, 2);
    draw_centred(scene, "?", rect_inset(slot, slot.w * 0.1f), slot.h * 0.6f,
                 colour_set_off(scene->colours->passport, scene->colours->paper));
    path_rounded(canvas_path(scene->canvas), slot, radius);
    draw_stroke(scene->canvas, width, scene_highlight(scene));
}

/* For a child who cannot read the message. */
static void draw_puzzled(msec since, struct rect card, struct scene *scene)
{
    float side = roundf(min_float(card.w, card.h) * 0.4f);
    struct rect square = scene_mirror(
        scene, rect_at(rect_right(card) - side * 0.88f, card.y - side * 0.08f, side, side), card);
    float pop = scene_effect(scene, since, POP_TIME);
    if (pop <= 0)
        return;
    canvas_push_transform(scene->canvas,
                          transform_about(rect_centre(square), ease_out_back(pop), 0));
    draw_sticker(scene, scene_pictures(scene)->puzzled.picture, 1, square);
    canvas_pop(scene->canvas);
}

static void draw_card(const struct code_entry *entry, struct rect card, struct scene *scene)
{
    float shake = scene_effect(scene, entry->missed_at + FLIGHT_TIME, SHAKE_TIME);
    float gone = scene_progress(scene, entry->missed_at + MISS_STAYS, DROP_TIME);
    canvas_push_transform(scene->canvas, transform_shift(roundf(min_float(card.w, card.h) * 0.04f *
                                                                sinf(6 * PI * shake) * (1 - shake)),
                                                         0));
    passport_draw_blank(scene, card, "who.back");
    if (gone >= 1 && entry->count < CODE_PARTS)
        draw_next_slot(entry, card, scene);
    canvas_push_opacity(scene->canvas, gone < 1 ? 1 - gone : 1);
    for (int part = 0; part < (gone < 1 ? CODE_PARTS : entry->count); part++)
        draw_part(entry, part, card, scene);
    if (gone < 1)
        draw_puzzled(entry->missed_at + FLIGHT_TIME, card, scene);
    canvas_pop(scene->canvas);
    canvas_pop(scene->canvas);
}

static void draw_picture_key(const struct control *key, msec pops_at, struct scene *scene)
{
    float pop = scene_effect(scene, pops_at, POP_TIME);
    float radius = key_radius(key->rect);
    canvas_push_opacity(scene->canvas, pop > 0);
    canvas_push_transform(scene->canvas,
                          transform_about(rect_centre(key->rect), ease_out_back(pop), 0));
    if (key->dimmed) {
        draw_rounded(scene->canvas, key->rect, radius, colour_faded(scene->colours->paper, 0.2f));
    } else {
        struct rect face = draw_slab(scene, key->rect, radius, scene->colours->paper,
                                     scene_pressing(scene, key->key));
        draw_picture(scene, code_picture(scene->theme, key->key.index),
                     rect_inset(face, roundf(face.h * 0.11f)));
    }
    canvas_pop(scene->canvas);
    canvas_pop(scene->canvas);
}

static void draw(const struct dialog *dialog, const struct controls *keys, struct scene *scene)
{
    const struct seat *seat = dialog->subject;
    const struct code_entry *entry = &seat->entry;
    float presence = scene_tween(scene, &dialog->presence);
    canvas_push_opacity(scene->canvas, presence);
    canvas_push_opacity(scene->canvas, 1 - toast_presence(&seat->window.toast, scene));
    draw_outlined(scene, scene_string(scene, dialog->title), dialog->ribbon,
                  dialog->ribbon.h * 0.62f,
                  colour_set_off(scene->world->panel, scene->colours->text));
    canvas_pop(scene->canvas);
    msec pops_at = entry->turned_at;
    FOR_EACH_CONTROL (key, keys) {
        if (key->group == GROUP_DIALOG && key->key.kind == DO_OWN && key->key.index < KEY_TAKE_BACK)
            draw_picture_key(key, pops_at += POP_STAGGER, scene);
        else if (key->group == GROUP_DIALOG)
            draw_control(scene, key);
    }
    draw_card(entry, dialog->art, scene);
    canvas_pop(scene->canvas);
}

struct grid {
    int columns;
    float pitch;
};

/* The one with the largest keys. A short last row must be well worth it. */
static struct grid grid_for(int count, struct rect room)
{
    struct grid best = {1, 0};
    float best_worth = 0;
    for (int columns = 1; columns <= count; columns++) {
        float pitch =
            floorf(min_float(room.w / (float)columns, room.h / (float)divide_up(count, columns)));
        float worth = pitch * (count % columns == 0 ? 1 : 0.85f);
        if (worth > best_worth) {
            best = (struct grid){columns, pitch};
            best_worth = worth;
        }
    }
    return best;
}

static bool is_chosen(const struct code_entry *entry, int target)
{
    for (int part = 1; part < entry->count; part++)
        if (AVATAR_COUNT + entry->code.parts[part] == target)
            return true;
    return false;
}

static void add_pictures(const struct seat *seat, struct rect room, struct controls *keys)
{
    const struct theme *theme = seat->context->theme;
    bool asks_animal = seat->entry.count == 0;
    int count = asks_animal ? code_animals(theme) : CODE_PICTURES;
    struct grid grid = grid_for(max_int(count, AVATAR_COUNT / 2), room);
    int rows = divide_up(count, grid.columns);
    float side = grid.pitch - max_float(roundf(grid.pitch * 0.09f), 2);
    for (int i = 0; i < count; i++) {
        int target = asks_animal ? i : AVATAR_COUNT + i;
        int row = i / grid.columns;
        int in_row = min_int(count - row * grid.columns, grid.columns);
        float across = (float)(i % grid.columns) - (float)(in_row - 1) / 2;
        float x =
            rect_centre(room).x + (seat->window.setup.mirrored ? -across : across) * grid.pitch;
        float y = rect_centre(room).y + ((float)row - (float)(rows - 1) / 2) * grid.pitch;
        controls_add(keys, (struct control){{DO_OWN, target},
                                            phrase_format("code.%d", target).text,
                                            .label = label_of(code_picture(theme, target)),
                                            .rect = rect_at(roundf(x - side / 2),
                                                            roundf(y - side / 2), side, side),
                                            .dimmed = is_chosen(&seat->entry, target)});
    }
}

/* Takes the card's room out of `room`: beside the keys, or above them on an upright screen. */
static struct rect take_card_room(struct rect *room, float gap, bool mirrored)
{
    struct rect whole = *room;
    if (whole.w < whole.h * 1.3f) {
        float height = min_float(whole.h * 0.3f, whole.w * 0.42f);
        float keys = min_float(whole.h - height - gap, whole.w * 1.34f);
        *room = rect_at(whole.x, rect_bottom(whole) - keys, whole.w, keys);
        return passport_fit(rect_at(whole.x, whole.y, whole.w, whole.h - keys - gap));
    }
    float width = min_float(whole.w * 0.3f, whole.h * 0.72f);
    float keys = min_float(whole.w - width - gap, whole.h * (whole.w > whole.h * 4 ? 4 : 1.4f));
    struct rect side =
        rect_at(whole.x + (whole.w - width - gap - keys) / 2, whole.y, width, whole.h);
    *room = rect_at(rect_right(side) + gap, whole.y, keys, whole.h);
    *room = mirrored ? rect_mirrored(*room, whole) : *room;
    return passport_fit(mirrored ? rect_mirrored(side, whole) : side);
}

/* Nobody has said yet whether a child is playing. */
static struct rect within_reach(struct rect room, const struct ui_scale *scale)
{
    float top =
        ui_scale_is_tall(scale) ? max_float(ui_scale_lowered(*scale).visible.y, room.y) : room.y;
    return rect_at(room.x, top, room.w, rect_bottom(room) - top);
}

static void fill(struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    const struct ui_scale *scale = window_scale(&seat->window);
    const struct seat_layout *layout = &seat->play.layout;
    struct rect room = room_above_bar(seat);
    /* A message takes the title's place. */
    dialog->ribbon = rect_at(room.x, layout->message.y, room.w, layout->counters[0].h);
    float top = max_float(rect_bottom(layout->message) + scale->gap, room.y);
    room = rect_at(room.x, top, room.w, rect_bottom(room) - top);
    dialog->art = take_card_room(&room, scale->gap * 2, seat->window.setup.mirrored);
    add_pictures(seat, within_reach(room, scale), keys);
    add_way_out(seat, keys);
    struct rect corner = layout->keys[SLOT_LEFT_CORNER];
    controls_add(keys, (struct control){{DO_OWN, KEY_TAKE_BACK},
                                        "undo",
                                        ICON_UNDO,
                                        "key.undo",
                                        .rect = rect_at(roundf((scale->screen.w - corner.w) / 2),
                                                        corner.y, corner.w, corner.h),
                                        .letter = 'u',
                                        .hides_label = true,
                                        .is_round = true,
                                        .dimmed = seat->entry.count == 0,
                                        .repeats = true});
    bar_list_right_keys(seat, point_at(0, 0), keys);
    dialog->title = seat->entry.count == 0 ? "passport.animal" : "passport.pictures";
    dialog->card = scale->screen;
    dialog->draw = draw;
    dialog->subject = seat;
}

static void check_code(struct seat *seat)
{
    const struct context *context = seat->context;
    struct code_entry *entry = &seat->entry;
    const struct passport *passport = passports_find(&records_saved(context->records)->passports,
                                                     entry->code, code_animals(context->theme));
    if (!passport) {
        entry->count = 0;
        entry->turned_at = entry->missed_at = context->now;
        host_sound(&seat->play.host, SOUND_TURN, FLIGHT_TIME);
        toast_show(&seat->window.toast, "passport.unknown", context->now, MESSAGE_TIME);
        return;
    }
    window_close_dialog(&seat->window);
    seat->question = QUESTION_NONE;
    play_use_passport(&seat->play, passport, seat_others_avatars(seat));
    seat_suit_height(seat);
    seat->window.confetti_at = context->now;
    host_sound(&seat->play.host, SOUND_GIFT, 0);
    toast_show(&seat->window.toast, "passport.welcome", context->now, MESSAGE_TIME);
}

static void choose(struct seat *seat, int target)
{
    struct code_entry *entry = &seat->entry;
    int part = entry->count++;
    entry->code.parts[part] = (uint8_t)(part == 0 ? target : target - AVATAR_COUNT);
    entry->keys[part] =
        controls_find(&seat->window.controls, (struct control_key){DO_OWN, target})->rect;
    entry->chosen_at[part] = seat->context->now;
    entry->turned_at = part == 0 ? seat->context->now : entry->turned_at;
    entry->missed_at = LONG_AGO;
    toast_end(&seat->window.toast, seat->context->now);
    if (entry->count == CODE_PARTS)
        check_code(seat);
    else
        host_cue(&seat->play.host, (struct cue){SOUND_STAR, .step = part});
}

/* After a code that nobody has, it brings that back without its last picture. */
static void take_back(struct seat *seat)
{
    struct code_entry *entry = &seat->entry;
    int count = entry->missed_at != LONG_AGO ? CODE_PARTS : entry->count;
    if (count == 1 || count == CODE_PARTS)
        entry->turned_at = seat->context->now;
    entry->count = max_int(count - 1, 0);
    entry->missed_at = LONG_AGO;
}

static void activate(struct seat *seat, int index)
{
    if (index == KEY_TAKE_BACK)
        take_back(seat);
    else if (!is_chosen(&seat->entry, index))
        choose(seat, index);
}

static msec deadline(const struct seat *seat)
{
    return seat->entry.count == 0
               ? later(seat->window.dialog.presence.start, seat->touched_at) + PATIENCE
               : NEVER;
}

static void tell(const struct seat *seat, struct buffer *out)
{
    code_tell(seat->context->theme, seat->entry.code, seat->entry.count, out);
}

const struct dialog_type passport_dialog = {"passport", fill, activate, .deadline = deadline,
                                            .tell = tell};
