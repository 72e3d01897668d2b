#include "ui/wipe.h"

#include "gfx/damage.h"

/* Of the screen's height. */
#define EDGE 0.22f

/* Rows of one amount, under the edge. */
enum { STEP = 4 };

static float amount_at(const struct scene *scene, float progress, int y)
{
    float height = clamp_unit(1 - (float)y / scene->scale->screen.h);
    return progress >= 1 ? 1 : clamp_unit((progress * (1 + EDGE) - height) / EDGE);
}

static bool is_plain_fade(const struct scene *scene)
{
    return scene->reduced_motion || scene_drops(scene, DROPPED_FADES);
}

struct wipe_edge wipe_edge(const struct scene *scene, float progress)
{
    float height = scene->scale->screen.h;
    if (is_plain_fade(scene))
        return (struct wipe_edge){0, (int)height};
    int top = 0;
    while (top < (int)height && amount_at(scene, progress, top + CELL_HEIGHT) == 0)
        top += CELL_HEIGHT;
    return (struct wipe_edge){top,
                              (divide_up(ceil_int(height * EDGE), CELL_HEIGHT) + 2) * CELL_HEIGHT};
}

void draw_wipe(struct scene *scene, float progress, wipe_layer *layer, const void *context)
{
    struct rect screen = scene->scale->screen;
    if (is_plain_fade(scene)) {
        layer(scene, scene_drops(scene, DROPPED_FADES) ? roundf(progress) : progress, context);
        return;
    }
    /* A row of cells that is drawn by itself stays the same while the edge moves elsewhere. */
    for (int top = 0; top < (int)screen.h; top += CELL_HEIGHT) {
        int bottom = top + CELL_HEIGHT;
        bool even = amount_at(scene, progress, top) == amount_at(scene, progress, bottom);
        int step = even ? CELL_HEIGHT : STEP;
        for (int y = top; y < bottom; y += step) {
            canvas_push_clip(scene->canvas, rect_at(0, (float)y, screen.w, (float)step));
            layer(scene, amount_at(scene, progress, y + step / 2), context);
            canvas_pop(scene->canvas);
        }
    }
}
