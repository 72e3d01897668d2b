/* Wild geometry. Repainting the damage with the best kernels must equal a full repaint with the
 * reference, and the image's border must stay clear. */
#include "fuzz/fuzz.h"
#include "gfx/renderer.h"
#include "text/text.h"

enum { WIDTH = 101, HEIGHT = 53, MOST_SHAPES = 6 };

static struct {
    const uint8_t *next, *end;
} input;
static struct canvas canvas;
static struct typesetter type;
static struct image sprite;

static uint32_t take(int count)
{
    uint32_t value = 0;
    while (count-- > 0)
        value = value << 8 | (input.next < input.end ? *input.next++ : 0);
    return value;
}

/* Mostly near the screen, and otherwise any float at all. */
static float number(void)
{
    if (take(1) < 200)
        return (float)take(2) / 256 - 60;
    uint32_t bits = take(4);
    float value;
    memcpy(&value, &bits, sizeof(value));
    return value;
}

static void draw_shape(void)
{
    uint32_t kind = take(1);
    argb colour = take(4);
    struct point p[4];
    for (int i = 0; i < COUNT(p); i++) {
        p[i].x = number();
        p[i].y = number();
    }
    struct rect rect = rect_at(p[0].x, p[0].y, p[1].x, p[1].y);
    canvas_push_opacity(&canvas, kind & 0x80 ? p[3].x / 100 : 1);
    canvas_push_clip(&canvas, kind & 0x40 ? rect_at(p[2].x, p[2].y, p[3].x, p[3].y)
                                          : rect_at(0, 0, WIDTH, HEIGHT));
    canvas_push_transform(&canvas,
                          kind & 0x20 ? transform_about(p[3], p[3].y / 50, kind & 0x10 ? p[3].x : 0)
                                      : transform_shift(0, 0));
    struct path *path = canvas_path(&canvas);
    path_polygon(path, p, COUNT(p));
    if (colour & 1) {
        path_move(path, p[0].y, p[0].x);
        path_cubic(path, p[1], p[2], p[3]);
        path_arc(path, p[2], p[1].x / 4, p[0].x / 50, p[0].y / 50);
    }
    switch (kind % 16) {
    case 0:
        draw_rounded(&canvas, rect, p[2].x, colour);
        break;
    case 1:
        draw_rounded_gradient(&canvas, rect, p[2].x, colour, colour * 31);
        break;
    case 2:
        draw_shadow(&canvas, rect, p[2].x, p[2].y, colour);
        break;
    case 3:
        draw_stroke(&canvas, p[2].x / 16, colour);
        break;
    case 4:
        draw_image_quad(&canvas, &sprite, p, (float)(colour >> 24) / 255);
        break;
    case 5:
        draw_image(&canvas, &sprite,
                   colour & 2 ? rect : rect_at(floorf(rect.x), floorf(rect.y), 21, 13), 1);
        break;
    case 6:
        draw_text_line(&canvas, &type, layouts_get(type.layouts, (struct text){"g中"})->lines, p[0],
                       p[1].x, colour);
        break;
    case 7:
        draw_text_rim(&canvas, &type, layouts_get(type.layouts, (struct text){"&"})->lines, p[0],
                      p[1].x, colour);
        break;
    default:
        draw_fill(&canvas, colour);
    }
    for (int i = 0; i < 3; i++)
        canvas_pop(&canvas);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static struct renderer *renderers[2];
    static struct image pictures[2];
    if (!sprite.pixels) {
        typesetter_init(&type);
        image_reset(&sprite, 21, 13);
        for (int i = 0; i < 21 * 13; i++)
            image_row(&sprite, i / 21)[i % 21] = colour_premultiplied((uint32_t)i * 2654435761u);
        renderers[0] = renderer_create(kernels_available(0));
        renderers[1] = renderer_create(&scalar_kernels);
    }
    for (int i = 0; i < 2; i++) {
        image_reset(&pictures[i], WIDTH, HEIGHT);
        renderer_forget(renderers[i]);
    }
    input.next = bytes;
    input.end = bytes + size;
    typesetter_begin_frame(&type, 0);
    canvas_begin(&canvas, WIDTH, HEIGHT);
    for (int i = 0; i < MOST_SHAPES && (i == 0 || input.next < input.end); i++) {
        draw_shape();
        renderer_paint(renderers[0], &canvas.list, &pictures[0]);
    }
    renderer_paint(renderers[1], &canvas.list, &pictures[1]);
    for (int y = -1; y <= HEIGHT; y++) {
        const uint32_t *row = image_row(&pictures[0], y);
        require(memcmp(row, image_row(&pictures[1], y), (size_t)pictures[0].stride * 4) == 0);
        require(row[-1] == 0 && row[WIDTH] == 0);
    }
    return 0;
}
