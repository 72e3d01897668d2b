/* Slow work that must not hold up a frame. The platform decides where it runs. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

struct job {
    /* Runs on another thread, and touches nothing but the job. Jobs run one at a time, in order. */
    void (*work)(struct job *job);
    /* Then runs on the main thread, and owns the job. */
    void (*finish)(struct job *job);
    /* Nobody wants the result: `work` may stop early, and `finish` only frees. */
    atomic_bool abandoned;
    struct job *next; /* the runner's */

    /* For job_keep and job_drop. */
    bool done;
    void (*destroy)(struct job *job);
};

struct job_runner {
    void (*submit)(struct job_runner *runner, struct job *job);
};

/* With no runner the job is done on the spot, which keeps scripts deterministic. */
static inline void job_submit(struct job_runner *runner, struct job *job)
{
    job->done = false;
    if (runner) {
        runner->submit(runner, job);
    } else {
        job->work(job);
        job->finish(job);
    }
}

/* The `finish` of a job that stays with whoever submitted it, until they drop it. */
static inline void job_keep(struct job *job)
{
    job->done = true;
    if (job->abandoned)
        job->destroy(job);
}

/* Destroys such a job now, or else when it has finished. */
static inline void job_drop(struct job *job)
{
    if (job->done)
        job->destroy(job);
    else
        job->abandoned = true;
}
