#include "staff/touch_test.h"

void touch_test_add(struct touch_test *test, struct point at)
{
    test->trail[test->next] = at;
    test->next = (test->next + 1) % TRAIL_LENGTH;
    test->count = min_int(test->count + 1, TRAIL_LENGTH);
}

void touch_test_draw(const struct touch_test *test, struct scene *scene)
{
    float unit = scene->scale->text_unit;
    for (int i = 0; i < test->count; i++)
        draw_circle(scene->canvas, test->trail[i], 7 * unit, staff_colours(scene)->highlight);
    for (int i = 0; i < MOST_CONTACTS; i++) {
        const struct contact *contact = &scene->gestures->contacts[i];
        if (contact->state != CONTACT_FREE)
            draw_icon(scene->canvas, ICON_CROSSHAIR, contact->at, 130 * unit,
                      staff_colours(scene)->text);
    }
}
