/* One card of each set shows only its picture's shadow, which gets its colours when it is found. */
#include "games/memory/state.h"

#include <glib.h>

static bool suits(struct deck_terms deck)
{
    return !deck.is_own && !deck.has_unlike_pairs;
}

/* At least twelve of each built-in deck, no two of which have a like outline. */
static bool has_own_outline(const struct picture *picture)
{
    static const char *const names[] = {
        "butterfly",  "chick",         "crab",       "elephant",   "fish",      "giraffe",
        "hedgehog",   "parrot",        "rabbit",     "turtle",     "unicorn",   "whale",
        "snail",      "apple",         "banana",     "broccoli",   "carrot",    "cherries",
        "doughnut",   "grapes",        "ice_cream",  "lollipop",   "noodles",   "pretzel",
        "watermelon", "aeroplane",     "bicycle",    "bus",        "cable_car", "canoe",
        "car",        "flying_saucer", "helicopter", "locomotive", "rocket",    "sailboat",
        "scooter",    "blowfish",      "coral",      "dolphin",    "jellyfish", "seal",
        "shell",      "shrimp",        "squid",      NULL};
    return picture->is_builtin && g_strv_contains(names, picture->name + strlen("name."));
}

static argb night_colour(const struct theme *theme)
{
    const struct theme_colours *colours = theme_colours_of(theme);
    return colour_mix(colours->shade, colours->access, 0.42f);
}

static void draw_moon(struct canvas *canvas, struct point centre, float radius, argb colour)
{
    canvas_push_transform(canvas, transform_place(centre, radius, -0.5f));
    struct path *path = canvas_path(canvas);
    path_arc(path, point_at(0, 0), 0.95f, 0.33f * PI, 1.67f * PI);
    path_cubic(path, point_at(-0.55f, -0.7f), point_at(-0.55f, 0.7f), point_at(0.484f, 0.818f));
    path_close(path);
    draw_fill(canvas, colour);
    canvas_pop(canvas);
}

/* A full moon in a starry sky. */
static void draw_sky(struct canvas *canvas, struct card_shape shape, const struct theme *theme)
{
    const struct theme_colours *colours = theme_colours_of(theme);
    struct rect inside = shape.inside;
    float side = min_float(inside.w, inside.h);
    argb sky = colour_mix(colours->access, WHITE, 0.42f);
    draw_rounded_gradient(canvas, inside, shape.radius - shape.border, sky,
                          colour_mix(colours->ribbon, WHITE, 0.6f));
    draw_circle(canvas, rect_centre(inside), side * 0.55f, colour_faded(WHITE, 0.25f));
    draw_rounded_gradient(canvas, rect_around(rect_centre(inside), side * 0.94f, side * 0.94f),
                          side, WHITE, colour_mix(colours->gold, WHITE, 0.66f));
    for (int i = 0; i < 4; i++)
        draw_icon(canvas, ICON_SPARK,
                  point_at(inside.x + inside.w * (i % 2 ? 0.9f : 0.1f),
                           inside.y + inside.h * (i < 2 ? 0.1f : 0.9f)),
                  side * (i % 3 ? 0.08f : 0.13f), WHITE);
}

static void draw_face(const struct faces *faces, struct face_subject subject,
                      struct card_shape shape, struct offscreen *offscreen)
{
    const struct theme *theme = faces->context->theme;
    const struct theme_colours *colours = theme_colours_of(theme);
    /* Just where its picture will be. */
    struct point size = card_picture_size(shape, subject.picture);
    struct rect place = rect_around(rect_centre(shape.top), size.x, size.y);
    const struct image *outline = offscreen_silhouette(
        offscreen, subject.picture, size.x,
        faces->high_contrast
            ? BLACK
            : colour_set_off(colours->shade, colour_mix(colours->access, WHITE, 0.7f)));
    struct canvas *canvas = &offscreen->canvas;
    card_begin_print(canvas, shape, WHITE);
    if (!faces->high_contrast)
        draw_sky(canvas, shape, theme);
    draw_image(canvas, outline, rect_at(floorf(place.x), floorf(place.y), size.x, size.y), 1);
    card_end_print(canvas, shape);
}

static void tell(struct face_subject subject, const struct buffer *name, struct buffer *out)
{
    (void)subject;
    message_add(out, JOINED(name, ", ", MESSAGE("say_memory.shadow")));
}

static void unveil(struct round *round)
{
    host_sound(round->host, SOUND_UNVEIL, UNVEIL_DELAY + 100);
}

static const struct face_kind shadow = {"say_memory.shadow", night_colour, draw_moon, draw_face,
                                        tell};

const struct memory_twist shadows_twist = {
    {"shadows", true},        "memory.goal.shadows",
    .suits = suits,           .stand_in = TWIST_FIREFLIES,
    .most_sets = 12,          .lesson_sets = 2,
    .likes = has_own_outline, .face = &shadow,
    .after_match = unveil,    .strain = 40,
};
