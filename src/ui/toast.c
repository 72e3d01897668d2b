#include "ui/toast.h"

#include "ui/label.h"

enum { FADE_TIME = 200 };

void toast_show(struct toast *toast, const char *message, msec from, msec duration)
{
    bool showing = toast->message == message && toast->until > from;
    *toast = (struct toast){message, showing ? toast->from : from, from + duration};
}

void toast_end(struct toast *toast, msec now)
{
    toast->until = earlier(toast->until, now + FADE_TIME);
}

void draw_notice(struct scene *scene, const char *text, float y, float opacity)
{
    const struct ui_scale *scale = scene->scale;
    float size = 25 * scale->text_unit;
    float width =
        min_float(label_width(scene, text, size) + 2 * size, scale->visible.w - 2 * scale->margin);
    struct rect pill =
        rect_snapped(rect_around(point_at(scale->screen.w / 2, y), width, size * 2.1f));
    canvas_push_opacity(scene->canvas, opacity);
    draw_shadow(scene->canvas, rect_moved(pill, 0, size * 0.15f), pill.h, size * 0.4f, 0x60000000);
    draw_rounded(scene->canvas, pill, pill.h, RGB(0xfff6dc));
    draw_centred(scene, text, rect_at(pill.x + size * 0.7f, pill.y, pill.w - size * 1.4f, pill.h),
                 size, INK);
    canvas_pop(scene->canvas);
}

void toast_draw(const struct toast *toast, struct scene *scene, float floor)
{
    if (!toast->message)
        return;
    float unit = scene->scale->text_unit;
    float arrived = scene_progress(scene, toast->from, FADE_TIME);
    float rise = scene->reduced_motion ? 0 : (1 - ease_out(arrived)) * 25 * unit;
    draw_notice(scene, scene_string(scene, toast->message),
                floor - scene->scale->gap - 30 * unit + rise,
                arrived * (1 - scene_progress(scene, toast->until - FADE_TIME, FADE_TIME)));
}
