#include "seat/scenery.h"

#include "base/hash.h"
#include "gfx/damage.h"
#include "gfx/drawing.h"
#include "ui/sprites.h"
#include "ui/wipe.h"

/* Enough for the moon to leave its place. */
#define CLOSER 1.16f
/* About how far down the built-in sceneries have it. */
#define HORIZON 0.72f

struct strip {
    struct colour_list sky;
    struct embedded drawing;
    struct rect rect; /* of the whole picture, from the strip's corner */
    bool is_map;
};

static const struct picture *picture_for(const struct world *world, struct rect screen)
{
    /* Of an operator's two, only the one that suits the first seat is loaded. */
    const struct picture *wide = world->scenery.picture;
    const struct picture *upright = world->scenery_upright.picture;
    return upright && (screen.h > screen.w || !wide) ? upright : wide;
}

/* Its colours run through `depth` of the height. */
static void draw_sky(struct canvas *canvas, const struct colour_list *sky, struct rect rect,
                     float depth, float opacity)
{
    struct gradient_stop stops[LONGEST_LIST];
    for (int i = 0; i < sky->count; i++)
        stops[i] = (struct gradient_stop){rect.y + rect.h * depth * (float)i /
                                                       (float)max_int(sky->count - 1, 1),
                                          colour_faded(sky->items[i], opacity)};
    draw_rounded_stops(canvas, rect, 0, (struct gradient){stops, sky->count});
}

static void draw_painted(struct scene *scene, float opacity, const void *context)
{
    const struct scenery *scenery = context;
    struct rect screen = scene->scale->screen;
    if (!picture_for(scene->world, screen)) {
        if (opacity > 0)
            draw_sky(scene->canvas, &scene->world->sky, screen, 1, opacity);
        return;
    }
    for (int i = 0, y = 0; i < MOST_STRIPS && y < (int)screen.h; y += scenery->strips[i++].height)
        draw_image(scene->canvas, &scenery->strips[i],
                   rect_moved(rect_of_box(image_box(&scenery->strips[i])), 0, (float)y), opacity);
}

void scenery_cover(const struct scenery *scenery, float progress, struct scene *scene)
{
    if (progress > 0)
        draw_wipe(scene, progress, draw_painted, scenery);
}

static struct rect rect_of_view(struct rect whole, int view)
{
    if (view <= 0)
        return whole;
    float angle = GOLDEN_ANGLE * (float)view;
    float spare = (CLOSER - 1) / 2;
    return rect_moved(rect_around(rect_centre(whole), whole.w * CLOSER, whole.h * CLOSER),
                      cosf(angle) * whole.w * spare, sinf(angle) * whole.h * spare);
}

static void draw_strip(struct canvas *canvas, const void *context)
{
    const struct strip *strip = context;
    float depth = strip->is_map ? 1 - drawing_lift(strip->drawing) / HORIZON : 1;
    draw_sky(canvas, &strip->sky, rect_inset(strip->rect, -1), depth, 1);
    draw_drawing(canvas, strip->drawing, strip->rect, strip->is_map);
}

static void queue_drawing(struct scenery *scenery, struct offscreen *offscreen, struct strip strip,
                          struct box screen)
{
    int height = divide_up(screen.y1, MOST_STRIPS * CELL_HEIGHT) * CELL_HEIGHT;
    for (int i = 0; i < MOST_STRIPS && i * height < screen.y1; i++) {
        offscreen_begin(offscreen, screen.x1, min_int(height, screen.y1 - i * height));
        paint_queue_add(scenery->queue, offscreen, &scenery->strips[i],
                        (struct paint_order){true, draw_strip, .context = &strip, sizeof(strip)});
        strip.rect.y -= (float)height;
    }
}

/* In one piece, or each strip would scale the whole picture. */
static void queue_photo(struct scenery *scenery, struct offscreen *offscreen,
                        const struct picture *picture, struct strip strip, struct box screen)
{
    for (int i = 1; i < MOST_STRIPS; i++)
        paint_queue_drop(scenery->queue, &scenery->strips[i]);
    struct canvas *canvas = offscreen_begin(offscreen, screen.x1, screen.y1);
    draw_sky(canvas, &strip.sky, rect_inset(strip.rect, -1), 1, 1);
    offscreen_draw_picture(offscreen, picture, strip.rect);
    paint_queue_add(scenery->queue, offscreen, scenery->strips,
                    (struct paint_order){.is_opaque = true});
}

static void update(struct scenery *scenery, const struct picture *picture, int view,
                   const struct scene *scene)
{
    const struct colour_list *sky = &scene->world->sky;
    struct rect screen = scene->scale->screen;
    uint64_t key = hash_bytes(hash_mix(picture->identity, (uint64_t)view), &screen, sizeof(screen));
    key = hash_bytes(key, sky, sizeof(*sky));
    if (key == scenery->key)
        return;
    scenery->key = key;
    scenery->queue = sprite_cache_queue(scene->sprites);
    struct offscreen *offscreen = sprite_cache_offscreen(scene->sprites);
    struct strip strip = {*sky, picture->file, rect_of_view(picture_cover(picture, screen), view),
                          view == VIEW_OF_MAP};
    if (picture->kind == PICTURE_DRAWING)
        queue_drawing(scenery, offscreen, strip, box_of_rect(screen));
    else
        queue_photo(scenery, offscreen, picture, strip, box_of_rect(screen));
}

void scenery_draw(struct scenery *scenery, int view, struct scene *scene)
{
    const struct picture *picture = picture_for(scene->world, scene->scale->screen);
    if (picture)
        update(scenery, picture, view, scene);
    draw_painted(scene, 1, scenery);
}

void scenery_free(struct scenery *scenery)
{
    for (int i = 0; i < MOST_STRIPS; i++)
        paint_queue_drop(scenery->queue, &scenery->strips[i]);
}
