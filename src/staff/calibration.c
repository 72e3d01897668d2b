#include "staff/calibration.h"

#include "base/log.h"
#include "options/device_settings.h"
#include "staff/view.h"
#include "ui/outbox.h"

enum { TIMEOUT = 45 * SECOND, BOUNCE_TIME = 300, ARRIVE_TIME = 300, MESSAGE_TIME = 3 * SECOND };

/* Of the screen's diagonal: how far a tap may be from where the result says it should be. */
#define TOLERANCE 0.035f

static struct point mark_at(const struct calibration *calibration, int step)
{
    static const struct point marks[CORNER_MARKS + 1] = {
        {0.12f, 0.14f}, {0.88f, 0.14f}, {0.88f, 0.86f}, {0.12f, 0.86f}, {0.62f, 0.7f}};
    struct rect visible = calibration->visible;
    return point_at(roundf(visible.x + marks[step].x * visible.w),
                    roundf(visible.y + marks[step].y * visible.h));
}

bool calibration_is_required(const struct context *context)
{
    const struct input_settings *input = settings_values(context->settings, &input_section);
    return input->calibration.kind == CALIBRATION_ASK;
}

static void enter(struct screen *screen)
{
    const struct context *context = screen->window->context;
    *(struct calibration *)screen =
        (struct calibration){*screen, context->size, context->scale.visible,
                             .stepped_at = context->now, .touched_at = context->now};
}

/* The marks are a rectangle, so the best fit from them to the taps is the average of its sides. */
static struct transform marks_to_taps(const struct calibration *calibration)
{
    const struct point *taps = calibration->taps;
    struct point first = mark_at(calibration, 0);
    struct point last = mark_at(calibration, 2);
    struct point middle =
        point_lerp(point_lerp(taps[0], taps[2], 0.5f), point_lerp(taps[1], taps[3], 0.5f), 0.5f);
    float across = 2 * (last.x - first.x);
    float down = 2 * (last.y - first.y);
    struct transform fit = {(taps[1].x + taps[2].x - taps[0].x - taps[3].x) / across,
                            (taps[2].x + taps[3].x - taps[0].x - taps[1].x) / down,
                            (taps[1].y + taps[2].y - taps[0].y - taps[3].y) / across,
                            (taps[2].y + taps[3].y - taps[0].y - taps[1].y) / down,
                            middle.x,
                            middle.y};
    return transform_compose(fit,
                             transform_shift(-(first.x + last.x) / 2, -(first.y + last.y) / 2));
}

static bool passes(const struct calibration *calibration)
{
    struct transform fit = marks_to_taps(calibration);
    struct transform correction = transform_inverse(fit);
    float diagonal = hypotf((float)calibration->size.width, (float)calibration->size.height);
    bool passed = fabsf(transform_determinant(fit)) > 0.02f;
    for (int i = 0; i <= CORNER_MARKS; i++)
        passed &= point_distance(transform_point(correction, calibration->taps[i]),
                                 mark_at(calibration, i)) <= TOLERANCE * diagonal;
    return passed;
}

/* In the panel's own coordinates, so that it holds at any rotation and mode. */
static struct transform matrix_of(const struct calibration *calibration)
{
    struct transform correction = transform_inverse(marks_to_taps(calibration));
    struct transform to_screen = panel_to_screen(calibration->size);
    return transform_compose(transform_inverse(to_screen),
                             transform_compose(correction, to_screen));
}

static void finish(struct calibration *calibration)
{
    struct window *window = calibration->screen.window;
    if (!passes(calibration)) {
        window_clear(window);
        enter(&calibration->screen);
        toast_show(&window->toast, "calibrate.again", window->context->now, MESSAGE_TIME);
        return;
    }
    struct transform m = matrix_of(calibration);
    log_info("input: calibrated; for other kiosks like this one, set calibration = %.4f %.4f "
             "%.4f %.4f %.4f %.4f",
             (double)m.xx, (double)m.xy, (double)m.x, (double)m.yx, (double)m.yy, (double)m.y);
    calibration->result = calibration_text(m);
    outbox_post(window->context->outbox,
                (struct out_event){OUT_CALIBRATED, .text = calibration->result.text});
}

static void input(struct screen *screen, const struct event *event)
{
    struct calibration *calibration = (struct calibration *)screen;
    const struct context *context = screen->window->context;
    msec now = context->now;
    struct point *tap = &calibration->taps[calibration->step];
    bool ours = calibration->pressed && event->finger == calibration->finger;
    /* A resistive panel bounces: a second touch at once in the same place is not the next mark. */
    bool bounce = calibration->step > 0 && now < calibration->stepped_at + BOUNCE_TIME &&
                  point_distance(event->uncalibrated, tap[-1]) < context->scale.key;
    if (event->kind == EVENT_KEY && event->key == KEY_DISMISS)
        outbox_post(context->outbox, (struct out_event){.kind = OUT_CLOSE});
    if (event->kind == EVENT_DOWN && !bounce) {
        calibration->pressed = true;
        calibration->finger = event->finger;
        calibration->touched_at = now;
        *tap = event->uncalibrated;
    } else if (event->kind == EVENT_MOVE && ours) {
        *tap = point_lerp(*tap, event->uncalibrated, 0.3f);
    } else if ((event->kind == EVENT_UP || event->kind == EVENT_CANCEL) && ours) {
        calibration->pressed = false;
        calibration->stepped_at = now;
        if (event->kind == EVENT_UP && calibration->step == CORNER_MARKS)
            finish(calibration);
        else
            calibration->step += event->kind == EVENT_UP;
    }
}

/* When to give up. */
static msec deadline_of(const struct calibration *calibration)
{
    return calibration->step == 0 && calibration_is_required(calibration->screen.window->context)
               ? NEVER
               : calibration->touched_at + TIMEOUT;
}

static void tick(struct screen *screen)
{
    const struct context *context = screen->window->context;
    if (context->now >= deadline_of((struct calibration *)screen))
        outbox_post(context->outbox, (struct out_event){.kind = OUT_CLOSE});
}

static msec settle(struct screen *screen)
{
    const struct calibration *calibration = (struct calibration *)screen;
    const struct context *context = screen->window->context;
    if (calibration->size.quarter_turns != context->size.quarter_turns ||
        !box_equals(box_of_rect(calibration->visible), box_of_rect(context->scale.visible)))
        enter(screen);
    float side = 2 * ceilf(context->scale.key * 0.4f);
    screen->window->controls.group = GROUP_TOUCH_ONLY;
    controls_add(
        &screen->window->controls,
        (struct control){{CONTROL_PIECE, 0},
                         "mark",
                         .label = "calibrate.touch",
                         .rect = rect_around(mark_at(calibration, calibration->step), side, side)});
    return deadline_of(calibration);
}

static void draw(struct screen *base, struct scene *scene)
{
    const struct calibration *calibration = (struct calibration *)base;
    struct rect screen = scene->scale->screen;
    float unit = scene->scale->text_unit;
    struct point centre = point_at(screen.w / 2, screen.h * 0.42f);
    staff_draw_backdrop(scene);
    draw_centred(scene,
                 scene_string(scene, calibration->step < CORNER_MARKS ? "calibrate.touch"
                                                                      : "calibrate.check"),
                 rect_around(centre, scene->scale->visible.w - 2 * scene->scale->margin, 50 * unit),
                 34 * unit, staff_colours(scene)->text);
    for (int i = 0; i <= CORNER_MARKS; i++)
        draw_circle(scene->canvas,
                    point_at(centre.x + (float)(i - 2) * 30 * unit, centre.y + 52 * unit), 8 * unit,
                    i < calibration->step ? staff_colours(scene)->text : staff_faint(scene, 0.25f));
    float arrived = ease_out(scene_effect(scene, calibration->stepped_at, ARRIVE_TIME));
    draw_icon(scene->canvas, ICON_CROSSHAIR, mark_at(calibration, calibration->step),
              76 * unit * lerp(1.6f, 1, arrived),
              calibration->pressed ? staff_colours(scene)->highlight : staff_colours(scene)->text);
}

const struct screen_type calibration_screen_type = {SCREEN_CALIBRATE, enter,       input, tick,
                                                    settle,           .draw = draw};
