#include "seat/scenery.h"

#include "base/hash.h"
#include "gfx/drawing.h"
#include "ui/sprites.h"
#include "ui/wipe.h"

/* Enough for the moon to leave its place. */
#define CLOSER 1.16f
/* About how far down the built-in sceneries have it. */
#define HORIZON 0.72f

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
    if (picture_for(scene->world, screen))
        draw_image(scene->canvas, &scenery->image, screen, opacity);
    else if (opacity > 0)
        draw_sky(scene->canvas, &scene->world->sky, screen, 1, opacity);
}

void scenery_draw(struct scenery *scenery, int view, struct scene *scene)
{
    const struct world *world = scene->world;
    struct rect screen = scene->scale->screen;
    const struct picture *picture = picture_for(world, screen);
    scenery->pending = NULL;
    if (!picture) {
        draw_painted(scene, 1, scenery);
        return;
    }
    uint64_t key = hash_bytes(hash_mix(picture->identity, (uint64_t)view), &screen, sizeof(screen));
    key = hash_bytes(key, &world->sky, sizeof(world->sky));
    if (key != scenery->key) {
        if (scenery->image.width != (int)screen.w || scenery->image.height != (int)screen.h)
            image_reset(&scenery->image, (int)screen.w, (int)screen.h);
        scenery->key = 0;
        scenery->image.opaque = true;
        scenery->image.version = key;
        scenery->view = view;
        scenery->pending = world;
    }
    draw_painted(scene, 1, scenery);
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

void scenery_paint(struct scenery *scenery, struct sprite_cache *sprites)
{
    const struct world *world = scenery->pending;
    if (!world)
        return;
    struct rect screen = rect_at(0, 0, (float)scenery->image.width, (float)scenery->image.height);
    const struct picture *picture = picture_for(world, screen);
    struct rect rect = rect_of_view(picture_cover(picture, screen), scenery->view);
    struct offscreen *offscreen = sprite_cache_offscreen(sprites);
    struct canvas *canvas = offscreen_begin(offscreen, &scenery->image);
    struct rect sky = rect_inset(rect, -1);
    if (scenery->view == VIEW_OF_MAP && picture->kind == PICTURE_DRAWING) {
        draw_sky(canvas, &world->sky, sky, 1 - drawing_lift(picture->file) / HORIZON, 1);
        draw_drawing(canvas, picture->file, rect, true);
    } else {
        draw_sky(canvas, &world->sky, sky, 1, 1);
        offscreen_draw_picture(offscreen, picture, rect);
    }
    scenery->key = scenery->image.version;
    offscreen_paint(offscreen, &scenery->image);
    scenery->image.version = scenery->key;
    scenery->pending = NULL;
}

void scenery_free(struct scenery *scenery)
{
    image_free(&scenery->image);
}
