/* The saved state on disk. Saves are gathered, and done off the event loop. */
#pragma once

#include "base/jobs.h"
#include "records/records.h"

struct store;

/* With no `folder`, nothing is loaded or saved. */
struct store *store_open(const char *folder, struct job_runner *runner);
/* Wait for the runner first, so that no save is under way. */
void store_close(struct store *store);
/* What was found at the start, or NULL. */
const struct saved *store_loaded(const struct store *store);
/* Saves if it is time to. Returns when to call it again. */
msec store_update(struct store *store, struct records *records, msec now);
/* Saves whatever is unsaved, now and on this thread. Wait for the runner first. */
void store_flush(struct store *store, struct records *records);
/* Whether a change of the settings is still on its way to the disk. */
bool store_is_saving_change(const struct store *store, const struct records *records);
/* Whether a save has worked since the start. If none was made yet, the next update makes one. */
bool store_prove_saving(struct store *store);
bool store_is_failing(const struct store *store);
