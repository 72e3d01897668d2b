#include "base/thread_pool.h"

#include "base/thread.h"
#include "base/util.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>

struct task {
    void (*do_part)(void *context, int part, int thread);
    void *context;
    atomic_int next;
    int end;
};

static struct {
    pthread_t helpers[MOST_THREADS - 1];
    int helper_count;
    pthread_mutex_t lock; /* guards what follows */
    pthread_cond_t posted, left;
    struct task *task;
    int busy; /* helpers that have joined the task */
    bool stopping;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER,
          .posted = PTHREAD_COND_INITIALIZER,
          .left = PTHREAD_COND_INITIALIZER};

static void work_on(struct task *task, int thread)
{
    for (int part; (part = task->next++) < task->end;)
        task->do_part(task->context, part, thread);
}

static void *run_helper(void *own_thread)
{
    int thread = 1 + (int)((pthread_t *)own_thread - pool.helpers);
    pthread_mutex_lock(&pool.lock);
    while (!pool.stopping) {
        struct task *task = pool.task;
        if (!task || task->next >= task->end) {
            pthread_cond_wait(&pool.posted, &pool.lock);
            continue;
        }
        pool.busy++;
        pthread_mutex_unlock(&pool.lock);
        work_on(task, thread);
        pthread_mutex_lock(&pool.lock);
        pool.busy--;
        pthread_cond_signal(&pool.left);
    }
    pthread_mutex_unlock(&pool.lock);
    return NULL;
}

void thread_pool_start(int threads)
{
    pool.stopping = false;
    while (thread_pool_size() < min_int(threads, MOST_THREADS)) {
        pthread_t *helper = &pool.helpers[pool.helper_count];
        if (thread_start(helper, run_helper, helper) != 0)
            return;
        pool.helper_count++;
    }
}

void thread_pool_stop(void)
{
    pthread_mutex_lock(&pool.lock);
    pool.stopping = true;
    pthread_cond_broadcast(&pool.posted);
    pthread_mutex_unlock(&pool.lock);
    while (pool.helper_count > 0)
        pthread_join(pool.helpers[--pool.helper_count], NULL);
}

int processor_count(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof(allowed), &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

int thread_pool_size(void)
{
    return pool.helper_count + 1;
}

void thread_pool_run(int first, int end, void (*do_part)(void *context, int part, int thread),
                     void *context)
{
    struct task task = {do_part, context, first, end};
    pthread_mutex_lock(&pool.lock);
    /* A second thread that asks meanwhile works alone. */
    bool helped = !pool.task && end - first > 1;
    if (helped)
        pool.task = &task;
    pthread_mutex_unlock(&pool.lock);
    if (helped)
        pthread_cond_broadcast(&pool.posted);
    work_on(&task, 0);
    if (!helped)
        return;
    /* A helper that has not woken yet is not waited for. */
    pthread_mutex_lock(&pool.lock);
    while (pool.busy > 0)
        pthread_cond_wait(&pool.left, &pool.lock);
    pool.task = NULL;
    pthread_mutex_unlock(&pool.lock);
}
