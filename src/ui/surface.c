#include "ui/surface.h"

#include <string.h>

/* In the lead nothing new shows yet, so its images can be painted ahead. */
enum { FADE_TIME = 240, LEAD_TIME = 34 };

static void end_fade(struct surface *surface)
{
    image_free(&surface->old_at_edge);
    surface->old_in_place = (struct image){0};
    surface->edge = (struct wipe_edge){0};
}

void surface_resize(struct surface *surface, int width, int height)
{
    if (surface->width == width && surface->height == height)
        return;
    surface->width = width;
    surface->height = height;
    image_free(&surface->picture);
    end_fade(surface);
}

void surface_free(struct surface *surface)
{
    surface_resize(surface, 0, 0);
    canvas_free(&surface->canvas);
    if (surface->renderer)
        renderer_destroy(surface->renderer);
}

bool surface_fade(struct surface *surface, msec now)
{
    const struct image *picture = &surface->picture;
    if (!picture->pixels)
        return false;
    surface->old_in_place = (struct image){picture->width, picture->height, picture->stride,
                                           picture->pixels, .opaque = true};
    image_changed(&surface->old_in_place);
    image_changed(&surface->old_at_edge);
    surface->first_moved = surface->height;
    surface->fades_from = now;
    return true;
}

/* Above the edge, whole cells of the picture are drawn onto themselves. That hides, and so skips,
 * all else there. */
static void draw_old_rows(struct scene *scene, float gone, const void *context)
{
    const struct surface *surface = context;
    int y = scene->canvas->state.clip.y0;
    const struct image *old =
        y < surface->edge.top ? &surface->old_in_place : &surface->old_at_edge;
    draw_image(scene->canvas, old,
               rect_at(0, (float)(y - y % old->height), (float)old->width, (float)old->height),
               1 - gone);
}

void surface_draw_fade(struct surface *surface, struct scene *scene)
{
    float progress =
        surface->old_in_place.pixels
            ? scene_progress(scene, surface->fades_from + LEAD_TIME, FADE_TIME - LEAD_TIME)
            : 1;
    surface->edge = (struct wipe_edge){0};
    if (progress >= 1 || scene_drops(scene, DROPPED_FADES))
        return;
    surface->edge = wipe_edge(scene, progress);
    if (surface->old_at_edge.height != surface->edge.height) {
        image_reset(&surface->old_at_edge, surface->width, surface->edge.height);
        surface->old_at_edge.opaque = true;
        surface->first_moved = surface->height;
    }
    draw_wipe(scene, progress, draw_old_rows, surface);
}

static void move_old_rows(struct surface *surface)
{
    struct wipe_edge edge = surface->edge;
    for (int y = edge.top; y < min_int(edge.top + edge.height, surface->first_moved); y++)
        memcpy(image_row(&surface->old_at_edge, y % edge.height), image_row(&surface->picture, y),
               sizeof(uint32_t) * (size_t)surface->width);
    surface->first_moved = min_int(surface->first_moved, edge.top);
}

static struct image *picture_of(struct surface *surface)
{
    if (!surface->picture.pixels) {
        image_reset(&surface->picture, surface->width, surface->height);
        surface_repaint_all(surface);
    }
    return &surface->picture;
}

const struct damage *surface_paint(struct surface *surface, struct paint_queue *queue)
{
    if (!surface->renderer)
        surface->renderer = renderer_create(kernels_available(0));
    paint_queue_serve(queue, &surface->canvas.list, surface->width, surface->height);
    move_old_rows(surface);
    return renderer_paint(surface->renderer, &surface->canvas.list, picture_of(surface));
}

void surface_repaint_all(struct surface *surface)
{
    if (surface->renderer)
        renderer_forget(surface->renderer);
}

struct image *surface_begin_copy(struct surface *surface)
{
    struct image *picture = picture_of(surface);
    end_fade(surface);
    surface_repaint_all(surface);
    image_changed(picture);
    return picture;
}

const struct image *surface_picture(const struct surface *surface)
{
    return &surface->picture;
}
