#include "ui/surface.h"

#include "ui/wipe.h"

enum { FADE_TIME = 240 };

void surface_resize(struct surface *surface, int width, int height)
{
    if (surface->width == width && surface->height == height)
        return;
    surface->width = width;
    surface->height = height;
    image_free(&surface->images[0]);
    image_free(&surface->images[1]);
    surface->fade_waits = false;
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
    struct image *picture = &surface->images[surface->shown];
    struct image *other = &surface->images[!surface->shown];
    if (!picture->pixels)
        return false;
    if (!other->pixels)
        image_reset(other, surface->width, surface->height);
    picture->opaque = true;
    surface->fade_waits = true;
    surface->fades_from = now;
    return true;
}

/* A fade's first frame repaints every pixel, so the two images trade places instead of being
 * copied. */
static bool must_trade(const struct surface *surface, msec now)
{
    return surface->fade_waits && now < surface->fades_from + FADE_TIME;
}

static void draw_old_picture(struct scene *scene, float gone, const void *picture)
{
    draw_image(scene->canvas, picture, scene->scale->screen, 1 - gone);
}

void surface_draw_fade(const struct surface *surface, struct scene *scene)
{
    int old = must_trade(surface, scene->motion.now) ? surface->shown : !surface->shown;
    float progress =
        surface->images[old].pixels ? scene_progress(scene, surface->fades_from, FADE_TIME) : 1;
    if (progress < 1 && !scene_drops(scene, DROPPED_FADES))
        draw_wipe(scene, progress, draw_old_picture, &surface->images[old]);
}

const struct damage *surface_paint(struct surface *surface, msec now)
{
    if (!surface->renderer)
        surface->renderer = renderer_create(kernels_available(0));
    if (must_trade(surface, now)) {
        surface->shown = !surface->shown;
        renderer_forget(surface->renderer);
    }
    surface->fade_waits = false;
    struct image *picture = &surface->images[surface->shown];
    if (!picture->pixels) {
        image_reset(picture, surface->width, surface->height);
        renderer_forget(surface->renderer);
    }
    return renderer_paint(surface->renderer, &surface->canvas.list, picture);
}

void surface_forget(struct surface *surface)
{
    if (surface->renderer)
        renderer_forget(surface->renderer);
}

struct image *surface_open(struct surface *surface)
{
    struct image *picture = &surface->images[surface->shown];
    if (!picture->pixels)
        image_reset(picture, surface->width, surface->height);
    image_free(&surface->images[!surface->shown]);
    surface->fade_waits = false;
    surface_forget(surface);
    image_changed(picture);
    return picture;
}

const struct image *surface_picture(const struct surface *surface)
{
    return &surface->images[surface->shown];
}
