#include "table/compositor.h"

#include "gfx/scanout.h"

/* It shares its pixels with `whole`. */
static struct image part_of(const struct image *whole, struct box box)
{
    return (struct image){box.x1 - box.x0, box.y1 - box.y0, whole->stride,
                          .pixels = image_row(whole, box.y0) + box.x0};
}

static struct scanout scanout_into(const struct image *image, const struct viewport *viewport)
{
    return (struct scanout){
        (uint8_t *)image->pixels, image->stride * 4,       image->width, image->height,
        FORMAT_XRGB8888,          viewport->turned ? 2 : 0};
}

void compositor_settle(struct compositor *compositor, struct seat *const *seats, int count)
{
    struct surface *surface = &compositor->window.surface;
    const struct image *whole = surface_picture(surface);
    struct screen_size size = compositor->window.context->size;
    surface_resize(surface, size.width, size.height);
    for (int i = 0; i < count && count > 1 && compositor->fades_in && whole->pixels; i++) {
        const struct viewport *viewport = &seats[i]->place.viewport;
        struct image part = part_of(whole, viewport->box);
        struct scanout out = scanout_into(surface_begin_copy(&seats[i]->window.surface), viewport);
        damage_reset(&compositor->damage, part.width, part.height);
        scanout_copy(&out, &part, &compositor->damage);
        window_fade(&seats[i]->window);
    }
    compositor->is_foreign |= compositor->fades_in;
    compositor->fades_in = false;
}

/* Returns when its picture next changes. */
static msec draw_seat(struct seat *seat, struct frame_extras extras)
{
    struct scene scene = window_begin_frame(&seat->window, extras);
    seat_draw(seat, &scene);
    return window_end_frame(&seat->window, &scene);
}

/* The cursor is nothing to a seat that it is not over. */
static struct frame_extras extras_for(const struct seat *seat, struct frame_extras extras)
{
    if (!extras.has_cursor || !rect_contains(rect_of_box(seat->place.viewport.box), extras.cursor))
        extras.cursor = point_at(-1, -1);
    return extras;
}

static bool is_current(const struct shown_seat *shown, struct frame_extras extras, msec now)
{
    return now < shown->holds_until && shown->extras.dimming == extras.dimming &&
           shown->extras.dropped == extras.dropped &&
           point_distance(shown->extras.cursor, extras.cursor) == 0;
}

static void put_in_place(struct compositor *compositor, const struct image *whole,
                         struct seat *seat)
{
    const struct damage *damage = window_paint(&seat->window);
    struct box box = seat->place.viewport.box;
    struct image part = part_of(whole, box);
    struct scanout out = scanout_into(&part, &seat->place.viewport);
    scanout_copy(&out, surface_picture(&seat->window.surface), damage);
    for (struct box run = {0}; damage_next_run(damage, &run);) {
        struct box at = scanout_box(&out, run);
        damage_add_box(&compositor->damage, (struct box){box.x0 + at.x0, box.y0 + at.y0,
                                                         box.x0 + at.x1, box.y0 + at.y1});
    }
}

/* The black stays in a TV's margin. */
static void begin_anew(struct compositor *compositor, const struct image *whole,
                       struct seat *const *seats, int count)
{
    for (int y = 0; y < whole->height; y++)
        for (int x = 0; x < whole->width; x++)
            image_row(whole, y)[x] = BLACK;
    for (int i = 0; i < count; i++) {
        surface_repaint_all(&seats[i]->window.surface);
        compositor->shown[i].holds_until = LONG_AGO;
    }
    compositor->is_foreign = false;
}

const struct damage *compositor_paint(struct compositor *compositor, struct seat *const *seats,
                                      int count, struct frame_extras extras, msec *next_change)
{
    if (count == 1) {
        *next_change = compositor->shown->holds_until = draw_seat(*seats, extras);
        return window_paint(&(*seats)->window);
    }
    const struct image *whole = surface_begin_copy(&compositor->window.surface);
    damage_reset(&compositor->damage, whole->width, whole->height);
    if (compositor->is_foreign)
        begin_anew(compositor, whole, seats, count);
    else
        damage_set_all(&compositor->damage, false);
    *next_change = NEVER;
    for (int i = 0; i < count; i++) {
        struct shown_seat *shown = &compositor->shown[i];
        struct frame_extras own = extras_for(seats[i], extras);
        if (!is_current(shown, own, seats[i]->context->now)) {
            *shown = (struct shown_seat){draw_seat(seats[i], own), own};
            put_in_place(compositor, whole, seats[i]);
        }
        *next_change = earlier(*next_change, shown->holds_until);
    }
    return &compositor->damage;
}
