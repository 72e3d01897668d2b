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
};

struct job_runner {
    void (*submit)(struct job_runner *runner, struct job *job);
};

/* With no runner the job is done on the spot, which keeps scripts deterministic. */
static inline void job_submit(struct job_runner *runner, struct job *job)
{
    if (runner) {
        runner->submit(runner, job);
    } else {
        job->work(job);
        job->finish(job);
    }
}
