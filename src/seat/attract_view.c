/* The operator's name, "Touch to play", the games' keys and the slide. */
#include "options/brand_settings.h"
#include "options/translations.h"
#include "seat/parts.h"
#include "ui/widgets.h"

/* Somewhere in the row, wherever the last drift put it. */
static struct rect glided(const struct attract *attract, struct scene *scene, struct rect row,
                          float width, float height)
{
    struct point centre = rect_centre(row);
    centre.x += scene_tween(scene, &attract->drift_x) * min_float((row.w - width) * 0.4f, width);
    return rect_at(roundf(centre.x - width / 2), roundf(centre.y - height / 2), roundf(width),
                   roundf(height));
}

static float brand_width(const struct brand *brand, const char *words, struct scene *scene,
                         float height)
{
    float title = label_width(scene, words, height * 0.4f);
    float logo = brand->logo ? (float)brand->logo->image.width : 0;
    return title + logo > 0 ? title + logo + height * (title > 0 && logo > 0 ? 0.76f : 0.56f) : 0;
}

static void draw_brand(const struct attract *attract, const struct brand *brand, const char *words,
                       struct scene *scene, struct rect row)
{
    float height = scene->scale->key;
    argb colour = brand->logo ? brand->logo->plate : scene->colours->paper;
    struct rect plate =
        glided(attract, scene, row, min_float(brand_width(brand, words, scene, height) + 2, row.w),
               height);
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
    draw_centred(scene, words,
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

/* In the colours of its own world. */
static void draw_game_key(const struct control *key, struct scene *scene, struct rect rect)
{
    const struct world *world = theme_world(scene->theme, key->key.index, 0);
    struct rect face = draw_slab(scene, rect, key_radius(rect) * 0.8f, world->keys, 0);
    struct rect picture = rect_inset(face, min_float(face.w, face.h) * 0.1f);
    struct rect word = rect_at(picture.x, face.y + face.h * 0.72f, picture.w, face.h * 0.25f);
    if (label_fits(scene, key->label, word)) {
        draw_centred(scene, key->label, word, word.h * 0.7f, ink_on(scene, world->keys));
        picture.h = word.y - picture.y;
    }
    float side = min_float(picture.w, picture.h);
    key->draw_icon(key, scene, rect_around(rect_centre(picture), side, side));
}

/* The list has the keys where the drift ends, so that it holds until the next one. */
static struct point end_of_drift(const struct seat *seat)
{
    return attract_drift(&seat->attract, window_scale(&seat->window),
                         &(struct motion){NEVER, NEVER});
}

void attract_list_controls(const struct seat *seat, struct controls *controls)
{
    const struct choice_list *games = &seat->context->options->games;
    struct point drift = end_of_drift(seat);
    bool has_keys = games->count > 1 && !attract_shows_picture(&seat->attract, &seat->play);
    controls->group = GROUP_TABS;
    for (int i = 0; i < games->count && has_keys; i++) {
        /* They move on by one place at each drift, so that none burns in. */
        int game = games->items[(i + seat->attract.view) % games->count];
        struct phrase id = phrase_format("game.%s", game_names[game]);
        struct control key = game_key(seat, DO_SHOW_GAME, game, id.text);
        key.rect = rect_moved(seat->play.layout.pictures[i], drift.x, drift.y);
        key.draw = draw_game_key;
        controls_add(controls, key);
    }
    controls->group = GROUP_KEYS;
    bar_list_right_keys(seat, drift, controls);
}

/* The canvas is already moved by the drift. Returns the width that they take. */
static float draw_keys(const struct seat *seat, enum control_group group, struct scene *scene)
{
    struct point drift = end_of_drift(seat);
    float width = 0;
    FOR_EACH_CONTROL (control, &seat->window.controls) {
        if (control->group != group)
            continue;
        struct control key = *control;
        key.rect = rect_moved(key.rect, -drift.x, -drift.y);
        draw_control(scene, &key);
        width += key.rect.w + scene->scale->gap;
    }
    return width;
}

/* Its frame also gives a QR code the clear margin that scanners need. */
void attract_draw_slide(const struct seat *seat, struct scene *scene)
{
    const struct picture *picture =
        slides_picture(seat->context->slides, seat->attract.slide_after - 1);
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

void attract_draw(const struct seat *seat, struct scene *scene)
{
    const struct attract *attract = &seat->attract;
    const struct brand *brand = seat->context->brand;
    struct rect bar = seat->play.layout.bar;
    struct rect row = bar;
    float key = scene->scale->key;
    const char *title =
        settings_text_in(seat->context->settings, &brand_section, "title", seat->language);
    float name = brand_width(brand, title, scene, key);
    row.w -= draw_keys(seat, GROUP_KEYS, scene);
    struct rect frame = row;
    draw_keys(seat, GROUP_TABS, scene);
    if (name > 0 && row.h >= 2 * key) {
        draw_brand(attract, brand, title, scene, rect_at(bar.x, bar.y, bar.w, key));
        row = rect_at(row.x, rect_bottom(row) - key, row.w, key);
    } else if (name > 0) {
        float invitation = min_float(invitation_width(scene, key), row.w / 2);
        float share =
            min_float((row.w + name - invitation) / 2, row.w - invitation) - scene->scale->gap;
        draw_brand(attract, brand, title, scene,
                   scene_mirror(scene, rect_at(row.x, row.y, share, row.h), frame));
        row = rect_at(row.x + share + scene->scale->gap, row.y, row.w - share - scene->scale->gap,
                      row.h);
    }
    draw_invitation(attract, scene, scene_mirror(scene, row, frame));
    if (!attract->shows_slide)
        hand_draw(&attract->hand.drawn, scene->colours->paper, scene);
}
