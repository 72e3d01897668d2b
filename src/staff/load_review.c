#include "staff/load_review.h"

#include "base/utf8.h"
#include "config/printing.h"

#include <string.h>

/* The indices of the items that would change something. Files may differ under the same name. */
static GArray *list_news(const struct load *load, const struct menu *menu)
{
    const struct settings *old = menu->context->settings;
    GArray *news = g_array_new(false, false, sizeof(int));
    for (int i = 0; i < load->count; i++) {
        struct setting_id id = load->items[i].id;
        bool is_named_anew =
            settings_row(old, id)->naming_matters &&
            !settings_set_at(old, id).source != !settings_set_at(load->settings, id).source;
        if (load->items[i].has_files || is_named_anew || !settings_agree(old, load->settings, id))
            g_array_append_val(news, i);
    }
    return news;
}

bool load_changes_anything(const struct load *load, const struct menu *menu)
{
    g_autoptr(GArray) news = list_news(load, menu);
    return news->len > 0;
}

static struct phrase name_of(const struct menu *menu, struct setting_id id)
{
    return phrase_format("%s · %s", section_word(&menu->wording, id.section).text,
                         setting_word(&menu->wording, id).text);
}

static struct phrase change_of(const struct load *load, const struct menu *menu,
                               struct setting_id id)
{
    const struct settings *old = menu->context->settings;
    struct phrase new = present_value_word(&menu->wording, load->settings, id);
    return settings_agree(old, load->settings, id)
               ? new
               : phrase_format(menu->window->setup.mirrored ? RIGHT_TO_LEFT_MARK
                                   "%s" RIGHT_TO_LEFT_MARK " ← %s"
                                                            : "%s → %s",
                               present_value_word(&menu->wording, old, id).text, new.text);
}

void load_list_changes(const struct load *load, const struct menu *menu, struct listing *listing)
{
    g_autoptr(GArray) news = list_news(load, menu);
    listing_add(listing, load->file_count > 0 ? ENTRY_FINE : ENTRY_ABSENT,
                strings_fill_number(menu->strings, "stick.files", load->file_count).text);
    if (news->len == 0)
        listing_add(listing, ENTRY_ABSENT, menu_string(menu, "stick.same"));
    for (guint i = 0; i < news->len; i++) {
        const struct load_item *item = &load->items[g_array_index(news, int, i)];
        struct phrase name = name_of(menu, item->id);
        if (!item->ticked)
            listing_add(listing, ENTRY_ABSENT,
                        strings_fill(menu->strings, "stick.stays", name.text).text);
        else if (strcmp(settings_name(load->settings, item->id).text, "kiosk.pin") == 0)
            listing_add(listing, ENTRY_WRONG, menu_string(menu, "stick.new_pin"));
        else
            listing_add(
                listing, ENTRY_FINE,
                phrase_format("%s: %s", name.text, change_of(load, menu, item->id).text).text);
    }
}

void load_arrange_changes(const struct load *load, const struct menu *menu, int tick,
                          struct staff_layout *layout)
{
    g_autoptr(GArray) news = list_news(load, menu);
    layout_add_note(layout, "stick.tick");
    struct grid grid = layout_grid(layout, (int)news->len, point_at(layout->key * 4, layout->key));
    for (int i = grid.first; i < grid.end; i++) {
        int index = g_array_index(news, int, i);
        const struct load_item *item = &load->items[index];
        layout_add_key(
            layout, grid_rect(&grid, i),
            (struct control){
                {tick, index},
                phrase_format("change.%s", settings_name(load->settings, item->id).text).text,
                item->ticked ? ICON_YES : ICON_MINUS,
                name_of(menu, item->id).text,
                change_of(load, menu, item->id).text,
                .lit = item->ticked});
    }
}
