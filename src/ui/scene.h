/* Everything that a view needs to draw one frame. */
#pragma once

#include "text/strings.h"
#include "text/text.h"
#include "ui/gestures.h"
#include "ui/theme.h"
#include "ui/tween.h"
#include "ui/ui_scale.h"

/* One line of text as it was drawn, for tests of the layout. */
struct label_report {
    const char *text;
    struct rect room, taken; /* in screen pixels */
    float size;
    argb colour, outline;
    int missing_glyphs;
    bool cut;
    bool under_dialog;
};

typedef void label_observer(void *context, const struct label_report *label);

/* What a slow machine leaves out. Each step includes those before it. Views still read their
 * times, so that nothing but the pixels depends on it. */
enum dropped { DROPPED_NOTHING, DROPPED_PARTICLES, DROPPED_GLOWS, DROPPED_FADES };

/* What the kiosk adds to a frame, whichever screen is showing. */
struct frame_extras {
    float dimming; /* of the whole picture, from 0 to 1, where no backlight can do it */
    bool has_cursor;
    struct point cursor;
    label_observer *on_label; /* optional */
    void *label_context;
    enum dropped dropped;
};

struct scene {
    struct canvas *canvas;
    struct typesetter *type;
    const struct strings *strings;
    const struct ui_scale *scale;
    const struct gestures *gestures;
    struct sprite_cache *sprites;
    const struct theme *theme;
    const struct theme_colours *colours; /* these two are parts of the theme */
    const struct world *world;
    bool reduced_motion;
    bool high_contrast; /* thick outlines and large symbols, on a plain ground */
    bool mirrored;      /* for a language that runs from right to left */
    bool under_dialog;  /* what is being drawn lies under one */
    struct motion motion;
    struct frame_extras extras;
};

static inline float scene_progress(struct scene *scene, msec start, msec duration)
{
    return motion_progress(&scene->motion, start, duration);
}

/* For a movement that is mere decoration: with reduced motion it is over before it starts. */
static inline float scene_effect(struct scene *scene, msec start, msec duration)
{
    return scene->reduced_motion ? 1 : scene_progress(scene, start, duration);
}

static inline bool scene_drops(const struct scene *scene, enum dropped decoration)
{
    return scene->extras.dropped >= decoration;
}

static inline float scene_tween(struct scene *scene, const struct tween *tween)
{
    return tween_read(tween, &scene->motion);
}

/* A dialog may have the same key as the screen under it, and then only its own sinks. */
static inline bool scene_pressing(const struct scene *scene, struct control_key control)
{
    return !scene->under_dialog && gestures_pressing(scene->gestures, control, scene->motion.now);
}

/* Where a part of `frame` goes, given its place for a language that runs from left to right. */
static inline struct rect scene_mirror(const struct scene *scene, struct rect part,
                                       struct rect frame)
{
    return scene->mirrored ? rect_mirrored(part, frame) : part;
}

/* The accent as a glow or a ring, which must be bright even where the accent is dark. */
static inline argb scene_highlight(const struct scene *scene)
{
    return colour_as_light(scene->colours->accent);
}

/* Whether things lie on one flat colour, on which dark shows better than bright. */
static inline bool scene_is_pale(const struct scene *scene)
{
    const struct world *world = scene->world;
    return !world->scenery.picture && !world->scenery_upright.picture && world->sky.count == 1 &&
           colour_contrast(world->sky.items[0], scene->colours->ink) >= 4.5f;
}

static inline const struct theme_pictures *scene_pictures(const struct scene *scene)
{
    return theme_pictures_of(scene->theme);
}

static inline argb scene_player_colour(const struct scene *scene, int player)
{
    return player_colour(scene->colours, player);
}

static inline argb scene_paper(const struct scene *scene, argb tint, float amount)
{
    return colour_mix(scene->colours->paper, tint, amount);
}

static inline argb scene_shadow(const struct scene *scene)
{
    return colour_faded(scene->colours->shade, 0.36f);
}

static inline const char *scene_string(const struct scene *scene, const char *key)
{
    return strings_get(scene->strings, key);
}
