#include "ui/access/ring.h"

#include "ui/widgets.h"

/* Under Contrast it must stand out from the keys' own thick lines. */
static float band_width(const struct scene *scene)
{
    return roundf(max_float(8 * scene->scale->unit, 5) * (scene->high_contrast ? 1.5f : 1));
}

/* Bright between two dark lines, so that one or the other shows on any ground. It stays on the
 * screen, where a control reaches the edge. */
static void draw_ring(struct scene *scene, struct rect around, float radius, float gap)
{
    float width = band_width(scene);
    struct rect rect =
        rect_of_box(box_intersection(box_of_rect(rect_inset(around, -roundf(width / 2 + gap))),
                                     box_of_rect(rect_inset(scene->scale->screen, width))));
    path_rounded(canvas_path(scene->canvas), rect, radius + width / 2 + gap);
    draw_stroke(scene->canvas, width * 1.9f, BLACK);
    draw_stroke(scene->canvas, width, colour_as_light(scene->colours->focus));
}

void ring_draw(struct scene *scene, const struct control *control)
{
    /* Close around a round key, it would pass for the key's own rim. */
    draw_ring(scene, control->rect, control_radius(scene, control),
              control->is_round ? band_width(scene) * 0.8f : 0);
}

/* Whether one ring around the whole group would take in something that is not of it. */
static bool is_scattered(const struct scan *scan, const struct controls *controls)
{
    for (int i = 0; i < controls->count; i++)
        if (scan->groups[i] != NO_GROUP && !scan_includes(scan, i) &&
            rect_contains(scan->stop.rect, rect_centre(controls->items[i].rect)))
            return true;
    return false;
}

static void draw_back(struct scene *scene, const struct scan *scan)
{
    struct control key = {.icon = scan->state == SCAN_GROUPS ? ICON_NO : ICON_UNDO,
                          .colour = scene->colours->paper,
                          .hides_label = true,
                          .is_round = true};
    float side = roundf(scene->scale->key * 1.2f);
    key.key = scan->stop.key;
    /* At the ring's far end, where it hides the least. */
    struct rect ring = scan->stop.rect;
    struct rect room = rect_inset(scene->scale->visible, side / 2 + band_width(scene));
    struct point at = point_at(scene->mirrored ? ring.x : rect_right(ring),
                               scan->state == SCAN_GROUPS ? ring.y : rect_centre(ring).y);
    key.rect = rect_snapped(rect_around(point_at(clamp_float(at.x, room.x, rect_right(room)),
                                                 clamp_float(at.y, room.y, rect_bottom(room))),
                                        side, side));
    draw_control(scene, &key);
    ring_draw(scene, &key);
}

void ring_draw_scan(struct scene *scene, const struct scan *scan, const struct controls *controls)
{
    const struct control *stop = scan_stop(scan, controls);
    if (!stop)
        return;
    if (stop != &scan->stop || scan->group == scan->back_group || !is_scattered(scan, controls))
        ring_draw(scene, stop);
    else
        for (int i = 0; i < controls->count; i++)
            if (scan_includes(scan, i))
                ring_draw(scene, &controls->items[i]);
    if (scan_is_at_back(scan))
        draw_back(scene, scan);
}
