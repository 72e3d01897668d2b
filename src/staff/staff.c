#include "staff/staff.h"

#include "base/alloc.h"
#include "staff/faults_page.h"
#include "staff/keypad.h"
#include "staff/setup.h"
#include "staff/sliders_page.h"
#include "staff/status_page.h"
#include "staff/tools_page.h"
#include "staff/usage_page.h"
#include "staff/view.h"

#include <stdlib.h>

enum { KEYPAD_TIMEOUT = 20 * SECOND, MENU_TIMEOUT = 60 * SECOND, WAITING_TIMEOUT = 30 * MINUTE };
/* A television takes some seconds to show a new mode. */
enum { TRIAL_TIME = 20 * SECOND };
/* A change waits for its pictures, and the keys do nothing meanwhile. */
enum { SLOW_CHANGE = 300 };

static const struct {
    const char *id;
    enum icon icon;
    struct page *(*open)(struct menu *menu);
} tabs[] = {{"staff.settings", ICON_SLIDERS, sliders_page},
            {"staff.use", ICON_BARS, usage_page},
            {"staff.tools", ICON_CROSSHAIR, tools_page},
            {"staff.status", ICON_CLOCK, status_page}};

struct staff {
    struct menu menu;
    enum staff_door door;
    bool admitted;
    int tab, setup_step;
    char language[LONGEST_LANGUAGE_CODE + 1];
    bool awaits_change;
    msec used_at;
    struct keypad_lock lock;
    struct cues cues;
};

enum staff_door staff_usual_door(const struct staff_environment *environment)
{
    if (*environment->options->pin.text)
        return DOOR_PIN;
    if (environment->options->setup != SETUP_ASK)
        return DOOR_NONE;
    /* An operator who mistyped the PIN did not mean a passer-by to choose one. */
    struct place place = settings_place(environment->settings, &kiosk_section, "pin");
    bool is_mistyped = place.line > 0 && faults_have_at(&environment->settings->faults, place);
    return is_mistyped ? DOOR_NONE : DOOR_SETUP;
}

struct staff *staff_create(const struct staff_environment *environment, struct window *window,
                           msec now)
{
    struct staff *staff = NEW(struct staff);
    *staff = (struct staff){{environment, window, .now = now},
                            .lock = keypad_stored_lock(environment, now)};
    return staff;
}

void staff_destroy(struct staff *staff)
{
    menu_close_all(&staff->menu);
    buffer_free(&staff->menu.assignment);
    free(staff);
}

void staff_set_time(struct staff *staff, msec now)
{
    staff->menu.now = now;
}

void staff_configure(struct staff *staff)
{
    struct menu *menu = &staff->menu;
    /* The first set-up speaks the language that has just been chosen in it. */
    menu->strings =
        languages_table(menu->environment->languages, menu->in_setup ? "" : staff->language);
    g_strlcpy(staff->language, menu->strings->language, sizeof(staff->language));
}

static void open_tab(struct staff *staff, int tab)
{
    menu_close_all(&staff->menu);
    staff->admitted = true;
    staff->menu.in_setup = false;
    staff->tab = tab;
    menu_open(&staff->menu, tabs[tab].open(&staff->menu));
}

static void open_setup_step(struct staff *staff, int step)
{
    struct menu *menu = &staff->menu;
    if (step == SETUP_STEPS) {
        open_tab(staff, 0);
        menu_tell(menu, "setup.done");
        if (menu->owes_clock)
            menu_ask_system(menu,
                            (struct system_request){SYSTEM_SET_CLOCK,
                                                    .wall_time = menu->now + menu->clock_offset});
        return;
    }
    menu_close_all(menu);
    staff->setup_step = step;
    menu_open(menu, setup_page(menu, step));
}

void staff_open(struct staff *staff, enum staff_door door, const char *language)
{
    struct menu *menu = &staff->menu;
    menu_close_all(menu);
    menu->in_setup = door == DOOR_SETUP;
    menu->owes_clock = false;
    menu->system_request.kind = SYSTEM_NONE;
    staff->door = door;
    staff->admitted = staff->awaits_change = false;
    staff->used_at = menu->now;
    g_strlcpy(staff->language, language, sizeof(staff->language));
    staff_configure(staff);
    if (door == DOOR_PIN)
        menu_open(menu, keypad_page(&staff->lock));
    else if (door == DOOR_SETUP)
        open_setup_step(staff, 0);
    else
        menu_open(menu, faults_page(menu, "staff.faults_title", menu->environment->faults));
}

static void add_setup_keys(const struct staff *staff, struct staff_layout *layout)
{
    layout_add_to_foot(
        layout, FOOT_FIRST,
        (struct key_spec){{STAFF_CLOSE, 0}, "close", ICON_NO, .word = "setup.later"});
    if (staff->setup_step < SETUP_STEPS - 1 && !layout_has_key(layout, "next"))
        layout_add_to_foot(
            layout, FOOT_LAST,
            (struct key_spec){
                {STAFF_NEXT, 0}, "next", ICON_CHEVRON + RIGHT, "setup.next", .lit = true});
}

static void arrange(const struct staff *staff, struct staff_layout *layout)
{
    const struct menu *menu = &staff->menu;
    const struct page *page = menu_top(menu);
    layout_begin(layout, &menu->window->scale, menu->strings, menu->environment->type, page->sheet);
    if (staff->admitted && menu->depth == 1) {
        for (int i = 0; i < COUNT(tabs); i++)
            layout_add_to_foot(
                layout, FOOT_FIRST,
                (struct key_spec){
                    {STAFF_TAB, i}, tabs[i].id, tabs[i].icon, tabs[i].id, .lit = i == staff->tab});
        layout_add_to_foot(
            layout, FOOT_FIRST,
            (struct key_spec){{STAFF_CLOSE, 0}, "close", ICON_NO, .word = "staff.close"});
    }
    page->type->arrange(page, menu, layout);
    if (menu->in_setup)
        add_setup_keys(staff, layout);
    layout_end(layout);
}

static void list_keys(const struct staff_layout *layout, struct targets *targets)
{
    /* A PIN may have the same digit twice, and a dial is turned by many taps. */
    for (int i = 0; i < layout->key_count; i++)
        targets_add(targets, layout->keys[i].target, layout->keys[i].rect, "%s", layout->keys[i].id)
            ->repeats = true;
}

void staff_list_targets(const struct staff *staff, struct targets *targets)
{
    struct staff_layout layout;
    arrange(staff, &layout);
    list_keys(&layout, targets);
}

static void go_back(struct staff *staff)
{
    struct menu *menu = &staff->menu;
    if (menu->depth > 1)
        menu_close_top(menu);
    else if (menu->in_setup && staff->setup_step > 0)
        open_setup_step(staff, staff->setup_step - 1);
    else
        menu->request.kind = REQUEST_CLOSE;
}

/* A page that has done its work gives way to the one under it, or to what follows it. */
static void follow_finish(struct staff *staff)
{
    struct menu *menu = &staff->menu;
    struct toast toast = menu->window->toast;
    if (!menu->top_is_finished)
        return;
    if (menu->in_setup)
        open_setup_step(staff, staff->setup_step + 1);
    else if (!staff->admitted)
        open_tab(staff, 0);
    else
        menu_close_top(menu);
    /* Its last word stays in view. */
    if (toast.message && toast.from == menu->now)
        menu->window->toast = toast;
}

static void follow_kept_change(struct staff *staff)
{
    struct page *page = menu_top(&staff->menu);
    if (page->type->follow_change)
        page->type->follow_change(page, &staff->menu);
    else
        menu_finish(&staff->menu);
}

static void activate(struct staff *staff, const struct staff_layout *layout, struct target_key key)
{
    struct menu *menu = &staff->menu;
    struct page *page = menu_top(menu);
    cues_add(&staff->cues, (struct cue){.sound = SOUND_TAP});
    window_close_dialog(menu->window, menu->now);
    switch (key.kind) {
    case STAFF_CLOSE:
        menu->request.kind = REQUEST_CLOSE;
        break;
    case STAFF_BACK:
        go_back(staff);
        break;
    case STAFF_NEXT:
        menu_finish(menu);
        break;
    case STAFF_TAB:
        open_tab(staff, key.index);
        break;
    case STAFF_TURN:
        page->sheet = dial_turned(layout->sheet, key.index, 0, layout->sheet_count - 1);
        break;
    case STAFF_KEEP:
        menu->request.kind = REQUEST_KEEP;
        follow_kept_change(staff);
        break;
    case STAFF_NO:
        break;
    default:
        page->type->activate(page, menu, key);
        break;
    }
}

struct staff_request staff_input(struct staff *staff, const struct event *event)
{
    struct menu *menu = &staff->menu;
    /* A stuck, trembling contact must not keep the menu open. */
    if (event->kind != EVENT_MOVE)
        staff->used_at = menu->now;
    menu->request = (struct staff_request){0};

    struct staff_layout layout;
    struct target_groups groups = {0};
    arrange(staff, &layout);
    list_keys(&layout, &groups.buttons);
    struct activation activation = window_input(menu->window, &groups, event, menu->now);
    struct page *page = menu_top(menu);
    if (activation.kind == ACTIVATED_DISMISS)
        menu->request.kind = REQUEST_CLOSE;
    else if (staff->awaits_change)
        return menu->request;
    else if (activation.kind == ACTIVATED_TARGET)
        activate(staff, &layout, activation.target);
    else if (page->type->watch && !dialog_is_open(&menu->window->dialog))
        page->type->watch(page, menu, event);
    follow_finish(staff);
    staff->awaits_change = menu->request.is_change;
    if (staff->awaits_change)
        toast_show(&menu->window->toast, "staff.working", menu->now + SLOW_CHANGE, WAITING_TIMEOUT);
    return menu->request;
}

bool staff_is_setting_up(const struct staff *staff)
{
    return staff->menu.in_setup;
}

bool staff_is_confirming(const struct staff *staff)
{
    return staff->menu.window->dialog.counts_to > 0;
}

void staff_show_change(struct staff *staff, const struct faults *faults, bool on_trial)
{
    struct menu *menu = &staff->menu;
    if (!staff->awaits_change)
        return;
    staff->awaits_change = false;
    staff->used_at = menu->now;
    menu->window->toast.message = NULL;
    if (faults) {
        menu_open(menu, faults_page(menu, "staff.not_changed", faults));
    } else if (on_trial) {
        struct dialog question =
            dialog_question("staff.keep_question", ICON_NONE, (struct target_key){STAFF_NO, 0},
                            (struct target_key){STAFF_KEEP, 0});
        question.counts_from = menu->now;
        question.counts_to = menu->now + TRIAL_TIME;
        window_open_dialog(menu->window, question, menu->now);
    } else {
        follow_kept_change(staff);
        follow_finish(staff);
    }
}

void staff_take_reply(struct staff *staff, const struct system_reply *reply)
{
    struct menu *menu = &staff->menu;
    struct page *page = menu_top(menu);
    if (page->is_waiting)
        staff->used_at = menu->now;
    /* The set-up's last word matters more than that the clock is set. */
    if (reply->kind == SYSTEM_SET_CLOCK && menu->owes_clock && reply->done)
        menu->owes_clock = false;
    else if (reply->kind == SYSTEM_SET_CLOCK)
        menu_tell(menu, reply->done ? "staff.clock_done" : "staff.refused");
    else if (reply->kind == SYSTEM_SHUT_DOWN)
        menu_tell(menu, reply->done ? "staff.shutting_down" : "staff.refused");
    /* While a request has not been taken, a reply is to an earlier one. */
    else if (page->type->take_reply && menu->system_request.kind == SYSTEM_NONE)
        page->type->take_reply(page, menu, reply);
}

static msec closing_time(const struct staff *staff)
{
    bool waits = staff->awaits_change || menu_top(&staff->menu)->is_waiting;
    return staff->used_at + (waits                                         ? WAITING_TIMEOUT
                             : staff->door == DOOR_PIN && !staff->admitted ? KEYPAD_TIMEOUT
                                                                           : MENU_TIMEOUT);
}

struct staff_request staff_tick(struct staff *staff)
{
    struct menu *menu = &staff->menu;
    if (staff_is_confirming(staff) && menu->now >= menu->window->dialog.counts_to)
        window_close_dialog(menu->window, menu->now);
    return (struct staff_request){.kind = menu->now >= closing_time(staff) ? REQUEST_CLOSE
                                                                           : REQUEST_NOTHING};
}

msec staff_deadline(const struct staff *staff)
{
    const struct menu *menu = &staff->menu;
    return earlier(closing_time(staff), staff_is_confirming(staff)
                                            ? menu->window->dialog.counts_to
                                            : keypad_deadline(&staff->lock, menu->now));
}

void staff_draw(const struct staff *staff, struct scene *scene)
{
    const struct page *page = menu_top(&staff->menu);
    struct staff_layout layout;
    arrange(staff, &layout);
    staff_draw_layout(&layout, scene);
    if (page->type->draw)
        page->type->draw(page, &staff->menu, &layout, scene);
}

void staff_note_frame(struct staff *staff, int64_t duration)
{
    struct page *page = menu_top(&staff->menu);
    if (page->type->note_frame)
        page->type->note_frame(page, &staff->menu, duration);
}

const struct strings *staff_strings(const struct staff *staff)
{
    return staff->menu.strings;
}

const char *staff_page_name(const struct staff *staff)
{
    const struct page *page = menu_top(&staff->menu);
    return page->name ? page->name : page->type->name;
}

bool staff_is_secret(const struct staff *staff)
{
    return menu_top(&staff->menu)->type->is_secret;
}

struct cues staff_take_cues(struct staff *staff)
{
    struct cues cues = staff->cues;
    staff->cues.count = 0;
    return cues;
}

struct system_request staff_take_system_request(struct staff *staff)
{
    struct system_request request = staff->menu.system_request;
    staff->menu.system_request.kind = SYSTEM_NONE;
    return request;
}
