/* The process's helper threads, which share large repaints with the thread that asks. */
#pragma once

/* More would only wait for memory. */
enum { MOST_THREADS = 4 };

/* `threads` counts the caller too. Without this call there is one. Neither call may overlap the
 * life of a renderer. */
void thread_pool_start(int threads);
void thread_pool_stop(void);
/* How many processors this process may use. */
int processor_count(void);
int thread_pool_size(void);

/* Does each part from `first` up to `end` once, in any order, and returns when all are done. No
 * two parts have the same `thread` at the same time. */
void thread_pool_run(int first, int end, void (*do_part)(void *context, int part, int thread),
                     void *context);
