#include "seat/journey/voucher_view.h"

#include "seat/journey/stars.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

/* The picture may be a QR code that is itself the prize, so its lower half stays hidden. */
static void draw_envelope(const struct picture *picture, struct rect square, struct scene *scene)
{
    struct canvas *canvas = scene->canvas;
    float side = square.w;
    argb gold = scene->colours->gold;
    struct rect sheet = rect_snapped(rect_around(
        point_at(rect_centre(square).x, square.y + side * 0.46f), side * 0.92f, side * 0.92f));
    struct rect front = rect_snapped(
        rect_at(square.x - side * 0.04f, rect_centre(sheet).y, side * 1.08f, side * 0.54f));
    draw_rounded(canvas, sheet, side * 0.1f, picture->plate);
    draw_picture(scene, picture, rect_inset(sheet, side * 0.05f));
    draw_rounded_gradient(canvas, front, side * 0.08f, colour_mix(gold, WHITE, 0.3f), gold);
    struct path *fold = canvas_path(canvas);
    path_move(fold, front.x + side * 0.08f, front.y + side * 0.07f);
    path_line(fold, rect_centre(front).x, rect_centre(front).y + side * 0.04f);
    path_line(fold, rect_right(front) - side * 0.08f, front.y + side * 0.07f);
    draw_stroke(canvas, side * 0.035f, colour_deepened(gold, 0.5f));
    draw_circle(canvas, point_at(rect_centre(front).x, rect_centre(front).y + side * 0.03f),
                side * 0.12f, scene->colours->ribbon);
}

static void draw_progress(float share, struct rect track, struct scene *scene)
{
    draw_rounded(scene->canvas, track, track.h / 2, colour_faded(scene->colours->text, 0.22f));
    struct rect done = rect_at(track.x, track.y, roundf(track.w * share), track.h);
    draw_rounded(scene->canvas, scene_mirror(scene, done, track), track.h / 2,
                 scene->colours->gold);
}

void offer_draw(const struct offer *offer, int stars, struct rect room, struct scene *scene)
{
    float side = room.h;
    draw_panel(scene, room, side * 0.36f);
    struct rect count = rect_at(room.x + side * 0.14f, room.y + side * (stars < 0 ? 0.23f : 0.12f),
                                side * 1.1f, side * 0.54f);
    draw_star_count(scene, offer->stars, scene_mirror(scene, count, room), scene->colours->text);
    struct rect track =
        rect_at(count.x + side * 0.1f, room.y + side * 0.7f, side * 0.95f, side * 0.14f);
    if (stars >= 0)
        draw_progress(min_float((float)stars / (float)offer->stars, 1),
                      rect_snapped(scene_mirror(scene, track, room)), scene);
    struct rect square =
        rect_at(rect_right(room) - side * 1.02f, room.y + side * 0.08f, side * 0.84f, side * 0.84f);
    draw_envelope(offer->picture, scene_mirror(scene, square, room), scene);
}

/* Its plate also gives a QR code the clear margin that scanners need. */
void voucher_draw(const struct voucher *voucher, const struct picture *picture, struct rect room,
                  struct scene *scene)
{
    float padding = min_float(room.w, room.h) * 0.06f;
    float line = max_float(min_float(room.w, room.h) * 0.11f, SMALLEST_TEXT * 1.4f);
    argb plate = picture ? picture->plate : scene->colours->paper;
    draw_shadow(scene->canvas, rect_moved(room, 0, padding / 2), padding, padding,
                scene_shadow(scene));
    draw_rounded(scene->canvas, room, padding * 1.4f, scene->colours->gold);
    draw_rounded(scene->canvas, rect_inset(room, padding * 0.35f), padding * 1.1f, plate);
    room = rect_inset(room, padding * 1.3f);
    room.h -= line * 2.4f;
    draw_picture(scene, picture, room);
    struct rect code = rect_at(room.x, rect_bottom(room) + line * 0.1f, room.w, line * 1.4f);
    draw_centred(scene, code_text(voucher->code).text, code, line * 1.3f, ink_on(scene, plate));
    struct phrase time = stamp_text(voucher->given);
    draw_centred(scene,
                 phrase_format("#%d%s%s", voucher->number, *time.text ? "  " : "", time.text).text,
                 rect_at(room.x - padding, rect_bottom(code), room.w + 2 * padding, line),
                 line * 0.7f, ink_on(scene, plate));
}

/* Digit by digit, so that it can be passed on. */
void voucher_tell(const struct voucher *voucher, struct buffer *out)
{
    struct buffer digits = {0};
    for (int place = FIRST_CODE; place > 0; place /= 10)
        buffer_printf(&digits, "%d%s", voucher->code / place % 10, place > 1 ? ", " : "");
    tell_sentence(out, MESSAGE("say.code", digits.data));
    buffer_free(&digits);
}
