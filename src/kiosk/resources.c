#include "kiosk/resources.h"

#include "base/alloc.h"
#include "base/log.h"
#include "config/named_files.h"
#include "options/brand_settings.h"
#include "options/device_settings.h"
#include "options/slide_settings.h"
#include "table/seating.h"

#include <stdlib.h>

/* As many as a deck can give. */
enum { MOST_LINES_LOGGED = 202 };

static struct ui_scale scale_for(const struct settings *settings, struct screen_size size)
{
    const struct display_settings *display = settings_values(settings, &display_section);
    return ui_scale_for(size.width, size.height,
                        display->diagonal ? (float)display->diagonal / 10 : size.diagonal,
                        (float)display->margin / 100);
}

/* Pictures are loaded for the first seat, which is the smallest. */
static struct ui_scale seat_scale_for(const struct settings *settings, struct screen_size size)
{
    const struct table_settings *table = settings_values(settings, &table_section);
    struct ui_scale screen = scale_for(settings, size);
    return seating_arrange(&screen, *table).viewports[0].scale;
}

static void use_scales(struct resources *resources)
{
    resources->scale = scale_for(resources->settings, resources->size);
    resources->seat_scale = seat_scale_for(resources->settings, resources->size);
}

static void check_seats(const struct settings *settings, struct screen_size size,
                        struct faults *faults)
{
    const struct table_settings *table = settings_values(settings, &table_section);
    struct ui_scale screen = scale_for(settings, size);
    int fitting = seats_that_fit(&screen);
    if (table->seats > fitting)
        fault_at(faults, settings_place(settings, &table_section, "seats"),
                 "seats cannot be %d on a screen of %dx%d: only %d %s, since each needs %dx%d "
                 "pixels",
                 table->seats, size.width, size.height, fitting, fitting > 1 ? "fit" : "fits",
                 SMALLEST_SEAT, SMALLEST_SEAT);
}

void resources_list_faults(const struct resources *resources, struct faults *faults)
{
    faults_append(faults, &resources->settings->faults);
    faults_append(faults, &resources->brand_faults);
    faults_append(faults, &resources->deck_faults);
    faults_append(faults, &resources->slide_loader.faults);
}

static void gather_faults(struct resources *resources)
{
    if (resources->refused)
        return;
    faults_free(&resources->faults);
    resources_list_faults(resources, &resources->faults);
}

static void load_font(struct resources *resources)
{
    struct buffer path = {0};
    settings_add_path(resources->settings, &brand_section, "font", &path);
    typesetter_set_font(&resources->type, path.data);
    buffer_free(&path);
}

static void load_lists(struct resources *resources)
{
    /* These faults were reported with the settings' own. */
    struct faults known = {0};
    settings_load_languages(resources->settings, &resources->languages, &known);
    slide_loader_use(&resources->slide_loader, settings_list_slides(resources->settings, &known));
    faults_free(&known);
    const struct language_list *list = &resources->languages.list;
    const char *codes[MOST_LANGUAGES];
    for (int i = 0; i < list->count; i++)
        codes[i] = list->codes[i];
    layouts_use_languages(resources->type.layouts, codes, list->count);
}

static void check_glyphs(struct resources *resources, const struct brand_settings *brand)
{
    struct settings *settings = resources->settings;
    struct faults warnings = {0};
    text_check_glyphs(
        &resources->type,
        (struct text){brand->title.text, .language = resources->languages.list.codes[0]},
        settings_place(settings, &brand_section, "title"), &warnings);
    languages_check_glyphs(&resources->languages, &resources->type, &warnings);
    faults_log(&warnings, MOST_LINES_LOGGED);
    faults_append(&settings->faults, &warnings);
    faults_free(&warnings);
}

static void use_settings(struct resources *resources, struct settings *settings)
{
    const struct brand_settings *brand = settings_values(settings, &brand_section);
    settings_destroy(resources->settings);
    resources->settings = settings;
    resources->options = settings_values(settings, &kiosk_section);
    use_scales(resources);
    load_font(resources);
    load_lists(resources);
    check_glyphs(resources, brand);

    resources->brand.title = phrase_format("%s", brand->title.text);
    deck_release(resources->deck);
    resources->deck = NULL;
    resources->needs_deck = true;
    faults_free(&resources->brand_faults);
    faults_free(&resources->deck_faults);
    gather_faults(resources);
}

void resources_init(struct resources *resources, struct settings *settings, struct screen_size size,
                    struct job_runner *runner)
{
    *resources = (struct resources){
        .size = size, .slide_loader.runner = runner, .needs_brand = true, .runner = runner};
    typesetter_init(&resources->type);
    resources->sprites = sprite_cache_create();
    use_settings(resources, settings);
    /* The first frames do not wait for the operator's pictures. */
    struct theme_request request = theme_request_for(settings, &resources->seat_scale);
    brand_update(&resources->brand, NULL, NULL, theme_load(&request, NULL, NULL));
}

static void drop_job(struct resources *resources)
{
    picture_job_drop(resources->job);
    resources->job = NULL;
}

static void drop_all_jobs(struct resources *resources)
{
    drop_job(resources);
    slide_loader_stop(&resources->slide_loader);
}

void resources_stop(struct resources *resources)
{
    resources->stopped = true;
    drop_all_jobs(resources);
}

void resources_destroy(struct resources *resources)
{
    resources_stop(resources);
    picture_cache_free(&resources->caches.brand);
    picture_cache_free(&resources->caches.deck);
    brand_update(&resources->brand, NULL, NULL, NULL);
    deck_release(resources->deck);
    slide_loader_destroy(&resources->slide_loader);
    sprite_cache_destroy(resources->sprites);
    typesetter_destroy(&resources->type);
    languages_free(&resources->languages);
    settings_destroy(resources->settings);
    settings_destroy(resources->pending.settings);
    faults_free(&resources->tried);
    faults_free(&resources->faults);
    faults_free(&resources->brand_faults);
    faults_free(&resources->deck_faults);
}

void resources_reload(struct resources *resources, struct reload reload)
{
    drop_job(resources);
    settings_destroy(resources->pending.settings);
    resources->pending = reload;
}

void resources_resize(struct resources *resources, struct screen_size size)
{
    drop_all_jobs(resources);
    resources->needs_deck |=
        size.width != resources->size.width || size.height != resources->size.height;
    resources->size = size;
    use_scales(resources);
    resources->needs_brand = true;
}

/* Replaces `faults` with those that depend on the job or the screen, and logs them unless they are
 * the same as before. */
static void report(const struct picture_job *job, const struct settings *settings,
                   struct screen_size size, struct faults *faults)
{
    struct faults found = {0};
    if (job->for_brand)
        check_seats(settings, size, &found);
    picture_job_report(job, settings, &found);
    if (!faults_equal(&found, faults))
        faults_log(&found, MOST_LINES_LOGGED);
    faults_free(faults);
    *faults = found;
}

static void take_brand(struct resources *resources, struct picture_job *job)
{
    brand_update(&resources->brand, picture_hold(job->logo.picture),
                 picture_hold(job->reward.picture), job->theme);
    job->theme = NULL;
    sprite_cache_clear(resources->sprites);
    resources->needs_brand = false;
}

static bool has_new_fault(const struct faults *faults, const struct faults *tolerated)
{
    struct faults fresh = {0};
    faults_append_new(&fresh, faults, tolerated);
    bool found = fresh.count > 0;
    faults_free(&fresh);
    return found;
}

static enum resources_change finish_reload(struct resources *resources, struct picture_job *job)
{
    struct reload reload = resources->pending;
    struct settings *settings = reload.settings;
    resources->pending = (struct reload){0};
    struct faults of_job = {0};
    report(job, settings, resources->size, &of_job);
    faults_free(&resources->tried);
    faults_append(&resources->tried, &of_job);
    faults_append(&resources->tried, &settings->faults);
    if (!reload.tolerated || !has_new_fault(&resources->tried, reload.tolerated)) {
        resources->refused &= !reload.reads_file;
        use_settings(resources, settings);
        take_brand(resources, job);
        resources->brand_faults = of_job;
        gather_faults(resources);
        return RESOURCES_RELOADED;
    }
    if (reload.reads_file) {
        log_warning("reload: nothing was changed, because the settings have a fault");
        resources->refused = true;
        faults_free(&resources->faults);
        faults_append(&resources->faults, &settings->faults);
        faults_append(&resources->faults, &of_job);
    }
    faults_free(&of_job);
    settings_destroy(settings);
    return RESOURCES_REFUSED;
}

static enum resources_change take_job(struct resources *resources, struct picture_job *job)
{
    if (resources->pending.settings)
        return finish_reload(resources, job);
    bool for_brand = resources->needs_brand;
    if (job->deck)
        deck_check_glyphs(job->deck, &resources->languages.list, &resources->type,
                          &job->deck_faults);
    report(job, resources->settings, resources->size,
           for_brand ? &resources->brand_faults : &resources->deck_faults);
    if (for_brand) {
        take_brand(resources, job);
    } else {
        deck_release(resources->deck);
        resources->deck = deck_hold(job->deck);
        resources->needs_deck = false;
    }
    gather_faults(resources);
    return for_brand ? RESOURCES_BRAND : RESOURCES_DECK;
}

static struct picture_job *start_job(struct resources *resources)
{
    const struct settings *pending = resources->pending.settings;
    if (pending || resources->needs_brand) {
        const struct settings *settings = pending ? pending : resources->settings;
        struct ui_scale scale = seat_scale_for(settings, resources->size);
        return picture_job_for_brand(settings, &scale, pending != NULL, &resources->caches,
                                     resources->runner);
    }
    struct picture_job *job =
        resources->needs_deck ? picture_job_for_deck(resources->settings, &resources->seat_scale,
                                                     &resources->caches, resources->runner)
                              : NULL;
    resources->needs_deck = job != NULL;
    return job;
}

enum resources_change resources_step(struct resources *resources)
{
    if (!resources->job && !resources->stopped)
        resources->job = start_job(resources);
    if (!resources->job || !resources->job->done)
        return RESOURCES_UNCHANGED;
    enum resources_change change = take_job(resources, resources->job);
    drop_job(resources);
    return change;
}

bool resources_want_slide(struct resources *resources, int slide, int today)
{
    bool failed = !resources->stopped &&
                  slide_loader_want(&resources->slide_loader, slide, today, &resources->seat_scale);
    if (failed)
        gather_faults(resources);
    return failed;
}

bool resources_are_loading(const struct resources *resources)
{
    return resources->job != NULL;
}

void resources_check(struct settings *settings, struct screen_size size, struct faults *faults)
{
    struct resources *resources = NEW(struct resources);
    resources_init(resources, settings, size, NULL);
    while (resources_step(resources) != RESOURCES_UNCHANGED)
        continue;
    /* A running kiosk opens each slide only when its turn comes. */
    for (int slide = 0; slide < resources->slide_loader.slides.count; slide++)
        resources_want_slide(resources, slide, 0);
    faults_append(faults, &resources->faults);
    resources_destroy(resources);
    free(resources);
}
