/* What any screen needs around its own contents: a surface, fingers, the focus, a dialog and a
 * toast. It knows nothing of what its targets mean: it tells its owner which was activated. */
#pragma once

#include "ui/focus.h"
#include "ui/surface.h"
#include "ui/toast.h"

struct window {
    struct ui_scale scale;
    bool mirrored; /* for a language that runs from right to left */
    struct surface surface;
    struct gestures gestures;
    struct focus focus;
    struct dialog dialog, leaving_dialog;
    struct tween veil, darkness; /* under a dialog: how far it has come, and how dark it is */
    struct toast toast;
    msec confetti_at;
    msec changed_at; /* when other targets last appeared */
};

void window_init(struct window *window, const struct ui_scale *scale);
void window_set_scale(struct window *window, const struct ui_scale *scale);
/* As window_set_scale, for a screen that has changed under the fingers. */
void window_resize(struct window *window, const struct ui_scale *scale);
void window_set_mirrored(struct window *window, bool mirrored);
void window_free(struct window *window);

/* Lets the picture fade into whatever is drawn next. */
void window_fade(struct window *window, msec now);
/* For new contents: fades, closes the dialog and the toast, and cancels every press. */
void window_clear(struct window *window, msec now);
/* Clears `from` and moves its picture and fingers to `to`, which takes its place on the screen.
 * Only the window that is showing then holds memory for pixels. */
void window_hand_over(struct window *from, struct window *to, msec now);

void window_open_dialog(struct window *window, struct dialog dialog, msec now);
void window_close_dialog(struct window *window, msec now);
/* A closed dialog is drawn while it fades, which is wrong once what it pictures has changed. */
void window_forget_leaving_dialog(struct window *window);

/* All that can be touched now: the dialog's buttons, or else `groups`. */
void window_list_targets(const struct window *window, const struct target_groups *groups,
                         struct targets *targets);
/* When the dialog has arrived and takes touches. */
msec window_ready_at(const struct window *window);
/* Closes the dialog by itself on Escape or a tap beside it. */
struct activation window_input(struct window *window, const struct target_groups *groups,
                               const struct event *event, msec now);

/* How far a celebration has come, from 0 to 1. */
float window_celebration(const struct window *window, struct scene *scene);

/* A frame is these three in order, with the owner's drawing between them. The first points `scene`
 * at the window. `groups` may be NULL while the focus is not visible. */
void window_begin_frame(struct window *window, struct scene *scene);
void window_draw_dialogs(const struct window *window, const struct target_groups *groups,
                         struct scene *scene);
void window_end_frame(struct window *window, struct rect toast_room, struct scene *scene);
