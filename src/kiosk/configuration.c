#include "kiosk/configuration.h"

#include "base/alloc.h"
#include "base/log.h"
#include "config/printing.h"
#include "config/reading.h"
#include "kiosk/attempt.h"
#include "options/overlay.h"

#include <stdlib.h>

/* As many as a deck can give. */
enum { MOST_LINES_LOGGED = 202 };

struct request {
    struct edit edit;
    enum changed_by by;
    struct settings *file; /* for EDIT_FILE */
    struct receipt *receipt;
    struct changes changes; /* that it came to */
};

struct configuration {
    struct configuration_setup setup; /* with the file and the size that are in force */
    struct resources *resources, *retired;
    struct pictures *retired_pictures;
    struct picture_caches caches;
    struct slide_loader slide_loader;
    struct faults in_force, shown;
    bool file_is_refused; /* so `shown` has its faults */

    GQueue requests;
    struct attempt *attempt; /* at the first request, or with none at the pictures */
    enum picture_depth next_depth;
    bool needs_pictures, stopped;
    struct receipt *latest; /* the warnings of pictures that come later are added to it */
    /* In force, but not stored. A trial may lie on top of a set-up. */
    struct request *trial, *first_setup;
};

static void request_destroy(void *data)
{
    struct request *request = data;
    if (!request)
        return;
    edit_free(&request->edit);
    settings_destroy(request->file);
    receipt_release(request->receipt);
    changes_free(&request->changes);
    free(request);
}

static void drop_attempt(struct configuration *configuration)
{
    attempt_drop(configuration->attempt);
    configuration->attempt = NULL;
}

/* It starts again at the next step, from the changes as they then are. */
static void restart_request(struct configuration *configuration)
{
    if (configuration->requests.length > 0)
        drop_attempt(configuration);
}

static void show_faults(struct configuration *configuration, const struct faults *faults)
{
    faults_free(&configuration->shown);
    faults_append(&configuration->shown, faults);
}

static void log_new(const struct faults *faults, const struct settings *file)
{
    /* The file's own were logged when it was read. */
    struct faults unlogged = {0};
    faults_append_new(&unlogged, faults, &file->faults);
    faults_log(&unlogged, MOST_LINES_LOGGED);
    faults_free(&unlogged);
}

static void gather_faults(struct configuration *configuration)
{
    struct faults all = {0};
    struct faults fresh = {0};
    resources_list_faults(configuration->resources, &all);
    resources_check_glyphs(configuration->resources, configuration->setup.type, &all);
    faults_append(&all, &configuration->slide_loader.faults);
    faults_append_new(&fresh, &all, &configuration->in_force);
    log_new(&fresh, configuration->setup.file);
    if (configuration->latest)
        faults_append(&configuration->latest->faults, &fresh);
    faults_free(&fresh);
    faults_free(&configuration->in_force);
    configuration->in_force = all;
    if (!configuration->file_is_refused)
        show_faults(configuration, &all);
}

/* Without a runner nothing shows meanwhile, so all is loaded in one go. */
static enum picture_depth first_depth(const struct configuration *configuration,
                                      enum picture_depth depth)
{
    return configuration->setup.runner ? depth : PICTURES_ALL;
}

static void swap_in(struct configuration *configuration, struct resources *resources)
{
    configuration->retired = configuration->resources;
    configuration->resources = resources;
    configuration->needs_pictures = !resources->pictures->are_whole;
    configuration->next_depth = PICTURES_ALL;
    resources_give_fonts(resources, configuration->setup.type);
    slide_loader_use(&configuration->slide_loader, &resources->slides);
    records_configure(configuration->setup.records, resources->settings);
    gather_faults(configuration);
}

struct configuration *configuration_create(const struct configuration_setup *setup)
{
    struct configuration *configuration = NEW(struct configuration);
    configuration->setup = *setup;
    configuration->slide_loader = (struct slide_loader){setup->runner, .decoder = setup->decoder};
    struct changes changes = changes_copy(&records_saved(setup->records)->changes);
    struct faults notes = {0};
    struct settings *settings = overlay_apply(
        &(struct overlay){setup->file, &changes, .state_folder = setup->state_folder}, &notes);
    faults_log(&notes, MOST_LINES_LOGGED);
    faults_free(&notes);
    records_keep_changes(setup->records, &changes);
    changes_free(&changes);
    static const atomic_bool never_abandoned;
    /* The first frames do not wait for the operator's pictures. */
    swap_in(configuration,
            resources_build(
                settings, &(struct picture_order){first_depth(configuration, PICTURES_BUILT_IN),
                                                  setup->size, &configuration->caches,
                                                  setup->decoder, .abandoned = &never_abandoned}));
    configuration->next_depth = PICTURES_OF_BRAND;
    return configuration;
}

void configuration_stop(struct configuration *configuration)
{
    configuration->stopped = true;
    drop_attempt(configuration);
    slide_loader_stop(&configuration->slide_loader);
}

static void free_retired(struct configuration *configuration)
{
    resources_destroy(configuration->retired);
    pictures_destroy(configuration->retired_pictures);
    configuration->retired = NULL;
    configuration->retired_pictures = NULL;
}

void configuration_destroy(struct configuration *configuration)
{
    configuration_stop(configuration);
    g_queue_clear_full(&configuration->requests, request_destroy);
    request_destroy(configuration->trial);
    request_destroy(configuration->first_setup);
    receipt_release(configuration->latest);
    free_retired(configuration);
    resources_destroy(configuration->resources);
    slide_loader_destroy(&configuration->slide_loader);
    picture_caches_free(&configuration->caches);
    settings_destroy(configuration->setup.file);
    faults_free(&configuration->in_force);
    faults_free(&configuration->shown);
    free(configuration);
}

static struct request *enqueue(struct configuration *configuration, struct edit edit,
                               enum changed_by by)
{
    if (configuration->requests.length == 0)
        drop_attempt(configuration);
    struct request *request = NEW(struct request);
    *request = (struct request){edit, by, .receipt = receipt_create()};
    g_queue_push_tail(&configuration->requests, request);
    return request;
}

void configuration_limit_unsaved(struct configuration *configuration, bool confirming,
                                 bool setting_up)
{
    bool ends_setup = configuration->first_setup && !setting_up;
    if (!ends_setup && (confirming || !configuration->trial))
        return;
    g_clear_pointer(&configuration->trial, request_destroy);
    if (ends_setup)
        g_clear_pointer(&configuration->first_setup, request_destroy);
    restart_request(configuration);
    enqueue(configuration, (struct edit){.kind = EDIT_NOTHING}, setting_up ? BY_SETUP : BY_COMMAND);
}

static struct receipt *request(struct configuration *configuration, struct edit edit,
                               enum changed_by by)
{
    configuration_limit_unsaved(configuration, false, by == BY_SETUP);
    return receipt_hold(enqueue(configuration, edit, by)->receipt);
}

struct receipt *configuration_reload(struct configuration *configuration, struct settings *file)
{
    configuration_limit_unsaved(configuration, false, false);
    /* A reload that still waits for its pictures is overtaken. */
    struct request *last = g_queue_peek_tail(&configuration->requests);
    if (!last || last->edit.kind != EDIT_FILE)
        last = enqueue(configuration, (struct edit){.kind = EDIT_FILE}, BY_COMMAND);
    else if (configuration->requests.length == 1)
        drop_attempt(configuration);
    settings_destroy(last->file);
    last->file = file;
    return receipt_hold(last->receipt);
}

static void log_change(const struct configuration *configuration, const struct edit *edit)
{
    struct phrase name = settings_name(configuration->setup.file, edit->id);
    if (edit->kind == EDIT_SET)
        log_info("settings: %s was changed", name.text);
    else if (edit->kind == EDIT_UNSET)
        log_info("settings: %s is the file's again", name.text);
    else if (edit->kind == EDIT_USE_FILE)
        log_info("settings: they are the file's again");
    else if (edit->load)
        log_info("settings: %s was loaded%s", edit->load->shared ? "the share" : "a folder",
                 edit->load->replaces ? ", with its records" : "");
}

/* The volume must follow the finger, so this is the one change to resources that are in force. */
static void set_at_once(struct configuration *configuration, const struct edit *edit)
{
    struct configuration_setup *setup = &configuration->setup;
    configuration_limit_unsaved(configuration, false, false);
    struct changes changes = changes_copy(&records_saved(setup->records)->changes);
    overlay_set(&(struct overlay){setup->file, .changes = &changes}, edit->id, edit->value);
    records_keep_changes(setup->records, &changes);
    changes_free(&changes);
    settings_change(configuration->resources->settings, CHANGES_SOURCE, edit->id, edit->value);
    restart_request(configuration);
    log_change(configuration, edit);
}

struct receipt *configuration_set(struct configuration *configuration, const char *assignment,
                                  enum changed_by by)
{
    struct settings *read = settings_with_defaults(configuration->setup.file->path);
    const struct kiosk_settings *options =
        settings_values(configuration->resources->settings, &kiosk_section);
    settings_override(read, CHANGES_SOURCE, assignment);
    settings_settle_in(read, &options->languages);
    struct edit edit = {EDIT_SET, .id = BEFORE_FIRST_SETTING};
    while (settings_next(read, &edit.id) && !settings_set_at(read, edit.id).source)
        continue;
    struct receipt *receipt;
    if (read->faults.count > 0) {
        receipt = receipt_create();
        receipt->verdict = VERDICT_REFUSED;
        faults_append(&receipt->faults, &read->faults);
    } else if (settings_row(read, edit.id)->at_once) {
        edit.value = settings_text(read, edit.id);
        set_at_once(configuration, &edit);
        edit_free(&edit);
        receipt = receipt_create();
        receipt->verdict = VERDICT_KEPT;
    } else {
        edit.value = settings_text(read, edit.id);
        receipt = request(configuration, edit, by);
    }
    settings_destroy(read);
    return receipt;
}

struct receipt *configuration_unset(struct configuration *configuration, struct setting_id id)
{
    return request(configuration, (struct edit){EDIT_UNSET, .id = id}, BY_STAFF);
}

struct receipt *configuration_use_file(struct configuration *configuration)
{
    return request(configuration, (struct edit){.kind = EDIT_USE_FILE}, BY_STAFF);
}

struct receipt *configuration_load(struct configuration *configuration, struct load *load,
                                   enum changed_by by)
{
    return request(configuration, (struct edit){EDIT_LOAD, .load = load_hold(load)}, by);
}

/* Takes over the request. The records are one file, so a power cut leaves all of it or none. */
static void keep(struct configuration *configuration, struct request *request)
{
    struct records *records = configuration->setup.records;
    const struct load *load = request->edit.load;
    g_clear_pointer(&configuration->first_setup, request_destroy);
    if (request->by == BY_SETUP && !*configuration->resources->options->pin.text) {
        configuration->first_setup = request;
        return;
    }
    records_keep_changes(records, &request->changes);
    if (load && load->replaces)
        records_restore(records, load->records);
    log_change(configuration, &request->edit);
    request_destroy(request);
}

void configuration_confirm(struct configuration *configuration)
{
    if (configuration->trial)
        keep(configuration, g_steal_pointer(&configuration->trial));
}

bool configuration_link_is_on_trial(const struct configuration *configuration)
{
    return configuration->trial && configuration->trial->by == BY_SHARE;
}

void configuration_resize(struct configuration *configuration, struct screen_size size)
{
    drop_attempt(configuration);
    slide_loader_stop(&configuration->slide_loader);
    configuration->setup.size = size;
    configuration->needs_pictures = true;
    configuration->next_depth = first_depth(configuration, PICTURES_OF_BRAND);
}

static struct attempt *start_attempt(struct configuration *configuration)
{
    const struct configuration_setup *setup = &configuration->setup;
    const struct request *request = g_queue_peek_head(&configuration->requests);
    if (configuration->stopped || (!request && !configuration->needs_pictures))
        return NULL;
    bool adds_to_setup = request && request->by == BY_SETUP && configuration->first_setup;
    return attempt_start(
        &(struct attempt_input){request ? &request->edit : &(struct edit){.kind = EDIT_PICTURES},
                                request && request->file ? request->file : setup->file,
                                adds_to_setup ? &configuration->first_setup->changes
                                              : &records_saved(setup->records)->changes,
                                setup->state_folder, configuration->resources,
                                &configuration->caches, setup->decoder, setup->size,
                                request ? first_depth(configuration, PICTURES_BUT_PHOTOS)
                                        : configuration->next_depth},
        setup->runner);
}

static enum configuration_news swap_pictures(struct configuration *configuration,
                                             struct attempt_result *result)
{
    configuration->retired_pictures = configuration->resources->pictures;
    configuration->resources->pictures = g_steal_pointer(&result->pictures);
    configuration->needs_pictures = !configuration->resources->pictures->are_whole;
    configuration->next_depth = PICTURES_ALL;
    gather_faults(configuration);
    return NEWS_PICTURES;
}

static void refuse_request(struct configuration *configuration, struct request *request)
{
    request->receipt->verdict = VERDICT_REFUSED;
    if (request->file) {
        log_new(&request->receipt->faults, request->file);
        log_trouble(WORDED("staff.not_changed"),
                    "reload: nothing was changed, because the settings have a fault");
        configuration->file_is_refused = true;
        show_faults(configuration, &request->receipt->faults);
    }
    request_destroy(request);
}

static bool needs_confirming(enum changed_by by, const struct settings *old,
                             const struct settings *new)
{
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(old, &id);)
        if ((by == BY_SHARE ? settings_row(old, id)->of_link
                            : settings_row(old, id)->needs_trial) &&
            !settings_agree(old, new, id))
            return true;
    return false;
}

static enum configuration_news apply_request(struct configuration *configuration,
                                             struct request *request, struct resources *resources)
{
    enum configuration_news news = request->file ? NEWS_FILE : NEWS_CHANGE;
    bool needs_trial =
        request->by != BY_COMMAND && request->edit.kind != EDIT_NOTHING &&
        needs_confirming(request->by, configuration->resources->settings, resources->settings);
    if (request->file) {
        settings_destroy(configuration->setup.file);
        configuration->setup.file = g_steal_pointer(&request->file);
        configuration->file_is_refused = false;
        /* A reload tells of every warning, and a change only of new ones. */
        faults_free(&configuration->in_force);
        log_info("reload: the settings are applied");
    }
    faults_log(&request->receipt->faults, MOST_LINES_LOGGED);
    receipt_release(configuration->latest);
    configuration->latest = receipt_hold(request->receipt);
    swap_in(configuration, resources);
    request->receipt->verdict = needs_trial ? VERDICT_ON_TRIAL : VERDICT_KEPT;
    g_clear_pointer(&configuration->trial, request_destroy);
    if (needs_trial)
        configuration->trial = request;
    else
        keep(configuration, request);
    return news;
}

static enum configuration_news conclude(struct configuration *configuration,
                                        struct attempt_result *result)
{
    struct request *request = g_queue_pop_head(&configuration->requests);
    if (!request)
        return swap_pictures(configuration, result);
    request->changes = changes_copy(&result->changes);
    faults_append(&request->receipt->faults, &result->faults);
    if (result->resources)
        return apply_request(configuration, request, g_steal_pointer(&result->resources));
    refuse_request(configuration, request);
    return NEWS_NONE;
}

enum configuration_news configuration_step(struct configuration *configuration)
{
    free_retired(configuration);
    /* A state that could be read only now may have changes of its own. */
    if (records_take_merge(configuration->setup.records)) {
        configuration_limit_unsaved(configuration, false, false);
        restart_request(configuration);
        enqueue(configuration, (struct edit){.kind = EDIT_NOTHING}, BY_COMMAND);
    }
    enum configuration_news news = NEWS_NONE;
    while (news == NEWS_NONE) {
        if (!configuration->attempt)
            configuration->attempt = start_attempt(configuration);
        if (!configuration->attempt || !attempt_result(configuration->attempt))
            break;
        news = conclude(configuration, attempt_result(configuration->attempt));
        drop_attempt(configuration);
    }
    return news;
}

bool configuration_want_slide(struct configuration *configuration, struct slide_wish wish, msec now,
                              int today)
{
    struct ui_scale scale =
        seat_scale_for(configuration->resources->settings, configuration->setup.size);
    bool has_news = !configuration->stopped &&
                    slide_loader_want(&configuration->slide_loader, wish, now, today, &scale);
    if (has_news)
        gather_faults(configuration);
    return has_news;
}

const struct resources *configuration_resources(const struct configuration *configuration)
{
    return configuration->resources;
}

const struct slides *configuration_slides(const struct configuration *configuration)
{
    return &configuration->slide_loader.slides;
}

const struct faults *configuration_faults(const struct configuration *configuration)
{
    return &configuration->shown;
}

int configuration_fault_count(const struct configuration *configuration)
{
    return configuration->in_force.count;
}

bool configuration_is_busy(const struct configuration *configuration)
{
    return configuration->requests.length > 0 || configuration->needs_pictures;
}

const struct decoder *configuration_decoder(const struct configuration *configuration)
{
    return configuration->setup.decoder;
}

const char *configuration_state_folder(const struct configuration *configuration)
{
    return configuration->setup.state_folder;
}
