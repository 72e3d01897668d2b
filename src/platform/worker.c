#include "platform/worker.h"

#include "base/alloc.h"
#include "base/thread.h"

#include <errno.h>
#include <poll.h>

#include <stdbool.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

struct worker {
    struct job_runner runner;
    pthread_t thread;
    int fd;
    int unfinished;       /* the main thread's count */
    pthread_mutex_t lock; /* guards what follows */
    pthread_cond_t wake;
    struct job *waiting, *done;
    bool stopping;
};

static void append(struct job **list, struct job *job)
{
    while (*list)
        list = &(*list)->next;
    job->next = NULL;
    *list = job;
}

static void *run_jobs(void *context)
{
    struct worker *worker = context;
    pthread_mutex_lock(&worker->lock);
    while (!worker->stopping) {
        struct job *job = worker->waiting;
        if (!job) {
            pthread_cond_wait(&worker->wake, &worker->lock);
            continue;
        }
        worker->waiting = job->next;
        pthread_mutex_unlock(&worker->lock);
        job->work(job);
        pthread_mutex_lock(&worker->lock);
        append(&worker->done, job);
        eventfd_write(worker->fd, 1);
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

static void submit(struct job_runner *runner, struct job *job)
{
    struct worker *worker = (struct worker *)runner;
    worker->unfinished++;
    pthread_mutex_lock(&worker->lock);
    append(&worker->waiting, job);
    pthread_cond_signal(&worker->wake);
    pthread_mutex_unlock(&worker->lock);
}

struct worker *worker_create(void)
{
    struct worker *worker = NEW(struct worker);
    *worker = (struct worker){{submit},
                              .fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
                              .lock = PTHREAD_MUTEX_INITIALIZER,
                              .wake = PTHREAD_COND_INITIALIZER};
    int error = worker->fd < 0 ? errno : thread_start(&worker->thread, run_jobs, worker);
    if (!error)
        return worker;
    if (worker->fd >= 0)
        close(worker->fd);
    free(worker);
    errno = error;
    return NULL;
}

void worker_wait(struct worker *worker)
{
    while (worker->unfinished > 0) {
        poll(&(struct pollfd){worker->fd, .events = POLLIN}, 1, -1);
        worker_collect(worker);
    }
}

void worker_destroy(struct worker *worker)
{
    if (!worker)
        return;
    worker_wait(worker);
    pthread_mutex_lock(&worker->lock);
    worker->stopping = true;
    pthread_cond_signal(&worker->wake);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    close(worker->fd);
    free(worker);
}

struct job_runner *worker_runner(struct worker *worker)
{
    return &worker->runner;
}

int worker_fd(const struct worker *worker)
{
    return worker->fd;
}

int worker_collect(struct worker *worker)
{
    eventfd_t ignored;
    eventfd_read(worker->fd, &ignored);
    pthread_mutex_lock(&worker->lock);
    struct job *job = worker->done;
    worker->done = NULL;
    pthread_mutex_unlock(&worker->lock);

    int count = 0;
    for (; job; count++) {
        struct job *next = job->next;
        worker->unfinished--;
        job->finish(job);
        job = next;
    }
    return count;
}
