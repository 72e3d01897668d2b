/* Shows where the panel says that fingers are. */
#include "staff/pages.h"
#include "staff/view.h"

enum { TRAIL_LENGTH = 256 };

struct touch_test {
    struct page page;
    struct point trail[TRAIL_LENGTH]; /* a ring */
    int count, next;
};

static void arrange(const struct page *page, const struct menu *menu, struct staff_layout *layout)
{
    (void)page, (void)menu;
    layout_set_title(layout, "staff.touch_anywhere");
    layout_add_back(layout, "close");
}

static void watch(struct page *page, struct menu *menu, const struct event *event)
{
    (void)menu;
    struct touch_test *test = (struct touch_test *)page;
    if (event->kind != EVENT_DOWN && event->kind != EVENT_MOVE)
        return;
    test->trail[test->next] = event->at;
    test->next = (test->next + 1) % TRAIL_LENGTH;
    test->count = min_int(test->count + 1, TRAIL_LENGTH);
}

static void draw(const struct page *page, const struct menu *menu,
                 const struct staff_layout *layout, struct scene *scene)
{
    (void)menu;
    const struct touch_test *test = (const struct touch_test *)page;
    float unit = layout->unit;
    for (int i = 0; i < test->count; i++)
        draw_circle(scene->canvas, test->trail[i], 7 * unit, staff_colours(scene)->highlight);
    for (int i = 0; i < MOST_CONTACTS; i++) {
        const struct contact *contact = &scene->gestures->contacts[i];
        if (contact->state != CONTACT_FREE)
            draw_icon(scene->canvas, ICON_CROSSHAIR, contact->at, 130 * unit,
                      staff_colours(scene)->text);
    }
}

struct page *touch_test_page(void)
{
    static const struct page_type type = {"touch_test", arrange, .draw = draw, .watch = watch};
    return page_create(&type, sizeof(struct touch_test));
}
