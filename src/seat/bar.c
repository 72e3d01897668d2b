#include "seat/parts.h"
#include "ui/widgets.h"

enum { MIDDLE_SLOTS = SLOT_RIGHT - SLOT_MIDDLE };

static const enum bar_slot first_slots[] = {[PLACE_LEFT_CORNER] = SLOT_LEFT_CORNER,
                                            [PLACE_LEFT] = SLOT_LEFT,
                                            [PLACE_MIDDLE] = SLOT_MIDDLE,
                                            [PLACE_RIGHT] = SLOT_RIGHT,
                                            [PLACE_RIGHT_CORNER] = SLOT_RIGHT_CORNER,
                                            [PLACE_MENU] = SLOT_COUNT};

struct layout_needs bar_needs(const struct seat *seat)
{
    bool is_attract = seat->play.host.is_demo;
    int games = play_count_games(&seat->play);
    return (struct layout_needs){
        min_int(keys_count(seat, PLACE_MIDDLE), MIDDLE_SLOTS), is_attract && games > 1 ? games : 0,
        is_attract, host_is_little(&seat->play.host) && !racing_is_on(&seat->play.racing),
        seat->window.setup.mirrored};
}

/* Those for which the place has no slot are folded. */
static void list_place(const struct seat *seat, enum key_place place, struct controls *controls)
{
    struct control *key = &controls->items[controls->count];
    keys_list(seat, place, controls);
    for (enum bar_slot slot = first_slots[place]; key < controls->items + controls->count; key++) {
        key->is_round = key->hides_label = true;
        if (slot < first_slots[place + 1])
            key->rect = seat->play.layout.keys[slot++];
        else
            key->group = GROUP_FOLDED;
    }
}

void bar_list_controls(const struct seat *seat, struct controls *controls)
{
    for (enum key_place place = PLACE_LEFT_CORNER; place <= PLACE_RIGHT_CORNER; place++)
        list_place(seat, place, controls);
    controls->group = GROUP_FOLDED;
    keys_list_games(seat, controls);
    for (enum key_place place = PLACE_MENU; place <= PLACE_FOLDED; place++)
        keys_list(seat, place, controls);
    /* `tap ID` puts a finger down, which must be within this seat. */
    for (int i = 0; i < controls->count; i++)
        if (controls->items[i].group == GROUP_FOLDED)
            controls->items[i].rect = seat->play.layout.keys[SLOT_LEFT_CORNER];
}

void bar_list_right_keys(const struct seat *seat, struct point shift, struct controls *controls)
{
    int first = controls->count;
    list_place(seat, PLACE_RIGHT, controls);
    /* These screens have no folded keys. */
    controls->count = min_int(controls->count, first + 1);
    list_place(seat, PLACE_RIGHT_CORNER, controls);
    for (int i = first; i < controls->count; i++)
        controls->items[i].rect = rect_moved(controls->items[i].rect, shift.x, shift.y);
}

void bar_list_access(struct seat *seat, struct controls *controls)
{
    struct dialog *dialog = &seat->window.dialog;
    /* A countdown takes any touch as its answer. */
    if (seat->mode == SEAT_PAUSED || dialog->kind == DIALOG_ACCESS || dialog->counts_to > 0 ||
        seat->play.racing.count > 0)
        return;
    FOR_EACH_CONTROL (key, controls)
        if (key->key.kind == DO_ACCESS && (key->group == GROUP_DIALOG || !dialog_is_open(dialog)))
            return;
    controls->group = GROUP_ABOVE;
    list_place(seat, PLACE_RIGHT_CORNER, controls);
    dialog->corner = seat->play.layout.keys[SLOT_RIGHT_CORNER];
}

void bar_draw(const struct seat *seat, struct scene *scene)
{
    const struct controls *controls = &seat->window.controls;
    draw_controls(scene, controls, GROUP_KEYS);
    FOR_EACH_CONTROL (key, controls) {
        if (key->group == GROUP_KEYS && key->key.kind == DO_UNDO && key->lit)
            draw_pulse(scene, key->rect, key->rect.w / 2, seat->play.stuck_at);
        else if (key->group == GROUP_KEYS && key->key.kind == DO_EASIER)
            draw_pulse(scene, key->rect, key->rect.w / 2, seat->play.struggle.offered_at);
    }
}
