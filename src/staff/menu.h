/* The pages that are open, one on another, and what a page can ask for. */
#pragma once

#include "options/calendar.h"
#include "options/options.h"
#include "options/words.h"
#include "records/records.h"
#include "staff/layout.h"
#include "staff/system.h"
#include "ui/window.h"

struct menu;

/* The first member of each page's own struct. */
struct page {
    const struct page_type *type;
    int sheet;
    const char *name; /* in `state`, if not its type's */
    bool is_waiting;  /* for a reply, so the menu stays open */
};

/* All but the first two are optional. */
struct page_type {
    const char *name; /* in `state` */
    void (*arrange)(const struct page *page, const struct menu *menu, struct staff_layout *layout);
    /* One of the page's own controls. */
    void (*activate)(struct page *page, struct menu *menu, struct control_key key);
    /* What the layout does not have. */
    void (*draw)(const struct page *page, const struct menu *menu,
                 const struct staff_layout *layout, struct scene *scene);
    void (*watch)(struct page *page, struct menu *menu, const struct event *event);
    /* It comes before the page's keys. Returns whether the event is used up. */
    bool (*catch_press)(struct page *page, struct menu *menu, const struct event *event);
    void (*on_reply)(struct page *page, struct menu *menu, const struct system_reply *reply);
    /* The change that it asked for is made. Without this, the page is then finished. */
    void (*on_change)(struct page *page, struct menu *menu);
    void (*note_frame)(struct page *page, const struct menu *menu, int64_t microseconds);
    void (*clean_up)(struct page *page);
    bool is_secret;
};

enum { MOST_OPEN_PAGES = 8, WAITING_TIMEOUT = 30 * MINUTE };

struct question {
    const char *title; /* a string's key */
    enum icon emblem;
    int yes;          /* the kind of control that Yes is */
    msec from, until; /* of its countdown, if it has one */
};

struct menu {
    const struct context *context;
    struct window *window;
    const struct strings *strings;
    struct wording wording; /* of those strings and the settings in force */
    bool in_setup;
    /* The first set-up sets the clock only once it has a PIN: to this much more than `now`. */
    msec clock_offset;
    bool owes_clock;

    struct page *pages[MOST_OPEN_PAGES];
    int depth;
    bool top_is_finished;
    struct question question; /* while the window has a dialog */
    bool awaits_change;       /* of the settings, and the keys do nothing meanwhile */

    /* For events to point to. */
    struct buffer assignment;
    struct system_request system_request;
};

/* Zeroed, for a page whose struct has this size. */
__attribute__((returns_nonnull)) void *page_create(const struct page_type *type, size_t size);

struct page *menu_top(const struct menu *menu);
/* Takes over `page`. */
void menu_open(struct menu *menu, struct page *page);
void menu_close_top(struct menu *menu);
void menu_close_all(struct menu *menu);
/* Closes the top page once its own function has returned. */
void menu_finish(struct menu *menu);

/* A question whose Yes is the page's control `yes`. */
void menu_ask(struct menu *menu, const char *title, enum icon emblem, int yes);
void menu_tell(struct menu *menu, const char *message);
/* Posts a change of the settings, and waits for how it went. */
void menu_change(struct menu *menu, struct out_event event);
/* `value` is as an INI file has it. */
void menu_set(struct menu *menu, struct setting_id id, const char *value);
/* Returns false if nobody carries such requests out. */
bool menu_ask_system(struct menu *menu, struct system_request request);

static inline void menu_post(const struct menu *menu, enum out_kind kind)
{
    outbox_post(menu->context->outbox, (struct out_event){.kind = kind});
}

static inline const char *menu_string(const struct menu *menu, const char *key)
{
    return strings_get(menu->strings, key);
}
