#include "kiosk/picture_job.h"

#include "base/alloc.h"
#include "config/named_files.h"
#include "config/reading.h"
#include "content/brand.h"
#include "games/registry.h"
#include "options/brand_settings.h"
#include "options/reward_settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

_Static_assert((int)MOST_GAMES <= (int)MOST_WORLDS, "each game has a world");

static void load_brand_picture(struct picture_job *job, struct brand_picture *wanted,
                               struct picture_request request)
{
    if (wanted->path.length > 0)
        wanted->picture = picture_hold(
            picture_cache_get(&job->caches->brand, request, &job->job.abandoned, &wanted->error));
}

/* The next load goes on from where an abandoned one stopped. */
static void end_load(const struct picture_job *job, struct picture_cache *cache)
{
    if (!job->job.abandoned)
        picture_cache_end(cache);
}

static void load(struct job *base)
{
    struct picture_job *job = (struct picture_job *)base;
    struct picture_caches *caches = job->caches;
    if (job->for_brand) {
        picture_cache_begin(&caches->brand);
        load_brand_picture(job, &job->logo, brand_logo_request(job->logo.path.data, &job->scale));
        load_brand_picture(job, &job->reward,
                           brand_reward_request(job->reward.path.data, &job->scale));
        load_brand_picture(job, &job->background,
                           brand_background_request(job->background.path.data, &job->scale));
        job->theme_request.background = job->background.picture;
        job->theme = theme_load(&job->theme_request, &caches->brand, &base->abandoned);
        end_load(job, &caches->brand);
    }
    if (job->folder.length > 0) {
        picture_cache_begin(&caches->deck);
        job->deck =
            deck_load(&(struct deck_request){job->folder.data, buffer_text(&job->settings_path),
                                             job->scale.screen, &caches->deck, &base->abandoned},
                      &job->deck_faults);
        end_load(job, &caches->deck);
    }
}

static void free_brand_picture(struct brand_picture *wanted)
{
    buffer_free(&wanted->path);
    buffer_free(&wanted->error);
    picture_release(wanted->picture);
}

static void destroy(struct picture_job *job)
{
    free_brand_picture(&job->logo);
    free_brand_picture(&job->reward);
    free_brand_picture(&job->background);
    theme_destroy(job->theme);
    buffer_free(&job->folder);
    deck_release(job->deck);
    buffer_free(&job->settings_path);
    faults_free(&job->deck_faults);
    free(job);
}

static void finish(struct job *base)
{
    struct picture_job *job = (struct picture_job *)base;
    job->done = true;
    if (base->abandoned)
        destroy(job);
}

void picture_job_drop(struct picture_job *job)
{
    if (job && job->done)
        destroy(job);
    else if (job)
        job->job.abandoned = true;
}

struct emptying {
    struct job job;
    struct picture_cache *cache;
};

static void empty(struct job *job)
{
    picture_cache_begin(((struct emptying *)job)->cache);
    picture_cache_end(((struct emptying *)job)->cache);
}

static void finish_emptying(struct job *job)
{
    free(job);
}

/* It takes a job, because an abandoned one may still be using the cache. */
static void empty_cache(struct picture_cache *cache, struct job_runner *runner)
{
    struct emptying *emptying = NEW(struct emptying);
    *emptying = (struct emptying){{.work = empty, .finish = finish_emptying}, cache};
    job_submit(runner, &emptying->job);
}

static struct picture_job *new_job(struct picture_caches *caches)
{
    struct picture_job *job = NEW(struct picture_job);
    job->job = (struct job){.work = load, .finish = finish};
    job->caches = caches;
    return job;
}

struct theme_request theme_request_for(const struct settings *settings,
                                       const struct ui_scale *scale)
{
    const struct brand_settings *brand = settings_values(settings, &brand_section);
    struct buffer path = {0};
    bool is_own = brand_theme_file(settings, &path);
    /* A missing file is a fault of the settings already. */
    bool is_there = is_own && access(path.data, F_OK) == 0;
    struct theme_request request = {
        .is_builtin = !is_there,
        .game_count = game_count,
        .width = (int)scale->screen.w,
        .height = (int)scale->screen.h,
        .accent = settings_is_set(settings, &brand_section, "accent") ? brand->accent : 0,
        .backdrop = brand_backdrop(brand),
    };
    snprintf(request.name, sizeof(request.name), "%s",
             is_there ? path.data
             : is_own ? "worlds"
                      : brand->theme.text);
    buffer_free(&path);
    for (int i = 0; i < game_count; i++) {
        request.games[i].name = all_games[i]->name;
        request.games[i].pieces = all_games[i]->look;
    }
    return request;
}

/* Returns false if the settings name no deck of the operator's. */
static bool ask_for_deck(struct picture_job *job, const struct settings *settings)
{
    for (int i = 0; i < game_count; i++)
        if (all_games[i]->add_deck_folder)
            all_games[i]->add_deck_folder(settings, &job->folder);
    buffer_add(&job->settings_path, settings->path);
    return job->folder.length > 0;
}

/* A mere folder of pictures has no faults, so a reload does not wait for it. */
static void ask_for_deck_with_file(struct picture_job *job, const struct settings *settings)
{
    struct buffer file = {0};
    if (ask_for_deck(job, settings) && !deck_find_file(job->folder.data, &file))
        buffer_truncate(&job->folder, 0);
    buffer_free(&file);
}

struct picture_job *picture_job_for_brand(const struct settings *settings,
                                          const struct ui_scale *scale, bool is_reload,
                                          struct picture_caches *caches, struct job_runner *runner)
{
    const struct brand_settings *brand = settings_values(settings, &brand_section);
    struct picture_job *job = new_job(caches);
    job->for_brand = true;
    job->scale = *scale;
    if (is_reload)
        ask_for_deck_with_file(job, settings);
    settings_add_path(settings, &brand_section, "logo", &job->logo.path);
    settings_add_path(settings, &reward_section, "picture", &job->reward.path);
    if (!brand_backdrop(brand))
        settings_add_path(settings, &brand_section, "background", &job->background.path);
    job->theme_request = theme_request_for(settings, scale);
    job->done = job->logo.path.length + job->reward.path.length + job->background.path.length +
                        job->folder.length ==
                    0 &&
                job->theme_request.is_builtin;
    if (job->done) {
        job->theme = theme_load(&job->theme_request, NULL, NULL);
        empty_cache(&caches->brand, runner);
    } else {
        job_submit(runner, &job->job);
    }
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): only a dropped job is freed as it finishes */
    return job;
}

struct picture_job *picture_job_for_deck(const struct settings *settings,
                                         const struct ui_scale *scale,
                                         struct picture_caches *caches, struct job_runner *runner)
{
    struct picture_job *job = new_job(caches);
    job->scale = *scale;
    if (!ask_for_deck(job, settings)) {
        destroy(job);
        empty_cache(&caches->deck, runner);
        return NULL;
    }
    job_submit(runner, &job->job);
    return job;
}

void picture_job_report(const struct picture_job *job, const struct settings *settings,
                        struct faults *faults)
{
    if (job->logo.error.length > 0)
        settings_refuse_file(settings, &brand_section, "logo", job->logo.error.data, faults);
    if (job->reward.error.length > 0)
        settings_refuse_file(settings, &reward_section, "picture", job->reward.error.data, faults);
    if (job->background.error.length > 0)
        settings_refuse_file(settings, &brand_section, "background", job->background.error.data,
                             faults);
    if (job->theme)
        faults_append(faults, &job->theme->values->faults);
    /* After a reload that goes ahead, the deck's own job gives the warnings. */
    if (!job->for_brand || job->deck_faults.count > 0)
        faults_append(faults, &job->deck_faults);
}
