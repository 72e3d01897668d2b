/* Which settings are in force: the INI file's, under the changes that the records keep. A new file
 * or a new change goes to the resources to be tried, and is kept only if it passes. */
#pragma once

#include "kiosk/resources.h"
#include "records/records.h"

/* A Load that has been copied into the state's folder and checked. */
struct fetched {
    int number;                /* of its folder */
    struct settings *settings; /* as read from there */
    struct saved *records;     /* NULL if it has none */
};

enum change_outcome {
    CHANGE_NONE,
    CHANGE_KEPT,
    CHANGE_ON_TRIAL, /* in force, but not stored until configuration_keep */
    CHANGE_REFUSED,
};

/* Who can see the screen can confirm that it still works. */
enum changed_by { BY_COMMAND, BY_STAFF };

struct configuration;

/* Takes over `file`. What the others point to must outlive it; `state_folder` may be NULL. */
struct configuration *configuration_create(struct settings *file, struct records *records,
                                           struct resources *resources, const char *state_folder);
void configuration_destroy(struct configuration *configuration);
/* New settings, for resources_init. */
struct settings *configuration_settings(const struct configuration *configuration);

/* Each of these begins a change. Call resources_step and configuration_follow next. */
void configuration_reload(struct configuration *configuration, struct settings *file);
/* "SECTION.KEY=VALUE". If that cannot be read, nothing begins, and `misread` gets the faults. */
bool configuration_set(struct configuration *configuration, const char *assignment,
                       enum changed_by by, struct faults *misread);
void configuration_unset(struct configuration *configuration, struct setting_id id);
/* Drops every change but the machine's own: its name, PIN, set-up and calibration. */
void configuration_use_file(struct configuration *configuration);
/* Of what was offered last. */
void configuration_load(struct configuration *configuration, bool with_records, enum changed_by by);
/* Goes back to the changes that the records have. */
void configuration_undo(struct configuration *configuration);

/* Takes over what `fetched` points to. Returns the settings that loading it would give. */
struct settings *configuration_offer(struct configuration *configuration, struct fetched fetched);
/* Stores what is in force. Call it after resources_init too. */
void configuration_keep(struct configuration *configuration);
/* After RESOURCES_RELOADED or RESOURCES_REFUSED. Returns whether that was a new file. */
bool configuration_follow(struct configuration *configuration, bool applied);
/* Handed over once. */
enum change_outcome configuration_take_outcome(struct configuration *configuration);
/* What the last change brought. If there is a fault among them, it was refused. */
void configuration_list_faults(const struct configuration *configuration, struct faults *faults);
bool configuration_is_on_trial(const struct configuration *configuration);
/* Whether there is anything for resources_step or configuration_take_outcome. */
bool configuration_is_busy(const struct configuration *configuration);
const char *configuration_state_folder(const struct configuration *configuration);
