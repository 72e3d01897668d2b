/* The invitation and the ghost finger. */
#include "kiosk/model.h"

enum { RING_TIME = 520 };

static void draw_invitation(const struct kiosk *kiosk, struct scene *scene, struct rect row)
{
    const char *words = scene_string(scene, "attract.invitation");
    float height = min_float(row.h, kiosk->metrics.key);
    float size = height * 0.42f;
    float width = min_float(text_width(scene->type, words, size) + height * 1.75f, row.w);
    float play = (row.w - width) / 2 * 0.8f;
    struct point centre = rect_centre(row);
    centre.x =
        roundf(centre.x + scene_tween(scene, &kiosk->attract.glide) * min_float(play, width));
    struct rect pill = rect_around(centre, 2 * roundf(width / 2), 2 * roundf(height / 2));

    float edge = roundf(max_float(height * 0.065f, 2));
    argb ink = ink_on(scene->accent);
    draw_shadow(scene->canvas, rect_moved(pill, 0, edge * 1.5f), height, edge * 2,
                scene->theme->shadow);
    draw_rounded(scene->canvas, rect_moved(pill, 0, edge), height, key_side(scene->accent));
    draw_rounded(scene->canvas, pill, height, scene->accent);
    draw_hand(scene->canvas, point_at(pill.x + height * 0.53f, pill.y + height * 0.22f),
              height * 0.62f, WHITE, INK);
    draw_centred(scene, words,
                 rect_at(pill.x + height * 1.2f, pill.y, pill.w - height * 1.65f, pill.h), size,
                 ink);
}

static void draw_ghost(const struct attract *attract, struct scene *scene)
{
    float presence = scene_tween(scene, &attract->presence);
    struct point tip = point_at(scene_tween(scene, &attract->x), scene_tween(scene, &attract->y));
    float size = 96 * max_float(scene->metrics->unit, 0.5f);
    float ring = scene_progress(scene, attract->pressed_at, RING_TIME);
    bool pressing = attract->ghost == GHOST_PRESSING;
    if (presence <= 0)
        return;

    if (pressing && attract->action.kind == ACTION_SLIDE) {
        struct path *trail = canvas_path(scene->canvas);
        path_move(trail, attract->x.start == attract->pressed_at ? attract->x.from : tip.x,
                  attract->y.start == attract->pressed_at ? attract->y.from : tip.y);
        path_line(trail, tip.x, tip.y);
        draw_stroke(scene->canvas, size * 0.3f, 0x90ffffff);
    } else if (ring < 1 && attract->action.kind == ACTION_PICK) {
        draw_circle(scene->canvas, tip, size * lerp(0.15f, 0.55f, ease_out(ring)),
                    colour_faded(WHITE, 0.6f * (1 - ring)));
    }
    size *= 1 - 0.1f * bump(stage(ring, 0, 0.6f));
    canvas_push_opacity(scene->canvas, presence * 0.94f);
    draw_hand(scene->canvas, point_at(tip.x + size * 0.04f, tip.y + size * 0.06f), size, 0x38000000,
              0);
    draw_hand(scene->canvas, tip, size, WHITE, INK);
    canvas_pop(scene->canvas);
}

void attract_draw(const struct kiosk *kiosk, struct scene *scene)
{
    draw_invitation(kiosk, scene, kiosk->layout.bar);
    draw_ghost(&kiosk->attract, scene);
}
