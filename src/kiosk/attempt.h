/* One try at a change of the settings, off the event loop: it builds the resources that the change
 * would give, and judges their faults. It touches nothing of the kiosk's. */
#pragma once

#include "base/jobs.h"
#include "kiosk/resources.h"
#include "records/load.h"

enum edit_kind {
    EDIT_NOTHING,  /* only builds again */
    EDIT_PICTURES, /* only loads the pictures again */
    EDIT_FILE,     /* the file is a new one */
    EDIT_SET,
    EDIT_UNSET,
    EDIT_USE_FILE,
    EDIT_LOAD,
};

struct edit {
    enum edit_kind kind;
    struct setting_id id;
    char *value;
    struct load *load;
};

/* What it starts from. The attempt copies all but the state's folder, the caches and the decoder.
 */
struct attempt_input {
    const struct edit *edit;
    const struct settings *file;
    const struct changes *changes;
    const char *state_folder;
    const struct resources *in_force;
    struct picture_caches *caches;
    const struct decoder *decoder;
    struct screen_size size;
    enum picture_depth depth;
};

/* Whoever takes one of the pointers leaves NULL. */
struct attempt_result {
    struct resources *resources; /* NULL if it was refused, and for EDIT_PICTURES */
    struct pictures *pictures;   /* for EDIT_PICTURES */
    struct changes changes;
    struct faults faults; /* those that refused it, or else notes of what gave way */
};

struct attempt;

struct attempt *attempt_start(const struct attempt_input *input, struct job_runner *runner);
/* NULL until it is done. */
struct attempt_result *attempt_result(struct attempt *attempt);
/* Frees it, now or as soon as it has stopped. Takes NULL. */
void attempt_drop(struct attempt *attempt);

void edit_free(struct edit *edit);
