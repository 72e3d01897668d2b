/* Everything that a view needs to draw one frame. */
#pragma once

#include "text/text.h"
#include "ui/gestures.h"
#include "ui/strings.h"
#include "ui/tween.h"
#include "ui/ui_scale.h"

/* The dark of text and icons on keys and cards. */
#define INK RGB(0x2a2440)

struct theme {
    argb backdrop_top, backdrop_bottom;
    argb title, goal; /* text on the backdrop */
    argb panel;       /* behind white text: counters and tabs */
    argb shadow;
};

/* One line of text as it was drawn, for tests of the layout. */
struct label_report {
    const char *text;
    struct rect room, taken; /* in screen pixels */
    float size;
    argb colour;
    int missing_glyphs;
    bool cut;
    bool under_dialog;
};

typedef void label_observer(void *context, const struct label_report *label);

struct scene {
    struct canvas *canvas;
    struct typesetter *type;
    const struct strings *strings;
    const struct ui_scale *scale;
    const struct theme *theme;
    const struct gestures *gestures;
    argb accent;
    bool reduced_motion;
    bool mirrored;     /* for a language that runs from right to left */
    bool under_dialog; /* what is being drawn lies under one */
    float dimming;     /* of the whole picture, from 0 to 1, where no backlight can do it */
    struct motion motion;
    label_observer *on_label; /* optional */
    void *label_context;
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

static inline float scene_tween(struct scene *scene, const struct tween *tween)
{
    return tween_read(tween, &scene->motion);
}

/* A dialog may have the same key as the screen under it, and then only its own sinks. */
static inline bool scene_pressing(const struct scene *scene, struct target_key target)
{
    return !scene->under_dialog && gestures_pressing(scene->gestures, target);
}

/* Where a part of `frame` goes, given its place for a language that runs from left to right. */
static inline struct rect scene_mirror(const struct scene *scene, struct rect part,
                                       struct rect frame)
{
    return scene->mirrored ? rect_mirrored(part, frame) : part;
}

static inline const char *scene_string(const struct scene *scene, const char *key)
{
    return strings_get(scene->strings, key);
}
