#include "kiosk/slide_loader.h"

#include "base/alloc.h"

#include <stdlib.h>

/* So a film of 50 or 60 frames a second shows every other one. */
enum { SHORTEST_FRAME = 25 };
/* A film lasts at least so long, and its last frame at most so long, whatever its header says. */
enum { SHORTEST_FILM = SECOND, LONGEST_LAST_FRAME = 5 * SECOND };

struct slide_job {
    struct job job;
    struct job_runner *runner;
    const struct decoder *decoder;
    int slide, page;
    char *path;
    struct picture_box box;
    enum decode_result result;
    struct buffer error;
    struct opened_slide opened; /* while a film plays, its image is the next frame */
    struct picture *picture;
    msec frame_time; /* in the film: that is wanted, and then of the frame that came */
};

static void open_slide(struct job *base)
{
    struct slide_job *job = (struct slide_job *)base;
    job->result = base->abandoned
                      ? DECODE_FAILED
                      : job->decoder->open_slide(job->path, job->page, job->box, &base->abandoned,
                                                 &job->opened, &job->error);
    if (job->result != DECODE_DONE)
        return;
    job->picture = picture_create(job->opened.image, "");
    job->opened.image = (struct image){0};
    /* A film's frames may be smaller than they show. */
    struct rect shown = rect_snapped(
        picture_fit(job->picture, rect_at(0, 0, (float)job->box.width, (float)job->box.height)));
    if (job->opened.film && shown.w > job->picture->size.x + 2)
        job->picture->size = point_at(shown.w, shown.h);
}

static void read_frame(struct job *base)
{
    struct slide_job *job = (struct slide_job *)base;
    struct film *film = job->opened.film;
    job->result = film->read_frame(film, &job->frame_time, &job->opened.image, &job->error);
}

static void close_film(struct job *base)
{
    struct opened_slide *opened = &((struct slide_job *)base)->opened;
    opened->film->close(opened->film);
    opened->film = NULL;
}

/* Ending a film's decoder takes milliseconds, which the touch that ends the film must not wait. */
static void destroy(struct job *base)
{
    struct slide_job *job = (struct slide_job *)base;
    if (job->opened.film) {
        base->work = close_film;
        base->abandoned = true;
        job_submit(job->runner, base);
        return;
    }
    picture_release(job->picture);
    image_free(&job->opened.image);
    buffer_free(&job->error);
    free(job->path);
    free(job);
}

static void drop_job(struct slide_loader *loader)
{
    if (loader->job)
        job_drop(&loader->job->job);
    loader->job = NULL;
}

void slide_loader_stop(struct slide_loader *loader)
{
    drop_job(loader);
    picture_release(loader->slides.picture);
    loader->slides.picture = NULL;
    loader->slides.is_playing = false;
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

/* The rest of a PDF is given up too, since each page could take as long to fail. */
static void note_failure(struct slide_loader *loader, int today)
{
    struct slides *slides = &loader->slides;
    struct slide *slide = &slides->items[loader->job->slide];
    if (!slide->has_failed)
        fault_at(&loader->faults, (struct place){slide->path, 0},
                 MESSAGE("fault.bad_slide", &loader->job->error));
    do {
        slide->has_failed = true;
        slide->failed_on = today;
    } while (++slide < slides->items + slides->count && slide->page > 0);
    slide_loader_stop(loader);
}

static void start_job(struct slide_loader *loader, int slide, const struct ui_scale *scale)
{
    struct rect room = slide_room(scale);
    loader->job = NEW(struct slide_job);
    *loader->job = (struct slide_job){{open_slide, job_keep, .destroy = destroy},
                                      loader->runner,
                                      loader->decoder,
                                      slide,
                                      loader->slides.items[slide].page,
                                      alloc_string(loader->slides.items[slide].path),
                                      .box = {(int)room.w, (int)room.h, false}};
    job_submit(loader->runner, &loader->job->job);
}

/* Returns true if there is a new warning. */
static bool use_opened(struct slide_loader *loader)
{
    struct slide_job *job = loader->job;
    struct slides *slides = &loader->slides;
    slides->picture = job->picture;
    slides->loaded = job->slide;
    job->picture = NULL;
    slides->items[job->slide].length =
        job->opened.film ? later(job->opened.length, SHORTEST_FILM) : 0;
    bool is_whole = slides_add_pages(slides, job->slide, job->opened.pages, &loader->faults);
    if (!job->opened.film)
        drop_job(loader);
    return !is_whole;
}

static void ask_for_frame(struct slide_loader *loader, msec time)
{
    struct slide_job *job = loader->job;
    loader->slides.frame_time = job->frame_time;
    job->frame_time = later(job->frame_time + SHORTEST_FRAME, time);
    job->job.work = read_frame;
    job_submit(loader->runner, &job->job);
}

/* Nothing else holds a film's picture, so the frames change places in it. Returns false if the
 * film has failed. */
static bool play(struct slide_loader *loader, msec began_at, msec now)
{
    struct slides *slides = &loader->slides;
    struct slide_job *job = loader->job;
    msec *length = &slides->items[job->slide].length;
    msec time = now - began_at;
    if (!slides->is_playing)
        ask_for_frame(loader, time);
    slides->is_playing = true;
    slides->began_at = began_at;
    while (job->job.done && job->result == DECODE_DONE && job->frame_time <= time) {
        struct image shown = slides->picture->image;
        slides->picture->image = job->opened.image;
        job->opened.image = shown;
        ask_for_frame(loader, time);
    }
    bool has_next = job->job.done && job->frame_time != NEVER;
    slides->next_frame_at = has_next ? began_at + job->frame_time : NEVER;
    bool has_failed = job->job.done && job->result != DECODE_DONE;
    if (has_failed || (job->job.done && !has_next))
        *length = earlier(*length, has_failed ? time + 1 : slides->frame_time + LONGEST_LAST_FRAME);
    return !has_failed;
}

bool slide_loader_want(struct slide_loader *loader, struct slide_wish wish, msec now, int today,
                       const struct ui_scale *scale)
{
    struct slides *slides = &loader->slides;
    bool is_wanted =
        loader->job ? loader->job->slide == wish.slide : slides_picture(slides, wish.slide) != NULL;
    if (!is_wanted || (slides->is_playing && slides->began_at != wish.since)) {
        slide_loader_stop(loader);
        if (wish.slide != NO_SLIDE)
            start_job(loader, wish.slide, scale);
    }
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): only an abandoned job frees itself */
    bool is_opened = loader->job && loader->job->job.done && !slides->picture;
    bool has_failed = is_opened && loader->job->result != DECODE_DONE;
    bool has_warning = is_opened && !has_failed && use_opened(loader);
    if (loader->job && slides->picture && wish.since != NEVER)
        has_failed = !play(loader, wish.since, now);
    if (has_failed)
        note_failure(loader, today);
    return has_failed || has_warning;
}
