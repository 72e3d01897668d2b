#include "kiosk/configuration.h"

#include "base/alloc.h"
#include "base/log.h"
#include "config/printing.h"
#include "config/reading.h"

#include <stdlib.h>
#include <string.h>

struct proposal {
    struct phrase summary; /* for the log */
    struct changes changes;
    bool replaces_choice[CHOICE_COUNT];
    bool restores_records;
    bool needs_trial;
};

struct configuration {
    struct records *records;
    struct resources *resources;
    const char *state_folder;
    struct settings *file;
    struct settings *next_file; /* while it is being tried */
    struct proposal *proposal;  /* while it is being tried, or on trial */
    struct fetched offered;
    bool loading, on_trial, was_reload;
    bool shows_trial; /* which outlasts `on_trial` if the next change is refused */
    struct faults tolerated;
    enum change_outcome outcome;
};

struct configuration *configuration_create(struct settings *file, struct records *records,
                                           struct resources *resources, const char *state_folder)
{
    struct configuration *configuration = NEW(struct configuration);
    *configuration = (struct configuration){records, resources, state_folder, .file = file};
    return configuration;
}

static void drop_proposal(struct configuration *configuration)
{
    if (configuration->proposal)
        changes_free(&configuration->proposal->changes);
    free(configuration->proposal);
    configuration->proposal = NULL;
    configuration->on_trial = false;
}

static void drop_offer(struct configuration *configuration)
{
    settings_destroy(configuration->offered.settings);
    saved_destroy(configuration->offered.records);
    configuration->offered = (struct fetched){0};
}

void configuration_destroy(struct configuration *configuration)
{
    drop_proposal(configuration);
    drop_offer(configuration);
    settings_destroy(configuration->file);
    settings_destroy(configuration->next_file);
    faults_free(&configuration->tolerated);
    free(configuration);
}

static const struct settings *latest_file(const struct configuration *configuration)
{
    return configuration->next_file ? configuration->next_file : configuration->file;
}

static const struct changes *latest_changes(const struct configuration *configuration)
{
    return configuration->proposal ? &configuration->proposal->changes
                                   : &records_saved(configuration->records)->changes;
}

struct settings *configuration_settings(const struct configuration *configuration)
{
    return changes_apply(latest_changes(configuration), latest_file(configuration),
                         configuration->state_folder);
}

static bool changes_the_screen(const struct settings *old, const struct settings *new)
{
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(old, &id);)
        if (settings_row(old, id)->needs_trial && !settings_agree(old, new, id))
            return true;
    return false;
}

/* A change is not held to account for the faults that were there before it, nor a new file for
 * those of the changes. */
static void begin(struct configuration *configuration)
{
    struct resources *resources = configuration->resources;
    struct faults present = {0};
    resources_list_faults(resources, &present);
    faults_free(&configuration->tolerated);
    if (configuration->next_file)
        faults_append_at(&configuration->tolerated, &present, (struct place){CHANGES_SOURCE, 0});
    else
        faults_append(&configuration->tolerated, &present);
    faults_free(&present);

    struct settings *settings = configuration_settings(configuration);
    if (configuration->proposal)
        configuration->proposal->needs_trial &= changes_the_screen(resources->settings, settings);
    configuration->loading = true;
    configuration->was_reload = configuration->next_file != NULL;
    bool can_be_refused = configuration->next_file || configuration->proposal;
    resources_reload(resources,
                     (struct reload){settings, can_be_refused ? &configuration->tolerated : NULL,
                                     configuration->was_reload});
}

void configuration_reload(struct configuration *configuration, struct settings *file)
{
    if (configuration->on_trial)
        drop_proposal(configuration);
    settings_destroy(configuration->next_file);
    configuration->next_file = file;
    begin(configuration);
}

/* It adds to one that is still being tried. */
static struct proposal *propose(struct configuration *configuration, enum changed_by by)
{
    if (configuration->on_trial)
        drop_proposal(configuration);
    if (!configuration->proposal) {
        struct changes changes = changes_copy(latest_changes(configuration));
        configuration->proposal = NEW(struct proposal);
        configuration->proposal->changes = changes;
    }
    configuration->proposal->needs_trial = by == BY_STAFF;
    return configuration->proposal;
}

bool configuration_set(struct configuration *configuration, const char *assignment,
                       enum changed_by by, struct faults *misread)
{
    const struct settings *file = latest_file(configuration);
    struct settings *read = settings_with_defaults(file->path);
    settings_override(read, CHANGES_SOURCE, assignment);
    struct setting_id id = BEFORE_FIRST_SETTING;
    while (settings_next(read, &id) && !read->sections[id.section].set_at[id.row].source)
        continue;
    bool is_read = read->faults.count == 0;
    if (!is_read) {
        faults_append(misread, &read->faults);
    } else {
        g_autofree char *value = settings_text(read, id);
        struct proposal *proposal = propose(configuration, by);
        proposal->summary = phrase_format("%s was changed", settings_name(file, id).text);
        changes_set(&proposal->changes, file, id, value);
        for (int i = 0; i < CHOICE_COUNT; i++)
            proposal->replaces_choice[i] |=
                strcmp(choice_settings[i], settings_name(file, id).text) == 0;
        begin(configuration);
    }
    settings_destroy(read);
    return is_read;
}

void configuration_unset(struct configuration *configuration, struct setting_id id)
{
    struct proposal *proposal = propose(configuration, BY_STAFF);
    struct phrase name = settings_name(configuration->file, id);
    proposal->summary = phrase_format("%s is the file's again", name.text);
    changes_remove(&proposal->changes, name.text);
    begin(configuration);
}

/* What belongs to this one machine. Without its PIN, a passer-by could set it up anew. */
static bool is_the_kiosks_own(const char *name)
{
    return g_strv_contains(WORDS("kiosk.name", "kiosk.pin", "kiosk.setup", "input.calibration"),
                           name);
}

static struct proposal *propose_afresh(struct configuration *configuration, enum changed_by by)
{
    struct proposal *proposal = propose(configuration, by);
    struct changes own = {0};
    for (int i = 0; i < proposal->changes.count; i++)
        if (is_the_kiosks_own(proposal->changes.items[i].name))
            changes_put(&own, &proposal->changes.items[i]);
    changes_free(&proposal->changes);
    proposal->changes = own;
    for (int i = 0; i < CHOICE_COUNT; i++)
        proposal->replaces_choice[i] = true;
    return proposal;
}

void configuration_use_file(struct configuration *configuration)
{
    propose_afresh(configuration, BY_STAFF)->summary = phrase_format("they are the file's again");
    begin(configuration);
}

static void add_offered(const struct configuration *configuration, struct changes *changes)
{
    const struct settings *loaded = configuration->offered.settings;
    changes->loaded = configuration->offered.number;
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(loaded, &id);) {
        g_autofree char *value = settings_text(loaded, id);
        bool is_new_pin = settings_row(loaded, id)->type->secret && *value;
        if (is_new_pin || !is_the_kiosks_own(settings_name(loaded, id).text))
            changes_set(changes, latest_file(configuration), id,
                        loaded->sections[id.section].set_at[id.row].source ? value : NULL);
    }
}

struct settings *configuration_offer(struct configuration *configuration, struct fetched fetched)
{
    drop_offer(configuration);
    configuration->offered = fetched;
    struct changes changes = changes_copy(latest_changes(configuration));
    add_offered(configuration, &changes);
    struct settings *preview =
        changes_apply(&changes, latest_file(configuration), configuration->state_folder);
    changes_free(&changes);
    return preview;
}

void configuration_load(struct configuration *configuration, bool with_records, enum changed_by by)
{
    struct proposal *proposal = propose_afresh(configuration, by);
    add_offered(configuration, &proposal->changes);
    proposal->restores_records = with_records && configuration->offered.records;
    proposal->summary = phrase_format("a folder was loaded%s",
                                      proposal->restores_records ? ", with its records" : "");
    begin(configuration);
}

void configuration_undo(struct configuration *configuration)
{
    /* Whoever waits for it must hear. */
    if (configuration->proposal && !configuration->on_trial)
        configuration->outcome = CHANGE_REFUSED;
    drop_proposal(configuration);
    begin(configuration);
}

/* A setting with a fault has its default, which is not what the operator wrote. */
static void drop_overruled(struct configuration *configuration)
{
    struct changes changes = changes_copy(latest_changes(configuration));
    if (configuration->file->faults.count == 0 &&
        changes_drop_overruled(&changes, configuration->file))
        records_keep_changes(configuration->records, changes);
    else
        changes_free(&changes);
}

/* The records are stored as one file, so a power cut leaves all of this or none. */
void configuration_keep(struct configuration *configuration)
{
    struct records *records = configuration->records;
    const struct proposal *proposal = configuration->proposal;
    if (proposal) {
        records_keep_changes(records, changes_copy(&proposal->changes));
        log_info("settings: %s", proposal->summary.text);
    }
    for (int i = 0; proposal && i < CHOICE_COUNT; i++)
        if (proposal->replaces_choice[i])
            records_forget_choice(records, (enum choice)i);
    records_configure(records, configuration->resources->settings);
    if (proposal && proposal->restores_records)
        records_restore(records, configuration->offered.records);
    drop_proposal(configuration);
    configuration->shows_trial = false;
    drop_overruled(configuration);
}

bool configuration_follow(struct configuration *configuration, bool applied)
{
    configuration->loading = false;
    if (applied && configuration->next_file) {
        settings_destroy(configuration->file);
        configuration->file = configuration->next_file;
    } else {
        settings_destroy(configuration->next_file);
    }
    configuration->next_file = NULL;

    configuration->on_trial =
        applied && configuration->proposal && configuration->proposal->needs_trial;
    if (applied)
        configuration->shows_trial = configuration->on_trial;
    if (configuration->proposal)
        configuration->outcome = configuration->on_trial ? CHANGE_ON_TRIAL
                                 : applied               ? CHANGE_KEPT
                                                         : CHANGE_REFUSED;
    if (applied && !configuration->on_trial)
        configuration_keep(configuration);
    if (!applied)
        drop_proposal(configuration);
    return configuration->was_reload;
}

enum change_outcome configuration_take_outcome(struct configuration *configuration)
{
    enum change_outcome outcome = configuration->outcome;
    configuration->outcome = CHANGE_NONE;
    return outcome;
}

void configuration_list_faults(const struct configuration *configuration, struct faults *faults)
{
    const struct resources *resources = configuration->resources;
    faults_append_new(faults, configuration->was_reload ? &resources->faults : &resources->tried,
                      &configuration->tolerated);
}

bool configuration_is_on_trial(const struct configuration *configuration)
{
    return configuration->shows_trial && !configuration->loading;
}

bool configuration_is_busy(const struct configuration *configuration)
{
    return configuration->loading || configuration->outcome != CHANGE_NONE;
}

const char *configuration_state_folder(const struct configuration *configuration)
{
    return configuration->state_folder;
}
