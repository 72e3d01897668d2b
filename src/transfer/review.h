/* Checks the copy that Load has made of a folder, and lists what it would change. */
#pragma once

#include "content/decoder.h"
#include "records/load.h"
#include "ui/screen_size.h"

/* Gives `load`, which has its settings, records and owner, its items. Any fault that it appends
 * refuses the Load. In a folder that a kiosk saved, a file's fault is a warning, and blocks no more
 * than its own setting. */
void review_copy(struct load *load, const char *copy, struct screen_size size,
                 const struct language_list *languages, const struct decoder *decoder,
                 struct faults *faults);
