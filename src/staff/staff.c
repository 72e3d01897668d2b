#include "staff/staff.h"

#include "staff/pages.h"
#include "staff/view.h"

enum { KEYPAD_TIMEOUT = 20 * SECOND, MENU_TIMEOUT = 60 * SECOND };
/* A television takes some seconds to show a new mode. */
enum { TRIAL_TIME = 20 * SECOND };

static const struct {
    const char *id;
    enum icon icon;
    struct page *(*open)(struct menu *menu);
} tabs[] = {{"staff.settings", ICON_SLIDERS, sliders_page},
            {"staff.use", ICON_BARS, usage_page},
            {"staff.tools", ICON_CROSSHAIR, tools_page},
            {"staff.status", ICON_CLOCK, status_page}};

enum staff_door staff_usual_door(const struct context *context)
{
    if (*context->options->pin.text)
        return DOOR_PIN;
    if (context->options->setup != SETUP_ASK)
        return DOOR_NONE;
    /* An operator who mistyped the PIN did not mean a passer-by to choose one. */
    struct place place = settings_place(context->settings, &kiosk_section, "pin");
    bool is_mistyped = place.line > 0 && faults_have_at(&context->settings->faults, place);
    return is_mistyped ? DOOR_NONE : DOOR_SETUP;
}

void staff_init(struct staff *staff)
{
    struct window *window = staff->screen.window;
    staff->menu = (struct menu){window->context, .window = window};
    staff->lock = keypad_stored_lock(window->context);
}

void staff_free(struct staff *staff)
{
    menu_close_all(&staff->menu);
    buffer_free(&staff->menu.assignment);
}

const struct strings *staff_strings(const struct staff *staff)
{
    const struct languages *languages = staff->menu.context->languages;
    return staff->door == DOOR_SETUP && !staff->admitted ? languages_table(languages, "")
                                                         : languages->staff;
}

static void update_strings(struct staff *staff)
{
    struct menu *menu = &staff->menu;
    menu->strings = menu->window->controls.strings = staff_strings(staff);
    menu->wording = (struct wording){menu->strings, menu->context->settings};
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
            menu_ask_system(
                menu, (struct system_request){SYSTEM_SET_CLOCK, .wall_time = menu->context->now +
                                                                             menu->clock_offset});
        return;
    }
    menu_close_all(menu);
    staff->setup_step = step;
    menu_open(menu, setup_page(menu, step));
}

static void enter(struct screen *screen)
{
    struct staff *staff = (struct staff *)screen;
    struct menu *menu = &staff->menu;
    enum staff_door door = staff->door;
    menu_close_all(menu);
    menu->in_setup = door == DOOR_SETUP;
    staff->admitted = menu->owes_clock = menu->awaits_change = false;
    staff->used_at = menu->context->now;
    update_strings(staff);
    if (door == DOOR_PIN)
        menu_open(menu, keypad_page(&staff->lock));
    else if (door == DOOR_SETUP)
        open_setup_step(staff, 0);
    else
        menu_open(menu, faults_page(menu, "staff.faults_title", menu->context->faults));
}

static void add_setup_keys(const struct staff *staff, struct staff_layout *layout)
{
    layout_add_to_foot(
        layout, FOOT_FIRST,
        (struct control){{STAFF_CLOSE, 0}, "close", ICON_NO, .label = "setup.later"});
    if (staff->setup_step < SETUP_STEPS - 1 && !controls_named(layout->keys, "next"))
        layout_add_to_foot(layout, FOOT_LAST,
                           (struct control){{STAFF_NEXT, 0},
                                            "next",
                                            ICON_CHEVRON + (layout->mirrored ? LEFT : RIGHT),
                                            "setup.next",
                                            .lit = true});
}

static void arrange(const struct staff *staff, struct staff_layout *layout)
{
    const struct menu *menu = &staff->menu;
    const struct page *page = menu_top(menu);
    layout_begin(layout, window_scale(menu->window), &menu->window->controls, menu->context->type,
                 page->sheet);
    if (staff->admitted && menu->depth == 1) {
        for (int i = 0; i < COUNT(tabs); i++)
            layout_add_to_foot(
                layout, FOOT_FIRST,
                (struct control){
                    {STAFF_TAB, i}, tabs[i].id, tabs[i].icon, tabs[i].id, .lit = i == staff->tab});
        layout_add_to_foot(
            layout, FOOT_FIRST,
            (struct control){{STAFF_CLOSE, 0}, "close", ICON_NO, .label = "staff.close"});
    }
    page->type->arrange(page, menu, layout);
    if (menu->in_setup)
        add_setup_keys(staff, layout);
    layout_end(layout);
}

static void go_back(struct staff *staff)
{
    struct menu *menu = &staff->menu;
    if (menu->depth > 1)
        menu_close_top(menu);
    else if (menu->in_setup && staff->setup_step > 0)
        open_setup_step(staff, staff->setup_step - 1);
    else
        menu_post(menu, OUT_CLOSE);
}

/* Goes on to the page under a finished one, or to the next step. */
static void close_finished_page(struct staff *staff)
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
    /* A message that the page has just shown stays. */
    if (toast.message && toast.from == menu->context->now)
        menu->window->toast = toast;
}

static void tell_page_of_change(struct staff *staff)
{
    struct page *page = menu_top(&staff->menu);
    if (page->type->on_change)
        page->type->on_change(page, &staff->menu);
    else
        menu_finish(&staff->menu);
}

static void activate(struct staff *staff, struct control_key key)
{
    struct menu *menu = &staff->menu;
    struct page *page = menu_top(menu);
    outbox_post(menu->context->outbox, (struct out_event){OUT_SOUND, .cue.sound = SOUND_TAP});
    window_close_dialog(menu->window);
    switch (key.kind) {
    case STAFF_CLOSE:
        menu_post(menu, OUT_CLOSE);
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
        page->sheet = dial_turned(staff->layout.sheet, key.index, 0, staff->layout.sheet_count - 1);
        break;
    case STAFF_KEEP:
        menu_post(menu, OUT_KEEP);
        tell_page_of_change(staff);
        break;
    case STAFF_NO:
        break;
    default:
        page->type->activate(page, menu, key);
        break;
    }
}

static void input(struct screen *screen, const struct event *event)
{
    struct staff *staff = (struct staff *)screen;
    struct menu *menu = &staff->menu;
    struct page *page = menu_top(menu);
    /* A stuck, trembling contact must not keep the menu open. */
    if (event->kind != EVENT_MOVE)
        staff->used_at = menu->context->now;
    if (event_is_press(event) && !menu->awaits_change && page->type->catch_press &&
        page->type->catch_press(page, menu, event))
        return;
    struct gesture gesture = window_input(menu->window, event);
    if (gesture.kind == GESTURE_DISMISS)
        menu_post(menu, OUT_CLOSE);
    else if (menu->awaits_change)
        return;
    else if (gesture.kind == GESTURE_TAP)
        activate(staff, gesture.control);
    else if (page->type->watch && !dialog_is_open(&menu->window->dialog))
        page->type->watch(page, menu, event);
}

void staff_show_change(struct staff *staff, const struct faults *faults, bool on_trial)
{
    struct menu *menu = &staff->menu;
    if (!menu->awaits_change)
        return;
    menu->awaits_change = false;
    staff->used_at = menu->context->now;
    menu->window->toast.message = NULL;
    if (faults) {
        menu_open(menu, faults_page(menu, "staff.not_changed", faults));
    } else if (on_trial) {
        menu_ask(menu, "staff.keep_question", ICON_NONE, STAFF_KEEP);
        menu->question.from = menu->context->now;
        menu->question.until = menu->context->now + TRIAL_TIME;
    } else {
        tell_page_of_change(staff);
    }
}

void staff_show_reply(struct staff *staff, const struct system_reply *reply, bool is_overtaken)
{
    struct menu *menu = &staff->menu;
    struct page *page = menu_top(menu);
    if (page->is_waiting)
        staff->used_at = menu->context->now;
    /* The set-up's last word matters more than that the clock is set. */
    if (reply->kind == SYSTEM_SET_CLOCK && menu->owes_clock && reply->done)
        menu->owes_clock = false;
    else if (reply->kind == SYSTEM_SET_CLOCK)
        menu_tell(menu, reply->done ? "staff.clock_done" : "staff.refused");
    else if (reply->kind == SYSTEM_SHUT_DOWN)
        menu_tell(menu, reply->done ? "staff.shutting_down" : "staff.refused");
    else if (page->type->on_reply && !is_overtaken)
        page->type->on_reply(page, menu, reply);
}

static msec closing_time(const struct staff *staff)
{
    bool waits = staff->menu.awaits_change || menu_top(&staff->menu)->is_waiting;
    return staff->used_at + (waits                                         ? WAITING_TIMEOUT
                             : staff->door == DOOR_PIN && !staff->admitted ? KEYPAD_TIMEOUT
                                                                           : MENU_TIMEOUT);
}

static void tick(struct screen *screen)
{
    struct staff *staff = (struct staff *)screen;
    struct menu *menu = &staff->menu;
    if (staff_is_confirming(staff) && menu->context->now >= menu->question.until)
        window_close_dialog(menu->window);
    if (menu->context->now >= closing_time(staff))
        menu_post(menu, OUT_CLOSE);
}

static void fill_question(const struct question *question, struct window *window)
{
    window->dialog.name = "confirm";
    window->dialog.title = question->title;
    window->dialog.emblem = question->emblem;
    window->dialog.counts_from = question->from;
    window->dialog.counts_to = question->until;
    window->controls.group = GROUP_DIALOG;
    dialog_add_answers(&window->controls, (struct control_key){STAFF_NO, 0},
                       (struct control_key){question->yes, 0});
}

static msec settle(struct screen *screen)
{
    struct staff *staff = (struct staff *)screen;
    update_strings(staff);
    close_finished_page(staff);
    arrange(staff, &staff->layout);
    if (dialog_is_open(&screen->window->dialog))
        fill_question(&staff->menu.question, screen->window);
    return earlier(closing_time(staff), staff_is_confirming(staff) ? staff->menu.question.until
                                                                   : staff->layout.changes_at);
}

static void draw(struct screen *screen, struct scene *scene)
{
    const struct staff *staff = (struct staff *)screen;
    const struct page *page = menu_top(&staff->menu);
    staff_draw_layout(&staff->layout, scene);
    if (page->type->draw)
        page->type->draw(page, &staff->menu, &staff->layout, scene);
    window_draw_dialog(screen->window, scene);
}

const struct screen_type staff_screen_type = {SCREEN_STAFF, enter,  input,
                                              tick,         settle, .draw = draw};
