/* What any screen needs around its own contents: a surface, its controls, fingers, the focus, a
 * dialog and a toast. It does not know what a control means, and tells its owner which was used. */
#pragma once

#include "ui/access/contrast.h"
#include "ui/access/scan.h"
#include "ui/context.h"
#include "ui/focus.h"
#include "ui/surface.h"
#include "ui/toast.h"

/* What its owner decides. */
struct window_setup {
    struct viewport viewport;
    const struct strings *strings;
    const struct world *world;
    bool mirrored; /* for a language that runs from right to left */
    bool is_calm;  /* its player has asked for reduced motion */
    bool high_contrast, is_slow;
    struct scan_setup scan;
    bool shows_focus; /* without waiting for a key */
};

struct window {
    const struct context *context;
    struct conditions seen;
    struct window_setup setup;
    struct surface surface;
    struct gestures gestures;
    struct focus focus;
    struct scan scan;
    struct contrast_look contrast;
    struct dialog dialog, leaving_dialog;
    int dialog_aside; /* the kind that its owner means to bring back, unless the contents change */
    struct tween veil, darkness; /* under a dialog: how far it has come, and how dark it is */
    struct toast toast;
    struct rect toast_room;
    msec confetti_at;
    msec changed_at; /* when other controls last appeared */
    int changes;     /* counts new contents, dialogs and sizes */
    struct controls controls, leaving_keys;
};

/* On zeroed memory. */
void window_init(struct window *window, const struct context *context);
void window_free(struct window *window);

/* The owner settles between these two: it adds its controls and, if a dialog is open, fills that
 * in and adds its keys. The first returns whether the window has moved or changed its size. */
bool window_begin_settling(struct window *window, const struct window_setup *setup);
void window_end_settling(struct window *window, struct rect toast_room, bool may_show_notice);

/* Lets the picture fade into whatever is drawn next. */
void window_fade(struct window *window);
/* For new contents: fades, closes the dialog and the toast, and cancels every press. */
void window_clear(struct window *window);
/* Clears `from` and moves its picture and fingers to `to`, which takes its place on the screen.
 * Only the window that is showing then holds memory for pixels. */
void window_hand_over(struct window *from, struct window *to);
/* In place of the one that is open. The owner numbers its kinds from 1, and 0 opens none. */
void window_open_dialog(struct window *window, int kind);
void window_close_dialog(struct window *window);

/* When the dialog has arrived and takes touches. */
msec window_ready_at(const struct window *window);
/* Whether a finger has come down on the notice of a fault. */
bool window_touches_notice(const struct window *window, const struct event *event);
/* Closes the dialog by itself on Escape or a tap beside it. */
struct gesture window_input(struct window *window, const struct event *event);

/* How far a dialog has hidden all but the scenery, from 0 to 1. */
float window_hiding(const struct window *window, struct scene *scene);
/* The owner draws between these two. The second returns when the picture next changes. */
struct scene window_begin_frame(struct window *window, struct frame_extras extras);
msec window_end_frame(struct window *window, struct scene *scene);
/* Paints the frame that was drawn last. */
const struct damage *window_paint(struct window *window);
/* The dialog, the controls above it and the focus ring, over what has been drawn so far. */
void window_draw_dialog(const struct window *window, struct scene *scene);

static inline const struct ui_scale *window_scale(const struct window *window)
{
    return &window->setup.viewport.scale;
}
