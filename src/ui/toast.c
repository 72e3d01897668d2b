#include "ui/toast.h"

#include "ui/widgets.h"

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

void draw_notice(struct scene *scene, const char *text, struct rect room, float opacity)
{
    float size = min_float(label_size(scene, 25 * scene->scale->text_unit), room.h * 0.45f);
    float wanted = label_width(scene, text, size) + 2 * size;
    struct rect pill = rect_snapped(rect_around(rect_centre(room), min_float(wanted, room.w),
                                                wanted > room.w ? room.h : size * 2.2f));
    canvas_push_opacity(scene->canvas, opacity);
    draw_shadow(scene->canvas, rect_moved(pill, 0, size * 0.15f), size, size * 0.4f,
                scene_shadow(scene));
    draw_rounded(scene->canvas, pill, size * 1.1f, scene_highlight(scene));
    draw_rounded(scene->canvas, rect_inset(pill, roundf(size * 0.12f)), size,
                 scene->colours->paper);
    draw_centred(scene, text,
                 rect_at(pill.x + size * 0.7f, pill.y + size * 0.15f, pill.w - size * 1.4f,
                         pill.h - size * 0.3f),
                 size, ink_on(scene, scene->colours->paper));
    canvas_pop(scene->canvas);
}

float toast_presence(const struct toast *toast, struct scene *scene)
{
    if (!toast->message)
        return 0;
    return scene_progress(scene, toast->from, FADE_TIME) *
           (1 - scene_progress(scene, toast->until - FADE_TIME, FADE_TIME));
}

void toast_draw(const struct toast *toast, struct scene *scene, struct rect room)
{
    if (!toast->message)
        return;
    float drop = 1 - ease_out_back(scene_effect(scene, toast->from, (msec)2 * FADE_TIME));
    draw_notice(scene, scene_string(scene, toast->message),
                rect_moved(room, 0, roundf(-drop * room.h * 0.25f)), toast_presence(toast, scene));
}
