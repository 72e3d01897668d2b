#include "games/sort/layout.h"

#include "ui/ui_scale.h"

/* In bottle widths: the room above a bottle for its cork and its lift, and below for its shadow. */
#define ABOVE 0.62f
#define BELOW 0.24f
#define TIGHTEST_PITCH 1.36f
#define WIDEST_PITCH 1.85f

static float width_in(struct rect area, int count, int capacity, int rows)
{
    float cell_width = area.w / (float)divide_up(count, rows);
    float cell_height = area.h / (float)rows;
    /* Few rows leave room to make the bottles slender, and for the pour above them. */
    float squattest = min_float(rows == 1 ? 0.8f : 0.6f, 3.6f / (float)capacity);
    float width =
        min_float(cell_width / TIGHTEST_PITCH,
                  cell_height / ((float)capacity * squattest + GLASS_HEADROOM + ABOVE + BELOW));
    width = min_float(width, area.w * 0.22f);
    return min_float(cell_width, cell_height) < SMALLEST_TARGET + 1 ? width / 8 : width;
}

struct sort_layout sort_arrange(struct rect area, int count, int capacity)
{
    int rows = 1;
    for (int more = 2; more <= count; more++)
        if (width_in(area, count, capacity, more) > width_in(area, count, capacity, rows) * 1.08f)
            rows = more;

    /* An area that reaches the top of the screen gives up some, for pouring into the top row. */
    float lacking = max_float(width_in(area, count, capacity, rows) * 0.7f - area.y, 0);
    area = rect_at(area.x, area.y + lacking, area.w, area.h - lacking);

    float width = 2 * max_float(floorf(width_in(area, count, capacity, rows) / 2), 4);
    float spare_height = area.h / (float)rows - width * (GLASS_HEADROOM + ABOVE + BELOW);
    /* A bottle must also be able to lie across the screen, to pour. */
    float unit = floorf(
        clamp_float(min_float(spare_height, area.w * 0.62f) / (float)capacity, 2, width * 0.98f));
    struct sort_layout layout = {.glass = glass_make(width, unit, capacity), .lift = width * 0.3f};
    float pitch = min_float(area.w / (float)divide_up(count, rows),
                            max_float(width * WIDEST_PITCH, SMALLEST_TARGET + 1));
    float height = layout.glass.height + width * (ABOVE + BELOW);
    float row_pitch = min_float(area.h / (float)rows, height + width * 0.5f);

    struct point centre = rect_centre(area);
    for (int row = 0, index = 0; row < rows; row++) {
        int in_row = count / rows + (row < count % rows);
        float y = centre.y + ((float)row - (float)(rows - 1) / 2) * row_pitch;
        for (int i = 0; i < in_row; i++, index++) {
            float x = centre.x + ((float)i - (float)(in_row - 1) / 2) * pitch;
            layout.mouths[index] = point_at(roundf(x), roundf(y - height / 2 + width * ABOVE));
            layout.cells[index] =
                rect_inset(rect_around(point_at(x, y), pitch, min_float(height, row_pitch)), 0.05f);
        }
    }
    return layout;
}
