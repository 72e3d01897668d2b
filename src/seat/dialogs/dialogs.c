#include "seat/dialogs/dialogs.h"

#define DECLARE(kind, type) extern const struct dialog_type type;
#define ADDRESS(kind, type) [kind] = &(type),

SEAT_DIALOGS(DECLARE)

static const struct dialog_type no_dialog = {.outlasts_settings = true};
static const struct dialog_type *const types[DIALOG_COUNT] = {[DIALOG_NONE] = &no_dialog,
                                                              SEAT_DIALOGS(ADDRESS)};

enum { LISTENERS_PAUSE = 3 * SECOND };

_Static_assert(DIALOG_COUNT <= 32, "each has a bit");

unsigned dialogs_due(const struct seat *seat)
{
    bool is_free = !dialog_is_open(&seat->window.dialog) && !play_owes_card(&seat->play);
    unsigned due = 0;
    for (int kind = 0; kind < DIALOG_COUNT && seat->mode == SEAT_PLAY; kind++) {
        bool has_turn = is_free || types[kind]->interrupts || seat->due_dialogs >> kind & 1;
        if (has_turn && types[kind]->is_due && types[kind]->is_due(seat)) {
            due |= 1u << kind;
            is_free &= seat->due_dialogs >> kind & 1;
        }
    }
    return due;
}

/* What Access took the place of comes back after it. One that is due does so by itself. */
static void bring_back(struct window *window)
{
    int kind = window->dialog_aside;
    if (window->dialog.kind == DIALOG_ACCESS || types[window->dialog.kind]->interrupts)
        return;
    window->dialog_aside = DIALOG_NONE;
    if (!dialog_is_open(&window->dialog) && !types[kind]->is_due)
        window_open_dialog(window, kind);
}

void dialogs_open_due(struct seat *seat)
{
    struct window *window = &seat->window;
    bring_back(window);
    const struct dialog_type *last = types[seat->last_dialog];
    if (last != types[window->dialog.kind] && last->closed)
        last->closed(seat);

    unsigned due = dialogs_due(seat);
    for (int kind = 0; kind < DIALOG_COUNT; kind++) {
        if (!((due & ~seat->due_dialogs) >> kind & 1) || kind == window->dialog.kind)
            continue;
        if (!types[window->dialog.kind]->interrupts)
            seat->interrupted = (enum dialog_kind)window->dialog.kind;
        window_open_dialog(window, kind);
    }
    if ((seat->due_dialogs & ~due) >> window->dialog.kind & 1)
        window_open_dialog(window, types[window->dialog.kind]->interrupts ? seat->interrupted
                                                                          : DIALOG_NONE);
    seat->due_dialogs = due;
    seat->last_dialog = (enum dialog_kind)window->dialog.kind;
}

void dialogs_drop_outdated(struct seat *seat)
{
    if (!types[seat->window.dialog.kind]->outlasts_settings)
        window_close_dialog(&seat->window);
    if (!types[seat->interrupted]->outlasts_settings)
        seat->interrupted = DIALOG_NONE;
    if (!types[seat->window.dialog_aside]->outlasts_settings)
        seat->window.dialog_aside = DIALOG_NONE;
    /* One that was closed here opens again if it is still due. */
    seat->due_dialogs &= 1u << seat->window.dialog.kind;
}

void dialogs_fill(struct seat *seat)
{
    struct window *window = &seat->window;
    const struct dialog_type *type = types[window->dialog.kind];
    if (!type->fill)
        return;
    window->dialog.name = type->name;
    window->controls.group = GROUP_DIALOG;
    type->fill(seat, &window->dialog, &window->controls);
}

void dialogs_tell(const struct seat *seat, struct buffer *out)
{
    if (types[seat->window.dialog.kind]->tell)
        types[seat->window.dialog.kind]->tell(seat, out);
}

void dialogs_activate(struct seat *seat, int index)
{
    types[seat->window.dialog.kind]->activate(seat, index);
}

void dialogs_swipe(struct seat *seat, enum direction direction)
{
    types[seat->window.dialog.kind]->swipe(seat, direction);
}

msec dialogs_deadline(const struct seat *seat)
{
    const struct dialog_type *type = types[seat->window.dialog.kind];
    msec deadline = type->deadline ? type->deadline(seat) : NEVER;
    /* A listener has yet to find its keys, so it does not close by itself. */
    if (seat_has_aid(seat, AID_SPEECH))
        return type->tick ? later(deadline, seat->narrator.ends_at + LISTENERS_PAUSE) : NEVER;
    /* None closes while the scan is on its way to a key. */
    return !type->tick && scan_deadline(&seat->window.scan) != NEVER ? NEVER : deadline;
}

void dialogs_tick(struct seat *seat)
{
    const struct dialog_type *type = types[seat->window.dialog.kind];
    if (seat->context->now < dialogs_deadline(seat))
        return;
    if (type->tick)
        type->tick(seat);
    else
        window_close_dialog(&seat->window);
}
