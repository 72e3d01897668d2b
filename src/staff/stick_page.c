/* Save and Load, from the first request to the last word. */
#include "staff/listing.h"
#include "staff/load_review.h"
#include "staff/pages.h"

#include <string.h>

enum step { WAITING, CHOOSING, REVIEWING, TICKING, FAILED, DONE };
enum { FOLDER = STAFF_OWN, AGAIN, REPLACES, CHANGES, TICK, REVIEW, APPLY };

struct stick_page {
    struct page page;
    struct system_request first;
    enum system_request_kind awaited;
    enum step step;
    GStrv folders;
    struct phrase folder; /* the one that was chosen */
    struct listing listing;
    struct load *load;
    struct faults warnings; /* of the load */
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

static bool is_for_file(const struct stick_page *page)
{
    return page->first.kind == SYSTEM_LIST_FILES;
}

static const char *folder_label(const char *folder, const struct menu *menu)
{
    return *folder ? folder : menu_string(menu, "stick.root");
}

static void fetch(struct stick_page *page, struct menu *menu, const char *folder)
{
    page->folder = phrase_format("%s", folder);
    ask(page, menu,
        (struct system_request){is_for_file(page) ? SYSTEM_FETCH_FILE : SYSTEM_FETCH,
                                .folder = page->folder, page->first.setting});
}

static void offer_folders(struct stick_page *page, struct menu *menu, const char *lines)
{
    g_autofree char *names = g_strndup(lines, strlen(lines) - 1);
    g_strfreev(page->folders);
    page->folders = g_strsplit(names, "\n", -1);
    if (strchr(names, '\n'))
        go_to(page, menu, CHOOSING, is_for_file(page) ? "stick.choose_file" : "stick.choose", "");
    else
        fetch(page, menu, names);
}

static void review(struct stick_page *page, const struct menu *menu)
{
    go_to(page, menu, REVIEWING, "stick.checked", folder_label(page->folder.text, menu));
    load_list_changes(page->load, menu, &page->listing);
    listing_add_faults(&page->listing, &page->warnings, menu);
}

static void on_reply(struct page *base, struct menu *menu, const struct system_reply *reply)
{
    struct stick_page *page = (struct stick_page *)base;
    if (page->step != WAITING || reply->kind != page->awaited)
        return;
    if (!reply->done) {
        go_to(page, menu, FAILED, reply->trouble ? reply->trouble : "staff.not_saving", "");
    } else if (reply->kind == SYSTEM_CONFIRM_SAVED) {
        go_to(page, menu, DONE, page->load->replaces ? "stick.loaded_all" : "stick.loaded", "");
    } else if (reply->kind == SYSTEM_LIST_FOLDERS || reply->kind == SYSTEM_LIST_FILES) {
        offer_folders(page, menu, reply->lines);
    } else if (reply->kind == SYSTEM_FETCH || reply->kind == SYSTEM_FETCH_FILE) {
        load_release(page->load);
        page->load = load_hold(reply->load);
        faults_free(&page->warnings);
        faults_append(&page->warnings, reply->faults);
        review(page, menu);
    } else {
        struct phrase folder =
            phrase_format("%.*s", (int)strcspn(reply->lines, "\n"), reply->lines);
        go_to(page, menu, DONE, "stick.saved", folder.text);
    }
    if (reply->faults && page->step != WAITING && page->step != REVIEWING)
        listing_add_faults(&page->listing, reply->faults, menu);
}

static void arrange_folders(const struct stick_page *page, const struct menu *menu,
                            struct staff_layout *layout)
{
    layout_add_note(layout, page->page.name);
    struct grid grid = layout_grid(layout, (int)g_strv_length(page->folders),
                                   point_at(layout->key * 3, layout->key));
    for (int i = grid.first; i < grid.end; i++)
        layout_add_key(layout, grid_rect(&grid, i),
                       (struct control){{FOLDER, i},
                                        phrase_format("folder.%s", page->folders[i]).text,
                                        .label = folder_label(page->folders[i], menu)});
}

static void arrange_review(const struct stick_page *page, const struct menu *menu,
                           struct staff_layout *layout)
{
    const struct load *load = page->load;
    const char *label =
        menu_string(menu, load->owner == OWNER_THIS_KIOSK ? "stick.records" : "stick.replaces");
    const char *answer = menu_string(menu, load->replaces ? "value.yes" : "value.no");
    /* On a narrow screen the words need both of the key's lines. */
    bool is_narrow = layout->body.w < 7 * layout->key;
    if (load->records)
        layout_add_key(layout, layout_take(layout, layout->key),
                       (struct control){{REPLACES, 0},
                                        "records",
                                        .label = is_narrow
                                                     ? phrase_format("%s · %s", label, answer).text
                                                     : label,
                                        .value = is_narrow ? "" : answer,
                                        .lit = load->replaces});
    if (load_changes_anything(load, menu))
        layout_add_to_foot(
            layout, FOOT_MIDDLE,
            (struct control){{CHANGES, 0}, "changes", ICON_SLIDERS, .label = "stick.changes"});
    layout_add_to_foot(layout, FOOT_LAST,
                       (struct control){{APPLY, 0}, "apply", ICON_YES, "stick.apply", .lit = true});
}

static void arrange(const struct page *base, const struct menu *menu, struct staff_layout *layout)
{
    const struct stick_page *page = (const struct stick_page *)base;
    layout_set_title(layout, page->first.kind == SYSTEM_SAVE ? "stick.save"
                             : is_for_file(page)
                                 ? setting_word(&menu->wording, page->first.setting).text
                                 : "stick.load");
    if (page->step == TICKING) {
        load_arrange_changes(page->load, menu, TICK, layout);
        layout_add_to_foot(layout, FOOT_LAST,
                           (struct control){{REVIEW, 0}, "ok", ICON_YES, "staff.ok", .lit = true});
        return;
    }
    if (page->step != WAITING)
        layout_add_back(layout, "back");
    if (page->step == FAILED)
        layout_add_to_foot(
            layout, FOOT_LAST,
            (struct control){{AGAIN, 0}, "again", ICON_RESTART, "stick.again", .lit = true});
    if (page->step == REVIEWING)
        arrange_review(page, menu, layout);
    if (page->step == CHOOSING)
        arrange_folders(page, menu, layout);
    else
        listing_arrange(&page->listing, layout);
}

static void activate(struct page *base, struct menu *menu, struct control_key key)
{
    struct stick_page *page = (struct stick_page *)base;
    switch (key.kind) {
    case FOLDER:
        fetch(page, menu, page->folders[key.index]);
        break;
    case AGAIN:
        ask(page, menu, page->first);
        break;
    case REPLACES:
        load_decide(page->load, !page->load->replaces, false);
        review(page, menu);
        break;
    case CHANGES:
        go_to(page, menu, TICKING, "stick.tick", "");
        window_clear(menu->window);
        break;
    case TICK:
        page->load->items[key.index].ticked ^= true;
        break;
    case REVIEW:
        review(page, menu);
        window_clear(menu->window);
        break;
    default:
        menu_change(menu, (struct out_event){OUT_LOAD, .load = page->load});
        break;
    }
}

/* An operator who reads that it is loaded may pull the plug. */
static void on_change(struct page *base, struct menu *menu)
{
    ask((struct stick_page *)base, menu, (struct system_request){.kind = SYSTEM_CONFIRM_SAVED});
}

static void draw(const struct page *base, const struct menu *menu,
                 const struct staff_layout *layout, struct scene *scene)
{
    (void)menu;
    const struct stick_page *page = (const struct stick_page *)base;
    if (page->step != CHOOSING && page->step != TICKING)
        listing_draw(&page->listing, layout, scene);
}

static void clean_up(struct page *base)
{
    struct stick_page *page = (struct stick_page *)base;
    g_strfreev(page->folders);
    listing_free(&page->listing);
    load_release(page->load);
    faults_free(&page->warnings);
}

struct page *stick_page(struct menu *menu, struct system_request first)
{
    static const struct page_type type = {"stick",
                                          arrange,
                                          activate,
                                          draw,
                                          .on_reply = on_reply,
                                          .on_change = on_change,
                                          .clean_up = clean_up};
    struct stick_page *page = page_create(&type, sizeof(*page));
    page->first = first;
    ask(page, menu, first);
    return &page->page;
}
