#include "ui/ui_scale.h"

#include "text/text.h"

#define COMFORTABLE_TARGET_MM 15.0f
#define SMALLEST_PIECE_MM 9.0f
/* Above the screen's bottom edge. */
#define CHILDS_REACH_MM 700.0f
/* In pixels. A screen that has little more keeps SMALL_LOWERED_SHARE instead. */
#define SHORTEST_LOWERED 320.0f
/* Of a screen that is not tall. */
#define LOWERED_SHARE 0.7f
#define SMALL_LOWERED_SHARE 0.88f
#define LARGE_CAPITALS_MM 4.9f
/* In units of text: the lowest room that the header has for a word. */
#define LOWEST_ROOM 17.5f
/* With more, a wide screen would have no room for the title beside the trail. */
#define MOST_ENLARGED 1.12f

/* The usual panels: 3.5" at 480 × 320, 7" at 800 × 480, 13" at 1280 × 720, 21.5" at 1920 × 1080. */
static float likely_diagonal(float pixels)
{
    return pixels / clamp_float(lerp(165, 105, (pixels - 577) / (1500 - 577)), 103, 165);
}

/* Works out the sizes from what is visible. */
static struct ui_scale with_sizes(struct ui_scale scale)
{
    float shorter = min_float(scale.visible.w, scale.visible.h);
    float longer = max_float(scale.visible.w, scale.visible.h);
    scale.unit = min_float(shorter / 720, longer / 900);
    scale.text_unit = max_float(scale.unit, 0.58f);

    /* Keys grow towards a comfortable size until they would crowd the board. */
    float comfortable = min_float(COMFORTABLE_TARGET_MM * scale.millimetre, 108 * scale.unit);
    scale.key = ceilf(max_float(max_float(86 * scale.unit, comfortable), SMALLEST_TARGET));
    scale.gap = roundf(max_float(11 * scale.unit, 4));
    scale.margin = roundf(scale.unit * (scale.unit < 0.7f ? 20.0f : 36.0f));
    scale.key_words = scale.key >= 56;
    return scale;
}

struct ui_scale ui_scale_for(int width, int height, float diagonal, float cut_off)
{
    struct rect screen = rect_at(0, 0, (float)width, (float)height);
    struct point cut = point_at(ceilf(screen.w * cut_off), ceilf(screen.h * cut_off));
    float pixels = sqrtf(screen.w * screen.w + screen.h * screen.h);
    return with_sizes((struct ui_scale){
        screen, rect_at(cut.x, cut.y, screen.w - 2 * cut.x, screen.h - 2 * cut.y),
        .millimetre = pixels / (25.4f * (diagonal > 0 ? diagonal : likely_diagonal(pixels))),
        .whole_area = screen.w * screen.h});
}

struct ui_scale ui_scale_part(const struct ui_scale *whole, int width, int height)
{
    struct ui_scale scale = *whole;
    scale.screen = scale.visible = rect_at(0, 0, (float)width, (float)height);
    float gap = max_float(roundf(with_sizes(scale).unit * 4), 1);
    scale.frame = rect_inset(scale.screen, gap);
    scale.visible = rect_inset(scale.frame, 2 * gap);
    return with_sizes(scale);
}

bool ui_scale_is_tall(const struct ui_scale *scale)
{
    /* The header needs no touch, so a little more is still within reach. */
    float reach = CHILDS_REACH_MM * scale->millimetre;
    return scale->screen.h - scale->visible.y > reach * 1.08f &&
           reach - scale->visible.y >= SHORTEST_LOWERED;
}

struct ui_scale ui_scale_lowered(struct ui_scale scale)
{
    float height = max_float(scale.visible.h * LOWERED_SHARE,
                             min_float(SHORTEST_LOWERED, scale.visible.h * SMALL_LOWERED_SHARE));
    float top = ceilf(ui_scale_is_tall(&scale) ? scale.screen.h - CHILDS_REACH_MM * scale.millimetre
                                               : rect_bottom(scale.visible) - height);
    scale.visible =
        rect_at(scale.visible.x, top, scale.visible.w, rect_bottom(scale.visible) - top);
    return with_sizes(scale);
}

float ui_scale_large_text(const struct ui_scale *scale)
{
    return LARGE_CAPITALS_MM * scale->millimetre / CAP_HEIGHT;
}

struct ui_scale ui_scale_enlarged(struct ui_scale scale)
{
    scale.text_unit = clamp_float(ceilf(ui_scale_large_text(&scale)) / LOWEST_ROOM, scale.text_unit,
                                  max_float(scale.unit * MOST_ENLARGED, scale.text_unit));
    return scale;
}

bool ui_scale_can_touch(const struct ui_scale *scale, struct rect piece)
{
    return min_float(piece.w, piece.h) >=
           max_float(SMALLEST_PIECE_MM * scale->millimetre, SMALLEST_TARGET);
}

bool viewport_equals(const struct viewport *a, const struct viewport *b)
{
    return box_equals(a->box, b->box) && a->turned == b->turned &&
           box_equals(box_of_rect(a->scale.visible), box_of_rect(b->scale.visible)) &&
           a->scale.millimetre == b->scale.millimetre && a->scale.text_unit == b->scale.text_unit;
}

struct point viewport_point_inside(const struct viewport *viewport, struct point on_screen)
{
    struct box box = viewport->box;
    return viewport->turned
               ? point_at((float)(box.x1 - 1) - on_screen.x, (float)(box.y1 - 1) - on_screen.y)
               : point_at(on_screen.x - (float)box.x0, on_screen.y - (float)box.y0);
}

struct point viewport_point_on_screen(const struct viewport *viewport, struct point inside)
{
    /* Half a turn undoes itself. */
    return viewport->turned
               ? viewport_point_inside(viewport, inside)
               : point_at(inside.x + (float)viewport->box.x0, inside.y + (float)viewport->box.y0);
}

struct rect viewport_rect_on_screen(const struct viewport *viewport, struct rect inside)
{
    struct rect place = rect_of_box(viewport->box);
    struct rect moved = rect_moved(inside, place.x, place.y);
    return viewport->turned ? rect_turned(moved, place) : moved;
}
