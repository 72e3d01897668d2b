#include "games/memory/view/bubbles.h"

#include "games/memory/look.h"
#include "ui/sprites.h"

enum { FLIGHT_TIME = 700, WOBBLE_TIME = 420, FADE_TIME = 250, WAVE_TIME = 900 };

/* The share of a flight in which the picture shrinks. From then on it moves by whole pixels. */
#define SHRINKING 0.45f
#define SMALLEST_BUBBLE 14.0f
/* Of its cell. The rest lets it lie off the middle. */
#define BUBBLE_SHARE 0.88f

static struct rect inside_of(struct rect tray)
{
    return rect_inset(tray, min_float(tray.w, tray.h) * 0.04f);
}

static struct point cell_in(struct rect tray, int count, int columns)
{
    tray = inside_of(tray);
    return point_at(tray.w / (float)columns, tray.h / (float)divide_up(count, columns));
}

struct bubble_places bubbles_arrange(const struct card_grid *grid, int players, int pairs,
                                     const struct ui_scale *scale)
{
    struct bubble_places places = {{grid->trays[0], grid->trays[1]}, max_int(pairs, 1), 1, 0};
    float largest =
        min_float(min_float(grid->cards[0].w, grid->cards[0].h), 120 * scale->text_unit);
    struct rect tray = grid->trays[0];
    if (players > 1) {
        tray =
            rect_at(0, 0, min_float(tray.w, grid->trays[1].w), min_float(tray.h, grid->trays[1].h));
    }
    float best = 0;
    for (int columns = 1; columns <= places.count; columns++) {
        struct point cell = cell_in(tray, places.count, columns);
        float side = min_float(cell.x, cell.y);
        if (side > best) {
            best = side;
            places.columns = columns;
        }
    }
    float size = floorf(min_float(best * BUBBLE_SHARE, largest));
    places.size = size >= SMALLEST_BUBBLE ? size : 0;
    return places;
}

/* Each lies off the middle of its cell in a way of its own, so that they seem to drift. */
static struct point centre_of(const struct bubble_places *places, int tray, int slot)
{
    struct rect room = inside_of(places->trays[tray]);
    struct point cell = cell_in(places->trays[tray], places->count, places->columns);
    int row = slot / places->columns;
    struct point play = point_at(min_float((cell.x - places->size) * 0.4f, places->size * 0.4f),
                                 min_float((cell.y - places->size) * 0.4f, places->size * 0.4f));
    float angle = GOLDEN_ANGLE * (float)(slot + 1);
    return point_at(room.x + cell.x * ((float)(slot % places->columns) + 0.5f) +
                        play.x * cosf(angle),
                    room.y + cell.y * ((float)row + 0.5f) + play.y * sinf(angle));
}

bool bubble_is_at(const struct bubble_places *places, int tray, int slot, struct point point)
{
    return places->size > 0 &&
           point_distance(point, centre_of(places, tray, slot)) < places->size * 0.6f;
}

static void paint_bubble(struct scene *scene, struct rect area, const void *context)
{
    (void)context;
    struct canvas *canvas = scene->canvas;
    const struct cards_look *look = cards_look_of(scene->theme);
    struct point centre = rect_centre(area);
    float radius = area.w / 2;
    float line = max_float(radius * 0.045f, 1);
    /* Without this shade it would not show on a white backdrop. */
    draw_circle(canvas, centre, radius, colour_faded(scene->world->panel, 0.16f));
    draw_rounded_gradient(canvas, rect_inset(area, 1), radius, colour_faded(look->bubble, 0.22f),
                          colour_faded(look->bubble, 0.5f));
    draw_glow(canvas, centre, radius, colour_faded(look->bubble, 0.7f));
    path_circle(canvas_path(canvas), centre, radius - 1 - line / 2);
    draw_stroke(canvas, line, colour_faded(WHITE, 0.8f));
    path_arc(canvas_path(canvas), centre, radius * 0.8f, 1.1f * PI, 1.38f * PI);
    draw_stroke(canvas, line * 1.9f, colour_faded(WHITE, 0.9f));
    path_arc(canvas_path(canvas), centre, radius * 0.83f, 0.14f * PI, 0.34f * PI);
    draw_stroke(canvas, line, colour_faded(WHITE, 0.5f));
}

const struct image *bubble_sprite(struct scene *scene, const struct bubble_places *places)
{
    return scene_sprite(scene, paint_bubble, scene->world->panel,
                        point_at(places->size, places->size), NULL);
}

/* At its own size it lies on whole pixels. */
static void draw_around_origin(struct canvas *canvas, const struct image *image, float width,
                               float opacity)
{
    float scale = width / (float)image->width;
    draw_image(canvas, image,
               rect_at(-floorf((float)image->width / 2) * scale,
                       -floorf((float)image->height / 2) * scale, width,
                       (float)image->height * scale),
               opacity);
}

static void draw_arrived(struct scene *scene, const struct bubble_places *places,
                         struct flight flight, struct point at)
{
    float wobble = scene_effect(scene, flight.since + FLIGHT_TIME, WOBBLE_TIME);
    float squash = wobble < 1 ? 0.13f * sinf(wobble * 3 * PI) * (1 - wobble) : 0;
    float opacity = scene_progress(scene, flight.since, FADE_TIME);
    const struct image *picture = &flight.face->in_bubble;
    canvas_push_transform(scene->canvas,
                          (struct transform){1 + squash, 0, 0, 1 - squash, at.x, at.y});
    draw_around_origin(scene->canvas, bubble_sprite(scene, places), places->size, opacity);
    float wave = scene_effect(scene, flight.waves_at, WAVE_TIME);
    canvas_push_transform(scene->canvas,
                          transform_place(point_at(0, 0), 1 + 0.45f * bump(sqrtf(wave)),
                                          0.45f * sinf(5 * PI * wave) * bump(wave)));
    draw_around_origin(scene->canvas, picture, (float)picture->width, opacity);
    canvas_pop(scene->canvas);
    canvas_pop(scene->canvas);
}

void draw_flight(struct scene *scene, const struct bubble_places *places, struct flight flight)
{
    bool has_room = places->size > 0;
    float t = scene_effect(scene, flight.since, FLIGHT_TIME);
    struct point to = has_room ? centre_of(places, flight.tray, flight.slot) : flight.from;
    to = point_at(roundf(to.x), roundf(to.y));
    flight.stays = flight.stays && has_room;
    if (t == 1) {
        if (flight.stays)
            draw_arrived(scene, places, flight, to);
        return;
    }
    const struct face *face = flight.face;
    float along = ease_in_out(t);
    struct point at = point_lerp(flight.from, to, along);
    at.y -= bump(along) * (float)face->on_card.height * 0.4f;
    float shrunk = ease_in_out(progress_within(t, 0, SHRINKING));
    float small = (float)face->in_bubble.width;
    float width = small + ((float)face->on_card.width * flight.scale - small) * (1 - shrunk);
    canvas_push_transform(scene->canvas, transform_place(point_at(roundf(at.x), roundf(at.y)), 1,
                                                         flight.spin * (1 - shrunk)));
    if (flight.stays)
        draw_around_origin(scene->canvas, bubble_sprite(scene, places), places->size,
                           progress_within(t, SHRINKING / 2, SHRINKING * 1.2f));
    draw_around_origin(scene->canvas, width > small * 1.2f ? &face->on_card : &face->in_bubble,
                       width, flight.stays ? 1 : 1 - progress_within(t, 0.6f, 0.95f));
    canvas_pop(scene->canvas);
}
