#include "staff/settings/lists.h"

#include "options/hours/setting.h"
#include "staff/keypad.h"
#include "staff/settings/hours_page.h"
#include "staff/settings/keyboard.h"
#include "staff/settings/picker.h"
#include "staff/settings/words.h"

enum { ITEM = STAFF_OWN, ASK_USE_FILE, USE_FILE };

struct section_page {
    struct page page;
    int section;
};

/* The indices of the rows that the menu has. */
static GArray *list_rows(const struct menu *menu, int index)
{
    const struct setting_section *section = menu->environment->settings->sections[index].section;
    GArray *rows = g_array_new(false, false, sizeof(int));
    for (int row = 0; row < section->row_count; row++)
        if (!section->rows[row].not_in_menu)
            g_array_append_val(rows, row);
    return rows;
}

static void arrange_section(const struct page *page, const struct menu *menu,
                            struct staff_layout *layout)
{
    const struct settings *settings = menu->environment->settings;
    int section = ((const struct section_page *)page)->section;
    g_autoptr(GArray) rows = list_rows(menu, section);
    layout_set_title(layout, section_word(menu, section).text);
    struct grid grid = layout_grid(layout, (int)rows->len, point_at(layout->key * 3, layout->key));
    for (int i = grid.first; i < grid.end; i++) {
        struct setting_id id = {section, g_array_index(rows, int, i)};
        layout_add_key(
            layout, grid_rect(&grid, i),
            (struct key_spec){{ITEM, id.row},
                              phrase_format("setting.%s", settings_row(settings, id)->key).text,
                              .word = setting_word(menu, id).text,
                              .value = present_value_word(menu, settings, id).text});
    }
    layout_add_back(layout, "back");
}

static void open_setting(struct page *page, struct menu *menu, struct target_key key)
{
    struct setting_id id = {((struct section_page *)page)->section, key.index};
    const struct setting *setting = settings_row(menu->environment->settings, id);
    bool is_words =
        (setting->type == &text_setting || setting->type == &prose_setting) && !setting->files;
    menu_open(menu, setting->type->secret             ? new_pin_page()
                    : setting->type == &hours_setting ? hours_page(id)
                    : is_words                        ? keyboard_page(menu, id)
                                                      : picker_page(menu, id));
}

static void arrange_sections(const struct page *page, const struct menu *menu,
                             struct staff_layout *layout)
{
    (void)page;
    const struct settings *settings = menu->environment->settings;
    int sections[MOST_SECTIONS] = {0};
    int count = 0;
    for (int i = 0; i < settings->section_count; i++) {
        g_autoptr(GArray) rows = list_rows(menu, i);
        if (rows->len > 0)
            sections[count++] = i;
    }
    layout_set_title(layout, "staff.all_settings");
    struct grid grid = layout_grid(layout, count, point_at(layout->key * 2.7f, layout->key));
    for (int i = grid.first; i < grid.end; i++)
        layout_add_key(
            layout, grid_rect(&grid, i),
            (struct key_spec){
                {ITEM, sections[i]},
                phrase_format("section.%s", settings->sections[sections[i]].section->name).text,
                .word = section_word(menu, sections[i]).text});
    layout_add_back(layout, "back");
    layout_add_to_foot(
        layout, FOOT_MIDDLE,
        (struct key_spec){{ASK_USE_FILE, 0}, "use_file", ICON_RESTART, .word = "staff.use_file"});
}

static void activate_in_sections(struct page *base, struct menu *menu, struct target_key key)
{
    (void)base;
    static const struct page_type type = {"section", arrange_section, .activate = open_setting};
    if (key.kind == ASK_USE_FILE) {
        menu_ask(menu, "staff.use_file_question", ICON_RESTART, USE_FILE);
    } else if (key.kind == USE_FILE) {
        menu->request = (struct staff_request){REQUEST_USE_FILE, .is_change = true};
    } else {
        struct section_page *page = page_create(&type, sizeof(*page));
        page->section = key.index;
        menu_open(menu, &page->page);
    }
}

static void follow_use_of_file(struct page *page, struct menu *menu)
{
    (void)page;
    menu_tell(menu, "staff.use_file_done");
}

struct page *sections_page(void)
{
    static const struct page_type type = {"sections", arrange_sections, activate_in_sections,
                                          .follow_change = follow_use_of_file};
    return page_create(&type, sizeof(struct page));
}
