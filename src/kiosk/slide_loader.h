/* Keeps one slide's picture in memory: the one that is showing, or is next to. For a film that is
 * the present frame, and the next is decoded meanwhile. */
#pragma once

#include "base/jobs.h"
#include "content/decoder.h"
#include "content/slides.h"

/* Starts as {runner, decoder}. Other files read it; only slide_loader.c changes it. */
struct slide_loader {
    struct job_runner *runner;
    const struct decoder *decoder;
    struct slides slides;
    struct faults faults;  /* of the slides that have had their turn */
    struct slide_job *job; /* a film keeps its job for as long as it is loaded */
};

/* Takes over `slides` in place of its own, and leaves them empty. */
void slide_loader_use(struct slide_loader *loader, struct slides *slides);
/* Drops the picture and the job, as for a screen of another size. */
void slide_loader_stop(struct slide_loader *loader);
void slide_loader_destroy(struct slide_loader *loader);
/* Works towards having the slide, or its frame for `now`. Call it again when a job has finished,
 * and at the slides' `next_frame_at`. Returns true if there is a new fault or warning, and then
 * another slide may be wanted. */
bool slide_loader_want(struct slide_loader *loader, struct slide_wish wish, msec now, int today,
                       const struct ui_scale *scale);
