#include "games/sort/view/stills.h"

#include "base/hash.h"
#include "games/sort/view/parts.h"

void stills_free(struct stills *stills)
{
    for (int i = 0; i < MOST_BOTTLES; i++)
        image_free(&stills->images[i]);
    offscreen_free(&stills->offscreen);
}

void stills_discard(struct stills *stills)
{
    for (int i = 0; i < MOST_BOTTLES; i++) {
        image_discard(&stills->images[i]);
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

bool stills_draw(struct stills *stills, int index, struct scene *scene,
                 const struct bottle_style *style, const struct bottle_pose *pose)
{
    if (!is_at_rest(pose))
        return false;
    struct image *image = &stills->images[index];
    struct rect rect = bottle_bounds(style->glass);
    uint64_t key = key_of(scene, style, pose);
    if (key != stills->keys[index]) {
        stills->keys[index] = key;
        image_reset(image, (int)rect.w, (int)rect.h);
        struct scene inner = *scene;
        inner.canvas = offscreen_begin(&stills->offscreen, image);
        struct bottle_pose placed = *pose;
        placed.mouth = point_at(-rect.x, -rect.y);
        draw_bottle_contents(&inner, style, &placed);
        draw_bottle_front(&inner, style, &placed);
        offscreen_paint(&stills->offscreen, image);
    }
    draw_image(scene->canvas, image, rect_moved(rect, pose->mouth.x, pose->mouth.y), 1);
    return true;
}
