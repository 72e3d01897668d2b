#include "ui/window.h"

#include "ui/confetti.h"
#include "ui/sprites.h"
#include "ui/widgets.h"
#include "ui/wipe.h"

#define SWIPE_MM 8.0f
#define SLOP_MM 2.0f

enum { OPEN_TIME = 300, CLOSE_TIME = 200 };

void window_set_scale(struct window *window, const struct ui_scale *scale)
{
    struct rect screen = scale->screen;
    window->scale = *scale;
    /* Whatever size a screen reports, a swipe must fit on the board. */
    window->gestures.swipe_length =
        min_float(SWIPE_MM * scale->millimetre, min_float(screen.w, screen.h) / 5);
    window->gestures.slop = min_float(SLOP_MM * scale->millimetre, scale->gap);
    surface_resize(&window->surface, (int)screen.w, (int)screen.h);
    if (dialog_is_open(&window->dialog))
        dialog_arrange(&window->dialog, scale, window->mirrored);
}

void window_init(struct window *window, const struct ui_scale *scale)
{
    *window = (struct window){.confetti_at = LONG_AGO, .changed_at = LONG_AGO};
    window_set_scale(window, scale);
}

void window_resize(struct window *window, const struct ui_scale *scale)
{
    window_forget_leaving_dialog(window);
    gestures_spend_all(&window->gestures);
    window_set_scale(window, scale);
}

void window_set_mirrored(struct window *window, bool mirrored)
{
    window->mirrored = mirrored;
    window_resize(window, &window->scale);
}

void window_free(struct window *window)
{
    surface_free(&window->surface);
}

void window_fade(struct window *window, msec now)
{
    window->changed_at = now;
    /* A dialog that is closing fades with the rest of the old picture. */
    if (surface_fade(&window->surface, now) && !dialog_is_open(&window->dialog)) {
        window_forget_leaving_dialog(window);
        window->veil = tween_still(0);
    }
}

void window_clear(struct window *window, msec now)
{
    window_close_dialog(window, now);
    window_fade(window, now);
    gestures_spend_all(&window->gestures);
    window->toast.message = NULL;
    window->confetti_at = LONG_AGO;
    window->focus = (struct focus){.visible = window->focus.visible};
}

void window_hand_over(struct window *from, struct window *to, msec now)
{
    window_clear(from, now);
    struct surface unused = to->surface;
    to->surface = from->surface;
    from->surface = unused;
    to->gestures = from->gestures;
    to->focus.visible = from->focus.visible;
    /* The finger that brought this about may have been in another seat's window. */
    to->changed_at = now;
    gestures_note_lift(&to->gestures,
                       (struct lift){to->scale.screen, .down_at = now, .up_at = now});
}

void window_open_dialog(struct window *window, struct dialog dialog, msec now)
{
    window_close_dialog(window, now);
    window->dialog = dialog;
    window->changed_at = now;
    window->dialog.presence = (struct tween){0, 1, now, OPEN_TIME, ease_linear};
    dialog_arrange(&window->dialog, &window->scale, window->mirrored);
    float darkness = dialog.celebrates ? 0.3f : 0.62f;
    if (tween_at(&window->veil, now) == 0)
        window->darkness = tween_still(darkness);
    tween_to(&window->darkness, darkness, now, OPEN_TIME, ease_linear);
    tween_to(&window->veil, 1, now, OPEN_TIME, ease_linear);
    gestures_spend_all(&window->gestures);
    window->toast.message = NULL;
    window->focus.in_dialog = -1;
}

void window_close_dialog(struct window *window, msec now)
{
    if (!dialog_is_open(&window->dialog))
        return;
    window->leaving_dialog = window->dialog;
    window->changed_at = now;
    window->dialog = (struct dialog){0};
    tween_to(&window->leaving_dialog.presence, 0, now, CLOSE_TIME, ease_linear);
    tween_to(&window->veil, 0, now, CLOSE_TIME, ease_linear);
    gestures_spend_all(&window->gestures);
}

void window_forget_leaving_dialog(struct window *window)
{
    window->leaving_dialog = (struct dialog){0};
}

void window_list_targets(const struct window *window, const struct target_groups *groups,
                         struct targets *targets)
{
    targets->count = 0;
    if (dialog_is_open(&window->dialog)) {
        dialog_list_targets(&window->dialog, targets);
        if (groups->urgent.key.kind != TARGET_NONE)
            targets->items[targets->count++] = groups->urgent;
    } else {
        targets_append(targets, &groups->board);
        targets_append(targets, &groups->buttons);
    }
}

msec window_ready_at(const struct window *window)
{
    const struct dialog *dialog = &window->dialog;
    return dialog_is_open(dialog) ? dialog->presence.start + later(dialog->shows_for, OPEN_TIME)
                                  : LONG_AGO;
}

static struct activation touch(struct window *window, const struct target_groups *groups,
                               const struct event *event, msec now)
{
    const struct dialog *dialog = &window->dialog;
    struct touch_map map = {.board = groups->swipe_area,
                            .ready_at = window_ready_at(window),
                            .changed_at = window->changed_at};
    window_list_targets(window, groups, &map.targets);
    struct gesture gesture = gestures_feed(&window->gestures, event, &map, now);
    if (gesture.kind == GESTURE_NONE)
        return (struct activation){0};
    if (gesture.kind == GESTURE_TAP)
        return (struct activation){ACTIVATED_TARGET, .target = gesture.target};
    if (gesture.kind == GESTURE_DRAG || gesture.kind == GESTURE_DROP)
        return (struct activation){gesture.kind == GESTURE_DRAG ? ACTIVATED_DRAG : ACTIVATED_DROP,
                                   gesture.target, .drag = gesture.drag};
    if (gesture.kind == GESTURE_SWIPE && !dialog_is_open(dialog) && groups_take_swipes(groups))
        return (struct activation){ACTIVATED_SWIPE, .direction = gesture.direction};
    if (gesture.kind == GESTURE_TAP_ELSEWHERE && !dialog_covers(dialog, gesture.at))
        window_close_dialog(window, now);
    return (struct activation){.kind = ACTIVATED_BACKGROUND};
}

struct activation window_input(struct window *window, const struct target_groups *groups,
                               const struct event *event, msec now)
{
    if (event->kind != EVENT_KEY)
        return touch(window, groups, event, now);
    struct activation activation = focus_press(&window->focus, &window->dialog, groups, event->key);
    if (activation.kind != ACTIVATED_DISMISS || !dialog_is_open(&window->dialog))
        return activation;
    window_close_dialog(window, now);
    return (struct activation){0};
}

float window_celebration(const struct window *window, struct scene *scene)
{
    const struct dialog *dialog =
        window->dialog.celebrates ? &window->dialog : &window->leaving_dialog;
    return dialog->celebrates ? scene_tween(scene, &dialog->presence) : 0;
}

void window_begin_frame(struct window *window, struct scene *scene)
{
    scene->canvas = &window->surface.canvas;
    scene->scale = &window->scale;
    scene->mirrored = window->mirrored;
    scene->gestures = &window->gestures;
    scene->under_dialog = dialog_is_open(&window->dialog);
    typesetter_begin_frame(scene->type, scene->scale->whole_area);
    sprite_cache_begin_frame(scene->sprites);
    canvas_begin(scene->canvas, window->surface.width, window->surface.height);
}

static void draw_veil(struct scene *scene, float amount, const void *darkness)
{
    draw_rounded(scene->canvas, scene->scale->screen, 0,
                 colour_faded(scene->colours->shade, *(const float *)darkness * amount));
}

void window_draw_dialogs(const struct window *window, const struct target_groups *groups,
                         struct scene *scene)
{
    scene->under_dialog = false;
    float veil = scene_tween(scene, &window->veil);
    float darkness = scene_tween(scene, &window->darkness);
    if (veil > 0)
        draw_wipe(scene, veil, draw_veil, &darkness);
    dialog_draw_rays(&window->leaving_dialog, scene);
    dialog_draw_rays(&window->dialog, scene);
    draw_confetti(scene, window->confetti_at);
    if (dialog_is_open(&window->leaving_dialog))
        dialog_draw(&window->leaving_dialog, scene);
    if (dialog_is_open(&window->dialog))
        dialog_draw(&window->dialog, scene);
    struct target focused;
    if (groups && focus_find(&window->focus, &window->dialog, groups, &focused))
        draw_focus_ring(scene, focused.rect);
}

void window_end_frame(struct window *window, struct rect toast_room, struct scene *scene)
{
    toast_draw(&window->toast, scene, toast_room);
    draw_rounded(scene->canvas, window->scale.screen, 0,
                 colour_faded(BLACK, scene->extras.dimming));
    if (scene->extras.has_cursor)
        draw_cursor(scene->canvas, scene->extras.cursor, 34 * window->scale.text_unit,
                    scene->colours->paper, scene->colours->ink);
    surface_draw_fade(&window->surface, scene);
}
