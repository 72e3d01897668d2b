/* Staff choose a switch's place, and then press the switch. */
#include "options/access_settings.h"
#include "staff/pages.h"

enum { TEACH = STAFF_OWN, FORGET };
enum { SWITCHES = 2, NOT_LISTENING = -1 };

struct switches_page {
    struct page page;
    int listens_for; /* 0 for the first switch */
    bool forgets;
};

static const char *const setting_keys[SWITCHES] = {"first_switch", "second_switch"};

static int code_of(const struct menu *menu, int index)
{
    const struct access_settings *access =
        settings_values(menu->context->settings, &access_section);
    return index == 0 ? access->first_switch : access->second_switch;
}

static void store(struct menu *menu, int index, const char *value)
{
    menu_set(menu, settings_id(menu->context->settings, &access_section, setting_keys[index]),
             value);
}

static void arrange(const struct page *base, const struct menu *menu, struct staff_layout *layout)
{
    const struct switches_page *page = (const struct switches_page *)base;
    layout_set_title(layout, "switches.title");
    layout_add_note(layout, "switches.how");
    for (int i = 0; i < SWITCHES; i++) {
        struct phrase code = phrase_format("%d", code_of(menu, i));
        struct phrase id = phrase_format("switch.%d", i + 1);
        struct phrase label = phrase_format("setting.access.%s", setting_keys[i]);
        struct rect cell = centred_cell(layout->body, SWITCHES, 1, i,
                                        point_at(layout->key * 4, layout->key * 1.4f), layout->gap);
        layout_add_key(
            layout, layout_mirror(layout, cell),
            (struct control){{TEACH, i},
                             id.text,
                             .label = label.text,
                             .value = page->listens_for == i ? menu_string(menu, "switches.press")
                                      : code_of(menu, i)     ? code.text
                                                             : menu_string(menu, "staff.none"),
                             .lit = page->listens_for == i});
    }
    layout_add_back(layout, "back");
    if (code_of(menu, 0) || code_of(menu, 1))
        layout_add_to_foot(
            layout, FOOT_LAST,
            (struct control){{FORGET, 0}, "forget", ICON_NO, .label = "switches.forget"});
}

/* A change is of one setting, so forgetting both takes two. */
static void on_change(struct page *base, struct menu *menu)
{
    struct switches_page *page = (struct switches_page *)base;
    if (page->forgets)
        store(menu, 1, "none");
    page->forgets = false;
}

static void activate(struct page *base, struct menu *menu, struct control_key key)
{
    struct switches_page *page = (struct switches_page *)base;
    page->forgets = key.kind == FORGET;
    page->listens_for = page->forgets ? NOT_LISTENING : key.index;
    if (page->forgets)
        store(menu, 0, "none");
}

/* Escape is the staff's way in, so it cannot be a switch. */
static bool catch_press(struct page *base, struct menu *menu, const struct event *event)
{
    struct switches_page *page = (struct switches_page *)base;
    if (page->listens_for == NOT_LISTENING || event->code == 0 ||
        (event->key == KEY_DISMISS && !event->gamepad))
        return false;
    if (event->code == code_of(menu, 1 - page->listens_for)) {
        menu_tell(menu, "switches.same");
        return true;
    }
    store(menu, page->listens_for, phrase_format("%d", event->code).text);
    page->listens_for = NOT_LISTENING;
    return true;
}

struct page *switches_page(void)
{
    static const struct page_type type = {"switches", arrange, activate, .catch_press = catch_press,
                                          .on_change = on_change};
    struct switches_page *page = page_create(&type, sizeof(struct switches_page));
    page->listens_for = NOT_LISTENING;
    return &page->page;
}
