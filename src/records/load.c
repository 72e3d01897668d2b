#include "records/load.h"

#include "base/alloc.h"

#include <stdlib.h>

struct load *load_create(int number)
{
    struct load *load = g_atomic_rc_box_new0(struct load);
    load->number = number;
    return load;
}

struct load *load_hold(struct load *load)
{
    return g_atomic_rc_box_acquire(load);
}

static void clear(void *box)
{
    struct load *load = box;
    settings_destroy(load->settings);
    saved_destroy(load->records);
    free(load->items);
    g_free(load->shared);
}

void load_release(struct load *load)
{
    if (load)
        g_atomic_rc_box_release_full(load, clear);
}

void load_add(struct load *load, struct setting_id id, bool has_files)
{
    load->items = alloc_grow(load->items, &load->capacity, load->count + 1, sizeof(*load->items));
    load->items[load->count++] = (struct load_item){id, has_files, true};
}

void load_decide(struct load *load, bool replaces, bool any_machine)
{
    const struct settings *settings = load->settings;
    load->replaces = replaces;
    for (struct load_item *item = load->items; item < load->items + load->count; item++) {
        if (g_strv_contains(WORDS("kiosk.name", "input.calibration"),
                            settings_name(settings, item->id).text))
            item->ticked = replaces || (load->owner == OWNER_THIS_KIOSK && !any_machine);
        else if (settings->sections[item->id.section].section->of_machine ||
                 settings_row(settings, item->id)->of_machine)
            item->ticked = replaces || any_machine || load->owner != OWNER_ANOTHER_KIOSK;
    }
}
