#include "ui/window.h"

#include "ui/access/ring.h"
#include "ui/confetti.h"
#include "ui/sprites.h"
#include "ui/widgets.h"
#include "ui/wipe.h"

#define SWIPE_MM 8.0f
#define SLOP_MM 2.0f

enum { OPEN_TIME = 300, CLOSE_TIME = 200 };

/* A dialog rests for a frame or two before it moves, while what it will show is painted ahead. */
static float ease_opening(float t)
{
    return progress_within(t, 0.115f, 1);
}

static float ease_closing(float t)
{
    return progress_within(t, 0.09f, 1);
}

static const char notice_message[] = "notice.settings";

void window_init(struct window *window, const struct context *context)
{
    window->context = context;
    window->seen = context->conditions;
    window->confetti_at = window->changed_at = LONG_AGO;
}

void window_free(struct window *window)
{
    surface_free(&window->surface);
}

static void cancel_presses(struct window *window)
{
    gestures_spend_all(&window->gestures);
    window->changes++;
}

bool window_begin_settling(struct window *window, const struct window_setup *setup)
{
    const struct conditions *conditions = &window->context->conditions;
    const struct ui_scale *scale = &setup->viewport.scale;
    bool has_moved = !viewport_equals(&setup->viewport, &window->setup.viewport) ||
                     setup->mirrored != window->setup.mirrored;
    if (conditions->new_pictures != window->seen.new_pictures)
        window_fade(window);
    /* A closed dialog is drawn while it fades, and may point to what has just been replaced. */
    if (has_moved || conditions->new_settings != window->seen.new_settings)
        window->leaving_dialog = (struct dialog){0};
    if (has_moved)
        cancel_presses(window);

    window->setup = *setup;
    /* Whatever size a screen reports, a swipe must fit on the board. */
    window->gestures.swipe_length =
        min_float(SWIPE_MM * scale->millimetre, min_float(scale->screen.w, scale->screen.h) / 5);
    window->gestures.slop =
        min_float(SLOP_MM * scale->millimetre, scale->gap) * (setup->is_slow ? 3.0f : 1);
    window->gestures.is_slow = setup->is_slow;
    surface_resize(&window->surface, (int)scale->screen.w, (int)scale->screen.h);
    window->dialog = (struct dialog){window->dialog.kind, .presence = window->dialog.presence};
    controls_clear(&window->controls, setup->strings);
    return has_moved;
}

static void settle_dialog(struct window *window)
{
    msec now = window->context->now;
    float darkness = window->setup.high_contrast                                     ? 0.88f
                     : dialog_hides_game(&window->dialog) && !window->dialog.is_dark ? 0.3f
                                                                                     : 0.62f;
    dialog_arrange(&window->dialog, &window->controls, window_scale(window),
                   window->setup.mirrored);
    if (window->dialog.is_scene) {
        window->leaving_dialog = (struct dialog){0};
        window->darkness = tween_still(0);
        return;
    }
    if (tween_at(&window->veil, now) == 0)
        window->darkness = tween_still(darkness);
    tween_to(&window->darkness, darkness, now, OPEN_TIME, ease_linear);
}

static void settle_toast(struct window *window, bool shows_notice)
{
    const struct context *context = window->context;
    struct toast *toast = &window->toast;
    if (context->conditions.new_messages != window->seen.new_messages &&
        context->message_until > context->now)
        toast_show(toast, context->message, context->now, context->message_until - context->now);
    if (shows_notice) {
        toast_show(toast, notice_message, context->now, context->notice_until - context->now);
        window->controls.group = GROUP_TOUCH_ONLY;
        controls_add(&window->controls, (struct control){{CONTROL_NOTICE, 0},
                                                         "faults",
                                                         .label = notice_message,
                                                         .rect = window->toast_room});
    } else if (toast->message == notice_message) {
        *toast = (struct toast){0};
    }
}

static bool is_covered(const struct controls *controls, enum control_group group)
{
    if (group == GROUP_BOARD)
        return controls->has_dialog || !controls->has_board;
    return controls->has_dialog &&
           (group == GROUP_KEYS || group == GROUP_TABS || group == GROUP_FOLDED);
}

static void settle_scan(struct window *window)
{
    struct scan *scan = &window->scan;
    struct scan_map map = {&window->controls, &window->dialog, window->changes,
                           window_ready_at(window)};
    scan_settle(scan, window->setup.scan, &map, window->context->now);
    window->focus.always_shows = window->setup.shows_focus;
    window->focus.is_scanned = scan->state != SCAN_OFF && scan->state != SCAN_PAUSED;
    window->focus.scanned = scan_stop(scan, &window->controls);
}

void window_end_settling(struct window *window, struct rect toast_room, bool may_show_notice)
{
    struct controls *controls = &window->controls;
    window->toast_room = toast_room;
    settle_toast(window, may_show_notice && window->context->conditions.has_notice);
    controls->has_dialog = dialog_is_open(&window->dialog);
    if (controls->has_dialog)
        settle_dialog(window);
    for (int i = 0; i < controls->count; i++)
        controls->items[i].covered = is_covered(controls, controls->items[i].group);
    settle_scan(window);
    window->seen = window->context->conditions;
}

void window_fade(struct window *window)
{
    window->changed_at = window->context->now;
    /* A dialog that is closing fades with the rest of the old picture. */
    if (surface_fade(&window->surface, window->changed_at) && !dialog_is_open(&window->dialog)) {
        window->leaving_dialog = (struct dialog){0};
        window->veil = tween_still(0);
    }
}

void window_clear(struct window *window)
{
    window_close_dialog(window);
    window_fade(window);
    cancel_presses(window);
    window->toast.message = NULL;
    window->confetti_at = LONG_AGO;
    window->dialog_aside = 0;
    window->focus = (struct focus){.visible = window->focus.visible};
}

void window_hand_over(struct window *from, struct window *to)
{
    msec now = from->context->now;
    window_clear(from);
    struct surface unused = to->surface;
    to->surface = from->surface;
    from->surface = unused;
    to->gestures = from->gestures;
    to->focus.visible = from->focus.visible;
    /* The finger that brought this about may have been in another seat's window. */
    to->changed_at = now;
    gestures_note_lift(&to->gestures,
                       (struct lift){from->context->scale.screen, .down_at = now, .up_at = now});
}

void window_open_dialog(struct window *window, int kind)
{
    msec now = window->context->now;
    window_close_dialog(window);
    if (kind == 0)
        return;
    window->dialog = (struct dialog){kind, .presence = {0, 1, now, OPEN_TIME, ease_opening}};
    window->changed_at = now;
    tween_to(&window->veil, 1, now, OPEN_TIME, ease_opening);
    cancel_presses(window);
    window->toast.message = NULL;
    window->focus.places[FOCUS_DIALOG] = (struct focus_place){0};
}

void window_close_dialog(struct window *window)
{
    if (!dialog_is_open(&window->dialog))
        return;
    msec now = window->changed_at = window->context->now;
    controls_clear(&window->leaving_keys, NULL);
    window->leaving_keys.group = GROUP_DIALOG;
    FOR_EACH_CONTROL (control, &window->controls)
        if (control->group == GROUP_DIALOG)
            controls_add(&window->leaving_keys, *control);
    window->leaving_dialog = window->dialog;
    window->dialog = (struct dialog){0};
    tween_to(&window->leaving_dialog.presence, 0, now, CLOSE_TIME, ease_closing);
    tween_to(&window->veil, 0, now, CLOSE_TIME, ease_closing);
    cancel_presses(window);
}

msec window_ready_at(const struct window *window)
{
    const struct dialog *dialog = &window->dialog;
    return dialog_is_open(dialog) ? dialog->presence.start + later(dialog->shows_for, OPEN_TIME)
                                  : LONG_AGO;
}

bool window_touches_notice(const struct window *window, const struct event *event)
{
    const struct control *notice =
        controls_find(&window->controls, (struct control_key){CONTROL_NOTICE, 0});
    return event->kind == EVENT_DOWN && notice && rect_contains(notice->rect, event->at);
}

static struct gesture press_key(struct window *window, int key)
{
    if (scan_takes_key(&window->scan, key))
        return scan_press(&window->scan, &window->controls, key, window->context->now);
    if (key_is_arrow(key) || key == KEY_NEXT_GROUP)
        scan_pause(&window->scan);
    return focus_press(&window->focus, &window->controls, key);
}

struct gesture window_input(struct window *window, const struct event *event)
{
    const struct controls *controls = &window->controls;
    struct touch_map map = {controls, window_ready_at(window), window->changed_at,
                            window->dialog.takes_swipes};
    struct gesture gesture = event->kind == EVENT_KEY ? press_key(window, event->key)
                                                      : gestures_feed(&window->gestures, event,
                                                                      &map, window->context->now);
    if (gesture.kind == GESTURE_SWIPE && window->dialog.takes_swipes)
        return gesture;
    if (gesture.kind == GESTURE_SWIPE && (controls->has_dialog || !controls->swiping.id))
        return (struct gesture){GESTURE_ELSEWHERE, .at = event->at};
    if (gesture.kind == GESTURE_ELSEWHERE && !dialog_covers(&window->dialog, gesture.at))
        window_close_dialog(window);
    if (gesture.kind != GESTURE_DISMISS || !controls->has_dialog)
        return gesture;
    window_close_dialog(window);
    return (struct gesture){0};
}

float window_hiding(const struct window *window, struct scene *scene)
{
    const struct dialog *open = &window->dialog;
    const struct dialog *leaving = &window->leaving_dialog;
    if (open->is_scene)
        return 1;
    /* From one such dialog to the next, the game stays hidden. */
    if (dialog_hides_game(open) && dialog_hides_game(leaving) &&
        open->presence.start < leaving->presence.start + CLOSE_TIME)
        return scene_tween(scene, &window->veil);
    const struct dialog *dialog = dialog_hides_game(open) ? open : leaving;
    return dialog_hides_game(dialog) ? scene_tween(scene, &dialog->presence) : 0;
}

struct scene window_begin_frame(struct window *window, struct frame_extras extras)
{
    const struct context *context = window->context;
    const struct viewport *viewport = &window->setup.viewport;
    extras.has_cursor &= rect_contains(rect_of_box(viewport->box), extras.cursor);
    extras.cursor = viewport_point_inside(viewport, extras.cursor);
    typesetter_begin_frame(context->type, viewport->scale.whole_area);
    sprite_cache_begin_frame(context->sprites);
    canvas_begin(&window->surface.canvas, window->surface.width, window->surface.height);
    const struct theme_colours *colours = theme_colours_of(context->theme);
    bool high_contrast = window->setup.high_contrast;
    if (high_contrast)
        contrast_derive(&window->contrast, colours, window->setup.world);
    return (struct scene){
        .canvas = &window->surface.canvas,
        .type = context->type,
        .strings = window->controls.strings,
        .scale = &viewport->scale,
        .gestures = &window->gestures,
        .sprites = context->sprites,
        .theme = context->theme,
        .colours = high_contrast ? &window->contrast.colours : colours,
        .world = high_contrast ? &window->contrast.world : window->setup.world,
        .reduced_motion = context->reduced_motion || window->setup.is_calm,
        .high_contrast = high_contrast,
        .mirrored = window->setup.mirrored,
        .under_dialog = dialog_is_open(&window->dialog),
        .motion = {context->now, NEVER},
        .extras = extras,
    };
}

static void draw_veils_rows(struct scene *scene, float amount, const void *context)
{
    const struct tween *darkness = context;
    draw_rounded(scene->canvas, scene->scale->screen, 0,
                 colour_faded(scene->colours->shade, lerp(darkness->from, darkness->to, amount)));
}

/* From one dialog to the next its darkness is wiped too, or every frame would repaint the screen.
 */
static void draw_veil(const struct window *window, struct scene *scene)
{
    const struct tween *change = &window->darkness;
    float veil = scene_tween(scene, &window->veil);
    float darkness = scene_tween(scene, change);
    if (veil >= 1 && darkness != change->to)
        draw_wipe(scene, progress_within(darkness, change->from, change->to), draw_veils_rows,
                  change);
    else if (veil > 0)
        draw_wipe(scene, veil, draw_veils_rows, &(struct tween){.to = darkness});
}

void window_draw_dialog(const struct window *window, struct scene *scene)
{
    scene->under_dialog = false;
    draw_veil(window, scene);
    dialog_draw_rays(&window->leaving_dialog, scene);
    dialog_draw_rays(&window->dialog, scene);
    draw_confetti(scene, window->confetti_at);
    dialog_draw(&window->leaving_dialog, &window->leaving_keys, scene);
    dialog_draw(&window->dialog, &window->controls, scene);
    const struct control *focused = focus_find(&window->focus, &window->controls);
    draw_controls(scene, &window->controls, GROUP_ABOVE);
    if (window->focus.is_scanned)
        ring_draw_scan(scene, &window->scan, &window->controls);
    else if (focused)
        ring_draw(scene, focused);
}

msec window_end_frame(struct window *window, struct scene *scene)
{
    toast_draw(&window->toast, scene, window->toast_room);
    draw_rounded(scene->canvas, scene->scale->screen, 0,
                 colour_faded(BLACK, scene->extras.dimming));
    if (scene->extras.has_cursor)
        draw_cursor(scene->canvas, scene->extras.cursor, 34 * scene->scale->text_unit,
                    scene->colours->paper, scene->colours->ink);
    surface_draw_fade(&window->surface, scene);
    return scene->motion.next_change;
}

const struct damage *window_paint(struct window *window)
{
    return surface_paint(&window->surface, sprite_cache_queue(window->context->sprites));
}
