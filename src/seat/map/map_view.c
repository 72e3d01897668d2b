#include "seat/map/map_view.h"

#include "seat/journey/stars.h"
#include "ui/confetti.h"
#include "ui/sprites.h"
#include "ui/widgets.h"

enum { FIRST_POP = 120, POP_TIME = 300, POP_STAGGER = 55, HOP_TIME = 520, DOTS_A_STRETCH = 8 };
enum { GREETING_DELAY = 520, WALK_DELAY = 180, STEPS = 2 };

/* About where the road comes into view. */
#define SCREENS_EDGE (-0.6f)

int map_count_stars(const struct map_progress *progress)
{
    int stars = 0;
    for (int rung = 0; rung < RUNGS; rung++)
        stars += progress->stars[rung];
    return stars;
}

bool map_poke(struct map_view *map, struct point at, msec now)
{
    for (int i = 0; i <= PROPS; i++) {
        if (!rect_contains(i < PROPS ? map->road.props[i] : map->road.prize, at))
            continue;
        map->pokes[i] = now;
        return true;
    }
    return false;
}

static msec shown_at(const struct dialog *dialog, msec delay)
{
    const struct map_view *map = dialog->subject;
    return later(dialog->presence.start, map->turned_at) + delay;
}

struct paving {
    struct road road;
    argb colour, shadow, walked, ahead;
    int stretches_walked;
};

static void draw_paving(struct canvas *canvas, const void *context)
{
    const struct paving *paving = context;
    const struct road *road = &paving->road;
    float width = road->disc * 0.56f;
    canvas_push_transform(canvas, transform_shift(0, width * 0.1f));
    road_trace(road, canvas_path(canvas));
    draw_stroke(canvas, width, paving->shadow);
    canvas_pop(canvas);
    road_trace(road, canvas_path(canvas));
    draw_stroke(canvas, width, colour_deepened(paving->colour, 0.3f));
    draw_stroke(canvas, width * 0.82f, paving->colour);
    for (int dot = 0; dot < (ROAD_END - ROAD_START) * DOTS_A_STRETCH; dot++) {
        bool is_walked = dot < paving->stretches_walked * DOTS_A_STRETCH;
        draw_circle(canvas, road_point(road, ROAD_START + (float)dot / DOTS_A_STRETCH),
                    width * (is_walked ? 0.1f : 0.07f), is_walked ? paving->walked : paving->ahead);
    }
}

static void draw_road(const struct map_view *map, struct scene *scene)
{
    argb colour = scene->world->road;
    struct paving paving = {map->road,
                            colour,
                            colour_faded(scene->colours->shade, 0.2f),
                            colour_readable(colour, scene->world->keys, scene->colours->gold),
                            colour_deepened(colour, 0.3f),
                            map->reached - map->land * RUNGS_A_LAND - ROAD_START};
    canvas_repeat(scene->canvas, draw_paving, &paving, sizeof(paving));
}

static float hop_since(msec start, struct scene *scene)
{
    return start ? bump(scene_effect(scene, start, HOP_TIME)) : 0;
}

static void draw_standing(const struct picture *picture, struct rect square, float hop,
                          struct scene *scene)
{
    if (!picture || square.w <= 0)
        return;
    struct point foot = point_at(rect_centre(square).x, rect_bottom(square) - square.h * 0.06f);
    struct rect shadow = rect_around(foot, square.w * (0.66f - 0.2f * hop), square.h * 0.12f);
    draw_shadow(scene->canvas, shadow, shadow.h / 2, shadow.h / 2, scene_shadow(scene));
    draw_picture(scene, picture, rect_moved(square, 0, -roundf(hop * square.h * 0.25f)));
}

static void draw_props(const struct map_view *map, struct scene *scene)
{
    for (int i = 0; i < PROPS && !scene->high_contrast; i++)
        draw_standing(picture_list_at(&scene->world->props, i), map->road.props[i],
                      hop_since(map->pokes[i], scene), scene);
}

/* A round plate with a rim, on which a picture stands out from any scenery. */
static void draw_medal(const struct picture *picture, struct rect square, argb rim,
                       struct scene *scene)
{
    struct rect face = draw_slab(scene, rect_snapped(square), square.w / 2, rim, 0);
    struct rect plate = rect_around(rect_centre(face), face.h * 0.86f, face.h * 0.86f);
    draw_rounded_gradient(scene->canvas, plate, plate.w / 2,
                          scene_paper(scene, scene->world->keys, 0.3f), scene->colours->paper);
    draw_picture(scene, picture, rect_inset(plate, plate.w * 0.11f));
}

static void draw_prize(const struct dialog *dialog, struct scene *scene)
{
    const struct map_view *map = dialog->subject;
    const struct picture *prize = theme_prize(scene->theme, map->game, map->land);
    struct rect square = map->road.prize;
    struct point centre = rect_centre(square);
    argb gold = scene->colours->gold;
    if (!prize)
        return;
    draw_glow(scene->canvas, centre, square.w, colour_mix(gold, WHITE, 0.45f));
    square.y -= roundf(hop_since(map->pokes[PROPS], scene) * square.h * 0.1f);
    draw_medal(prize, square, gold, scene);
    draw_icon(scene->canvas, ICON_SPARK, point_at(square.x, square.y + square.h * 0.12f),
              square.w * 0.2f, WHITE);
    draw_icon(scene->canvas, ICON_SPARK, point_at(square.x + square.w * 0.92f, square.y),
              square.w * 0.13f, WHITE);
    draw_sparks(scene, centre, square.w * 0.8f, gold, shown_at(dialog, GREETING_DELAY));
    if (map->progress.stars[(map->land + 1) * RUNGS_A_LAND - 1] == 0)
        return;
    struct point tick = point_at(centre.x + square.w * 0.34f, centre.y + square.h * 0.34f);
    draw_circle(scene->canvas, tick, square.w * 0.15f, scene->colours->paper);
    draw_circle(scene->canvas, tick, square.w * 0.13f, scene->colours->go);
    draw_icon(scene->canvas, ICON_YES, tick, square.w * 0.16f, WHITE);
}

static void draw_stage_stars(int stars, struct rect disc, struct scene *scene)
{
    for (int i = 0; i < MOST_STARS; i++) {
        float side = (float)(scene->mirrored ? 1 - i : i - 1);
        draw_gold_star(scene,
                       point_at(rect_centre(disc).x + side * disc.w * 0.36f,
                                rect_bottom(disc) + disc.h * (i == 1 ? 0.1f : 0.02f)),
                       disc.w * 0.2f, i < stars);
    }
}

static void draw_stage(const struct map_view *map, int rung, struct rect disc, bool is_pressed,
                       struct scene *scene)
{
    const struct theme_colours *colours = scene->colours;
    bool is_open = map->is_open[rung % RUNGS_A_LAND];
    int stars = map->progress.stars[rung];
    argb colour = rung == map->next ? colours->go
                  : is_open         ? colours->gold
                            : colour_mix(colour_mix(scene->world->panel, scene->world->keys, 0.4f),
                                         WHITE, 0.5f);
    if (rung == map->next) {
        draw_glow(scene->canvas, rect_centre(disc), disc.w * 1.25f, colour_faded(WHITE, 0.7f));
        disc = rect_snapped(rect_inset(disc, -disc.w * 0.1f));
    } else if (!is_open) {
        disc = rect_snapped(rect_inset(disc, disc.w * 0.08f));
    }
    struct rect face = draw_slab(scene, disc, disc.w / 2, colour, is_pressed);
    if (!map->is_little)
        draw_outlined(scene, phrase_format("%d", rung + 1).text, rect_inset(face, face.w * 0.04f),
                      face.h * 0.5f, colour_deepened(colour, 0.8f));
    else if (is_open)
        draw_icon(scene->canvas,
                  stars > 0         ? ICON_YES
                  : scene->mirrored ? ICON_PLAY_LEFT
                                    : ICON_PLAY,
                  rect_centre(face), face.w * 0.48f, ink_on(scene, colour));
    if (is_open && (rung != map->next || stars > 0))
        draw_stage_stars(stars, disc, scene);
}

static void draw_stages(const struct dialog *dialog, const struct controls *keys,
                        struct scene *scene)
{
    const struct map_view *map = dialog->subject;
    for (int place = 0; place < RUNGS_A_LAND; place++) {
        int rung = map->land * RUNGS_A_LAND + place;
        struct point centre = road_point(&map->road, (float)place);
        struct rect disc = rect_around(centre, map->road.disc, map->road.disc);
        const struct control *key = controls_at(keys, centre);
        msec pops_at = shown_at(dialog, FIRST_POP + (msec)place * POP_STAGGER);
        float pop = map->is_travelling ? 1 : scene_effect(scene, pops_at, POP_TIME);
        if (pop <= 0)
            continue;
        canvas_push_transform(scene->canvas, pop < 1
                                                 ? transform_about(centre, ease_out_back(pop), 0)
                                                 : transform_shift(0, 0));
        draw_stage(map, rung, disc, key && scene_pressing(scene, key->key), scene);
        canvas_pop(scene->canvas);
        if (rung == map->next)
            draw_pulse(scene, rect_inset(disc, -disc.w * 0.1f), disc.w * 0.6f,
                       shown_at(dialog, map->is_travelling ? WALK_TIME : GREETING_DELAY));
    }
}

/* It stands on its stage. Between lands it hops to the old one's prize, and then into the new. */
static void draw_animal(const struct dialog *dialog, struct scene *scene)
{
    const struct map_view *map = dialog->subject;
    bool is_leaving = map->is_travelling && map->has_turned;
    float stage = (float)(map->here - map->land * RUNGS_A_LAND);
    if (!is_leaving && (stage < 0 || stage >= RUNGS_A_LAND))
        return;
    float side = roundf(map->road.disc * 1.08f);
    float walk = map->is_travelling
                     ? scene_effect(scene, shown_at(dialog, WALK_DELAY), WALK_TIME - WALK_DELAY)
                     : 1;
    float hop = map->is_travelling ? bump(fmodf(walk * STEPS, 1))
                                   : hop_since(shown_at(dialog, GREETING_DELAY), scene);
    struct point foot = road_point(&map->road, is_leaving ? lerp(ROAD_END - 1, ROAD_END, walk)
                                                          : lerp(SCREENS_EDGE, stage, walk));
    float height =
        is_leaving ? lerp(0.36f, map->road.prize.h * 0.45f / map->road.disc, walk) : 0.36f * walk;
    foot.y -= map->road.disc * (height + 0.42f * hop);
    draw_picture(scene, map->animal,
                 rect_at(roundf(foot.x - side / 2), roundf(foot.y - side), side, side));
    if (map->is_travelling)
        draw_sparks(scene, foot, side * 1.3f, scene->colours->gold, shown_at(dialog, WALK_TIME));
}

static void draw_heading(const struct dialog *dialog, struct scene *scene)
{
    const struct map_view *map = dialog->subject;
    struct rect row = dialog->ribbon;
    argb ink = scene->colours->text;
    float indent = scene->world->emblem.picture ? row.h * 1.15f : 0;
    if (indent > 0)
        draw_medal(scene->world->emblem.picture,
                   scene_mirror(scene, rect_at(row.x, row.y, row.h, row.h), row),
                   scene->world->keys, scene);
    draw_label(scene, scene_string(scene, dialog->title),
               scene_mirror(scene, rect_at(row.x + indent, row.y, row.w - indent, row.h), row),
               (struct label_style){row.h * 0.76f, ink, ALIGN_START,
                                    colour_set_off(scene->world->panel, ink)});
    if (map->is_little)
        return;
    draw_panel(scene, map->total, map->total.h * 0.36f);
    draw_star_count(scene, map_count_stars(&map->progress),
                    rect_inset(map->total, map->total.h * 0.16f), ink);
}

void map_draw(const struct dialog *dialog, const struct controls *keys, struct scene *scene)
{
    const struct map_view *map = dialog->subject;
    /* It leaves with the old picture. */
    if (dialog->presence.to == 0)
        return;
    draw_road(map, scene);
    draw_props(map, scene);
    draw_prize(dialog, scene);
    draw_stages(dialog, keys, scene);
    draw_animal(dialog, scene);
    draw_heading(dialog, scene);
    if (!map->is_travelling)
        draw_panel(scene, map->lands, map->lands.h / 2);
    FOR_EACH_CONTROL (key, keys)
        if (key->group == GROUP_DIALOG && (key->draw || key->icon != ICON_NONE))
            draw_control(scene, key);
}

/* A land that is still ahead is faint. */
void map_draw_land_key(const struct control *key, struct scene *scene, struct rect room)
{
    const struct map_view *map = key->subject;
    int land = key->key.index;
    const struct picture *emblem = theme_world(scene->theme, map->game, land)->emblem.picture;
    float side = min_float(room.w, room.h);
    struct point centre = rect_centre(room);
    if (key->lit || scene_pressing(scene, key->key))
        draw_circle(scene->canvas, centre, side * 0.46f,
                    colour_faded(scene->colours->paper, key->lit ? 1 : 0.4f));
    canvas_push_opacity(scene->canvas, key->lit || land * RUNGS_A_LAND <= map->reached ? 1 : 0.55f);
    if (emblem)
        draw_picture(scene, emblem, rect_around(centre, side * 0.68f, side * 0.68f));
    else
        draw_circle(scene->canvas, centre, side * 0.2f, scene->colours->gold);
    canvas_pop(scene->canvas);
}

/* Its words show beside the sun, as far as they fit. */
void map_draw_daily_key(const struct control *key, struct scene *scene, struct rect room)
{
    argb paper = scene->colours->paper;
    struct rect face = draw_slab(scene, room, room.h / 2, paper, scene_pressing(scene, key->key));
    struct rect sun = rect_inset(rect_at(face.x, face.y, room.h, face.h), face.h * 0.13f);
    struct rect words = rect_at(face.x + room.h * 0.95f, face.y + face.h * 0.12f,
                                face.w - room.h * 1.25f, face.h * 0.76f);
    key->draw_icon(key, scene, scene_mirror(scene, sun, face));
    if (words.w <= 0)
        return;
    struct rect below = rect_at(words.x, words.y + words.h * 0.5f, words.w, words.h * 0.5f);
    if (key->value && *key->value && label_fits(scene, key->value, below)) {
        draw_centred(scene, key->value, scene_mirror(scene, below, face), face.h * 0.2f,
                     ink_on(scene, paper));
        words.h -= below.h;
    }
    draw_centred(scene, key->label, scene_mirror(scene, words, face), face.h * 0.34f,
                 ink_on(scene, paper));
}
