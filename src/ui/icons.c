#include "ui/icons.h"

/* Icons are drawn in a square from -12 to 12. */
#define GRID 24.0f
#define PEN 2.7f

#define POLYLINE(path, ...)                                                                        \
    path_polyline(path, (const struct point[]){__VA_ARGS__},                                       \
                  COUNT(((const struct point[]){__VA_ARGS__})))

static void add_arc(struct path *path, struct point centre, float radius, float from, float to)
{
    path->drawing = false;
    path_arc(path, centre, radius, from * PI / 180, to * PI / 180);
}

static void draw_person(struct canvas *canvas, float x, float scale, argb colour)
{
    canvas_push_transform(canvas, transform_place(point_at(x, 0), scale, 0));
    struct path *path = canvas_path(canvas);
    path_circle(path, point_at(0, -5.5f), 4.8f);
    add_arc(path, point_at(0, 8.6f), 7.8f, 180, 360);
    path_quadratic(path, point_at(7.8f, 10.4f), point_at(6, 10.4f));
    path_line(path, -6, 10.4f);
    path_quadratic(path, point_at(-7.8f, 10.4f), point_at(-7.8f, 8.6f));
    draw_fill(canvas, colour);
    canvas_pop(canvas);
}

static void draw_robot(struct canvas *canvas, argb colour)
{
    struct path *path = canvas_path(canvas);
    path_rounded(path, rect_at(-9, -4.5f, 18, 14), 4);
    POLYLINE(path, {0, -5}, {0, -8});
    draw_stroke(canvas, 2.3f, colour);
    draw_circle(canvas, point_at(0, -9.4f), 2.1f, colour);
    draw_circle(canvas, point_at(-3.7f, 1), 1.9f, colour);
    draw_circle(canvas, point_at(3.7f, 1), 1.9f, colour);
    draw_rounded(canvas, rect_at(-3, 4.6f, 6, 1.6f), 0.8f, colour);
}

static void draw_globe(struct canvas *canvas, argb colour)
{
    struct path *path = canvas_path(canvas);
    path_circle(path, point_at(0, 0), 10);
    POLYLINE(path, {-10, 0}, {10, 0});
    path_move(path, 0, -10);
    path_cubic(path, point_at(6, -5), point_at(6, 5), point_at(0, 10));
    path_cubic(path, point_at(-6, 5), point_at(-6, -5), point_at(0, -10));
    draw_stroke(canvas, 2, colour);
}

static void draw_spark(struct canvas *canvas, argb colour)
{
    struct path *path = canvas_path(canvas);
    path_move(path, -12, 0);
    for (enum direction way = LEFT; way < DIRECTION_COUNT; way++) {
        struct point from = direction_vector(way);
        struct point to = direction_vector((way + 1) % DIRECTION_COUNT);
        path_quadratic(path, point_at((from.x + to.x) * 1.6f, (from.y + to.y) * 1.6f),
                       point_at(to.x * 12, to.y * 12));
    }
    draw_fill(canvas, colour);
}

static void draw_bars(struct canvas *canvas, argb colour)
{
    for (int i = 0; i < 4; i++) {
        float height = 6.5f + 4.6f * (float)i;
        draw_rounded(canvas, rect_at(-11 + 6 * (float)i, 10 - height, 4, height), 1.8f, colour);
    }
}

static void add_chevron(struct path *path, enum direction direction)
{
    struct point way = direction_vector(direction);
    POLYLINE(path, {-3.6f * way.x - 7.5f * way.y, -3.6f * way.y - 7.5f * way.x},
             {3.9f * way.x, 3.9f * way.y},
             {-3.6f * way.x + 7.5f * way.y, -3.6f * way.y + 7.5f * way.x});
}

/* Each of these four adds the icon's lines to the path and returns the pen's width, or 0 if the
 * icon is not one of its own. */
static float trace_mark(struct path *path, enum icon icon)
{
    switch (icon) {
    case ICON_NEW:
        POLYLINE(path, {-9, 0}, {9, 0});
        POLYLINE(path, {0, -9}, {0, 9});
        return PEN;
    case ICON_MINUS:
        POLYLINE(path, {-9, 0}, {9, 0});
        return PEN;
    case ICON_MENU:
        for (int row = -1; row <= 1; row++)
            POLYLINE(path, {-8.5f, 6.5f * (float)row}, {8.5f, 6.5f * (float)row});
        return PEN;
    case ICON_CALM:
        for (int row = -1; row <= 1; row++) {
            float y = 7 * (float)row;
            path_move(path, -10, y);
            path_cubic(path, point_at(-3, y - 7), point_at(3, y + 7), point_at(10, y));
        }
        return 2.4f;
    case ICON_YES:
        POLYLINE(path, {-9, 1}, {-3, 7}, {9, -6.5f});
        return 3.6f;
    case ICON_NO:
        POLYLINE(path, {-7, -7}, {7, 7});
        POLYLINE(path, {-7, 7}, {7, -7});
        return 3.6f;
    case ICON_LOWER:
    case ICON_RAISE: {
        float way = icon == ICON_LOWER ? 1 : -1;
        POLYLINE(path, {0, -10 * way}, {0, 4 * way});
        POLYLINE(path, {-6, -1.5f * way}, {0, 4.5f * way}, {6, -1.5f * way});
        POLYLINE(path, {-9, 10 * way}, {9, 10 * way});
        return PEN;
    }
    default:
        if (icon < ICON_CHEVRON)
            return 0;
        add_chevron(path, (enum direction)(icon - ICON_CHEVRON));
        return 3.8f;
    }
}

static float trace_outline(struct path *path, enum icon icon)
{
    switch (icon) {
    case ICON_UNDO:
        POLYLINE(path, {-4, -8.5f}, {-9.5f, -3}, {-4, 2.5f});
        path_move(path, -8.5f, -3);
        path_arc(path, point_at(3.5f, 3), 6, -PI / 2, PI / 2);
        path_line(path, -1, 9);
        return PEN;
    case ICON_HINT:
        path_move(path, -3.2f, 5.4f);
        path_arc(path, point_at(0, -3.6f), 7, 0.72f * PI, 2.28f * PI);
        path_line(path, 3.2f, 5.4f);
        path_close(path);
        POLYLINE(path, {-2.4f, 10}, {2.4f, 10});
        return 2.5f;
    case ICON_RESTART:
        add_arc(path, point_at(0, 0.5f), 8.6f, 25, 318);
        path_line(path, 8.6f, -3);
        POLYLINE(path, {9, -9.2f}, {9, -2.6f}, {2.4f, -2.6f});
        return PEN;
    case ICON_CLOCK:
        path_circle(path, point_at(0, 0), 10);
        POLYLINE(path, {0, -5.5f}, {0, 0.5f}, {4, 3});
        return 2.4f;
    case ICON_SLIDERS:
        for (int side = -1; side <= 1; side += 2) {
            POLYLINE(path, {-10, 5.5f * (float)side}, {10, 5.5f * (float)side});
            POLYLINE(path, {4 * (float)side, 2 * (float)side}, {4 * (float)side, 9 * (float)side});
        }
        return PEN;
    case ICON_CROSSHAIR:
        path_circle(path, point_at(0, 0), 7.5f);
        path_move(path, 0, 0);
        for (enum direction way = LEFT; way < DIRECTION_COUNT; way++) {
            struct point arm = direction_vector(way);
            POLYLINE(path, {arm.x * 4.5f, arm.y * 4.5f}, {arm.x * 11, arm.y * 11});
        }
        return 1.9f;
    case ICON_TICKET:
        add_arc(path, point_at(11, 0), 2.8f, 270, 90);
        path_line(path, 11, 7.5f);
        path_line(path, -11, 7.5f);
        path_arc(path, point_at(-11, 0), 2.8f, PI / 2, -PI / 2);
        path_line(path, -11, -7.5f);
        path_line(path, 11, -7.5f);
        path_close(path);
        POLYLINE(path, {3, -3.4f}, {3, -1.8f});
        POLYLINE(path, {3, 1.8f}, {3, 3.4f});
        return 2.2f;
    case ICON_POWER:
        add_arc(path, point_at(0, 1), 9, -52, 232);
        POLYLINE(path, {0, -10}, {0, 0});
        return PEN;
    default:
        return 0;
    }
}

static float trace_filled(struct canvas *canvas, struct path *path, enum icon icon, argb colour)
{
    switch (icon) {
    case ICON_PLAY:
    case ICON_PLAY_LEFT: {
        float way = icon == ICON_PLAY ? 1 : -1;
        POLYLINE(path, {-5 * way, -8}, {8 * way, 0}, {-5 * way, 8});
        path_close(path);
        draw_fill(canvas, colour);
        return 3.6f;
    }
    case ICON_TROPHY:
        path_move(path, -6, -9.5f);
        path_arc(path, point_at(0, -3), 6, PI, 0);
        path_line(path, 6, -9.5f);
        path_close(path);
        draw_fill(canvas, colour);
        for (int side = -1; side <= 1; side += 2) {
            float x = (float)side;
            path_move(path, 6.5f * x, -7);
            path_cubic(path, point_at(13 * x, -8), point_at(11.5f * x, 0), point_at(5 * x, 0.5f));
        }
        POLYLINE(path, {0, 3}, {0, 9});
        POLYLINE(path, {-5, 9.6f}, {5, 9.6f});
        return 2.4f;
    case ICON_FLAG:
        POLYLINE(path, {-7, -9}, {9, -3.5f}, {-7, 2});
        draw_fill(canvas, colour);
        POLYLINE(path, {-7, -9}, {-7, 10});
        return PEN;
    case ICON_RACE:
        for (int row = 0; row < 3; row++)
            for (int column = row % 2; column < 4; column += 2)
                path_rounded(
                    path, rect_at(-7 + 4.2f * (float)column, -11 + 4.2f * (float)row, 4.2f, 4.2f),
                    0);
        draw_fill(canvas, colour);
        POLYLINE(path, {-7, -11}, {9.8f, -11}, {9.8f, 1.6f}, {-7, 1.6f});
        draw_stroke(canvas, 1, colour);
        POLYLINE(canvas_path(canvas), {-8, -11}, {-8, 11});
        return PEN;
    case ICON_SOUND:
    case ICON_MUTED:
        POLYLINE(path, {-10.5f, -3}, {-6.5f, -3}, {-1.5f, -7.5f}, {-1.5f, 7.5f}, {-6.5f, 3},
                 {-10.5f, 3});
        path_close(path);
        draw_fill(canvas, colour);
        if (icon == ICON_SOUND) {
            add_arc(path, point_at(-0.5f, 0), 5.6f, -42, 42);
            add_arc(path, point_at(-0.5f, 0), 10.8f, -44, 44);
        } else {
            POLYLINE(path, {4, -3.4f}, {10.8f, 3.4f});
            POLYLINE(path, {4, 3.4f}, {10.8f, -3.4f});
        }
        return 2.4f;
    default:
        return 0;
    }
}

static float trace_aid(struct canvas *canvas, struct path *path, enum icon icon, argb colour)
{
    switch (icon) {
    case ICON_ACCESS:
        path_circle(path, point_at(0, -9.4f), 3);
        draw_fill(canvas, colour);
        path = canvas_path(canvas);
        POLYLINE(path, {-9.5f, -4.6f}, {0, -2.8f}, {9.5f, -4.6f});
        POLYLINE(path, {0, -2.8f}, {0, 2.6f});
        POLYLINE(path, {-5.4f, 11}, {0, 2.6f}, {5.4f, 11});
        return PEN;
    case ICON_CONTRAST:
        add_arc(path, point_at(0, 0), 10, 90, 270);
        draw_fill(canvas, colour);
        path_circle(canvas_path(canvas), point_at(0, 0), 10);
        return 2.4f;
    case ICON_SLOW:
        add_arc(path, point_at(-2, 4), 9, 180, 360);
        path_circle(path, point_at(9.2f, -0.5f), 2.9f);
        draw_fill(canvas, colour);
        path = canvas_path(canvas);
        POLYLINE(path, {-6.5f, 4}, {-7, 7.5f});
        POLYLINE(path, {2.5f, 4}, {3, 7.5f});
        POLYLINE(path, {5, 2.4f}, {9, 0});
        return 3.2f;
    case ICON_SCAN:
        add_arc(path, point_at(0, 4), 8, 180, 360);
        draw_fill(canvas, colour);
        path = canvas_path(canvas);
        POLYLINE(path, {-10.5f, 7.6f}, {10.5f, 7.6f});
        POLYLINE(path, {0, -11}, {0, -8});
        POLYLINE(path, {-9, -8}, {-7, -6});
        POLYLINE(path, {9, -8}, {7, -6});
        return PEN;
    case ICON_NO_MUSIC:
        path_circle(path, point_at(-6.4f, 6.6f), 3.6f);
        path_circle(path, point_at(5, 4.6f), 3.6f);
        draw_fill(canvas, colour);
        path = canvas_path(canvas);
        POLYLINE(path, {-3.8f, 6.6f}, {-3.8f, -7}, {7.6f, -9.4f}, {7.6f, 4.6f});
        POLYLINE(path, {-11, -9}, {11, 11});
        return 2.1f;
    default:
        return 0;
    }
}

/* A speech bubble, with what it is for inside. */
static float trace_speech(struct path *path, enum icon icon)
{
    if (icon < ICON_SPEECH || icon > ICON_LOUDER)
        return 0;
    add_arc(path, point_at(7, -6), 4.5f, 270, 360);
    path_arc(path, point_at(7, 2.5f), 4.5f, 0, PI / 2);
    path_line(path, -0.5f, 7);
    path_line(path, -6, 11.5f);
    path_line(path, -6, 7);
    path_arc(path, point_at(-7, 2.5f), 4.5f, PI / 2, PI);
    path_arc(path, point_at(-7, -6), 4.5f, PI, 1.5f * PI);
    path_close(path);
    for (int i = -1; i <= 1; i++) {
        float x = 4.6f * (float)i;
        if (icon == ICON_SPEECH)
            POLYLINE(path, {x, i ? -3.4f : -5.8f}, {x, i ? -0.1f : 2.3f});
        for (int row = 0; icon == ICON_READ && row < 2; row++)
            POLYLINE(path, {x * 1.2f - 0.7f, 4.8f * (float)row - 4.2f},
                     {x * 1.2f + 0.7f, 4.8f * (float)row - 4.2f});
    }
    if (icon == ICON_REPEAT) {
        POLYLINE(path, {-1, -5.5f}, {-5, -1.75f}, {-1, 2});
        POLYLINE(path, {5, -5.5f}, {1, -1.75f}, {5, 2});
    }
    if (icon == ICON_QUIETER || icon == ICON_LOUDER)
        POLYLINE(path, {-4.2f, -1.75f}, {4.2f, -1.75f});
    if (icon == ICON_LOUDER)
        POLYLINE(path, {0, -5.95f}, {0, 2.45f});
    return 2.2f;
}

static void draw_line_icon(struct canvas *canvas, enum icon icon, argb colour)
{
    struct path *path = canvas_path(canvas);
    draw_stroke(canvas,
                trace_mark(path, icon) + trace_speech(path, icon) + trace_outline(path, icon) +
                    trace_filled(canvas, path, icon, colour) +
                    trace_aid(canvas, path, icon, colour),
                colour);
}

struct coloured_icon {
    enum icon icon;
    argb colour;
};

static void draw_in_grid(struct canvas *canvas, const void *context)
{
    enum icon icon = ((const struct coloured_icon *)context)->icon;
    argb colour = ((const struct coloured_icon *)context)->colour;
    if (icon == ICON_BARS) {
        draw_bars(canvas, colour);
    } else if (icon == ICON_ONE_PLAYER) {
        draw_person(canvas, 0, 1, colour);
    } else if (icon == ICON_TWO_PLAYERS) {
        draw_person(canvas, -7.4f, 0.86f, colour);
        draw_person(canvas, 7.4f, 0.86f, colour);
    } else if (icon == ICON_ROBOT) {
        draw_robot(canvas, colour);
    } else if (icon == ICON_GLOBE) {
        draw_globe(canvas, colour);
    } else if (icon == ICON_SPARK) {
        draw_spark(canvas, colour);
    } else if (icon > ICON_PICTURE) {
        draw_line_icon(canvas, icon, colour);
    }
}

void draw_icon(struct canvas *canvas, enum icon icon, struct point centre, float size, argb colour)
{
    canvas_push_transform(canvas, transform_place(centre, size / GRID, 0));
    canvas_repeat(canvas, draw_in_grid, &(struct coloured_icon){icon, colour},
                  sizeof(struct coloured_icon));
    canvas_pop(canvas);
}

void trace_star(struct path *path, struct point centre, float radius)
{
    static const struct point spokes[10] = {
        {0, -1}, {0.588f, -0.809f}, {0.951f, -0.309f}, {0.951f, 0.309f},   {0.588f, 0.809f},
        {0, 1},  {-0.588f, 0.809f}, {-0.951f, 0.309f}, {-0.951f, -0.309f}, {-0.588f, -0.809f}};
    struct point corners[10];
    for (int i = 0; i < 10; i++) {
        float reach = radius * (i % 2 ? 0.56f : 1.12f);
        corners[i] = point_at(centre.x + spokes[i].x * reach,
                              centre.y + spokes[i].y * reach + radius * 0.08f);
    }
    for (int i = 0; i < 10; i += 2) {
        struct point before = point_lerp(corners[i], corners[(i + 9) % 10], 0.28f);
        path_line(path, before.x, before.y);
        path_quadratic(path, corners[i], point_lerp(corners[i], corners[i + 1], 0.28f));
        path_line(path, corners[i + 1].x, corners[i + 1].y);
    }
    path_close(path);
}

void trace_snowflake(struct path *path, struct point centre, float radius)
{
    static const struct point points[] = {
        {0, 0}, {0, -1}, {-0.26f, -0.8f}, {0, -0.55f}, {0.26f, -0.8f}};
    for (int arm = 0; arm < 6; arm++) {
        struct transform turn = transform_place(centre, radius, PI / 3 * (float)arm);
        for (int i = 0; i < COUNT(points); i++) {
            struct point at = transform_point(turn, points[i]);
            (i == 0 || i == 2 ? path_move : path_line)(path, at.x, at.y);
        }
    }
}

void draw_star(struct canvas *canvas, struct point centre, float radius, argb colour)
{
    trace_star(canvas_path(canvas), centre, radius);
    draw_fill(canvas, colour);
}

void draw_hand(struct canvas *canvas, struct point tip, float size, argb skin, argb line)
{
    canvas_push_transform(canvas, transform_place(tip, size / GRID, -0.35f));
    struct path *path = canvas_path(canvas);
    path_move(path, -2.1f, 12.6f);
    path_arc(path, point_at(0, 1.3f), 2.1f, PI, 2 * PI);
    path_arc(path, point_at(4, 7.9f), 1.9f, PI, 2 * PI);
    path_arc(path, point_at(7.7f, 8.9f), 1.8f, PI, 2 * PI);
    path_arc(path, point_at(11.2f, 10.2f), 1.7f, PI, 2 * PI);
    path_line(path, 12.9f, 15.5f);
    path_cubic(path, point_at(12.9f, 20.5f), point_at(10, 23), point_at(5.5f, 23));
    path_cubic(path, point_at(1.5f, 23), point_at(-0.4f, 21.4f), point_at(-2.2f, 18.9f));
    path_line(path, -6.6f, 13.2f);
    path_cubic(path, point_at(-8.2f, 11), point_at(-5.6f, 8.9f), point_at(-3.8f, 10.8f));
    path_close(path);
    draw_fill(canvas, skin);
    POLYLINE(path, {2.1f, 8}, {2.1f, 11});
    POLYLINE(path, {5.9f, 9}, {5.9f, 11.6f});
    POLYLINE(path, {9.5f, 10.2f}, {9.5f, 12.2f});
    draw_stroke(canvas, 0.85f, line);
    canvas_pop(canvas);
}

void draw_cursor(struct canvas *canvas, struct point tip, float size, argb fill, argb line)
{
    canvas_push_transform(canvas, transform_place(tip, size / GRID, 0));
    struct path *path = canvas_path(canvas);
    POLYLINE(path, {0, 0}, {15, 14}, {6.5f, 14.6f}, {0, 20.5f});
    path_close(path);
    draw_fill(canvas, fill);
    draw_stroke(canvas, 1.8f, line);
    canvas_pop(canvas);
}
