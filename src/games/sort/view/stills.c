#include "games/sort/view/stills.h"

#include "base/hash.h"
#include "games/sort/view/parts.h"
#include "ui/sprites.h"

void stills_free(struct stills *stills)
{
    for (int i = 0; i < MOST_BOTTLES; i++) {
        paint_queue_drop(stills->queue, &stills->images[i]);
        stills->keys[i] = 0;
    }
}

static bool is_at_rest(const struct bottle_pose *pose)
{
    return pose->angle == 0 && pose->scale == 1 && pose->slosh == 0 && pose->flying == 0 &&
           pose->chosen == 0 && pose->hinted == 0 && pose->veil == 0 &&
           (pose->cork == 0 || pose->cork == 1) &&
           pose->amount == (float)bottle_height(pose->contents);
}

static uint64_t key_of(const struct scene *scene, const struct bottle_style *style,
                       const struct bottle_pose *pose)
{
    const uint64_t parts[] = {pose->contents, pose->cork == 1, style->symbols, style->is_bold,
                              scene->colours->shade};
    uint64_t key = hash_bytes(0, parts, sizeof(parts));
    key = hash_bytes(key, &style->look, sizeof(style->look));
    return hash_bytes(key, style->glass, offsetof(struct glass, inside));
}

static void queue_still(struct stills *stills, int index, struct scene *scene,
                        const struct bottle_style *style, struct bottle_pose pose)
{
    struct rect rect = bottle_bounds(style->glass);
    stills->keys[index] = key_of(scene, style, &pose);
    pose.mouth = point_at(-rect.x, -rect.y);
    struct offscreen *offscreen = sprite_cache_offscreen(scene->sprites);
    struct scene inner = *scene;
    inner.canvas = offscreen_begin(offscreen, (int)rect.w, (int)rect.h);
    draw_bottle_contents(&inner, style, &pose);
    draw_bottle_front(&inner, style, &pose);
    paint_queue_add(stills->queue, offscreen, &stills->images[index], (struct paint_order){0});
}

bool stills_draw(struct stills *stills, int index, struct scene *scene,
                 const struct bottle_style *style, const struct bottle_pose *pose)
{
    struct image *image = &stills->images[index];
    struct rect rect = bottle_bounds(style->glass);
    stills->queue = sprite_cache_queue(scene->sprites);
    if (!is_at_rest(pose)) {
        /* While it is being dealt, its memory and its sprites are made ready. */
        struct bottle_pose rest = {
            .scale = 1, .contents = pose->contents, .amount = (float)bottle_height(pose->contents)};
        if (image->width != (int)rect.w || image->height != (int)rect.h)
            queue_still(stills, index, scene, style, rest);
        return false;
    }
    if (key_of(scene, style, pose) != stills->keys[index])
        queue_still(stills, index, scene, style, *pose);
    draw_image(scene->canvas, image, rect_moved(rect, pose->mouth.x, pose->mouth.y), 1);
    return true;
}
