/* A folder that Load has copied and checked: what it would change, and how much of that is wanted.
 */
#pragma once

#include "records/saved.h"

enum load_owner { OWNER_NOBODY, OWNER_THIS_KIOSK, OWNER_ANOTHER_KIOSK };

/* A setting that the folder names. */
struct load_item {
    struct setting_id id;
    bool has_files, ticked;
};

struct load {
    int number;                /* of its copy */
    struct settings *settings; /* as read from the copy */
    struct load_item *items;
    int count, capacity;
    int file_count;

    char *shared; /* for a Load from a fleet's share: as in struct changes */

    struct saved *records; /* NULL if it has none */
    enum load_owner owner; /* who saved it */
    bool replaces;         /* this machine takes over the owner's name, counts and calibration */
};

/* Any thread may hold or release one. The last takes NULL. */
struct load *load_create(int number);
struct load *load_hold(struct load *load);
void load_release(struct load *load);

void load_add(struct load *load, struct setting_id id, bool has_files);
/* Sets `replaces`, and ticks or unticks the settings that belong to a machine to suit. With
 * `any_machine`, those of the screen and the sound are ticked whoever saved the folder. */
void load_decide(struct load *load, bool replaces, bool any_machine);
