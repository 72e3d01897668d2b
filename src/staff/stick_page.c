#include "staff/stick_page.h"

#include "config/printing.h"
#include "staff/listing.h"
#include "staff/settings/words.h"

#include <string.h>

enum step { WAITING, CHOOSING, REVIEWING, FAILED, DONE };
enum { FOLDER = STAFF_OWN, AGAIN, RECORDS, APPLY };

struct stick_page {
    struct page page;
    enum system_request_kind first, awaited;
    enum step step;
    GStrv folders;
    struct phrase folder; /* the one that was chosen */
    struct listing listing;
    bool has_records, with_records;
};

/* `message` is the key of the page's first line, and `insert` fills it. */
static void go_to(struct stick_page *page, const struct menu *menu, enum step step,
                  const char *message, const char *insert)
{
    page->step = step;
    page->page = (struct page){page->page.type, .name = message, .is_waiting = step == WAITING};
    listing_free(&page->listing);
    listing_add(&page->listing,
                step == FAILED    ? ENTRY_WRONG
                : step == WAITING ? ENTRY_PLAIN
                                  : ENTRY_FINE,
                strings_fill(menu->strings, message, insert).text);
    if (step == DONE)
        listing_add(&page->listing, ENTRY_FINE, menu_string(menu, "stick.pull_out"));
}

static void ask(struct stick_page *page, struct menu *menu, struct system_request request)
{
    page->awaited = request.kind;
    if (menu_ask_system(menu, request))
        go_to(page, menu, WAITING, "stick.working", "");
    else
        go_to(page, menu, FAILED, "stick.no_service", "");
}

static const char *folder_label(const char *folder, const struct menu *menu)
{
    return *folder ? folder : menu_string(menu, "stick.root");
}

static void fetch(struct stick_page *page, struct menu *menu, const char *folder)
{
    page->folder = phrase_format("%s", folder);
    ask(page, menu, (struct system_request){SYSTEM_FETCH, .folder = page->folder});
}

static void offer_folders(struct stick_page *page, struct menu *menu, const char *lines)
{
    g_autofree char *names = g_strndup(lines, strlen(lines) - 1);
    g_strfreev(page->folders);
    page->folders = g_strsplit(names, "\n", -1);
    if (strchr(names, '\n'))
        go_to(page, menu, CHOOSING, "stick.choose", "");
    else
        fetch(page, menu, names);
}

static void list_differences(struct listing *listing, const struct settings *new,
                             const struct menu *menu)
{
    /* The staff's volume and brightness are in force, whatever the settings say. */
    struct settings *old = settings_copy(menu->environment->settings);
    records_apply_choices(menu->environment->records, old);
    int count = 0;
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(old, &id);) {
        if (settings_agree(old, new, id))
            continue;
        count++;
        if (settings_row(new, id)->type->secret) {
            listing_add(listing, ENTRY_WRONG, menu_string(menu, "stick.new_pin"));
            continue;
        }
        listing_add(listing, ENTRY_PLAIN,
                    phrase_format("%s · %s: %s → %s", section_word(menu, id.section).text,
                                  setting_word(menu, id).text,
                                  present_value_word(menu, old, id).text,
                                  present_value_word(menu, new, id).text)
                        .text);
    }
    if (count == 0)
        listing_add(listing, ENTRY_ABSENT, menu_string(menu, "stick.same"));
    settings_destroy(old);
}

static void review(struct stick_page *page, const struct menu *menu,
                   const struct system_reply *reply)
{
    const struct strings *strings = menu->strings;
    go_to(page, menu, REVIEWING, "stick.checked", folder_label(page->folder.text, menu));
    page->has_records = reply->has_records;
    page->with_records = false;
    listing_add(&page->listing, reply->file_count > 0 ? ENTRY_FINE : ENTRY_ABSENT,
                strings_fill_number(strings, "stick.files", reply->file_count).text);
    list_differences(&page->listing, reply->settings, menu);
}

static void take_reply(struct page *base, struct menu *menu, const struct system_reply *reply)
{
    struct stick_page *page = (struct stick_page *)base;
    if (page->step != WAITING || reply->kind != page->awaited)
        return;
    if (!reply->done) {
        go_to(page, menu, FAILED, reply->trouble ? reply->trouble : "staff.not_saving", "");
    } else if (reply->kind == SYSTEM_CONFIRM_SAVED) {
        go_to(page, menu, DONE, page->with_records ? "stick.loaded_all" : "stick.loaded", "");
    } else if (reply->kind == SYSTEM_LIST_FOLDERS) {
        offer_folders(page, menu, reply->lines);
    } else if (reply->kind == SYSTEM_FETCH) {
        review(page, menu, reply);
    } else {
        struct phrase folder =
            phrase_format("%.*s", (int)strcspn(reply->lines, "\n"), reply->lines);
        go_to(page, menu, DONE, "stick.saved", folder.text);
    }
    if (reply->faults && page->step != WAITING)
        listing_add_faults(&page->listing, reply->faults, menu);
}

static void arrange_folders(const struct stick_page *page, const struct menu *menu,
                            struct staff_layout *layout)
{
    layout_add_note(layout, "stick.choose");
    struct grid grid = layout_grid(layout, (int)g_strv_length(page->folders),
                                   point_at(layout->key * 3, layout->key));
    for (int i = grid.first; i < grid.end; i++)
        layout_add_key(layout, grid_rect(&grid, i),
                       (struct key_spec){{FOLDER, i},
                                         phrase_format("folder.%s", page->folders[i]).text,
                                         .word = folder_label(page->folders[i], menu)});
}

static void arrange(const struct page *base, const struct menu *menu, struct staff_layout *layout)
{
    const struct stick_page *page = (const struct stick_page *)base;
    layout_set_title(layout, page->first == SYSTEM_SAVE ? "stick.save" : "stick.load");
    if (page->step != WAITING)
        layout_add_back(layout, "back");
    if (page->step == FAILED)
        layout_add_to_foot(
            layout, FOOT_LAST,
            (struct key_spec){{AGAIN, 0}, "again", ICON_RESTART, "stick.again", .lit = true});
    if (page->step == REVIEWING && page->has_records)
        layout_add_key(layout, layout_take(layout, layout->key),
                       (struct key_spec){{RECORDS, 0},
                                         "records",
                                         .word = "stick.records",
                                         .value = menu_string(
                                             menu, page->with_records ? "value.yes" : "value.no"),
                                         .lit = page->with_records});
    if (page->step == REVIEWING)
        layout_add_to_foot(
            layout, FOOT_LAST,
            (struct key_spec){{APPLY, 0}, "apply", ICON_YES, "stick.apply", .lit = true});
    if (page->step == CHOOSING)
        arrange_folders(page, menu, layout);
    else
        listing_arrange(&page->listing, layout);
}

static void activate(struct page *base, struct menu *menu, struct target_key key)
{
    struct stick_page *page = (struct stick_page *)base;
    if (key.kind == FOLDER)
        fetch(page, menu, page->folders[key.index]);
    else if (key.kind == AGAIN)
        ask(page, menu, (struct system_request){.kind = page->first});
    else if (key.kind == RECORDS)
        page->with_records = !page->with_records;
    else
        menu->request = (struct staff_request){REQUEST_LOAD, .with_records = page->with_records};
}

/* An operator who reads that it is loaded may pull the plug. */
static void follow_change(struct page *base, struct menu *menu)
{
    ask((struct stick_page *)base, menu, (struct system_request){.kind = SYSTEM_CONFIRM_SAVED});
}

static void draw(const struct page *base, const struct menu *menu,
                 const struct staff_layout *layout, struct scene *scene)
{
    (void)menu;
    const struct stick_page *page = (const struct stick_page *)base;
    if (page->step != CHOOSING)
        listing_draw(&page->listing, layout, scene);
}

static void clean_up(struct page *base)
{
    struct stick_page *page = (struct stick_page *)base;
    g_strfreev(page->folders);
    listing_free(&page->listing);
}

struct page *stick_page(struct menu *menu, enum system_request_kind first)
{
    static const struct page_type type = {"stick",
                                          arrange,
                                          activate,
                                          draw,
                                          .take_reply = take_reply,
                                          .follow_change = follow_change,
                                          .clean_up = clean_up};
    struct stick_page *page = page_create(&type, sizeof(*page));
    page->first = first;
    ask(page, menu, (struct system_request){.kind = first});
    return &page->page;
}
