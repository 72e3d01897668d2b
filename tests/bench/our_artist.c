#include "bench/artist.h"

#include "gfx/canvas.h"
#include "gfx/renderer.h"

static struct props *stage;
static struct canvas canvas;
static struct renderer *renderer;

static struct rect whole_screen(void)
{
    return rect_at(0, 0, (float)stage->screen.width, (float)stage->screen.height);
}

static void open_stage(struct props *props)
{
    stage = props;
    renderer = renderer_create(kernels_available(0));
}

static void begin(void)
{
    renderer_forget(renderer);
    canvas_begin(&canvas, stage->screen.width, stage->screen.height);
}

static void end(void)
{
    renderer_paint(renderer, &canvas.list, &stage->screen);
}

static void clear(argb colour)
{
    draw_rounded(&canvas, whole_screen(), 0, colour);
}

static void rounded(struct rect rect, float radius, argb colour)
{
    draw_rounded(&canvas, rect, radius, colour);
}

static void glyph(int x, int y, argb colour)
{
    draw_mask(&canvas, &stage->glyph, x, y, colour);
}

static void card(struct point centre, float share)
{
    draw_image(&canvas, &stage->card,
               rect_around(centre, (float)stage->card.width * share, (float)stage->card.height), 1);
}

static void polygon(const struct point *points, int count, argb colour)
{
    path_polygon(canvas_path(&canvas), points, count);
    draw_fill(&canvas, colour);
}

static void layer(int index, float opacity)
{
    draw_image(&canvas, &stage->layers[index], whole_screen(), opacity);
}

const struct artist our_artist = {open_stage, begin, end,     clear, rounded,
                                  glyph,      card,  polygon, layer};
