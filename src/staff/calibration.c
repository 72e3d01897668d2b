#include "staff/calibration.h"

#include "staff/view.h"

enum { TIMEOUT = 45 * SECOND, BOUNCE_TIME = 300, ARRIVE_TIME = 300 };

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

struct calibration calibration_begin(struct screen_size size, struct rect visible, bool required,
                                     msec now)
{
    return (struct calibration){size, visible, required, .stepped_at = now, .touched_at = now};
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

struct transform calibration_matrix(const struct calibration *calibration)
{
    struct transform correction = transform_inverse(marks_to_taps(calibration));
    struct transform to_screen = panel_to_screen(calibration->size);
    return transform_compose(transform_inverse(to_screen),
                             transform_compose(correction, to_screen));
}

enum calibration_result calibration_input(struct calibration *calibration,
                                          const struct ui_scale *scale, const struct event *event,
                                          msec now)
{
    struct point *tap = &calibration->taps[calibration->step];
    bool ours = calibration->pressed && event->finger == calibration->finger;
    /* A resistive panel bounces: a second touch at once in the same place is not the next mark. */
    bool bounce = calibration->step > 0 && now < calibration->stepped_at + BOUNCE_TIME &&
                  point_distance(event->uncalibrated, tap[-1]) < scale->key;
    if (event->kind == EVENT_KEY && event->key == KEY_DISMISS)
        return CALIBRATION_CANCELLED;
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
            return passes(calibration) ? CALIBRATION_PASSED : CALIBRATION_FAILED;
        calibration->step += event->kind == EVENT_UP;
    }
    return CALIBRATION_GOES_ON;
}

msec calibration_deadline(const struct calibration *calibration)
{
    return calibration->required && calibration->step == 0 ? NEVER
                                                           : calibration->touched_at + TIMEOUT;
}

void calibration_list_targets(const struct calibration *calibration, const struct ui_scale *scale,
                              struct targets *targets)
{
    float side = 2 * ceilf(scale->key * 0.4f);
    targets_add(targets, (struct target_key){TARGET_PIECE, 0},
                rect_around(mark_at(calibration, calibration->step), side, side), "mark");
}

void calibration_draw(const struct calibration *calibration, struct scene *scene)
{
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
