#include "games/sort/view/parts.h"

enum { STREAM_POINTS = 10, DROPLETS = 7, BUBBLES = 7 };

struct stream {
    struct point spout, landing;
    float width; /* of a bottle */
    float progress;
    argb colour;
};

/* It leaves the lip sideways, and runs straight down by the end of the neck. That part is one line,
 * which is not repainted as its end rises. */
static void trace_stream(struct path *path, const struct stream *stream, float tail, float head,
                         float shift)
{
    float bend = stream->width * 0.5f;
    for (int i = 0; i < STREAM_POINTS; i++) {
        float along = (float)i / (STREAM_POINTS - 1);
        float drop = lerp(tail, clamp_float(bend, tail, head), along * along);
        float sideways = ease_out(sqrtf(clamp_unit(drop / bend)) * 0.6f) / ease_out(0.6f);
        path_line(path, lerp(stream->spout.x, stream->landing.x, sideways) + shift,
                  stream->spout.y + drop);
    }
    if (head > bend)
        path_line(path, stream->landing.x + shift, stream->spout.y + head);
}

static void draw_jet(struct canvas *canvas, struct stream stream)
{
    float progress = stream.progress;
    float thickness = stream.width * lerp(0.05f, 0.12f, min_float(flight_flow(progress) * 1.6f, 1));
    stream.spout.y -= thickness * 0.4f;
    float length = stream.landing.y - stream.spout.y - thickness / 3;
    float head =
        length * ease_in(progress_within(progress, POUR_ARRIVED, POUR_ARRIVED + POUR_FALL));
    float tail = length * ease_in(progress_within(progress, POUR_DRAINED, POUR_LANDED));
    trace_stream(canvas_path(canvas), &stream, tail, head, 0);
    draw_stroke(canvas, thickness, stream.colour);
    trace_stream(canvas_path(canvas), &stream, tail, head, -thickness * 0.16f);
    draw_stroke(canvas, thickness * 0.24f, colour_mix(stream.colour, WHITE, 0.55f));
}

/* The age, from 0 to 1, of one of `count` particles that are born again and again while liquid
 * lands. 0 if it is not there. */
static float particle_age(float progress, int index, int count, float life)
{
    float since = progress - POUR_ARRIVED - POUR_FALL - life * (float)index / (float)count;
    float age = fmodf(max_float(since, 0), life);
    return progress - age > POUR_LANDED ? 0 : age / life;
}

static void draw_splash(struct canvas *canvas, const struct stream *stream)
{
    float width = stream->width;
    argb foam = colour_mix(stream->colour, WHITE, 0.6f);
    float swell = flight_flow(stream->progress - POUR_FALL) * flight_flow(stream->progress);
    draw_rounded(canvas, rect_around(stream->landing, width * 0.36f * swell, width * 0.09f * swell),
                 width, foam);
    for (int i = 0; i < DROPLETS; i++) {
        float age = particle_age(stream->progress, i, DROPLETS, 0.2f);
        float reach = (i % 2 ? 1 : -1) * lerp(0.18f, 0.36f, (float)(i % 3) / 2);
        float height = 4 * age * (1 - age) * (0.5f - fabsf(reach) * 0.85f);
        draw_circle(
            canvas,
            point_at(stream->landing.x + reach * age * width, stream->landing.y - height * width),
            width * 0.045f * sqrtf(bump(age)), i % 3 ? stream->colour : foam);
    }
}

/* They are carried down by the stream, and drift apart as they rise again. */
static void draw_bubbles(struct canvas *canvas, const struct stream *stream, float depth)
{
    struct path *path = canvas_path(canvas);
    for (int i = 0; i < BUBBLES; i++) {
        float age = particle_age(stream->progress, i, BUBBLES, 1 - POUR_LANDED);
        float sideways = sinf((float)(i + 1) * GOLDEN_ANGLE);
        float radius = stream->width * (0.034f + 0.012f * (float)(i % 3)) * sqrtf(bump(age));
        float sunk = depth * lerp(0.45f, 0.85f, (float)(i % 4) / 3) * (1 - age * age);
        if (radius > 0.5f && sunk > radius)
            path_circle(
                path,
                point_at(stream->landing.x + stream->width * 0.28f * sideways * lerp(0.6f, 1, age),
                         stream->landing.y + sunk),
                radius);
    }
    draw_stroke(canvas, max_float(stream->width * 0.016f, 0.8f), colour_faded(WHITE, 0.75f));
}

void draw_stream(struct scene *scene, const struct bottle_style *style,
                 const struct sort_layout *layout, const struct pour_animation *animation,
                 const struct bottle_pose *target)
{
    const struct glass *glass = &layout->glasses[animation->pour.to];
    struct stream stream = {
        flight_spout(layout, animation->pour),
        point_at(target->mouth.x, target->mouth.y + glass_level(glass, target->amount)),
        glass->width, tween_at(&animation->progress, scene->motion.now),
        style->look.liquids.items[bottle_top(animation->source)]};
    if (stream.progress <= POUR_ARRIVED || stream.progress >= 1)
        return;
    draw_bubbles(scene->canvas, &stream, min_float(target->amount, 1.6f) * glass->unit);
    if (stream.progress < POUR_LANDED)
        draw_jet(scene->canvas, stream);
    draw_splash(scene->canvas, &stream);
}
