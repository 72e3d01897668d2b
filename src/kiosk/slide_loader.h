/* Keeps one slide's picture in memory: the one that is showing, or is next to. */
#pragma once

#include "base/jobs.h"
#include "content/decoder.h"
#include "content/slides.h"

/* Starts as {runner, decoder}. Other files read it; only slide_loader.c changes it. */
struct slide_loader {
    struct job_runner *runner;
    const struct decoder *decoder;
    struct slides slides;
    struct faults faults; /* of the slides that have had their turn */
    struct slide_job *job;
};

/* Takes over `slides` in place of its own, and leaves them empty. */
void slide_loader_use(struct slide_loader *loader, struct slides *slides);
/* Drops the picture and the job, as for a screen of another size. */
void slide_loader_stop(struct slide_loader *loader);
void slide_loader_destroy(struct slide_loader *loader);
/* Works towards having `slide`, which may be NO_SLIDE. Call it again when a job has finished.
 * Returns true if the slide has failed, so that another is wanted. */
bool slide_loader_want(struct slide_loader *loader, int slide, int today,
                       const struct ui_scale *scale);
