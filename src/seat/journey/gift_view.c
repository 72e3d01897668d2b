#include "seat/journey/gift_view.h"

#include "seat/album/die_cut.h"
#include "ui/confetti.h"
#include "ui/sprites.h"

enum { FIRST_RATTLE = 500, RATTLE_TIME = 600, RATTLE_EVERY = 1800, POP_TIME = 650 };

/* How much of the picture is its lid. */
#define LID 0.42f

bool gift_has_burst(struct gift gift, struct scene *scene)
{
    return gift.opened_at != NEVER && scene_progress(scene, gift.opened_at + GIFT_BURST, 1) >= 1;
}

/* `place` has its origin at the middle of the square's foot. */
static void draw_standing(const struct picture *picture, struct rect square, struct transform place,
                          struct scene *scene)
{
    struct transform foot = transform_shift(square.x + floorf(square.w / 2), rect_bottom(square));
    canvas_push_transform(scene->canvas, transform_compose(foot, place));
    draw_picture(scene, picture, rect_at(-floorf(square.w / 2), -square.h, square.w, square.h));
    canvas_pop(scene->canvas);
}

static void draw_wrapped(struct gift gift, struct rect box, struct scene *scene)
{
    float angle = 0;
    float lift = 0;
    for (msec at = FIRST_RATTLE; at < GIFT_PATIENCE; at += RATTLE_EVERY) {
        float t = scene_effect(scene, gift.came_at + at, RATTLE_TIME);
        angle += 0.13f * bump(t) * sinf(6 * PI * t);
        lift += 0.06f * bump(t);
    }
    float squash = gift.opened_at == NEVER
                       ? 0
                       : 0.2f * ease_out(scene_effect(scene, gift.opened_at, GIFT_BURST));
    draw_standing(scene_pictures(scene)->gift.picture, box,
                  transform_compose(transform_place(point_at(0, -lift * box.h), 1, angle),
                                    (struct transform){1 + squash, 0, 0, 1 - squash, 0, 0}),
                  scene);
}

/* The lid flies up and the rest drops, as both fade. */
static void draw_halves(struct rect box, float t, struct scene *scene)
{
    float lid = roundf(box.h * LID);
    const struct rect parts[] = {rect_at(box.x, box.y, box.w, lid),
                                 rect_at(box.x, box.y + lid, box.w, box.h - lid)};
    const float shifts[] = {-box.h * 0.36f * ease_out(t), box.h * 0.4f * ease_out(t)};
    for (int i = 0; i < COUNT(parts); i++) {
        canvas_push_transform(scene->canvas, transform_shift(0, roundf(shifts[i])));
        canvas_push_clip(scene->canvas, parts[i]);
        canvas_push_opacity(scene->canvas, 1 - progress_within(t, 0.2f, 0.7f));
        draw_picture(scene, scene_pictures(scene)->gift.picture, box);
        canvas_pop(scene->canvas);
        canvas_pop(scene->canvas);
        canvas_pop(scene->canvas);
    }
}

static void draw_present(struct gift gift, struct rect square, struct scene *scene)
{
    draw_sticker(scene, sticker_picture(scene->theme, gift.sticker), gift.sticker,
                 rect_inset(square, -square.w * 0.06f));
}

void gift_draw(struct gift gift, struct rect square, struct scene *scene)
{
    square = rect_snapped(square);
    struct rect box = rect_snapped(rect_inset(square, square.w * 0.08f));
    if (!gift_has_burst(gift, scene)) {
        draw_wrapped(gift, box, scene);
        canvas_push_opacity(scene->canvas, 0);
        draw_present(gift, square, scene);
        canvas_pop(scene->canvas);
        return;
    }
    msec burst_at = gift.opened_at + GIFT_BURST;
    float t = scene_effect(scene, burst_at, POP_TIME);
    float size = lerp(0.3f, 1, ease_out(t)) + 0.18f * bump(t);
    canvas_push_transform(scene->canvas, transform_about(rect_centre(square), size, 0));
    draw_present(gift, square, scene);
    canvas_pop(scene->canvas);
    if (t < 1)
        draw_halves(box, t, scene);
    draw_sparks(scene, rect_centre(square), square.w * 0.8f, scene->colours->gold, burst_at);
}
