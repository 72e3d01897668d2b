#include "seat/parts.h"

/* Between two rectangles. */
static void draw_sides(struct canvas *canvas, struct rect outer, struct rect inner, float cut,
                       argb colour)
{
    const struct rect sides[] = {
        rect_at(outer.x + cut, outer.y, outer.w - 2 * cut, inner.y - outer.y),
        rect_at(outer.x + cut, rect_bottom(inner), outer.w - 2 * cut,
                rect_bottom(outer) - rect_bottom(inner)),
        rect_at(outer.x, outer.y + cut, inner.x - outer.x, outer.h - 2 * cut),
        rect_at(rect_right(inner), outer.y + cut, rect_right(outer) - rect_right(inner),
                outer.h - 2 * cut)};
    for (int i = 0; i < COUNT(sides); i++)
        draw_rounded(canvas, sides[i], 0, colour);
}

/* It is drawn in pieces, since one path would be evaluated in every cell that is repainted. */
void border_draw(struct scene *scene, argb colour)
{
    struct canvas *canvas = scene->canvas;
    struct rect frame = scene->scale->frame;
    float width = scene->scale->visible.x - frame.x;
    float radius = 4 * width;
    argb outside = scene->colours->shade;
    draw_sides(canvas, scene->scale->screen, frame, 0, outside);
    for (int corner = 0; corner < 4; corner++) {
        struct point way = point_at(corner % 3 ? -1.0f : 1.0f, corner < 2 ? 1.0f : -1.0f);
        struct point tip = point_at(rect_centre(frame).x + way.x * frame.w / 2,
                                    rect_centre(frame).y + way.y * frame.h / 2);
        struct point centre = point_at(tip.x - way.x * radius, tip.y - way.y * radius);
        float from = (float)corner * PI / 2;
        struct path *path = canvas_path(canvas);
        path_arc(path, centre, radius - width / 2, from, from + PI / 2);
        path_line(path, centre.x + radius * cosf(from + PI / 2),
                  centre.y + radius * sinf(from + PI / 2));
        path_line(path, tip.x, tip.y);
        path_line(path, centre.x + radius * cosf(from), centre.y + radius * sinf(from));
        draw_fill(canvas, outside);
        path_arc(canvas_path(canvas), centre, radius - width / 2, from, from + PI / 2);
        draw_stroke(canvas, width, colour);
    }
    draw_sides(canvas, frame, rect_inset(frame, width), radius, colour);
}
