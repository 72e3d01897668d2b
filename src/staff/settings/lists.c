/* The sections of the INI file, and the settings of each, as their tables have them. */
#include "options/fleet/settings.h"
#include "options/hours/setting.h"
#include "options/translations.h"
#include "staff/keypad.h"
#include "staff/pages.h"

enum { ITEM = STAFF_OWN, ASK_USE_FILE, USE_FILE };

struct section_page {
    struct page page;
    int section;
};

/* The ids of the settings that the menu has, with a text for each language. */
static GArray *list_rows(const struct menu *menu, int section)
{
    struct settings *settings = settings_copy(menu->context->settings);
    settings_offer_translations(settings);
    GArray *rows = g_array_new(false, false, sizeof(struct setting_id));
    /* Translations come last, so that twenty of them hide nothing else. */
    for (int translated = 0; translated <= 1; translated++)
        for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(settings, &id);)
            if (id.section == section && (*id.language != '\0') == translated &&
                !settings_row(settings, id)->not_in_menu)
                g_array_append_val(rows, id);
    settings_destroy(settings);
    return rows;
}

static bool is_in_menu(const struct setting_section *section)
{
    for (int row = 0; row < section->row_count; row++)
        if (!section->rows[row].not_in_menu)
            return true;
    return false;
}

static void arrange_section(const struct page *page, const struct menu *menu,
                            struct staff_layout *layout)
{
    const struct settings *settings = menu->context->settings;
    int section = ((const struct section_page *)page)->section;
    g_autoptr(GArray) rows = list_rows(menu, section);
    layout_set_title(layout, section_word(&menu->wording, section).text);
    struct grid grid = layout_grid(layout, (int)rows->len, point_at(layout->key * 3, layout->key));
    for (int i = grid.first; i < grid.end; i++) {
        struct setting_id id = g_array_index(rows, struct setting_id, i);
        layout_add_key(
            layout, grid_rect(&grid, i),
            (struct control){{ITEM, i},
                             phrase_format("setting.%s", settings_key(settings, id).text).text,
                             .label = setting_word(&menu->wording, id).text,
                             .value = present_value_word(&menu->wording, settings, id).text});
    }
    layout_add_back(layout, "back");
}

static void open_setting(struct page *page, struct menu *menu, struct control_key key)
{
    g_autoptr(GArray) rows = list_rows(menu, ((struct section_page *)page)->section);
    struct setting_id id = g_array_index(rows, struct setting_id, key.index);
    const struct setting *setting = settings_row(menu->context->settings, id);
    bool is_words = (setting->type == &text_setting || setting->type == &prose_setting ||
                     setting->type == &password_setting) &&
                    !setting->files && !setting_is_wifi(setting);
    menu_open(menu, setting->type->secret && !is_words ? new_pin_page()
                    : setting->type == &hours_setting  ? hours_page(id)
                    : is_words                         ? keyboard_page(menu, id)
                                                       : picker_page(menu, id));
}

static void arrange_sections(const struct page *page, const struct menu *menu,
                             struct staff_layout *layout)
{
    (void)page;
    const struct settings *settings = menu->context->settings;
    int sections[MOST_SECTIONS] = {0};
    int count = 0;
    for (int i = 0; i < settings->section_count; i++)
        if (is_in_menu(settings->sections[i].section))
            sections[count++] = i;
    layout_set_title(layout, "staff.all_settings");
    struct grid grid = layout_grid(layout, count, point_at(layout->key * 2.7f, layout->key));
    for (int i = grid.first; i < grid.end; i++)
        layout_add_key(
            layout, grid_rect(&grid, i),
            (struct control){
                {ITEM, sections[i]},
                phrase_format("section.%s", settings->sections[sections[i]].section->name).text,
                .label = section_word(&menu->wording, sections[i]).text});
    layout_add_back(layout, "back");
    layout_add_to_foot(
        layout, FOOT_MIDDLE,
        (struct control){{ASK_USE_FILE, 0}, "use_file", ICON_RESTART, .label = "staff.use_file"});
}

static void activate_in_sections(struct page *base, struct menu *menu, struct control_key key)
{
    (void)base;
    static const struct page_type type = {"section", arrange_section, .activate = open_setting};
    if (key.kind == ASK_USE_FILE) {
        menu_ask(menu, "staff.use_file_question", ICON_RESTART, USE_FILE);
    } else if (key.kind == USE_FILE) {
        menu_change(menu, (struct out_event){.kind = OUT_USE_FILE});
    } else {
        struct section_page *page = page_create(&type, sizeof(*page));
        page->section = key.index;
        menu_open(menu, &page->page);
    }
}

static void tell_file_is_used(struct page *page, struct menu *menu)
{
    (void)page;
    menu_tell(menu, "staff.use_file_done");
}

struct page *sections_page(void)
{
    static const struct page_type type = {"sections", arrange_sections, activate_in_sections,
                                          .on_change = tell_file_is_used};
    return page_create(&type, sizeof(struct page));
}
