#include "kiosk/slide_loader.h"

#include "base/alloc.h"

#include <stdlib.h>

struct slide_job {
    struct job job;
    const struct decoder *decoder;
    int slide;
    char *path;
    struct picture_box box;
    bool done; /* one of the two below is ready */
    struct picture *picture;
    struct buffer error;
};

static void load(struct job *base)
{
    struct slide_job *job = (struct slide_job *)base;
    struct image image = {0};
    if (!base->abandoned && job->decoder->read_picture(job->path, job->box, &base->abandoned,
                                                       &image, &job->error) == DECODE_DONE)
        job->picture = picture_create(image);
}

static void destroy(struct slide_job *job)
{
    picture_release(job->picture);
    buffer_free(&job->error);
    free(job->path);
    free(job);
}

static void finish(struct job *base)
{
    struct slide_job *job = (struct slide_job *)base;
    job->done = true;
    if (base->abandoned)
        destroy(job);
}

void slide_loader_stop(struct slide_loader *loader)
{
    if (loader->job && loader->job->done)
        destroy(loader->job);
    else if (loader->job)
        loader->job->job.abandoned = true;
    loader->job = NULL;
    picture_release(loader->slides.picture);
    loader->slides.picture = NULL;
}

void slide_loader_destroy(struct slide_loader *loader)
{
    slide_loader_stop(loader);
    slides_free(&loader->slides);
    faults_free(&loader->faults);
}

void slide_loader_use(struct slide_loader *loader, struct slides *slides)
{
    slide_loader_destroy(loader);
    *loader = (struct slide_loader){loader->runner, loader->decoder, .slides = *slides};
    *slides = (struct slides){0};
}

static void note_failure(struct slide_loader *loader, struct slide *slide, int today)
{
    if (!slide->has_failed)
        fault_at(&loader->faults, (struct place){slide->path, 0},
                 MESSAGE("fault.bad_slide", &loader->job->error));
    slide->has_failed = true;
    slide->failed_on = today;
}

bool slide_loader_want(struct slide_loader *loader, int slide, int today,
                       const struct ui_scale *scale)
{
    if (slides_picture(&loader->slides, slide))
        return false;
    if (!loader->job || loader->job->slide != slide) {
        slide_loader_stop(loader);
        if (slide == NO_SLIDE)
            return false;
        struct rect room = slide_room(scale);
        loader->job = NEW(struct slide_job);
        *loader->job = (struct slide_job){{.work = load, .finish = finish},
                                          loader->decoder,
                                          slide,
                                          alloc_string(loader->slides.items[slide].path),
                                          .box = {(int)room.w, (int)room.h, false}};
        job_submit(loader->runner, &loader->job->job);
    }
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): only an abandoned job frees itself */
    if (!loader->job->done)
        return false;
    struct picture *picture = picture_hold(loader->job->picture);
    if (!picture)
        note_failure(loader, &loader->slides.items[slide], today);
    slide_loader_stop(loader);
    loader->slides.picture = picture;
    loader->slides.loaded = slide;
    return !picture;
}
