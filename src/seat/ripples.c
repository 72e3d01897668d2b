#include "seat/ripples.h"

#include "base/random.h"

enum { RIPPLE_TIME = 1300, RING_TIME = 350, SPECKS = 7, PETALS = 5, FIRST_POP = 650 };

/* One of the things that come out. */
struct speck {
    struct point from;
    float angle, reach, size, phase;
    int index;
};

typedef void speck_painter(struct scene *scene, struct speck speck, float t);

void ripples_add(struct ripples *ripples, struct point at, const struct world *world,
                 const struct game_host *host)
{
    ripples->items[ripples->count++ % MOST_RIPPLES] = (struct ripple){at, host_now(host)};
    if (world->touch == TOUCH_BUBBLES)
        host_sound(host, SOUND_BUBBLE, 0);
    host_sound(host, world->touch == TOUCH_BUBBLES ? SOUND_POP : SOUND_SPARKLE,
               world->touch == TOUCH_BUBBLES ? FIRST_POP : 0);
}

static struct point flung(struct speck speck, float angle, float along)
{
    return point_at(speck.from.x + cosf(angle) * speck.reach * along,
                    speck.from.y + sinf(angle) * speck.reach * along);
}

static void draw_firefly(struct scene *scene, struct speck speck, float t)
{
    struct point at = flung(speck, speck.angle + 0.5f * sinf(t * 7 + speck.phase) * t, ease_out(t));
    float light = 1 - progress_within(t, 0.55f, 1);
    at.y -= speck.reach * 0.3f * t * t;
    draw_glow(scene->canvas, at, speck.size * 1.7f,
              colour_faded(scene->colours->gold, 0.85f * light));
    draw_circle(scene->canvas, at, speck.size * 0.28f * light,
                colour_mix(scene->colours->gold, WHITE, 0.7f));
}

/* It rises and sways, and bursts into drops. */
static void draw_bubble(struct scene *scene, struct speck speck, float t)
{
    struct canvas *canvas = scene->canvas;
    float pops = (float)FIRST_POP / RIPPLE_TIME + 0.05f * (float)speck.index;
    float rise = min_float(t, pops);
    float burst = progress_within(t, pops, pops + 0.15f);
    struct point at = flung(speck, speck.angle, 0.5f * ease_out(progress_within(t, 0, 0.35f)));
    at.x += sinf(rise * 11 + speck.phase) * speck.size * 0.4f;
    at.y -= speck.reach * rise * 1.2f;
    float radius = speck.size * 1.15f * ease_out_back(progress_within(t, 0, 0.22f));
    if (burst <= 0) {
        draw_circle(canvas, at, radius, colour_faded(WHITE, 0.22f));
        path_circle(canvas_path(canvas), at, radius);
        draw_stroke(canvas, max_float(radius * 0.1f, 1), colour_faded(WHITE, 0.85f));
        draw_circle(canvas, point_at(at.x - radius * 0.36f, at.y - radius * 0.4f), radius * 0.2f,
                    WHITE);
    }
    for (int i = 0; i < SPECKS && burst > 0 && burst < 1; i++) {
        float angle = 2 * PI * (float)i / SPECKS;
        float out = radius * (1 + 0.7f * ease_out(burst));
        draw_circle(canvas, point_at(at.x + cosf(angle) * out, at.y + sinf(angle) * out),
                    radius * 0.17f * (1 - burst), WHITE);
    }
}

/* Of a speck that is thrown up and sinks again. */
static struct point tossed(struct speck speck, float t)
{
    struct point at = flung(speck, speck.angle, 0.85f * ease_out(t));
    return point_at(at.x, at.y + speck.reach * 0.5f * t * (t - 0.6f));
}

static float size_at(struct speck speck, float t)
{
    return speck.size * ease_out_back(progress_within(t, 0, 0.2f)) *
           (1 - progress_within(t, 0.7f, 1));
}

static argb bright_colour(const struct scene *scene, struct speck speck)
{
    return colour_list_at(&scene->colours->confetti, speck.index, scene->colours->paper);
}

static void draw_flower(struct scene *scene, struct speck speck, float t)
{
    struct point at = tossed(speck, t);
    float size = size_at(speck, t);
    for (int i = 0; i < PETALS; i++) {
        float angle = 2 * PI * (float)i / PETALS + speck.phase + 3 * t;
        draw_circle(scene->canvas,
                    point_at(at.x + cosf(angle) * size * 0.6f, at.y + sinf(angle) * size * 0.6f),
                    size * 0.44f,
                    speck.index % 2 ? bright_colour(scene, speck) : scene->colours->paper);
    }
    draw_circle(scene->canvas, at, size * 0.36f, scene->colours->gold);
}

static void draw_leaf(struct scene *scene, struct speck speck, float t)
{
    struct canvas *canvas = scene->canvas;
    argb colour = colour_deepened(scene->colours->gold, 0.3f * (float)(speck.index % 3));
    canvas_push_transform(canvas, transform_place(tossed(speck, t), size_at(speck, t),
                                                  speck.phase + sinf(t * 8 + speck.phase)));
    struct path *path = canvas_path(canvas);
    path_move(path, 0, -1.3f);
    path_quadratic(path, point_at(1.4f, 0.2f), point_at(0, 1.1f));
    path_quadratic(path, point_at(-1.4f, 0.2f), point_at(0, -1.3f));
    draw_fill(canvas, colour);
    path = canvas_path(canvas);
    path_move(path, 0, -0.6f);
    path_line(path, 0, 1.5f);
    draw_stroke(canvas, 0.14f, colour_deepened(colour, 0.7f));
    canvas_pop(canvas);
}

static void draw_snowflake(struct scene *scene, struct speck speck, float t)
{
    struct point at = tossed(speck, t);
    float size = size_at(speck, t);
    struct path *path = canvas_path(scene->canvas);
    for (int arm = 0; arm < 3; arm++) {
        float angle = PI * (float)arm / 3 + speck.phase + 2 * t;
        path_move(path, at.x - cosf(angle) * size, at.y - sinf(angle) * size);
        path_line(path, at.x + cosf(angle) * size, at.y + sinf(angle) * size);
    }
    /* The edge lets it show on snow. */
    draw_stroke(scene->canvas, size * 0.42f, colour_faded(scene->world->keys, 0.6f));
    draw_stroke(scene->canvas, size * 0.24f, WHITE);
}

static void draw_ember(struct scene *scene, struct speck speck, float t)
{
    struct point at = flung(speck, speck.angle, 0.6f * ease_out(t));
    at.y += speck.reach * 3.4f * t * (t - 0.8f);
    draw_glow(scene->canvas, at, size_at(speck, t) * 1.8f,
              colour_mix(scene->colours->gold, scene->world->keys, t));
    draw_icon(scene->canvas, ICON_SPARK, at, size_at(speck, t) * 1.3f, WHITE);
}

static void draw_sweet(struct scene *scene, struct speck speck, float t)
{
    static const struct point wrapper[] = {
        {-1.35f, -0.6f}, {1.35f, 0.6f}, {1.35f, -0.6f}, {-1.35f, 0.6f}};
    struct canvas *canvas = scene->canvas;
    struct point at = tossed(speck, t);
    float size = size_at(speck, t);
    canvas_push_transform(canvas, transform_place(at, size, speck.phase + 4 * t));
    path_polygon(canvas_path(canvas), wrapper, COUNT(wrapper));
    draw_fill(canvas, scene->colours->paper);
    canvas_pop(canvas);
    draw_circle(canvas, at, size * 0.72f, bright_colour(scene, speck));
    draw_circle(canvas, point_at(at.x - size * 0.24f, at.y - size * 0.26f), size * 0.18f, WHITE);
}

static void draw_starlet(struct scene *scene, struct speck speck, float t)
{
    canvas_push_transform(scene->canvas, transform_place(flung(speck, speck.angle, ease_out(t)), 1,
                                                         speck.phase + 3 * t));
    draw_star(scene->canvas, point_at(0, 0), size_at(speck, t),
              speck.index % 2 ? scene->colours->gold : WHITE);
    canvas_pop(scene->canvas);
}

static void draw_ripple(struct ripple ripple, struct scene *scene)
{
    static speck_painter *const painters[TOUCH_COUNT] = {
        [TOUCH_FIREFLIES] = draw_firefly, [TOUCH_BUBBLES] = draw_bubble,
        [TOUCH_FLOWERS] = draw_flower,    [TOUCH_LEAVES] = draw_leaf,
        [TOUCH_SNOW] = draw_snowflake,    [TOUCH_SPARKS] = draw_ember,
        [TOUCH_SWEETS] = draw_sweet,      [TOUCH_STARS] = draw_starlet};
    float unit = scene->scale->text_unit;
    float ring = scene_progress(scene, ripple.since, RING_TIME);
    float t = scene_effect(scene, ripple.since, RIPPLE_TIME);
    if (ring < 1)
        draw_circle(scene->canvas, ripple.at,
                    unit * (scene->reduced_motion ? 40 : lerp(14, 52, ease_out(ring))),
                    colour_faded(WHITE, 0.4f * (1 - ring)));
    struct random random = random_stream((uint64_t)ripple.since, "ripple");
    for (int i = 0; i < SPECKS && t > 0 && t < 1 && !scene_drops(scene, DROPPED_PARTICLES); i++) {
        struct speck speck = {ripple.at, .index = i};
        speck.angle = 2 * PI * ((float)i + random_between(&random, 0, 0.7f)) / SPECKS;
        speck.reach = unit * random_between(&random, 80, 150);
        speck.size = unit * random_between(&random, 11, 20);
        speck.phase = random_between(&random, 0, 2 * PI);
        painters[scene->world->touch](scene, speck, t);
    }
}

void ripples_draw(const struct ripples *ripples, struct scene *scene)
{
    for (unsigned i = 0; i < ripples->count && i < MOST_RIPPLES; i++)
        draw_ripple(ripples->items[i], scene);
}
