/* The records as a Save leaves them on a stick, in the state's format. */
#pragma once

#include "records/saved.h"

#define RECORDS_FILE "records.backup"

/* Without what is this machine's own, such as the PIN among the changes. */
void backup_print(const struct saved *saved, struct buffer *text);
/* For saved_destroy, or NULL. `*absent` is whether that is because there is no such file. */
struct saved *backup_read(const char *folder, const char *name, bool *absent);
