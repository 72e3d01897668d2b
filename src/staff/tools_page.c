/* A key for each tool. */
#include "staff/pages.h"

enum {
    SAVE = STAFF_OWN,
    LOAD,
    TOUCH_TEST,
    SPEED_TEST,
    CALIBRATE,
    SWITCHES,
    ASK_RESET,
    CLOCK,
    ASK_SHUT_DOWN,
    RESET,
    SHUT_DOWN
};

static void arrange(const struct page *page, const struct menu *menu, struct staff_layout *layout)
{
    (void)page, (void)menu;
    static const struct control tools[] = {
        {{SAVE, 0}, "save", ICON_LOWER, .label = "stick.save"},
        {{LOAD, 0}, "load", ICON_RAISE, .label = "stick.load"},
        {{TOUCH_TEST, 0}, "touch_test", ICON_SPARK, .label = "staff.touch_test"},
        {{SPEED_TEST, 0}, "speed_test", ICON_RACE, .label = "speed.title"},
        {{CALIBRATE, 0}, "calibrate", ICON_CROSSHAIR, .label = "staff.calibrate"},
        {{SWITCHES, 0}, "switches", ICON_SCAN, .label = "switches.title"},
        {{ASK_RESET, 0}, "reset_scores", ICON_TROPHY, .label = "staff.reset_scores"},
        {{CLOCK, 0}, "clock", ICON_CLOCK, .label = "staff.set_clock"},
        {{ASK_SHUT_DOWN, 0}, "shut_down", ICON_POWER, .label = "staff.shut_down"}};
    layout_set_title(layout, "staff.tools");
    int columns = layout->body.h > layout->body.w * 0.7f ? 2 : 3;
    int rows = divide_up(COUNT(tools), columns);
    struct point largest = point_at(layout->key * 3.2f, layout->key * 1.7f);
    for (int i = 0; i < COUNT(tools); i++)
        layout_add_key(layout,
                       layout_mirror(layout, centred_cell(layout->body, columns, rows, i, largest,
                                                          layout->gap * 2)),
                       tools[i]);
}

static void activate(struct page *page, struct menu *menu, struct control_key key)
{
    (void)page;
    switch (key.kind) {
    case SAVE:
        menu_open(menu, stick_page(menu, (struct system_request){.kind = SYSTEM_SAVE}));
        break;
    case LOAD:
        menu_open(menu, stick_page(menu, (struct system_request){.kind = SYSTEM_LIST_FOLDERS}));
        break;
    case TOUCH_TEST:
        menu_open(menu, touch_test_page());
        break;
    case SPEED_TEST:
        menu_open(menu, speed_test_page(menu));
        break;
    case CALIBRATE:
        menu_post(menu, OUT_CALIBRATE);
        break;
    case SWITCHES:
        menu_open(menu, switches_page());
        break;
    case CLOCK:
        menu_open(menu, clock_page(menu));
        break;
    case ASK_RESET:
        menu_ask(menu, "staff.reset_question", ICON_TROPHY, RESET);
        break;
    case ASK_SHUT_DOWN:
        menu_ask(menu, "staff.shut_down_question", ICON_POWER, SHUT_DOWN);
        break;
    case RESET:
        menu_tell(menu, "staff.reset_done");
        menu_post(menu, OUT_RESET_SCORES);
        break;
    default:
        if (!menu_ask_system(menu, (struct system_request){.kind = SYSTEM_SHUT_DOWN}))
            menu_tell(menu, "staff.refused");
        break;
    }
}

struct page *tools_page(struct menu *menu)
{
    (void)menu;
    static const struct page_type type = {"tools", arrange, .activate = activate};
    return page_create(&type, sizeof(struct page));
}
