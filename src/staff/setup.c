/* The steps of the first set-up. */
#include "options/device_settings.h"
#include "staff/keypad.h"
#include "staff/pages.h"

enum { WAY = STAFF_OWN };

static void arrange_upright(const struct page *page, const struct menu *menu,
                            struct staff_layout *layout)
{
    (void)page, (void)menu;
    /* By how many quarter turns clockwise each is from the picture's top. */
    static const struct {
        const char *id;
        enum direction direction;
        int cell;
    } ways[] = {{"up", UP, 1}, {"right", RIGHT, 5}, {"down", DOWN, 7}, {"left", LEFT, 3}};
    layout_set_title(layout, "setup.upright");
    layout_add_note(layout, "setup.upright_note");
    for (int i = 0; i < COUNT(ways); i++)
        layout_add_key(layout,
                       centred_cell(layout->body, 3, 3, ways[i].cell,
                                    point_at(layout->key * 1.4f, layout->key * 1.4f), layout->gap),
                       (struct control){{WAY, i},
                                        ways[i].id,
                                        ICON_CHEVRON + ways[i].direction,
                                        phrase_format("arrow.%s", ways[i].id).text,
                                        .hides_label = true});
    layout_add_back(layout, "back");
}

static void turn_upright(struct page *page, struct menu *menu, struct control_key key)
{
    (void)page;
    int degrees = (menu->context->size.quarter_turns + key.index) % 4 * 90;
    if (key.index == 0)
        menu_finish(menu);
    else
        menu_set(menu, settings_id(menu->context->settings, &display_section, "rotation"),
                 phrase_format("%d", degrees).text);
}

struct page *setup_page(struct menu *menu, int step)
{
    static const struct page_type upright = {"upright", arrange_upright, .activate = turn_upright};
    const struct settings *settings = menu->context->settings;
    switch (step) {
    case 0:
        return picker_page(menu, settings_id(settings, &kiosk_section, "languages"));
    case 1:
        return picker_page(menu, settings_id(settings, &kiosk_section, "time_zone"));
    case 2:
        menu->owes_clock = false;
        return clock_page(menu);
    case 3:
        return page_create(&upright, sizeof(struct page));
    default:
        return new_pin_page();
    }
}
