/* The operator's name, the invitation and the hand. */
#include "seat/attract.h"
#include "seat/bar.h"

enum { RING_TIME = 520 };

/* Somewhere in the row, wherever the last drift put it. */
static struct rect glided(const struct attract *attract, struct scene *scene, struct rect row,
                          float width, float height)
{
    struct point centre = rect_centre(row);
    centre.x += scene_tween(scene, &attract->glide) * min_float((row.w - width) * 0.4f, width);
    return rect_at(roundf(centre.x - width / 2), roundf(centre.y - height / 2), roundf(width),
                   roundf(height));
}

static float brand_width(const struct brand *brand, struct scene *scene, float height)
{
    float title = label_width(scene, brand->title.text, height * 0.4f);
    float logo = brand->logo ? (float)brand->logo->image.width : 0;
    return title + logo > 0 ? title + logo + height * (title > 0 && logo > 0 ? 0.76f : 0.56f) : 0;
}

static void draw_brand(const struct attract *attract, const struct brand *brand,
                       struct scene *scene, struct rect row)
{
    float height = scene->scale->key;
    argb colour = brand->logo ? brand->logo->plate : scene->colours->paper;
    struct rect plate = glided(attract, scene, row,
                               min_float(brand_width(brand, scene, height) + 2, row.w), height);
    draw_shadow(scene->canvas, rect_moved(plate, 0, height * 0.05f), height * 0.26f, height * 0.1f,
                scene_shadow(scene));
    draw_rounded(scene->canvas, plate, height * 0.26f, colour);
    float x = roundf(plate.x + height * 0.28f);
    if (brand->logo) {
        const struct image *logo = &brand->logo->image;
        struct point size = point_at((float)logo->width, (float)logo->height);
        draw_image(scene->canvas, logo,
                   scene_mirror(
                       scene, rect_at(x, roundf(rect_centre(plate).y - size.y / 2), size.x, size.y),
                       plate),
                   1);
        x += size.x + height * 0.2f;
    }
    draw_centred(scene, brand->title.text,
                 scene_mirror(scene,
                              rect_at(x, plate.y, rect_right(plate) - height * 0.28f - x, plate.h),
                              plate),
                 height * 0.4f, ink_on(scene, colour));
}

static float invitation_width(struct scene *scene, float height)
{
    return label_width(scene, scene_string(scene, "attract.invitation"), height * 0.42f) +
           height * 1.75f;
}

static void draw_invitation(const struct attract *attract, struct scene *scene, struct rect row)
{
    const char *words = scene_string(scene, "attract.invitation");
    float height = min_float(row.h, scene->scale->key);
    float size = height * 0.42f;
    struct rect pill =
        glided(attract, scene, row, min_float(invitation_width(scene, height), row.w), height);

    pill = draw_slab(scene, pill, height / 2, scene->colours->accent, 0);
    draw_hand(
        scene->canvas,
        point_at(scene->mirrored ? rect_right(pill) - height * 0.75f : pill.x + height * 0.53f,
                 pill.y + height * 0.2f),
        height * 0.6f, scene->colours->paper, scene->colours->ink);
    struct rect room = rect_at(pill.x + height * 1.2f, pill.y + pill.h * 0.1f,
                               pill.w - height * 1.65f, pill.h * 0.8f);
    draw_centred(scene, words, scene_mirror(scene, room, pill), size,
                 ink_on(scene, scene->colours->accent));
}

static void draw_demo_hand(const struct demo_hand *hand, struct scene *scene)
{
    float presence = scene_tween(scene, &hand->presence);
    struct point tip = point_at(scene_tween(scene, &hand->x), scene_tween(scene, &hand->y));
    float size = 96 * max_float(scene->scale->unit, 0.5f);
    float ring = scene_progress(scene, hand->pressed_at, RING_TIME);
    bool pressing = hand->state == HAND_PRESSING;
    if (presence <= 0)
        return;

    if (pressing && hand->action.kind == ACTION_SLIDE) {
        struct path *trail = canvas_path(scene->canvas);
        path_move(trail, hand->x.start == hand->pressed_at ? hand->x.from : tip.x,
                  hand->y.start == hand->pressed_at ? hand->y.from : tip.y);
        path_line(trail, tip.x, tip.y);
        draw_stroke(scene->canvas, size * 0.3f, colour_faded(WHITE, 0.56f));
    } else if (ring < 1 && hand->action.kind == ACTION_PICK) {
        draw_circle(scene->canvas, tip, size * lerp(0.15f, 0.55f, ease_out(ring)),
                    colour_faded(WHITE, 0.6f * (1 - ring)));
    }
    size *= 1 - 0.1f * bump(progress_within(ring, 0, 0.6f));
    canvas_push_opacity(scene->canvas, presence * 0.94f);
    draw_hand(scene->canvas, point_at(tip.x + size * 0.04f, tip.y + size * 0.06f), size,
              colour_faded(BLACK, 0.22f), 0);
    draw_hand(scene->canvas, tip, size, scene->colours->paper, scene->colours->ink);
    canvas_pop(scene->canvas);
}

struct point attract_drift(const struct attract *attract, const struct ui_scale *scale,
                           struct motion *motion)
{
    return point_at(roundf(tween_read(&attract->drift_x, motion) * scale->margin * 0.7f),
                    roundf(tween_read(&attract->drift_y, motion) * scale->margin * 0.4f));
}

/* It is where the bar has it. */
static struct rect picker_rect(const struct play *play)
{
    return play->layout.extras[play_count_extras(play) - 1];
}

void attract_list_targets(const struct attract *attract, const struct play *play,
                          struct targets *targets)
{
    struct point drift =
        attract_drift(attract, &play->window->scale, &(struct motion){play->host.now, NEVER});
    if (play_has_picker(play))
        targets_add(targets, (struct target_key){TARGET_PICKER, 0},
                    rect_moved(picker_rect(play), drift.x, drift.y), "languages");
}

/* Its frame also gives a QR code the clear margin that scanners need. */
void attract_draw_slide(const struct attract *attract, const struct play *play, struct scene *scene)
{
    const struct picture *picture =
        slides_picture(play->environment->slides, attract->slides_seen - 1);
    struct point centre = rect_centre(slide_room(scene->scale));
    struct rect rect =
        rect_at(floorf(centre.x - picture->size.x / 2), floorf(centre.y - picture->size.y / 2),
                picture->size.x, picture->size.y);
    float gap = scene->scale->gap;
    draw_shadow(scene->canvas, rect_moved(rect_inset(rect, -gap), 0, gap / 2), gap, gap,
                scene_shadow(scene));
    draw_rounded(scene->canvas, rect_inset(rect, -gap), gap, picture->plate);
    draw_image(scene->canvas, &picture->image, rect, 1);
}

void attract_draw(const struct attract *attract, const struct play *play, struct scene *scene)
{
    const struct brand *brand = play->environment->brand;
    struct rect bar = play->layout.bar;
    struct rect row = bar;
    float key = scene->scale->key;
    float name = brand_width(brand, scene, key);
    if (play_has_picker(play)) {
        bar_draw_picker(scene, picker_rect(play));
        row.w -= picker_rect(play).w + scene->scale->gap;
    }
    if (name > 0 && row.h >= 2 * key) {
        draw_brand(attract, brand, scene, rect_at(bar.x, bar.y, bar.w, key));
        row = rect_at(row.x, rect_bottom(row) - key, row.w, key);
    } else if (name > 0) {
        float invitation = min_float(invitation_width(scene, key), row.w / 2);
        float share =
            min_float((row.w + name - invitation) / 2, row.w - invitation) - scene->scale->gap;
        draw_brand(attract, brand, scene,
                   scene_mirror(scene, rect_at(row.x, row.y, share, row.h), bar));
        row = rect_at(row.x + share + scene->scale->gap, row.y, row.w - share - scene->scale->gap,
                      row.h);
    }
    draw_invitation(attract, scene, scene_mirror(scene, row, bar));
    if (!attract->shows_slide)
        draw_demo_hand(&attract->hand, scene);
}
