/* Which settings are in force: the INI file's, under the changes that the records keep. Requests to
 * change them wait in a queue. Each is tried in a job, and swapped in whole or refused. */
#pragma once

#include "kiosk/receipt.h"
#include "kiosk/resources.h"
#include "kiosk/slide_loader.h"
#include "records/load.h"
#include "records/records.h"

enum changed_by {
    BY_COMMAND,
    BY_STAFF, /* who can see whether the screen still works, and must confirm that */
    BY_SETUP, /* the same, and nothing is stored until there is a PIN */
    BY_SHARE, /* of a fleet; a change of the link is stored once the share is reached through it */
};

/* What it points to must outlive the configuration, which takes over `file`. */
struct configuration_setup {
    struct settings *file;
    struct records *records;
    struct typesetter *type; /* it gets the fonts in force */
    struct job_runner *runner;
    const struct decoder *decoder;
    const char *state_folder; /* NULL if nothing is saved */
    struct screen_size size;
};

enum configuration_news { NEWS_NONE, NEWS_PICTURES, NEWS_CHANGE, NEWS_FILE };

struct configuration;

struct configuration *configuration_create(const struct configuration_setup *setup);
/* No job starts after the first of these, and the runner must finish its jobs before the second. */
void configuration_stop(struct configuration *configuration);
void configuration_destroy(struct configuration *configuration);

/* Each of these makes a request, and returns its receipt for the caller to release. */
/* Takes over `file`. */
struct receipt *configuration_reload(struct configuration *configuration, struct settings *file);
/* "SECTION.KEY=VALUE". */
struct receipt *configuration_set(struct configuration *configuration, const char *assignment,
                                  enum changed_by by);
struct receipt *configuration_unset(struct configuration *configuration, struct setting_id id);
/* Drops every change but the machine's own: its name, PIN, set-up, calibration and fleet. */
struct receipt *configuration_use_file(struct configuration *configuration);
struct receipt *configuration_load(struct configuration *configuration, struct load *load,
                                   enum changed_by by);

void configuration_confirm(struct configuration *configuration);
bool configuration_link_is_on_trial(const struct configuration *configuration);
/* Undoes a change on trial unless the staff are still being asked about it, and those of a first
 * set-up unless that is still going on. */
void configuration_limit_unsaved(struct configuration *configuration, bool confirming,
                                 bool setting_up);
void configuration_resize(struct configuration *configuration, struct screen_size size);

/* Takes up a job that is done, and starts the next. Call it until there is no news. The resources
 * that were swapped out last until the next call. */
enum configuration_news configuration_step(struct configuration *configuration);
/* As slide_loader_want. */
bool configuration_want_slide(struct configuration *configuration, struct slide_wish wish, msec now,
                              int today);

const struct resources *configuration_resources(const struct configuration *configuration);
const struct slides *configuration_slides(const struct configuration *configuration);
/* Of the settings in force, or of a later file that was refused. The pointer stays good. */
const struct faults *configuration_faults(const struct configuration *configuration);
/* Of the settings in force. */
int configuration_fault_count(const struct configuration *configuration);
/* Whether requests or pictures are still to come. */
bool configuration_is_busy(const struct configuration *configuration);
const struct decoder *configuration_decoder(const struct configuration *configuration);
const char *configuration_state_folder(const struct configuration *configuration);
