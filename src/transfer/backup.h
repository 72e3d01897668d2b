/* The records as a Save leaves them on a stick, in the state's format. Two more lines give the name
 * of the kiosk, and a seal that shows whether anybody has touched the folder since. */
#pragma once

#include "records/saved.h"

#define RECORDS_FILE "records.backup"

/* For saved_destroy. It lacks what is this machine's own, such as the PIN among the changes. */
struct saved *backup_create(const struct saved *saved, const char *kiosk);
/* Seals `folder` as it is now. Returns 0 or an errno value. */
int backup_seal(struct saved *backup, const char *folder);

/* For saved_destroy, or NULL. `*absent` is whether that is because there is no such file. */
struct saved *backup_read(const char *folder, const char *name, bool *absent);
/* Empty if it does not say. */
struct phrase backup_kiosk(const struct saved *backup);
/* Whether `folder` has all that was sealed, unchanged, and nothing else. */
bool backup_is_untouched(const struct saved *backup, const char *folder);

/* Returns 0 or an errno value. */
int checksum_add_file(GChecksum *sum, const char *path);
