#include "seat/journey/stars.h"

#include "ui/confetti.h"
#include "ui/widgets.h"

enum { FLIGHT_TIME = 480 };

struct point draw_star_count(struct scene *scene, int stars, struct rect room, argb ink)
{
    float side = min_float(room.h, room.w * 0.44f);
    struct rect star = scene_mirror(scene, rect_at(room.x, room.y, side, room.h), room);
    draw_gold_star(scene, rect_centre(star), side * 0.48f, true);
    draw_centred(scene, phrase_format("%d", stars).text,
                 scene_mirror(scene, rect_at(room.x + side, room.y, room.w - side, room.h), room),
                 room.h * 0.72f, ink);
    return rect_centre(star);
}

void draw_three_stars(struct scene *scene, int earned, struct rect room)
{
    float pitch = room.w / 3;
    for (int i = 0; i < 3; i++) {
        struct rect place =
            scene_mirror(scene, rect_at(room.x + (float)i * pitch, room.y, pitch, room.h), room);
        draw_gold_star(scene, rect_centre(place), min_float(pitch, room.h) * 0.5f, i < earned);
    }
}

bool star_has_arrived(struct scene *scene, msec leaves_at)
{
    return scene_effect(scene, leaves_at, FLIGHT_TIME) >= 1;
}

void draw_flying_star(struct scene *scene, struct point from, struct point to, float radius,
                      msec leaves_at)
{
    float t = scene_effect(scene, leaves_at, FLIGHT_TIME);
    draw_sparks(scene, to, radius * 2, scene->colours->gold, leaves_at + FLIGHT_TIME);
    if (t <= 0 || t >= 1)
        return;
    struct point at = point_lerp(from, to, ease_in_out(t));
    at.y += radius * 1.5f * bump(t);
    canvas_push_transform(scene->canvas, transform_place(at, 1 + 0.5f * bump(t), t * 0.4f * PI));
    draw_gold_star(scene, point_at(0, 0), radius, true);
    canvas_pop(scene->canvas);
}
