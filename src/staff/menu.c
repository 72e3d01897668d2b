#include "staff/menu.h"

#include "base/alloc.h"

#include <assert.h>
#include <stdlib.h>

enum { MESSAGE_TIME = 4 * SECOND };
/* A change waits for its pictures. If that takes longer than this, the menu says so. */
enum { SLOW_CHANGE = 300 };

void *page_create(const struct page_type *type, size_t size)
{
    struct page *page = alloc_array(1, size);
    page->type = type;
    return page;
}

struct page *menu_top(const struct menu *menu)
{
    return menu->pages[menu->depth - 1];
}

void menu_open(struct menu *menu, struct page *page)
{
    assert(menu->depth < MOST_OPEN_PAGES);
    menu->pages[menu->depth++] = page;
    window_clear(menu->window);
}

static void drop_top(struct menu *menu)
{
    struct page *page = menu->pages[--menu->depth];
    if (page->type->clean_up)
        page->type->clean_up(page);
    free(page);
    menu->top_is_finished = false;
}

void menu_close_top(struct menu *menu)
{
    drop_top(menu);
    window_clear(menu->window);
}

void menu_close_all(struct menu *menu)
{
    while (menu->depth > 0)
        drop_top(menu);
}

void menu_finish(struct menu *menu)
{
    menu->top_is_finished = true;
}

void menu_ask(struct menu *menu, const char *title, enum icon emblem, int yes)
{
    menu->question = (struct question){title, emblem, .yes = yes};
    window_open_dialog(menu->window, 1);
}

void menu_tell(struct menu *menu, const char *message)
{
    toast_show(&menu->window->toast, message, menu->context->now, MESSAGE_TIME);
}

void menu_change(struct menu *menu, struct out_event event)
{
    outbox_post(menu->context->outbox, event);
    menu->awaits_change = true;
    toast_show(&menu->window->toast, "staff.working", menu->context->now + SLOW_CHANGE,
               WAITING_TIMEOUT);
}

void menu_set(struct menu *menu, struct setting_id id, const char *value)
{
    buffer_truncate(&menu->assignment, 0);
    buffer_printf(&menu->assignment, "%s = %s", settings_name(menu->context->settings, id).text,
                  value);
    menu_change(menu, (struct out_event){OUT_SET, .text = menu->assignment.data});
}

bool menu_ask_system(struct menu *menu, struct system_request request)
{
    if (!menu->context->devices->takes_requests)
        return false;
    menu->system_request = request;
    outbox_post(menu->context->outbox,
                (struct out_event){OUT_SYSTEM_REQUEST, .request = &menu->system_request});
    return true;
}
