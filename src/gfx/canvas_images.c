/* Records images: pixel for pixel where they allow it, else through a projective map. */
#include "base/hash.h"
#include "gfx/canvas.h"

static struct command *add_image(struct canvas *canvas, enum command_kind kind,
                                 const struct image *image, struct rect extent, float opacity)
{
    struct box bounds = canvas_visible(canvas, extent);
    int level = round_int(clamp_unit(opacity) * FULL_WEIGHT);
    if (box_is_empty(bounds) || level == 0)
        return NULL;
    struct command *command = display_list_add(&canvas->list, kind, bounds);
    command->image.source = image;
    command->opacity = level;
    command->hash = hash_mix(hash_mix(command->hash, image->version), level);
    return command;
}

/* Notes what an image hides where it is drawn upright and unflipped into `placed`, less `margin` of
 * its own pixels. */
static void set_solid(struct command *command, struct rect placed, int margin)
{
    const struct image *image = command->image.source;
    const struct box solid = image->opaque ? image_box(image) : image->solid;
    if (command->opacity < FULL_WEIGHT || box_is_empty(solid))
        return;
    const struct point scale = {placed.w / (float)image->width, placed.h / (float)image->height};
    const struct box hidden = {ceil_int(placed.x + (float)(solid.x0 + margin) * scale.x),
                               ceil_int(placed.y + (float)(solid.y0 + margin) * scale.y),
                               floor_int(placed.x + (float)(solid.x1 - margin) * scale.x),
                               floor_int(placed.y + (float)(solid.y1 - margin) * scale.y)};
    command->solid = box_intersection(hidden, command->bounds);
}

/* Whether the quad is a rectangle of a size that set_solid can work with. NaN fails every test. */
static bool is_upright(const struct point p[4])
{
    const float far = 4 * LARGEST_IMAGE_SIDE;
    return p[0].y == p[1].y && p[1].x == p[2].x && p[2].y == p[3].y && p[3].x == p[0].x &&
           -far < p[0].x && p[0].x < p[2].x && p[2].x < far && -far < p[0].y && p[0].y < p[2].y &&
           p[2].y < far;
}

/* Solves the map from the unit square to the quad, then inverts it and scales it to the image.
 * Fails if the quad has no area. */
static bool map_from_screen(const struct point p[4], const struct image *image, float out[3][3])
{
    double x[4];
    double y[4];
    for (int i = 0; i < 4; i++) {
        x[i] = (double)p[i].x;
        y[i] = (double)p[i].y;
    }
    double skew_x = x[0] - x[1] + x[2] - x[3];
    double skew_y = y[0] - y[1] + y[2] - y[3];
    double area = (x[1] - x[2]) * (y[3] - y[2]) - (x[3] - x[2]) * (y[1] - y[2]);
    if (!(fabs(area) > 1e-3))
        return false;
    double g = (skew_x * (y[3] - y[2]) - skew_y * (x[3] - x[2])) / area;
    double h = (skew_y * (x[1] - x[2]) - skew_x * (y[1] - y[2])) / area;
    const double to_screen[3][3] = {{x[1] - x[0] + g * x[1], x[3] - x[0] + h * x[3], x[0]},
                                    {y[1] - y[0] + g * y[1], y[3] - y[0] + h * y[3], y[0]},
                                    {g, h, 1}};

    const double size[3] = {image->width, image->height, 1};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            const double *a = to_screen[(column + 1) % 3];
            const double *b = to_screen[(column + 2) % 3];
            double cofactor =
                a[(row + 1) % 3] * b[(row + 2) % 3] - a[(row + 2) % 3] * b[(row + 1) % 3];
            out[row][column] = (float)(cofactor * size[row] / area);
        }
    }
    return true;
}

void draw_image_quad(struct canvas *canvas, const struct image *image,
                     const struct point corners[4], float opacity)
{
    struct point placed[4];
    for (int i = 0; i < 4; i++)
        placed[i] = transform_point(canvas->state.transform, corners[i]);
    struct projection from_screen;
    if (image->width == 0 || !map_from_screen(placed, image, from_screen.terms))
        return;

    /* The edge fades out over half a source pixel beyond the quad. */
    struct rect extent = polygon_extent(placed, 4);
    float fringe = max_float(extent.w / (float)image->width, extent.h / (float)image->height) / 2;
    struct command *command =
        add_image(canvas, COMMAND_WARPED_IMAGE, image, rect_inset(extent, -fringe), opacity);
    if (command) {
        command->image.from_screen = from_screen;
        command->hash = hash_bytes(command->hash, &from_screen, sizeof(from_screen));
        /* A sample takes in the pixels beside its own. */
        if (is_upright(placed))
            set_solid(command, extent, 1);
    }
}

void draw_image(struct canvas *canvas, const struct image *image, struct rect rect, float opacity)
{
    struct rect placed = rect_moved(rect, canvas->state.transform.x, canvas->state.transform.y);
    bool pixel_for_pixel = transform_is_shift(canvas->state.transform) &&
                           rect.w == (float)image->width && rect.h == (float)image->height &&
                           placed.x == floorf(placed.x) && placed.y == floorf(placed.y);
    if (!pixel_for_pixel) {
        const struct point corners[] = {{rect.x, rect.y},
                                        {rect_right(rect), rect.y},
                                        {rect_right(rect), rect_bottom(rect)},
                                        {rect.x, rect_bottom(rect)}};
        draw_image_quad(canvas, image, corners, opacity);
        return;
    }
    struct command *command = add_image(canvas, COMMAND_IMAGE, image, placed, opacity);
    if (command) {
        command->image.x = (int)placed.x;
        command->image.y = (int)placed.y;
        command->hash = hash_bytes(command->hash, &placed, sizeof(placed));
        set_solid(command, placed, 0);
    }
}
