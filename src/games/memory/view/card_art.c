#include "games/memory/view/card_art.h"

#include "base/hash.h"
#include "games/memory/look.h"
#include "ui/icons.h"
#include "ui/sprites.h"

/* A photo is cropped to fill its card only if it keeps this much; else all of it is shown. */
#define LEAST_KEPT 0.88f
/* A dark line of this many pixels keeps a white card apart from a white backdrop. */
#define OUTLINE 1.0f

struct back {
    argb colour;
    const struct picture *picture; /* NULL for the emblem */
    emblem_painter *emblem;        /* NULL for a star */
};

static float shorter_side(struct rect rect)
{
    return min_float(rect.w, rect.h);
}

struct card_shape card_shape_of(struct rect card)
{
    float side = shorter_side(card);
    float border = max_float(roundf(side * 0.05f), 2);
    struct rect top = rect_at(card.x, card.y, card.w, card.h - border);
    return (struct card_shape){top, rect_inset(top, border), side * 0.14f, border};
}

argb card_edge_colour(const struct scene *scene)
{
    return scene->high_contrast ? WHITE : cards_look_of(scene->theme)->edge;
}

static void paint_body(struct scene *scene, struct rect card, argb upper, argb lower)
{
    struct canvas *canvas = scene->canvas;
    struct card_shape shape = card_shape_of(card);
    argb edge = card_edge_colour(scene);
    draw_rounded(canvas, card, shape.radius, colour_mix(edge, scene->colours->ink, 0.2f));
    draw_rounded(canvas, rect_inset(card, OUTLINE), shape.radius - OUTLINE, edge);
    draw_rounded(canvas, rect_inset(shape.top, OUTLINE), shape.radius - OUTLINE, WHITE);
    draw_rounded_gradient(canvas, shape.inside, shape.radius - shape.border, upper, lower);
}

/* Covers the square corners of what was clipped to the inside. */
static void paint_border(struct canvas *canvas, struct card_shape shape)
{
    float middle = (shape.border + OUTLINE) / 2;
    path_rounded(canvas_path(canvas), rect_inset(shape.top, middle), shape.radius - middle);
    draw_stroke(canvas, shape.border - OUTLINE, WHITE);
}

static void paint_blank(struct scene *scene, struct rect card, const void *context)
{
    (void)context;
    const struct cards_look *look = cards_look_of(scene->theme);
    argb face = scene->high_contrast ? WHITE : look->face;
    paint_body(scene, card, colour_mix(face, WHITE, 0.8f), face);
}

const struct image *card_blank(struct scene *scene, struct point size)
{
    return scene_sprite(scene, paint_blank, 0, size, NULL);
}

static void paint_lattice(struct canvas *canvas, struct rect inside)
{
    float step = shorter_side(inside) / 4;
    struct point centre = rect_centre(inside);
    struct path *path = canvas_path(canvas);
    for (int row = -3; row <= 3; row++)
        for (int column = -3; column <= 3; column++)
            path_circle(path,
                        point_at(centre.x + step * (float)column, centre.y + step * (float)row),
                        step * sqrtf(0.5f));
    draw_stroke(canvas, max_float(step * 0.05f, 0.7f), colour_faded(WHITE, 0.3f));
}

static void paint_emblem(struct scene *scene, struct rect inside, const struct back *back)
{
    struct canvas *canvas = scene->canvas;
    struct point centre = rect_centre(inside);
    float radius = shorter_side(inside) * (back->emblem && !back->picture ? 0.33f : 0.29f);
    argb deep = colour_deepened(back->colour, 0.5f);
    argb plate = back->picture ? back->picture->plate : WHITE;
    draw_circle(canvas, centre, radius * 1.2f, colour_faded(WHITE, 0.22f));
    draw_circle(canvas, point_at(centre.x, centre.y + radius * 0.09f), radius, deep);
    draw_rounded_gradient(canvas, rect_around(centre, 2 * radius, 2 * radius), radius, plate,
                          colour_mix(plate, back->colour, 0.18f));
    if (back->picture) {
        draw_picture(scene, back->picture, rect_around(centre, radius * 1.36f, radius * 1.36f));
    } else if (back->emblem) {
        back->emblem(canvas, centre, radius * 0.74f, colour_set_off(deep, plate));
    } else {
        draw_star(canvas, point_at(centre.x, centre.y + radius * 0.09f), radius * 0.68f, deep);
        draw_star(canvas, point_at(centre.x, centre.y + radius * 0.02f), radius * 0.68f,
                  back->colour);
    }
}

static void paint_back(struct scene *scene, struct rect card, const void *context)
{
    const struct back *back = context;
    struct card_shape shape = card_shape_of(card);
    paint_body(scene, card, colour_mix(back->colour, WHITE, 0.36f),
               colour_deepened(back->colour, 0.08f));
    canvas_push_clip(scene->canvas, shape.inside);
    if (back->picture && back->picture->image.opaque) {
        draw_picture(scene, back->picture, picture_cover(back->picture, shape.inside));
    } else {
        paint_lattice(scene->canvas, shape.inside);
        paint_emblem(scene, shape.inside, back);
    }
    canvas_pop(scene->canvas);
    paint_border(scene->canvas, shape);
}

/* Black in a thick white frame, so that it cannot be taken for a face. */
static void paint_contrast_back(struct scene *scene, struct rect card, const void *context)
{
    const struct back *back = context;
    struct card_shape shape = card_shape_of(card);
    struct rect inside = rect_inset(card, shape.border * 1.4f);
    draw_rounded(scene->canvas, card, shape.radius, WHITE);
    draw_rounded(scene->canvas, inside, shape.radius - shape.border, BLACK);
    (back->emblem ? back->emblem : draw_star)(scene->canvas, rect_centre(inside),
                                              shorter_side(inside) * 0.34f, WHITE);
}

/* The operator's deck outranks the theme, and the theme outranks a built-in deck. */
static struct back back_of(const struct scene *scene, const struct dealt_deck *dealt)
{
    const struct cards_look *look = cards_look_of(scene->theme);
    const struct deck *deck = dealt->chosen;
    struct back back = {deck->colour, .picture = deck->back};
    if (look->colour && (deck->is_builtin || !back.colour))
        back.colour = look->colour;
    if (look->back.picture && (deck->is_builtin || !back.picture))
        back.picture = look->back.picture;
    back.colour = back.colour ? back.colour : dealt->usual->colour;
    return back;
}

const struct image *card_back(struct scene *scene, struct point size, const struct dealt_deck *deck,
                              struct back_style style)
{
    struct back back = back_of(scene, deck);
    const struct deck *chosen = deck->chosen;
    bool has_own_picture = back.picture && !(chosen->is_builtin && back.picture == chosen->back);
    bool has_own_colour = chosen->colour && !chosen->is_builtin;
    if (style.colour && (style.tells_face || !(has_own_picture || has_own_colour)))
        back.colour = style.colour;
    back.emblem = style.emblem;
    if (style.emblem && (style.tells_face || !has_own_picture))
        back.picture = NULL;
    return scene_sprite(scene, scene->high_contrast ? paint_contrast_back : paint_back,
                        hash_mix(hash_mix(back.colour, (uintptr_t)back.emblem),
                                 back.picture ? back.picture->identity : 0),
                        size, &back);
}

/* A photo, or art that needs a dark plate, hides the whole face. */
static bool is_print(const struct picture *picture)
{
    return picture->image.opaque || picture->plate != WHITE;
}

struct point card_print_size(struct card_shape shape)
{
    struct rect room = rect_inset(shape.top, OUTLINE);
    return point_at(max_float(roundf(room.w), 1), max_float(roundf(room.h), 1));
}

struct point card_picture_size(struct card_shape shape, const struct picture *picture)
{
    if (is_print(picture))
        return card_print_size(shape);
    struct rect room = picture_fit(picture, rect_inset(shape.inside, shape.border * 0.8f));
    return point_at(max_float(roundf(room.w), 1), max_float(roundf(room.h), 1));
}

/* Art on transparency is never cropped, and keeps clear of the border. */
static struct rect place_print(const struct picture *picture, struct rect inside)
{
    struct rect fit = picture_fit(picture, inside);
    struct rect cover = picture_cover(picture, inside);
    if (!picture->image.opaque)
        return rect_around(rect_centre(inside), fit.w * 0.9f, fit.h * 0.9f);
    return fit.w >= cover.w * LEAST_KEPT ? cover : fit;
}

void card_begin_print(struct canvas *canvas, struct card_shape shape, argb plate)
{
    canvas_push_transform(canvas, transform_shift(-shape.top.x - OUTLINE, -shape.top.y - OUTLINE));
    draw_rounded(canvas, rect_inset(shape.top, OUTLINE), shape.radius - OUTLINE, WHITE);
    draw_rounded(canvas, shape.inside, shape.radius - shape.border, plate);
    canvas_push_clip(canvas, shape.inside);
}

void card_end_print(struct canvas *canvas, struct card_shape shape)
{
    canvas_pop(canvas);
    paint_border(canvas, shape);
    canvas_pop(canvas);
}

/* Its silhouette, shifted all the way round, makes a thick line about it. */
static void draw_outlined_picture(struct offscreen *offscreen, const struct picture *picture,
                                  float line)
{
    const int shifts = 12;
    struct rect room = rect_inset(offscreen_area(offscreen), line);
    const struct image *shape = offscreen_silhouette(offscreen, picture, room.w, BLACK);
    for (int i = 0; i < shifts; i++) {
        float angle = 2 * PI * (float)i / (float)shifts;
        draw_image(&offscreen->canvas, shape,
                   rect_moved(room, roundf(line * cosf(angle)), roundf(line * sinf(angle))), 1);
    }
    offscreen_draw_picture(offscreen, picture, room);
}

void card_draw_picture(struct offscreen *offscreen, struct card_shape shape,
                       const struct picture *picture, bool is_outlined)
{
    float line = max_float(roundf(shape.border * 0.6f), 2);
    if (is_print(picture)) {
        card_begin_print(&offscreen->canvas, shape, picture->plate);
        offscreen_draw_picture(offscreen, picture, place_print(picture, shape.inside));
        card_end_print(&offscreen->canvas, shape);
    } else if (is_outlined && shorter_side(offscreen_area(offscreen)) > 4 * line) {
        draw_outlined_picture(offscreen, picture, line);
    } else {
        offscreen_draw_picture(offscreen, picture, offscreen_area(offscreen));
    }
}

static void paint_icon(struct scene *scene, struct rect area, const void *context)
{
    (void)context;
    struct canvas *canvas = scene->canvas;
    struct dealt_deck deck = {0};
    dealt_deck_use(&deck, NULL);
    argb colour = back_of(scene, &deck).colour;
    struct point centre = rect_centre(area);
    struct rect card = rect_around(point_at(0, 0), area.h * 0.62f, area.h * 0.82f);
    canvas_push_transform(canvas,
                          transform_place(point_at(centre.x - area.h * 0.2f, centre.y), 1, -0.22f));
    paint_body(scene, card, colour_mix(colour, WHITE, 0.3f), colour);
    draw_star(canvas, point_at(-card.w * 0.08f, 0), card.w * 0.26f, WHITE);
    canvas_pop(canvas);
    canvas_push_transform(canvas,
                          transform_place(point_at(centre.x + area.h * 0.21f, centre.y), 1, 0.17f));
    paint_blank(scene, card, NULL);
    draw_picture(scene, deck.usual->pairs[0].pictures[0], rect_inset(card, card.w * 0.1f));
    canvas_pop(canvas);
    dealt_deck_free(&deck);
}

void draw_cards_icon(struct scene *scene, struct rect square)
{
    struct point size = point_at(roundf(square.w * 1.32f), roundf(square.h * 1.08f));
    struct rect place = rect_around(rect_centre(square), size.x, size.y);
    draw_image(scene->canvas, scene_sprite(scene, paint_icon, 0, size, NULL),
               rect_at(roundf(place.x), roundf(place.y), size.x, size.y), 1);
}
