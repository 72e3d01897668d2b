/* The parts of the benchmark that run inside one process. Each prints one JSON object, which
 * report.py turns into tables. */
#pragma once

#include <stdint.h>

void bench_scenes(void);
void bench_play(void);
void bench_solvers(void);

/* In milliseconds. */
double stopwatch(void);
/* The same, but it runs only while this thread does, or for each thread that runs. */
double thread_stopwatch(void);
double process_stopwatch(void);
/* Sorts the samples. A share of 0.5 gives the median. */
double quantile(double *samples, int count, double share);
/* The median time to copy a frame of up to 3840 × 2160, which is the unit of the budgets for play.
 */
double time_frame_copy(int width, int height);

/* Calls of malloc, calloc and realloc by this thread, the libraries' among them. */
extern _Thread_local int64_t allocations;
