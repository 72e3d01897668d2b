/* A gift that fills the screen, and waits to be tapped open. */
#include "seat/album/passport.h"
#include "seat/album/passport_view.h"
#include "seat/dialogs/dialogs.h"
#include "seat/journey/prizes.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

/* After it is opened: until a tap can put it away, and until it goes by itself. */
enum { SHORTEST_LOOK = 1400, LONGEST_LOOK = 3600 };
enum { HAND_DELAY = 1200, HAND_TIME = 1500, PASSPORT_DELAY = 800, PASSPORT_TIME = 420 };

static void draw_hand_tapping(struct gift gift, struct rect square, struct scene *scene)
{
    float t = scene_progress(scene, gift.came_at + HAND_DELAY, HAND_TIME);
    float side = roundf(square.w * 0.42f);
    float away = scene->reduced_motion ? 0 : roundf(side * 0.16f * fabsf(sinf(3 * PI * t)));
    canvas_push_opacity(scene->canvas, t * 6);
    draw_picture(
        scene, scene_pictures(scene)->help.picture,
        rect_at(square.x + square.w * 0.6f + away, square.y + square.h * 0.62f + away, side, side));
    canvas_pop(scene->canvas);
}

/* It follows the sticker, so that a child knows it before it is needed. */
static void draw_passport(const struct seat *seat, struct rect room, float presence,
                          struct scene *scene)
{
    msec opened_at = seat->play.gift.opened_at;
    float t =
        opened_at == NEVER ? 0 : scene_progress(scene, opened_at + PASSPORT_DELAY, PASSPORT_TIME);
    float below = scene->reduced_motion ? 0 : roundf(room.h * 0.4f * (1 - ease_out_back(t)));
    canvas_push_opacity(scene->canvas, min_float(t * 2, presence));
    passport_draw(scene, seat->album.code, rect_moved(room, 0, below));
    canvas_pop(scene->canvas);
}

static void draw(const struct dialog *dialog, const struct controls *keys, struct scene *scene)
{
    (void)keys;
    const struct seat *seat = dialog->subject;
    const struct gift *gift = &seat->play.gift;
    float presence = scene_tween(scene, &dialog->presence);
    float drop =
        scene->reduced_motion ? 0 : roundf(dialog->art.h * 0.3f * (1 - ease_out_back(presence)));
    dialog_draw_glow(dialog, dialog->art.w * 0.8f, 0.7f, scene);
    /* Each part fades by itself, because all that lies between them would be repainted too. */
    canvas_push_opacity(scene->canvas, presence);
    draw_outlined(scene, scene_string(scene, dialog->title), dialog->ribbon,
                  dialog->ribbon.h * 0.62f, colour_deepened(scene->colours->ribbon, 0.8f));
    canvas_pop(scene->canvas);
    canvas_push_opacity(scene->canvas, presence);
    gift_draw(*gift, rect_moved(dialog->art, 0, -drop), scene);
    if (gift->opened_at == NEVER)
        draw_hand_tapping(*gift, dialog->art, scene);
    canvas_pop(scene->canvas);
    if (dialog->aside.w > 0)
        draw_passport(seat, dialog->aside, presence, scene);
}

/* Beside the gift or under it, above the bar's row; empty if it would be too small to make out. */
static struct rect passport_room(const struct seat *seat, struct rect room, struct rect gift)
{
    float foot = seat->play.layout.bar.y - window_scale(&seat->window)->gap;
    float left = rect_right(gift) + gift.w * 0.1f;
    float top = rect_bottom(gift) + gift.h * 0.1f;
    struct rect beside = rect_at(left, gift.y, min_float(rect_right(room) - left, gift.w * 0.7f),
                                 min_float(gift.h, foot - gift.y));
    struct rect under = rect_at(gift.x, top, gift.w, min_float(foot - top, gift.h * 0.5f));
    struct rect best = room.w > room.h ? beside : under;
    if (min_float(best.w, best.h) < gift.w * 0.3f)
        return (struct rect){0};
    return seat->window.setup.mirrored ? rect_mirrored(best, room) : best;
}

static void fill(struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    const struct ui_scale *scale = window_scale(&seat->window);
    struct rect room = rect_inset(scale->visible, scale->margin);
    float side = floorf(min_float(room.h * 0.6f, room.w * 0.7f));
    struct point centre = point_at(rect_centre(room).x, rect_centre(room).y + side * 0.12f);
    struct control key = seat_key(seat, DO_OPEN_GIFT);
    float beside_access = seat->play.layout.keys[SLOT_RIGHT_CORNER].x - centre.x - 1;
    key.rect = rect_around(centre, min_float(side * 1.3f, 2 * beside_access), side * 1.3f);
    controls_add(
        keys,
        seat->play.gift.opened_at == NEVER
            ? key
            : (struct control){{DO_OWN, 0}, "continue", .label = "key.continue", .rect = key.rect});
    dialog->title = "dialog.gift";
    dialog->art = rect_snapped(rect_around(centre, side, side));
    dialog->ribbon = rect_at(room.x, dialog->art.y - side * 0.42f, room.w, side * 0.24f);
    dialog->card = scale->screen;
    dialog->celebrates = true;
    dialog->draw = draw;
    dialog->subject = seat;
    const struct passport_code *code = passport_of(&seat->play.journey, seat->context);
    if (code) {
        seat->album.code = *code;
        dialog->aside = passport_room(seat, room, dialog->art);
    }
}

/* The tap that opened it may come again. */
static void activate(struct seat *seat, int index)
{
    (void)index;
    if (seat->context->now >= seat->play.gift.opened_at + SHORTEST_LOOK)
        window_close_dialog(&seat->window);
}

static msec deadline(const struct seat *seat)
{
    struct gift gift = seat->play.gift;
    return gift.opened_at == NEVER ? gift.came_at + GIFT_PATIENCE : gift.opened_at + LONGEST_LOOK;
}

static void tick(struct seat *seat)
{
    if (seat->play.gift.opened_at == NEVER)
        prizes_open_gift(&seat->play);
    else
        window_close_dialog(&seat->window);
}

static void tell(const struct seat *seat, struct buffer *out)
{
    const struct picture *sticker = sticker_picture(seat->context->theme, seat->play.gift.sticker);
    if (!sticker || seat->play.gift.opened_at == NEVER)
        return;
    tell_sentence(out, MESSAGE("say.gift", PICTURE_NAME(sticker)));
    passport_tell(&seat->play.journey, seat->context, out);
}

const struct dialog_type gift_dialog = {
    "gift", fill, activate, .deadline = deadline, tick, .outlasts_settings = true, .tell = tell};
