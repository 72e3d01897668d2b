/* A key for each value that a setting offers. */
#include "config/printing.h"
#include "options/fleet/settings.h"
#include "options/offers.h"
#include "options/time_zone.h"
#include "staff/pages.h"

#include <string.h>

enum { MANY = 24 };
enum { OFFER = STAFF_OWN, OTHER_REGION, TYPE, STICK, UNSET };

struct picker {
    struct page page;
    struct setting_id id;
    const struct setting *setting;
    GPtrArray *values;
    GHashTable *labels;   /* of the values that have their own */
    int suited;           /* how many zones come before the regions */
    struct phrase region; /* of time zones, with its slash; empty until one is chosen */
};

static bool is_for_zones(const struct picker *picker)
{
    return picker->setting->type == &time_zone_setting;
}

static bool is_for_sound(const struct picker *picker, const struct menu *menu)
{
    return strcmp(settings_name(menu->context->settings, picker->id).text, "sound.device") == 0;
}

/* What its key stands for: all of a value, or just a time zone's region. */
static struct phrase shown_part(const struct picker *picker, const char *value)
{
    const char *slash = is_for_zones(picker) && !*picker->region.text ? strchr(value, '/') : NULL;
    return phrase_format("%.*s", (int)(slash ? slash + 1 - value : (long)strlen(value)), value);
}

static struct phrase part_at(const struct picker *picker, int index)
{
    const char *value = picker->values->pdata[index];
    return index < picker->suited ? phrase_format("%s", value) : shown_part(picker, value);
}

/* The values that have a key now, as indices. */
static GArray *list_shown(const struct picker *picker)
{
    GArray *shown = g_array_new(false, false, sizeof(int));
    struct phrase last = {"/"};
    for (int i = *picker->region.text ? picker->suited : 0; i < (int)picker->values->len; i++) {
        struct phrase part = part_at(picker, i);
        if (g_str_has_prefix(part.text, picker->region.text) && strcmp(part.text, last.text) != 0)
            g_array_append_val(shown, i);
        last = part;
    }
    return shown;
}

/* From 1; 0 if the present value does not have it. */
static int place_in(const struct picker *picker, const char *present, const char *part)
{
    if (!setting_is_list(picker->setting))
        return g_str_has_suffix(part, "/") ? g_str_has_prefix(present, part)
                                           : strcmp(present, part) == 0;
    g_auto(GStrv) items = g_strsplit(present, ", ", -1);
    for (int i = 0; items[i]; i++)
        if (strcmp(items[i], part) == 0)
            return i + 1;
    return 0;
}

static struct phrase time_in(const char *zone, const struct menu *menu)
{
    struct calendar calendar = {.clock = menu->context->calendar->clock};
    calendar_set_zone(&calendar, zone);
    int minute = calendar_read(&calendar, menu->context->now).minute;
    calendar_free(&calendar);
    return phrase_format("%02d:%02d", minute / 60, minute % 60);
}

static void add_offer(const struct picker *picker, const struct menu *menu, const char *present,
                      int index, struct rect rect, struct staff_layout *layout)
{
    struct phrase part = part_at(picker, index);
    int place = place_in(picker, present, part.text);
    struct phrase note = {""};
    if (*picker->region.text || index < picker->suited)
        note = time_in(part.text, menu);
    else if (place > 0 && setting_is_list(picker->setting) && !menu->in_setup)
        note = phrase_format("%d", place);
    g_autofree char *name =
        is_for_zones(picker) ? g_path_get_basename(part.text) : g_strdup(part.text);
    const char *label = g_hash_table_lookup(picker->labels, part.text);
    argb colour = 0;
    if (picker->setting->type == &colour_setting)
        parse_colour(part.text, &colour);
    layout_add_key(
        layout, rect,
        (struct control){{OFFER, index},
                         phrase_format("value.%s", name).text,
                         colour && place ? ICON_YES : ICON_NONE,
                         label ? label : value_word(&menu->wording, picker->id, name).text,
                         note.text,
                         menu->in_setup ? place == 1 : place > 0,
                         .colour = colour});
}

static void arrange_foot(const struct picker *picker, const struct menu *menu,
                         struct staff_layout *layout)
{
    if (*picker->region.text)
        layout_add_to_foot(
            layout, FOOT_FIRST,
            (struct control){{OTHER_REGION, 0}, "back", ICON_UNDO, .label = "staff.back"});
    else if (!menu->in_setup || is_for_zones(picker))
        layout_add_back(layout, "back");
    if (menu->in_setup)
        return;
    if (settings_origin(menu->context->settings, picker->id)->changed)
        layout_add_to_foot(
            layout, FOOT_MIDDLE,
            (struct control){{UNSET, 0}, "use_file", ICON_RESTART, .label = "staff.use_file"});
    if (picker->setting->files)
        layout_add_to_foot(
            layout, FOOT_MIDDLE,
            (struct control){{STICK, 0}, "stick", ICON_RAISE, .label = "stick.take"});
    if (setting_takes_typing(picker->setting))
        layout_add_to_foot(
            layout, FOOT_MIDDLE,
            (struct control){{TYPE, 0}, "type", ICON_SLIDERS, .label = "staff.type"});
}

static void arrange(const struct page *page, const struct menu *menu, struct staff_layout *layout)
{
    const struct picker *picker = (const struct picker *)page;
    g_autoptr(GArray) shown = list_shown(picker);
    layout_set_title(layout, !menu->in_setup        ? setting_word(&menu->wording, picker->id).text
                             : is_for_zones(picker) ? "setup.zone"
                                                    : "setup.language");
    if (!menu->in_setup && !*picker->region.text)
        layout_add_note(layout, help_text(&menu->wording, picker->id).text);
    float height = shown->len > MANY || menu->in_setup ? layout->small_key : layout->key;
    bool is_short = picker->setting->type == &number_setting ||
                    picker->setting->type == &percent_setting ||
                    picker->setting->type == &duration_setting;
    struct grid grid = layout_grid(layout, (int)shown->len,
                                   point_at(height * (!is_short                    ? 2.5f
                                                      : picker->setting->zero_word ? 1.8f
                                                                                   : 1.4f),
                                            height));
    g_autofree char *present = settings_text(menu->context->settings, picker->id);
    for (int i = grid.first; i < grid.end; i++)
        add_offer(picker, menu, present, g_array_index(shown, int, i), grid_rect(&grid, i), layout);
    arrange_foot(picker, menu, layout);
}

/* A tap takes an item out, or adds it at the end. */
static char *toggled(GStrv items, const char *item)
{
    GString *list = g_string_new("");
    for (int i = 0; items[i]; i++)
        if (strcmp(items[i], item) != 0)
            g_string_append_printf(list, "%s, ", items[i]);
    if (!g_strv_contains((const char *const *)items, item))
        g_string_append(list, item);
    return g_string_free(list, false);
}

static void pick_item(const struct picker *picker, struct menu *menu, const char *item)
{
    g_autofree char *present = settings_text(menu->context->settings, picker->id);
    g_auto(GStrv) items = g_strsplit(present, ", ", -1);
    g_autofree char *list = toggled(items, item);
    /* The first set-up chooses the first language. A new one has English beside it. */
    if (menu->in_setup)
        menu_set(menu, picker->id,
                 phrase_format("%s, %s", item,
                               place_in(picker, present, item) ? list
                               : strcmp(item, "en") != 0       ? "en"
                                                               : present)
                     .text);
    else if (*list)
        menu_set(menu, picker->id, list);
    else
        menu_tell(menu, "staff.keep_one");
}

static void activate(struct page *page, struct menu *menu, struct control_key key)
{
    struct picker *picker = (struct picker *)page;
    const char *value = key.kind == OFFER ? picker->values->pdata[key.index] : "";
    struct phrase part = key.kind == OFFER ? part_at(picker, key.index) : (struct phrase){""};
    if (key.kind == STICK) {
        /* In place of this page, whose offers will be out of date. */
        struct setting_id id = picker->id;
        menu_close_top(menu);
        menu_open(menu,
                  stick_page(menu, (struct system_request){SYSTEM_LIST_FILES, .setting = id}));
    } else if (key.kind == TYPE) {
        menu_open(menu, keyboard_page(menu, picker->id));
    } else if (key.kind == UNSET) {
        menu_change(menu, (struct out_event){OUT_UNSET, .setting = picker->id});
    } else if (key.kind == OTHER_REGION ||
               (is_for_zones(picker) && strcmp(part.text, value) != 0)) {
        picker->region = part;
        page->sheet = 0;
        window_clear(menu->window);
    } else if (setting_is_list(picker->setting)) {
        pick_item(picker, menu, value);
    } else {
        menu_set(menu, picker->id, value);
    }
}

static void on_change(struct page *page, struct menu *menu)
{
    if (menu->in_setup || !setting_is_list(((struct picker *)page)->setting))
        menu_finish(menu);
}

/* What only the machine can list. */
static enum system_request_kind request_for(const struct picker *picker, const struct menu *menu)
{
    return is_for_sound(picker, menu)         ? SYSTEM_LIST_SOUND
           : setting_is_wifi(picker->setting) ? SYSTEM_LIST_WIFI
                                              : SYSTEM_NONE;
}

static void add_found(struct page *page, struct menu *menu, const struct system_reply *reply)
{
    struct picker *picker = (struct picker *)page;
    if (reply->kind != request_for(picker, menu))
        return;
    g_auto(GStrv) lines = g_strsplit(reply->lines, "\n", -1);
    for (char **line = lines; *line; line++) {
        char *label = *line;
        const char *name = strsep(&label, "\t");
        if (label && !g_ptr_array_find_with_equal_func(picker->values, name, g_str_equal, NULL))
            g_ptr_array_add(picker->values, g_strdup(name));
        if (label)
            g_hash_table_insert(picker->labels, g_strdup(name), g_strdup(label));
    }
}

static void clean_up(struct page *page)
{
    g_ptr_array_unref(((struct picker *)page)->values);
    g_hash_table_unref(((struct picker *)page)->labels);
}

static int compare_cities(const void *a, const void *b, void *labels)
{
    const char *const names[] = {*(char *const *)a, *(char *const *)b};
    return g_strcmp0(g_hash_table_lookup(labels, names[0]), g_hash_table_lookup(labels, names[1]));
}

/* Those where the language is spoken come first, and the rest by region and by the city's name. */
static void order_zones(struct picker *picker, const struct menu *menu)
{
    g_autoptr(GHashTable) order = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    GPtrArray *values = picker->values;
    for (guint i = 0; i < values->len; i++) {
        const char *zone = values->pdata[i];
        g_autofree char *city = g_path_get_basename(zone);
        g_autofree char *plain = g_utf8_normalize(value_word(&menu->wording, picker->id, city).text,
                                                  -1, G_NORMALIZE_NFD);
        g_hash_table_insert(order, values->pdata[i],
                            i == 0 ? g_strdup("")
                                   : g_strconcat(shown_part(picker, zone).text, plain, NULL));
    }
    g_ptr_array_sort_with_data(values, compare_cities, order);
    g_auto(GStrv) suited = g_strsplit(menu_string(menu, "zones.suited"), " ", -1);
    for (char **zone = suited; *zone; zone++)
        if (g_ptr_array_find_with_equal_func(values, *zone, g_str_equal, NULL))
            g_ptr_array_insert(values, picker->suited++, g_strdup(*zone));
}

struct page *picker_page(struct menu *menu, struct setting_id id)
{
    static const struct page_type type = {"values",
                                          arrange,
                                          activate,
                                          .on_reply = add_found,
                                          .on_change = on_change,
                                          .clean_up = clean_up};
    const struct settings *settings = menu->context->settings;
    struct picker *picker = page_create(&type, sizeof(*picker));
    picker->id = id;
    picker->setting = settings_row(settings, id);
    picker->values = offers_for(settings, id);
    picker->labels = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (is_for_zones(picker))
        order_zones(picker, menu);
    if (request_for(picker, menu) != SYSTEM_NONE)
        menu_ask_system(menu, (struct system_request){.kind = request_for(picker, menu)});
    return &picker->page;
}
