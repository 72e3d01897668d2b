#include "base/crew.h"

#include "base/thread.h"
#include "base/util.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdbool.h>

struct task {
    void (*do_part)(void *context, int part, int hand);
    void *context;
    atomic_int next;
    int end;
};

static struct {
    pthread_t helpers[MOST_HANDS - 1];
    int helper_count;
    pthread_mutex_t lock; /* guards what follows */
    pthread_cond_t posted, left;
    struct task *task;
    int busy; /* helpers that have joined the task */
    bool dismissed;
} crew = {.lock = PTHREAD_MUTEX_INITIALIZER,
          .posted = PTHREAD_COND_INITIALIZER,
          .left = PTHREAD_COND_INITIALIZER};

static void work_on(struct task *task, int hand)
{
    for (int part; (part = task->next++) < task->end;)
        task->do_part(task->context, part, hand);
}

static void *help(void *own_thread)
{
    int hand = 1 + (int)((pthread_t *)own_thread - crew.helpers);
    pthread_mutex_lock(&crew.lock);
    while (!crew.dismissed) {
        struct task *task = crew.task;
        if (!task || task->next >= task->end) {
            pthread_cond_wait(&crew.posted, &crew.lock);
            continue;
        }
        crew.busy++;
        pthread_mutex_unlock(&crew.lock);
        work_on(task, hand);
        pthread_mutex_lock(&crew.lock);
        crew.busy--;
        pthread_cond_signal(&crew.left);
    }
    pthread_mutex_unlock(&crew.lock);
    return NULL;
}

void crew_hire(int hands)
{
    crew.dismissed = false;
    while (crew_hands() < min_int(hands, MOST_HANDS)) {
        pthread_t *helper = &crew.helpers[crew.helper_count];
        if (thread_start(helper, help, helper) != 0)
            return;
        crew.helper_count++;
    }
}

void crew_dismiss(void)
{
    pthread_mutex_lock(&crew.lock);
    crew.dismissed = true;
    pthread_cond_broadcast(&crew.posted);
    pthread_mutex_unlock(&crew.lock);
    while (crew.helper_count > 0)
        pthread_join(crew.helpers[--crew.helper_count], NULL);
}

int crew_processors(void)
{
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof(allowed), &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

int crew_hands(void)
{
    return crew.helper_count + 1;
}

void crew_share(int first, int end, void (*do_part)(void *context, int part, int hand),
                void *context)
{
    struct task task = {do_part, context, first, end};
    pthread_mutex_lock(&crew.lock);
    /* A second thread that asks meanwhile works alone. */
    bool helped = !crew.task && end - first > 1;
    if (helped)
        crew.task = &task;
    pthread_mutex_unlock(&crew.lock);
    if (helped)
        pthread_cond_broadcast(&crew.posted);
    work_on(&task, 0);
    if (!helped)
        return;
    /* A helper that has not woken yet is not waited for. */
    pthread_mutex_lock(&crew.lock);
    while (crew.busy > 0)
        pthread_cond_wait(&crew.left, &crew.lock);
    crew.task = NULL;
    pthread_mutex_unlock(&crew.lock);
}
