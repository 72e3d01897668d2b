/* The first tab: volume, brightness, and the way to all other settings. */
#include "options/device_settings.h"
#include "staff/pages.h"
#include "staff/view.h"

enum { STEP = 10 };
enum { LESS = STAFF_OWN, MORE, ALL_SETTINGS };

static const struct {
    const struct setting_section *section;
    const char *key;
    int lowest;
} sliders[] = {{&sound_section, "volume", 0}, {&display_section, "brightness", 10}};

static struct setting_id id_of(const struct menu *menu, int slider)
{
    return settings_id(menu->context->settings, sliders[slider].section, sliders[slider].key);
}

static int value_of(const struct menu *menu, int slider)
{
    return *(const int *)settings_value(menu->context->settings, id_of(menu, slider));
}

/* The last is for the key to the other settings. */
static struct rect row_of(const struct staff_layout *layout, int row)
{
    return centred_cell(layout->body, 1, COUNT(sliders) + 1, row,
                        point_at(layout->key * 8, layout->key),
                        min_float(layout->gap * 4, (layout->body.h - 3 * layout->key) / 2));
}

static void arrange(const struct page *page, const struct menu *menu, struct staff_layout *layout)
{
    (void)page;
    float key = layout->key;
    layout_set_title(layout, "staff.settings");
    for (int i = 0; i < COUNT(sliders); i++) {
        struct rect row = row_of(layout, i);
        const char *name = menu_string(menu, phrase_format("staff.%s", sliders[i].key).text);
        layout_add_key(layout, layout_mirror(layout, rect_at(row.x, row.y, key, row.h)),
                       (struct control){{LESS, i},
                                        phrase_format("%s.down", sliders[i].key).text,
                                        ICON_MINUS,
                                        phrase_format("%s −", name).text,
                                        .hides_label = true});
        layout_add_key(layout,
                       layout_mirror(layout, rect_at(rect_right(row) - key, row.y, key, row.h)),
                       (struct control){{MORE, i},
                                        phrase_format("%s.up", sliders[i].key).text,
                                        ICON_NEW,
                                        phrase_format("%s +", name).text,
                                        .hides_label = true});
    }
    layout_add_key(
        layout, row_of(layout, COUNT(sliders)),
        (struct control){{ALL_SETTINGS, 0}, "all_settings", .label = "staff.all_settings"});
}

static void activate(struct page *page, struct menu *menu, struct control_key key)
{
    (void)page;
    if (key.kind == ALL_SETTINGS) {
        menu_open(menu, sections_page());
        return;
    }
    int value = value_of(menu, key.index) + (key.kind == LESS ? -STEP : STEP);
    menu_set(menu, id_of(menu, key.index),
             phrase_format("%d", clamp_int(value, sliders[key.index].lowest, 100)).text);
}

static void stay_open(struct page *page, struct menu *menu)
{
    (void)page, (void)menu;
}

static void draw(const struct page *page, const struct menu *menu,
                 const struct staff_layout *layout, struct scene *scene)
{
    (void)page;
    for (int i = 0; i < COUNT(sliders); i++) {
        struct rect row = row_of(layout, i);
        row = rect_around(rect_centre(row), row.w - 2 * layout->key - 4 * layout->gap, row.h);
        int value = value_of(menu, i);
        float size = min_float(30 * layout->unit, row.h * 0.4f);
        draw_label(
            scene, scene_string(scene, phrase_format("staff.%s", sliders[i].key).text),
            layout_mirror(layout, rect_at(row.x, row.y, row.w * 0.68f, row.h * 0.6f)),
            (struct label_style){size, staff_colours(scene)->text, .alignment = ALIGN_START});
        draw_label(
            scene, phrase_format("%d%%", value).text,
            layout_mirror(layout, rect_at(row.x + row.w * 0.7f, row.y, row.w * 0.3f, row.h * 0.6f)),
            (struct label_style){size, staff_colours(scene)->quiet, .alignment = ALIGN_END});
        struct rect track =
            rect_snapped(rect_at(row.x, row.y + row.h * 0.64f, row.w, row.h * 0.2f));
        draw_rounded(scene->canvas, track, track.h, staff_faint(scene, 0.19f));
        track.w *= (float)value / 100;
        draw_rounded(scene->canvas, layout_mirror(layout, track), track.h,
                     staff_colours(scene)->highlight);
    }
}

struct page *sliders_page(struct menu *menu)
{
    (void)menu;
    static const struct page_type type = {"settings", arrange, activate, draw,
                                          .on_change = stay_open};
    return page_create(&type, sizeof(struct page));
}
