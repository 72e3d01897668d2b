/* The operator's name, the invitation, the games' keys and today's best. */
#include "seat/attract.h"
#include "seat/bar.h"
#include "seat/journey/today_view.h"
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

/* They move on by one place at each drift, so that none burns in. */
static int game_of_key(const struct attract *attract, const struct play *play, int key)
{
    const struct choice_list *games = &play->environment->options->games;
    return games->items[(key + attract->view) % games->count];
}

static int count_game_keys(const struct attract *attract, const struct play *play)
{
    int games = play->environment->options->games.count;
    return games > 1 && !attract_shows_picture(attract, play) ? games : 0;
}

/* In the colours of its own world. */
static void draw_game_key(int game, struct rect rect, struct scene *scene)
{
    const struct world *world = theme_values(scene->theme, &scene->theme->worlds[game]);
    struct rect face = draw_slab(scene, rect, key_radius(rect) * 0.8f, world->keys, 0);
    struct rect picture = rect_inset(face, min_float(face.w, face.h) * 0.1f);
    struct rect word = rect_at(picture.x, face.y + face.h * 0.72f, picture.w, face.h * 0.25f);
    if (label_fits(scene, bar_tab_word(scene, game), word)) {
        draw_centred(scene, bar_tab_word(scene, game), word, word.h * 0.7f,
                     ink_on(scene, world->keys));
        picture.h = word.y - picture.y;
    }
    float side = min_float(picture.w, picture.h);
    all_games[game]->draw_icon(scene, rect_around(rect_centre(picture), side, side));
}

void attract_draw_today(const struct attract *attract, const struct play *play, struct scene *scene)
{
    if (attract->today.count > 0)
        today_draw_strip(&attract->today, play->layout.trail, scene_tween(scene, &attract->drift_x),
                         scene);
}

struct point attract_drift(const struct attract *attract, const struct ui_scale *scale,
                           struct motion *motion)
{
    return point_at(roundf(tween_read(&attract->drift_x, motion) * scale->margin * 0.7f),
                    roundf(tween_read(&attract->drift_y, motion) * scale->margin * 0.4f));
}

void attract_list_targets(const struct attract *attract, const struct play *play,
                          struct targets *targets)
{
    struct point drift =
        attract_drift(attract, &play->window->scale, &(struct motion){play->host.now, NEVER});
    for (int key = 0; key < count_game_keys(attract, play); key++) {
        int game = game_of_key(attract, play, key);
        targets_add(targets, (struct target_key){TARGET_TAB, game},
                    rect_moved(play->layout.game_keys[key], drift.x, drift.y), "game.%s",
                    game_names[game]);
    }
    struct target language;
    if (bar_find_language_key(play, &language))
        targets_add(targets, language.key, rect_moved(language.rect, drift.x, drift.y), "%s",
                    language.id);
}

/* Its frame also gives a QR code the clear margin that scanners need. */
void attract_draw_slide(const struct attract *attract, const struct play *play, struct scene *scene)
{
    const struct picture *picture =
        slides_picture(play->environment->slides, attract->slide_after - 1);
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
    struct target language;
    if (bar_find_language_key(play, &language)) {
        bar_draw_language_key(play, language.key, language.rect, scene);
        row.w -= language.rect.w + scene->scale->gap;
    }
    for (int i = 0; i < count_game_keys(attract, play); i++)
        draw_game_key(game_of_key(attract, play, i), play->layout.game_keys[i], scene);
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
        hand_draw(&attract->hand.drawn, scene->colours->paper, scene);
}
