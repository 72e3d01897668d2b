/* Records rounded rectangles, shadows, paths and masks. */
#include "base/hash.h"
#include "gfx/canvas.h"
#include "gfx/path.h"
#include "gfx/slices.h"

struct paint {
    argb colour;
    struct gradient gradient; /* used if it has stops */
};

static struct paint flat(argb colour)
{
    return (struct paint){.colour = colour};
}

static bool is_invisible(struct paint paint)
{
    return paint.gradient.count == 0 && paint.colour >> 24 == 0;
}

/* Returns whether the paint is opaque. */
static bool apply_paint(struct canvas *canvas, struct command *command, struct paint paint)
{
    if (paint.gradient.count == 0) {
        command->pixel = colour_premultiplied(paint.colour);
        command->hash = hash_mix(command->hash, command->pixel);
        return paint.colour >> 24 == 255;
    }
    command->first_stop = canvas->list.stop_count;
    command->stop_count = paint.gradient.count;
    struct gradient_stop *stops = display_list_add_stops(&canvas->list, paint.gradient.count);
    argb common = WHITE;
    for (int i = 0; i < paint.gradient.count; i++) {
        stops[i] = paint.gradient.stops[i];
        stops[i].y = transform_point(canvas->state.transform, point_at(0, stops[i].y)).y;
        stops[i].colour = colour_premultiplied(stops[i].colour);
        common &= stops[i].colour;
    }
    command->hash = hash_bytes(command->hash, stops, sizeof(*stops) * (size_t)command->stop_count);
    return common >> 24 == 255;
}

struct path *canvas_path(struct canvas *canvas)
{
    path_reset(&canvas->path, canvas->state.transform);
    return &canvas->path;
}

/* Cuts off what lies outside `bounds`, so that painting needs no tests. */
static const struct path *confine(struct canvas *canvas, const struct path *path,
                                  struct rect extent, struct box bounds)
{
    const struct {
        bool crosses;
        struct half_plane keep;
    } sides[] = {
        {extent.x < (float)bounds.x0, {{1, 0}, (float)bounds.x0}},
        {extent.y < (float)bounds.y0, {{0, 1}, (float)bounds.y0}},
        {rect_right(extent) > (float)bounds.x1, {{-1, 0}, (float)-bounds.x1}},
        {rect_bottom(extent) > (float)bounds.y1, {{0, -1}, (float)-bounds.y1}},
    };
    for (int i = 0; i < COUNT(sides); i++) {
        if (!sides[i].crosses)
            continue;
        struct path *part = &canvas->scratch[path == &canvas->scratch[0]];
        path_clip(path, sides[i].keep, part);
        path = part;
    }
    return path;
}

static int32_t to_subpixels(float position, int low, int high)
{
    return (int32_t)(clamp_float(position, (float)low, (float)high) * SUBPIXELS + 0.5f);
}

static int add_edges(const struct point *points, int count, struct box bounds, struct edge *edges)
{
    int added = 0;
    int32_t x0 = to_subpixels(points[count - 1].x, bounds.x0, bounds.x1);
    int32_t y0 = to_subpixels(points[count - 1].y, bounds.y0, bounds.y1);
    for (int i = 0; i < count; i++) {
        int32_t x1 = to_subpixels(points[i].x, bounds.x0, bounds.x1);
        int32_t y1 = to_subpixels(points[i].y, bounds.y0, bounds.y1);
        if (y0 != y1)
            edges[added++] =
                y0 < y1 ? (struct edge){x0, y0, x1, y1, 1} : (struct edge){x1, y1, x0, y0, -1};
        x0 = x1;
        y0 = y1;
    }
    return added;
}

static void record_path(struct canvas *canvas, const struct path *path, struct paint paint)
{
    if (path->point_count < 3 || is_invisible(paint))
        return;
    struct rect extent = polygon_extent(path->points, path->point_count);
    struct box bounds = canvas_visible(canvas, extent);
    if (box_is_empty(bounds))
        return;
    path = confine(canvas, path, extent, bounds);

    struct edge *edges = display_list_reserve_edges(&canvas->list, path->point_count);
    int count = 0;
    for (int i = 0; i < path->contour_count; i++)
        if (path->contours[i].count >= 3)
            count += add_edges(path->points + path->contours[i].first, path->contours[i].count,
                               bounds, edges + count);

    struct command *command = display_list_add(&canvas->list, COMMAND_PATH, bounds);
    command->path.first_edge = canvas->list.edge_count;
    command->path.edge_count = count;
    canvas->list.edge_count += count;
    /* The bounds stay out of it, since they can change while most slices do not. */
    command->hash = hash_mix(0, COMMAND_PATH);
    slice_path(&canvas->list, command);
    apply_paint(canvas, command, paint);
}

void draw_fill(struct canvas *canvas, argb colour)
{
    record_path(canvas, &canvas->path, flat(colour));
}

void draw_fill_gradient(struct canvas *canvas, struct gradient gradient)
{
    record_path(canvas, &canvas->path, (struct paint){.gradient = gradient});
}

void draw_stroke(struct canvas *canvas, float width, argb colour)
{
    if (!(width > 0))
        return;
    stroke_outline(&canvas->path, width * transform_scale(canvas->state.transform),
                   &canvas->scratch[0]);
    record_path(canvas, &canvas->scratch[0], flat(colour));
}

static struct rect placed_upright(const struct canvas *canvas, struct rect rect, float scale)
{
    return rect_around(transform_point(canvas->state.transform, rect_centre(rect)), rect.w * scale,
                       rect.h * scale);
}

/* Whether the rounded-rectangle painter's arithmetic is good for it. NaN fails every test. */
static bool is_ordinary(struct rect rect)
{
    const float far = 4 * LARGEST_IMAGE_SIDE;
    return rect.w >= 1 && rect.h >= 1 && rect.w < far && rect.h < far && fabsf(rect.x) < far &&
           fabsf(rect.y) < far;
}

static struct box middle_of(const struct rounded_shape *shape)
{
    const struct rect core = shape->core;
    const float reach = shape->radius - shape->blur;
    return (struct box){ceil_int(core.x - 0.5f - reach), ceil_int(core.y - 0.5f),
                        floor_int(rect_right(core) - 0.5f + reach) + 1,
                        floor_int(rect_bottom(core) - 0.5f) + 1};
}

static void record_rounded(struct canvas *canvas, struct rect rect, float radius, float blur,
                           struct paint paint)
{
    /* With the radius no smaller than the blur, the core is fully covered and has no creases. */
    radius = clamp_float(radius, blur, min_float(rect.w, rect.h) / 2);
    blur = min_float(blur, radius);
    struct box bounds = canvas_visible(canvas, rect_inset(rect, SHARP - blur));
    if (box_is_empty(bounds) || is_invisible(paint))
        return;

    struct command *command = display_list_add(&canvas->list, COMMAND_ROUNDED, bounds);
    const struct rounded_shape shape = {rect_inset(rect, radius), radius, blur};
    command->rounded.shape = shape;
    command->rounded.middle = middle_of(&shape);
    command->hash = hash_bytes(command->hash, &shape, sizeof(shape));
    if (apply_paint(canvas, command, paint) && blur == SHARP) {
        struct box inside = {ceil_int(rect.x), ceil_int(rect.y), floor_int(rect_right(rect)),
                             floor_int(rect_bottom(rect))};
        command->solid = box_intersection(inside, bounds);
        command->solid_corner = radius > SHARP ? ceil_int(radius) : 0;
    }
}

static void draw_rounded_paint(struct canvas *canvas, struct rect rect, float radius,
                               struct paint paint)
{
    struct transform transform = canvas->state.transform;
    bool upright = transform.xy == 0 && transform.yx == 0 && transform.xx == transform.yy;
    struct rect placed = placed_upright(canvas, rect, transform.xx);
    if (upright && is_ordinary(placed)) {
        record_rounded(canvas, placed, radius * transform.xx, SHARP, paint);
    } else if (rect.w > 0 && rect.h > 0) {
        path_reset(&canvas->scratch[0], transform);
        path_rounded(&canvas->scratch[0], rect, radius);
        record_path(canvas, &canvas->scratch[0], paint);
    }
}

void draw_rounded(struct canvas *canvas, struct rect rect, float radius, argb colour)
{
    draw_rounded_paint(canvas, rect, radius, flat(colour));
}

void draw_rounded_gradient(struct canvas *canvas, struct rect rect, float radius, argb top,
                           argb bottom)
{
    const struct gradient_stop stops[] = {{rect.y, top}, {rect_bottom(rect), bottom}};
    draw_rounded_paint(canvas, rect, radius, (struct paint){.gradient = {stops, COUNT(stops)}});
}

void draw_rounded_stops(struct canvas *canvas, struct rect rect, float radius,
                        struct gradient gradient)
{
    draw_rounded_paint(canvas, rect, radius, (struct paint){.gradient = gradient});
}

void draw_circle(struct canvas *canvas, struct point centre, float radius, argb colour)
{
    draw_rounded(canvas, rect_around(centre, 2 * radius, 2 * radius), radius, colour);
}

void draw_shadow(struct canvas *canvas, struct rect rect, float radius, float blur, argb colour)
{
    float scale = transform_scale(canvas->state.transform);
    struct rect placed = placed_upright(canvas, rect, scale);
    if (is_ordinary(placed))
        record_rounded(canvas, placed, radius * scale, max_float(blur * scale, SHARP),
                       flat(colour));
}

void draw_glow(struct canvas *canvas, struct point centre, float radius, argb colour)
{
    draw_shadow(canvas, rect_around(centre, radius, radius), radius / 2, radius / 2, colour);
}

void draw_mask(struct canvas *canvas, const struct mask *mask, int x, int y, argb colour)
{
    struct box whole = {x, y, x + mask->width, y + mask->height};
    struct box bounds = box_intersection(whole, canvas->state.clip);
    if (box_is_empty(bounds) || is_invisible(flat(colour)))
        return;
    struct command *command = display_list_add(&canvas->list, COMMAND_MASK, bounds);
    command->mask.coverage = mask->coverage;
    command->mask.x = x;
    command->mask.y = y;
    command->mask.width = mask->width;
    command->hash = hash_bytes(hash_mix(command->hash, mask->identity), &whole, sizeof(whole));
    apply_paint(canvas, command, flat(colour));
}
