#include "table/compositor.h"

#include "gfx/scanout.h"

void compositor_init(struct compositor *compositor, const struct ui_scale *scale)
{
    *compositor = (struct compositor){0};
    window_init(&compositor->window, scale);
}

void compositor_free(struct compositor *compositor)
{
    window_free(&compositor->window);
    damage_free(&compositor->damage);
}

void compositor_mark(struct compositor *compositor, int seat)
{
    compositor->shown[seat].holds_until = LONG_AGO;
}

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

void compositor_fade_in(struct compositor *compositor, const struct seating *seating,
                        struct seat *const *seats, msec now)
{
    const struct image *whole = surface_picture(&compositor->window.surface);
    compositor->is_foreign = true;
    for (int i = 0; i < seating->count && seating->count > 1 && whole->pixels; i++) {
        struct window *window = seat_window(seats[i]);
        struct image part = part_of(whole, seating->viewports[i].box);
        struct scanout out =
            scanout_into(surface_begin_copy(&window->surface), &seating->viewports[i]);
        damage_reset(&compositor->damage, part.width, part.height);
        scanout_copy(&out, &part, &compositor->damage);
        window_fade(window, now);
    }
}

static struct frame_extras extras_in(const struct viewport *viewport, struct frame_extras extras)
{
    extras.has_cursor &= rect_contains(rect_of_box(viewport->box), extras.cursor);
    extras.cursor =
        extras.has_cursor ? viewport_point_in_seat(viewport, extras.cursor) : point_at(-1, -1);
    return extras;
}

msec compositor_record_frame(const struct viewport *viewport, struct seat *seat,
                             struct frame_extras extras)
{
    struct scene scene = seat_scene(seat);
    scene.extras = extras_in(viewport, extras);
    seat_draw(seat, &scene);
    return scene.motion.next_change;
}

static bool is_current(const struct shown_seat *shown, const struct shown_seat *wanted, msec now)
{
    return now < shown->holds_until && shown->slide == wanted->slide &&
           shown->extras.dimming == wanted->extras.dimming &&
           shown->extras.dropped == wanted->extras.dropped &&
           point_distance(shown->extras.cursor, wanted->extras.cursor) == 0;
}

static void put_in_place(struct compositor *compositor, const struct image *whole,
                         const struct viewport *viewport, struct seat *seat)
{
    const struct damage *damage = seat_paint(seat);
    struct box box = viewport->box;
    struct image part = part_of(whole, box);
    struct scanout out = scanout_into(&part, viewport);
    scanout_copy(&out, surface_picture(&seat_window(seat)->surface), damage);
    for (struct box run = {0}; damage_next_run(damage, &run);) {
        struct box at = scanout_box(&out, run);
        damage_add_box(&compositor->damage, (struct box){box.x0 + at.x0, box.y0 + at.y0,
                                                         box.x0 + at.x1, box.y0 + at.y1});
    }
}

/* The black stays in a TV's margin. */
static void begin_anew(struct compositor *compositor, const struct image *whole,
                       const struct seating *seating, struct seat *const *seats)
{
    for (int y = 0; y < whole->height; y++)
        for (int x = 0; x < whole->width; x++)
            image_row(whole, y)[x] = BLACK;
    for (int i = 0; i < seating->count; i++) {
        surface_repaint_all(&seat_window(seats[i])->surface);
        compositor_mark(compositor, i);
    }
    compositor->is_foreign = false;
}

const struct damage *compositor_draw(struct compositor *compositor, const struct seating *seating,
                                     struct seat *const *seats, struct frame_extras extras,
                                     msec now)
{
    if (seating->count == 1) {
        compositor->shown->holds_until =
            compositor_record_frame(seating->viewports, *seats, extras);
        return seat_paint(*seats);
    }
    const struct image *whole = surface_begin_copy(&compositor->window.surface);
    damage_reset(&compositor->damage, whole->width, whole->height);
    if (compositor->is_foreign)
        begin_anew(compositor, whole, seating, seats);
    else
        damage_set_all(&compositor->damage, false);
    for (int i = 0; i < seating->count; i++) {
        const struct viewport *viewport = &seating->viewports[i];
        struct shown_seat wanted = {0, extras_in(viewport, extras), seat_slide_name(seats[i])};
        if (is_current(&compositor->shown[i], &wanted, now))
            continue;
        wanted.holds_until = compositor_record_frame(viewport, seats[i], extras);
        compositor->shown[i] = wanted;
        put_in_place(compositor, whole, viewport, seats[i]);
    }
    return &compositor->damage;
}

msec compositor_next_change(const struct compositor *compositor, int seat)
{
    return compositor->shown[seat].holds_until;
}
