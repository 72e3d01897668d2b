#include "kiosk/attempt.h"

#include "base/alloc.h"
#include "config/printing.h"
#include "options/overlay.h"

#include <stdlib.h>

struct attempt {
    struct job job;
    struct edit edit;
    struct settings *file; /* for EDIT_PICTURES, the settings in force */
    struct changes before;
    const char *state_folder;
    struct faults known;
    struct picture_order order;
    struct attempt_result result;
};

void edit_free(struct edit *edit)
{
    g_free(edit->value);
    load_release(edit->load);
}

/* These belong to the one machine. Without its PIN, a passer-by could set it up anew. */
static bool is_own(const struct settings *settings, const char *name)
{
    struct setting_id id;
    return g_strv_contains(
               WORDS("kiosk.name", "kiosk.pin", "kiosk.setup", "input.calibration", "fleet.group"),
               name) ||
           (settings_find(settings, name, &id) && settings_row(settings, id)->of_link);
}

/* A kiosk in a fleet stays in it, and takes all of the share's settings again. */
static void remove_all_but_own(const struct settings *settings, struct changes *changes)
{
    for (int i = changes->count - 1; i >= 0; i--)
        if (!is_own(settings, changes->items[i].name))
            changes_remove(changes, changes->items[i].name);
    changes_set_shared(changes, NULL);
}

static void add_ticked(const struct load *load, struct overlay *overlay)
{
    overlay->changes->loaded = load->number;
    if (load->shared)
        changes_set_shared(overlay->changes, load->shared);
    for (const struct load_item *item = load->items; item < load->items + load->count; item++) {
        g_autofree char *value = settings_text(load->settings, item->id);
        if (item->ticked)
            overlay_set_loaded(overlay, item->id,
                               settings_set_at(load->settings, item->id).source ? value : NULL);
    }
}

static struct settings *edited_settings(struct attempt *attempt)
{
    const struct edit *edit = &attempt->edit;
    struct changes *changes = &attempt->result.changes;
    struct overlay overlay = {attempt->file, changes, .state_folder = attempt->state_folder};
    *changes = changes_copy(&attempt->before);
    if (edit->kind == EDIT_SET)
        overlay_set(&overlay, edit->id, edit->value);
    else if (edit->kind == EDIT_UNSET)
        changes_remove(changes, settings_name(attempt->file, edit->id).text);
    else if (edit->kind == EDIT_USE_FILE)
        remove_all_but_own(attempt->file, changes);
    else if (edit->kind == EDIT_LOAD)
        add_ticked(edit->load, &overlay);
    return overlay_apply(&overlay, &attempt->result.faults);
}

static void excuse_from(struct faults *faults, const char *start)
{
    struct faults rest = {0};
    faults_append_except(&rest, faults, start);
    faults_free(faults);
    *faults = rest;
}

static void excuse_known(struct faults *faults, const struct faults *known)
{
    struct faults rest = {0};
    faults_append_new(&rest, faults, known);
    faults_free(faults);
    *faults = rest;
}

/* A file may have gone since the resources in force were built, so this builds them again. */
static void excuse_those_without_the_edit(struct attempt *attempt, struct faults *faults)
{
    struct resources *unedited = resources_build(
        settings_with_changes(attempt->file, &attempt->before, attempt->state_folder),
        &attempt->order);
    struct faults known = {0};
    resources_list_faults(unedited, &known);
    excuse_known(faults, &known);
    faults_free(&known);
    resources_destroy(unedited);
}

/* Leaves the faults that the edit must answer for. A new file does not answer for the changes, nor
 * a Load for what was shown when it was checked. */
static void excuse(struct attempt *attempt, struct faults *faults)
{
    enum edit_kind kind = attempt->edit.kind;
    if ((kind == EDIT_FILE || kind == EDIT_LOAD) && attempt->state_folder) {
        g_autofree char *loaded = loaded_folders_start(attempt->state_folder);
        excuse_from(faults, loaded);
    }
    if (kind == EDIT_FILE) {
        excuse_from(faults, CHANGES_SOURCE ":");
        return;
    }
    excuse_known(faults, &attempt->known);
    if (faults->count > 0)
        excuse_those_without_the_edit(attempt, faults);
}

static void work(struct job *job)
{
    struct attempt *attempt = (struct attempt *)job;
    struct attempt_result *result = &attempt->result;
    if (job->abandoned)
        return;
    if (attempt->edit.kind == EDIT_PICTURES) {
        result->pictures = pictures_load(attempt->file, &attempt->order);
        return;
    }
    result->resources = resources_build(edited_settings(attempt), &attempt->order);
    struct faults faults = {0};
    if (attempt->edit.kind != EDIT_NOTHING)
        resources_list_faults(result->resources, &faults);
    excuse(attempt, &faults);
    if (faults.count > 0) {
        resources_destroy(result->resources);
        result->resources = NULL;
        faults_free(&result->faults);
        faults_append(&result->faults, &faults);
    }
    faults_free(&faults);
}

static void destroy(struct job *job)
{
    struct attempt *attempt = (struct attempt *)job;
    edit_free(&attempt->edit);
    settings_destroy(attempt->file);
    changes_free(&attempt->before);
    faults_free(&attempt->known);
    own_deck_free(&attempt->order.stand_in);
    resources_destroy(attempt->result.resources);
    pictures_destroy(attempt->result.pictures);
    changes_free(&attempt->result.changes);
    faults_free(&attempt->result.faults);
    free(attempt);
}

struct attempt *attempt_start(const struct attempt_input *input, struct job_runner *runner)
{
    const struct edit *edit = input->edit;
    const struct settings *file =
        edit->kind == EDIT_PICTURES ? input->in_force->settings : input->file;
    struct attempt *attempt = NEW(struct attempt);
    *attempt = (struct attempt){
        .job = {work, job_keep, .destroy = destroy},
        .edit = {edit->kind, edit->id, g_strdup(edit->value),
                 edit->load ? load_hold(edit->load) : NULL},
        .file = settings_copy(file),
        .before = changes_copy(input->changes),
        .state_folder = input->state_folder,
        .order = {input->depth, input->size, input->caches, input->decoder, &attempt->job.abandoned,
                  own_deck_copy(&input->in_force->pictures->deck)},
    };
    /* A reload reports every warning, and the old deck's may no longer hold. */
    if (edit->kind == EDIT_FILE && !attempt->order.stand_in.faults.count)
        faults_free(&attempt->order.stand_in.faults);
    faults_append(&attempt->file->faults, &file->faults);
    resources_list_faults(input->in_force, &attempt->known);
    job_submit(runner, &attempt->job);
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): only a dropped attempt is freed as it finishes */
    return attempt;
}

struct attempt_result *attempt_result(struct attempt *attempt)
{
    return attempt->job.done ? &attempt->result : NULL;
}

void attempt_drop(struct attempt *attempt)
{
    if (attempt)
        job_drop(&attempt->job);
}
