#include "staff/choices_page.h"

#include "staff/settings/lists.h"
#include "staff/view.h"

enum { STEP = 10, DIMMEST = 10 };
enum { LESS = STAFF_OWN, MORE, ALL_SETTINGS };

/* The last is for the key to the other settings. */
static struct rect row_of(const struct staff_layout *layout, int row)
{
    return centred_cell(layout->body, 1, CHOICE_COUNT + 1, row,
                        point_at(layout->key * 8, layout->key),
                        min_float(layout->gap * 4, (layout->body.h - 3 * layout->key) / 2));
}

static void arrange(const struct page *page, const struct menu *menu, struct staff_layout *layout)
{
    (void)page, (void)menu;
    float key = layout->key;
    layout_set_title(layout, "staff.settings");
    for (int i = 0; i < CHOICE_COUNT; i++) {
        struct rect row = row_of(layout, i);
        layout_add_key(layout, rect_at(row.x, row.y, key, row.h),
                       (struct key_spec){{LESS, i},
                                         phrase_format("%s.down", choice_names[i]).text,
                                         .icon = ICON_MINUS});
        layout_add_key(layout, rect_at(rect_right(row) - key, row.y, key, row.h),
                       (struct key_spec){{MORE, i},
                                         phrase_format("%s.up", choice_names[i]).text,
                                         .icon = ICON_NEW});
    }
    layout_add_key(
        layout, row_of(layout, CHOICE_COUNT),
        (struct key_spec){{ALL_SETTINGS, 0}, "all_settings", .word = "staff.all_settings"});
}

static void activate(struct page *page, struct menu *menu, struct target_key key)
{
    (void)page;
    if (key.kind == ALL_SETTINGS) {
        menu_open(menu, sections_page());
        return;
    }
    enum choice choice = (enum choice)key.index;
    int value =
        records_choice(menu->environment->records, choice) + (key.kind == LESS ? -STEP : STEP);
    menu->request = (struct staff_request){
        REQUEST_CHOICE, choice,
        .value = clamp_int(value, choice == CHOICE_BRIGHTNESS ? DIMMEST : 0, 100)};
}

static void draw(const struct page *page, const struct menu *menu,
                 const struct staff_layout *layout, struct scene *scene)
{
    (void)page;
    for (int i = 0; i < CHOICE_COUNT; i++) {
        struct rect row = row_of(layout, i);
        row = rect_around(rect_centre(row), row.w - 2 * layout->key - 4 * layout->gap, row.h);
        int value = records_choice(menu->environment->records, (enum choice)i);
        float size = min_float(30 * layout->unit, row.h * 0.4f);
        draw_label(
            scene, scene_string(scene, phrase_format("staff.%s", choice_names[i]).text),
            rect_at(row.x, row.y, row.w * 0.68f, row.h * 0.6f),
            (struct label_style){size, staff_colours(scene)->text, .alignment = ALIGN_START});
        draw_label(scene, phrase_format("%d%%", value).text,
                   rect_at(row.x + row.w * 0.7f, row.y, row.w * 0.3f, row.h * 0.6f),
                   (struct label_style){size, staff_colours(scene)->quiet, .alignment = ALIGN_END});
        struct rect track =
            rect_snapped(rect_at(row.x, row.y + row.h * 0.64f, row.w, row.h * 0.2f));
        draw_rounded(scene->canvas, track, track.h, staff_faint(scene, 0.19f));
        track.w *= (float)value / 100;
        draw_rounded(scene->canvas, track, track.h, staff_colours(scene)->highlight);
    }
}

struct page *choices_page(struct menu *menu)
{
    (void)menu;
    static const struct page_type type = {"settings", arrange, activate, .draw = draw};
    return page_create(&type, sizeof(struct page));
}
