/* Touch calibration: four marks to measure the panel, and a fifth to check the result. It has no
 * buttons, so it works however wrong touch is. Nothing changes unless the check passes. */
#include "kiosk/model.h"
#include "kiosk/panel.h"

enum { PATIENCE = 45 * SECOND, MESSAGE_TIME = 3 * SECOND, BOUNCE_TIME = 300, ARRIVE_TIME = 300 };

/* Of the screen's diagonal: how far a tap may be from where the result says it should be. */
#define TOLERANCE 0.035f

static struct point mark_at(const struct kiosk *kiosk, int step)
{
    static const struct point marks[WIZARD_MARKS + 1] = {
        {0.12f, 0.14f}, {0.88f, 0.14f}, {0.88f, 0.86f}, {0.12f, 0.86f}, {0.62f, 0.7f}};
    return point_at(roundf(marks[step].x * kiosk->scale.screen.w),
                    roundf(marks[step].y * kiosk->scale.screen.h));
}

void wizard_begin(struct kiosk *kiosk)
{
    kiosk_change_screen(kiosk, SCREEN_CALIBRATE);
    kiosk->wizard = (struct wizard){.stepped_at = kiosk->host.now, .touched_at = kiosk->host.now};
}

/* The marks are a rectangle, so the best fit from them to the taps is the average of its sides. */
static struct transform marks_to_taps(const struct kiosk *kiosk)
{
    const struct point *taps = kiosk->wizard.taps;
    struct point first = mark_at(kiosk, 0);
    struct point last = mark_at(kiosk, 2);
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

static void conclude(struct kiosk *kiosk)
{
    struct transform fit = marks_to_taps(kiosk);
    struct transform correction = transform_inverse(fit);
    bool passed = fabsf(transform_determinant(fit)) > 0.02f;
    for (int i = 0; i <= WIZARD_MARKS; i++)
        passed &=
            point_distance(transform_point(correction, kiosk->wizard.taps[i]), mark_at(kiosk, i)) <=
            TOLERANCE * hypotf(kiosk->scale.screen.w, kiosk->scale.screen.h);
    if (passed) {
        /* Kept in the panel's own coordinates, so that it holds at any rotation and mode. */
        struct transform to_screen = panel_to_screen(kiosk->size);
        struct transform m = transform_compose(transform_inverse(to_screen),
                                               transform_compose(correction, to_screen));
        records_calibrate(kiosk, m);
        log_info("input: calibrated; for other kiosks like this one, set calibration = %.4f %.4f "
                 "%.4f %.4f %.4f %.4f",
                 (double)m.xx, (double)m.xy, (double)m.x, (double)m.yx, (double)m.yy, (double)m.y);
        kiosk_resume(kiosk);
    } else {
        wizard_begin(kiosk);
    }
    kiosk_say(kiosk, passed ? "calibrate.done" : "calibrate.again", kiosk->host.now, MESSAGE_TIME);
}

void wizard_input(struct kiosk *kiosk, const struct event *event)
{
    struct wizard *wizard = &kiosk->wizard;
    msec now = kiosk->host.now;
    bool ours = wizard->pressed && event->finger == wizard->finger;
    /* A resistive panel bounces: a second touch at once, in the same place, is not the next mark.
     */
    bool bounce =
        wizard->step > 0 && now < wizard->stepped_at + BOUNCE_TIME &&
        point_distance(event->uncalibrated, wizard->taps[wizard->step - 1]) < kiosk->scale.key;
    if (event->kind == EVENT_KEY && event->key == KEY_DISMISS) {
        kiosk_resume(kiosk);
    } else if (event->kind == EVENT_DOWN && !bounce) {
        wizard->pressed = true;
        wizard->finger = event->finger;
        wizard->touched_at = now;
        wizard->taps[wizard->step] = event->uncalibrated;
    } else if (event->kind == EVENT_MOVE && ours) {
        wizard->taps[wizard->step] =
            point_lerp(wizard->taps[wizard->step], event->uncalibrated, 0.3f);
    } else if ((event->kind == EVENT_UP || event->kind == EVENT_CANCEL) && ours) {
        wizard->pressed = false;
        wizard->stepped_at = now;
        if (event->kind == EVENT_UP && wizard->step++ == WIZARD_MARKS)
            conclude(kiosk);
    }
}

msec wizard_deadline(const struct kiosk *kiosk)
{
    return records_need_calibration(kiosk) && kiosk->wizard.step == 0
               ? NEVER
               : kiosk->wizard.touched_at + PATIENCE;
}

void wizard_tick(struct kiosk *kiosk)
{
    if (kiosk->host.now >= wizard_deadline(kiosk))
        kiosk_resume(kiosk);
}

void wizard_list_targets(const struct kiosk *kiosk, struct targets *targets)
{
    float side = 2 * ceilf(kiosk->scale.key * 0.4f);
    targets_add(targets, (struct target_key){TARGET_MARK, 0},
                rect_around(mark_at(kiosk, kiosk->wizard.step), side, side), "mark");
}

void wizard_draw(struct kiosk *kiosk, struct scene *scene)
{
    const struct wizard *wizard = &kiosk->wizard;
    struct rect screen = kiosk->scale.screen;
    float unit = kiosk->layout.header_unit;
    struct point centre = point_at(screen.w / 2, screen.h * 0.42f);
    draw_rounded_gradient(scene->canvas, screen, 0, staff_theme.backdrop_top,
                          staff_theme.backdrop_bottom);
    draw_centred(
        scene,
        scene_string(scene, wizard->step < WIZARD_MARKS ? "calibrate.touch" : "calibrate.check"),
        rect_around(centre, kiosk->layout.bar.w, 50 * unit), 34 * unit, WHITE);
    for (int i = 0; i <= WIZARD_MARKS; i++)
        draw_circle(scene->canvas,
                    point_at(centre.x + (float)(i - 2) * 30 * unit, centre.y + 52 * unit), 8 * unit,
                    i < wizard->step ? WHITE : 0x40ffffff);
    float size =
        76 * unit * lerp(1.6f, 1, ease_out(scene_effect(scene, wizard->stepped_at, ARRIVE_TIME)));
    draw_icon(scene->canvas, ICON_CROSSHAIR, mark_at(kiosk, wizard->step), size,
              wizard->pressed ? RGB(0x5ec8ff) : WHITE);
}
