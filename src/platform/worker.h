/* A thread for jobs, so that decoding and saving never hold up a frame. */
#pragma once

#include "base/jobs.h"

struct worker;

/* NULL, with errno set, if there can be no thread. */
struct worker *worker_create(void);
/* Both wait for every job, and finish them. */
void worker_wait(struct worker *worker);
void worker_destroy(struct worker *worker);
struct job_runner *worker_runner(struct worker *worker);
/* Readable when worker_collect has something to finish. */
int worker_fd(const struct worker *worker);
/* Returns how many jobs it finished. */
int worker_collect(struct worker *worker);
