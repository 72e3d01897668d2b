#include "ui/access/scan.h"

/* So few are quicker to go through one by one, and take half the presses. */
enum { MOST_UNGROUPED = 8 };
/* Without a press it leaves a group after the first, and rests after the second and third. */
enum { ROUNDS_IN_GROUP = 2, ROUNDS = 3, FEWEST_STEPS = 12 };
enum { TWO_SWITCH_PATIENCE = 30 * SECOND };
/* The other key of a countdown ends the visit, so a late press must not meet it. */
enum { COUNTDOWN_STEPS = 3 };

static bool can_choose(const struct control *control)
{
    return control_is_target(control) && !control->dimmed && control->group != GROUP_TOUCH_ONLY;
}

static bool begins_row(const struct control *before, const struct control *control)
{
    return !before || fabsf(rect_centre(control->rect).y - rect_centre(before->rect).y) >
                          min_float(control->rect.h, before->rect.h) / 2;
}

/* Numbers the rows of one kind of control from 1, and returns how many have something to choose. */
static int find_rows(const struct controls *controls, enum control_group kind, int *rows)
{
    const struct control *before = NULL;
    int row = 0;
    int last_used = 0;
    int used = 0;
    for (int i = 0; i < controls->count; i++) {
        const struct control *control = &controls->items[i];
        rows[i] = 0;
        if (control->group != kind)
            continue;
        rows[i] = row += begins_row(before, control);
        before = control;
        used += can_choose(control) && row != last_used;
        last_used = can_choose(control) ? row : last_used;
    }
    return used;
}

static void group_by_rows(struct scan *scan, const struct controls *controls,
                          enum control_group kind)
{
    int rows[MOST_CONTROLS];
    int count = 0;
    FOR_EACH_CONTROL (control, controls)
        count += control->group == kind && can_choose(control);
    bool has_rows = find_rows(controls, kind, rows) > 1 && count > MOST_UNGROUPED;
    for (int i = 0, row = 0; i < controls->count; i++) {
        if (controls->items[i].group != kind || !can_choose(&controls->items[i]))
            continue;
        scan->group_count += !has_rows || rows[i] != row;
        scan->groups[i] = scan->group_count - 1;
        row = rows[i];
    }
}

static void group_bar(struct scan *scan, const struct controls *controls)
{
    int bar = scan->group_count;
    for (int i = 0; i < controls->count; i++) {
        const struct control *control = &controls->items[i];
        if ((control->group != GROUP_KEYS && control->group != GROUP_TABS) || !can_choose(control))
            continue;
        /* With nothing else to choose, there is no need to choose the bar first. */
        scan->groups[i] = bar > 0 ? bar : scan->group_count;
        scan->group_count = scan->groups[i] + 1;
    }
}

static bool lacks_way_out(const struct scan_map *map)
{
    return map->controls->has_dialog && !map->dialog->celebrates &&
           !controls_named(map->controls, "continue") && !controls_named(map->controls, "no");
}

static void make_groups(struct scan *scan, const struct scan_map *map)
{
    scan->group_count = 0;
    for (int i = 0; i < MOST_CONTROLS; i++)
        scan->groups[i] = NO_GROUP;
    group_by_rows(scan, map->controls, GROUP_BOARD);
    group_by_rows(scan, map->controls, GROUP_DIALOG);
    group_bar(scan, map->controls);
    group_by_rows(scan, map->controls, GROUP_ABOVE);
    scan->back_group = lacks_way_out(map) ? scan->group_count++ : NO_GROUP;
}

static int member_from(const struct scan *scan, int index)
{
    while (index < MOST_CONTROLS && scan->groups[index] != scan->group)
        index++;
    return index;
}

static int count_members(const struct scan *scan)
{
    int count = 0;
    for (int i = 0; i < MOST_CONTROLS; i++)
        count += scan->groups[i] == scan->group;
    return count;
}

static void go_to_member(struct scan *scan, const struct controls *controls, int member)
{
    scan->member = member;
    if (member != SCAN_BACK)
        scan->key = controls->items[member].key;
}

static void go_to_group(struct scan *scan, const struct controls *controls, int group)
{
    scan->state = SCAN_GROUPS;
    scan->group = group;
    scan->key = (struct control_key){0};
    go_to_member(scan, controls, member_from(scan, 0));
}

static void wait_for_press(struct scan *scan, msec from)
{
    scan->due = from + (scan->setup.every > 0 ? scan->setup.every : TWO_SWITCH_PATIENCE);
}

static void start_over(struct scan *scan, msec from)
{
    scan->state = SCAN_GROUPS;
    scan->is_at_start = true;
    scan->steps = 0;
    wait_for_press(scan, from);
}

/* A dialog starts at its way on, unless that costs something. */
static int first_group(const struct scan *scan, const struct scan_map *map)
{
    for (int i = 0; i < map->controls->count && !map->dialog->is_choice; i++) {
        const struct control *control = &map->controls->items[i];
        if (scan->groups[i] != NO_GROUP && control->group == GROUP_DIALOG && control->lit &&
            !control->costs)
            return scan->groups[i];
    }
    return 0;
}

/* The list is new, and what had the ring may have moved or gone. */
static void find_place(struct scan *scan, const struct controls *controls)
{
    bool was_at_back = scan->member == SCAN_BACK;
    int found = -1;
    for (int i = 0; i < controls->count; i++)
        if (scan->groups[i] != NO_GROUP && key_equals(controls->items[i].key, scan->key))
            found = i;
    scan->group = found >= 0 ? scan->groups[found] : min_int(scan->group, scan->group_count - 1);
    if (scan->state == SCAN_GROUPS || found < 0 || count_members(scan) < 2)
        go_to_group(scan, controls, scan->group);
    else if (!was_at_back)
        scan->member = found;
}

static bool is_on_group(const struct scan *scan)
{
    return scan->state == SCAN_GROUPS && count_members(scan) > 1;
}

/* A row of the board goes by its number, and any other group by its members' names. */
static void name_group(struct scan *scan, const struct controls *controls)
{
    const struct control *first = &controls->items[scan->member];
    int rows[MOST_CONTROLS];
    find_rows(controls, first->group, rows);
    bool is_bar = first->group == GROUP_KEYS || first->group == GROUP_TABS;
    scan->id = is_bar ? phrase_format("bar") : phrase_format("row.%d", rows[scan->member] - 1);
    scan->label = phrase_format("%s", first->label);
    if (first->group == GROUP_BOARD)
        scan->label = strings_fill_number(controls->strings, "scan.row", rows[scan->member]);
    for (int i = scan->member + 1; i < controls->count && first->group != GROUP_BOARD; i++)
        if (scan->groups[i] == scan->group)
            phrase_add_item(&scan->label, controls->items[i].label);
}

static void describe_stop(struct scan *scan, const struct scan_map *map)
{
    const struct controls *controls = map->controls;
    struct box box = box_of_rect(map->dialog->card);
    if (scan->group != scan->back_group)
        box = box_of_rect(controls->items[member_from(scan, 0)].rect);
    else if (map->dialog->ribbon.w > 0)
        box = box_union(box, box_of_rect(map->dialog->ribbon));
    for (int i = 0; i < controls->count; i++)
        if (scan->groups[i] == scan->group)
            box = box_union(box, box_of_rect(controls->items[i].rect));
    if (scan->member == SCAN_BACK) {
        scan->id = phrase_format("%s", scan->state == SCAN_GROUPS ? "dismiss" : "back");
        scan->label = phrase_format("%s", strings_get(controls->strings, "staff.back"));
    } else if (is_on_group(scan)) {
        name_group(scan, controls);
    }
    scan->stop = (struct control){{CONTROL_NONE, 1 + 2 * scan->group + (scan->member == SCAN_BACK)},
                                  scan->id.text,
                                  .label = scan->label.text,
                                  .value = "",
                                  .rect = rect_of_box(box)};
}

void scan_settle(struct scan *scan, struct scan_setup setup, const struct scan_map *map, msec now)
{
    bool is_new = map->changes != scan->changes && scan->state != SCAN_PAUSED;
    bool has_new_pace = setup.every != scan->setup.every;
    bool was_empty = scan->group_count == 0;
    scan->setup = setup;
    scan->changes = map->changes;
    if (!setup.is_on) {
        scan->state = SCAN_OFF;
        return;
    }
    make_groups(scan, map);
    if (scan->state == SCAN_OFF || is_new || (was_empty && scan_is_running(scan))) {
        msec longer = map->dialog->counts_to > 0 ? (COUNTDOWN_STEPS - 1) * setup.every : 0;
        start_over(scan, later(now, map->ready_at) + longer);
    } else if (has_new_pace) {
        wait_for_press(scan, now);
    }
    if (!scan_is_running(scan) || scan->group_count == 0)
        return;
    if (scan->is_at_start)
        go_to_group(scan, map->controls, first_group(scan, map));
    else
        find_place(scan, map->controls);
    describe_stop(scan, map);
}

static void step(struct scan *scan, const struct controls *controls)
{
    scan->is_at_start = false;
    if (scan->state == SCAN_GROUPS)
        go_to_group(scan, controls, (scan->group + 1) % scan->group_count);
    else
        go_to_member(scan, controls,
                     member_from(scan, scan->member == SCAN_BACK ? 0 : scan->member + 1));
}

static struct gesture choose(struct scan *scan, const struct controls *controls, msec now)
{
    if (is_on_group(scan)) {
        scan->state = SCAN_MEMBERS;
        scan->is_at_start = false;
        return (struct gesture){0};
    }
    if (scan->member == SCAN_BACK && scan->state == SCAN_GROUPS)
        return (struct gesture){.kind = GESTURE_DISMISS};
    if (scan->member == SCAN_BACK) {
        go_to_group(scan, controls, (scan->group + 1) % scan->group_count);
        return (struct gesture){0};
    }
    /* It stays on what may be wanted again: Undo, or a key that leaves its dialog open. */
    const struct control *control = &controls->items[scan->member];
    scan->is_at_start = false;
    if (control->group == GROUP_BOARD || (control->group != GROUP_DIALOG && !control->repeats))
        start_over(scan, now);
    return (struct gesture){GESTURE_TAP, .control = control->key};
}

bool scan_takes_key(const struct scan *scan, int key)
{
    return key_is_switch(key) ||
           (key == KEY_CONFIRM && scan->state != SCAN_OFF && scan->state != SCAN_PAUSED);
}

struct gesture scan_press(struct scan *scan, const struct controls *controls, int key, msec now)
{
    if (scan->state == SCAN_RESTING || scan->state == SCAN_PAUSED)
        start_over(scan, now);
    else if (scan->state != SCAN_OFF && scan->group_count > 0) {
        scan->steps = 0;
        wait_for_press(scan, now);
        if (!scan_steps_on(scan, key))
            return choose(scan, controls, now);
        step(scan, controls);
    }
    return (struct gesture){0};
}

void scan_pause(struct scan *scan)
{
    if (scan->state != SCAN_OFF)
        scan->state = SCAN_PAUSED;
}

void scan_tick(struct scan *scan, const struct controls *controls, msec now)
{
    if (now < scan_deadline(scan))
        return;
    if (scan->setup.every == 0) {
        scan->due = NEVER;
        return;
    }
    wait_for_press(scan, now);
    scan->steps++;
    if (scan->state == SCAN_MEMBERS && scan->steps >= ROUNDS_IN_GROUP * (count_members(scan) + 1))
        start_over(scan, now);
    else if (scan->state == SCAN_GROUPS &&
             scan->steps >= max_int(ROUNDS * scan->group_count, FEWEST_STEPS))
        scan->state = SCAN_RESTING;
    else
        step(scan, controls);
}

const struct control *scan_stop(const struct scan *scan, const struct controls *controls)
{
    if (!scan_is_running(scan) || scan->group_count == 0)
        return NULL;
    return scan->member == SCAN_BACK || is_on_group(scan) ? &scan->stop
                                                          : &controls->items[scan->member];
}

bool scan_includes(const struct scan *scan, int index)
{
    if (!scan_is_running(scan) || scan->groups[index] != scan->group)
        return false;
    return scan->state == SCAN_GROUPS || scan->member == index || scan->member == SCAN_BACK;
}
