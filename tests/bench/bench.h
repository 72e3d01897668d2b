/* The parts of the benchmark that run inside one process. Each prints one JSON object, which
 * report.py turns into tables. */
#pragma once

#include <stdint.h>

void bench_scenes(void);
void bench_play(void);
void bench_solvers(void);

/* In milliseconds. */
double stopwatch(void);
/* Sorts the samples. A share of 0.5 gives the median. */
double quantile(double *samples, int count, double share);
/* The median time to copy a frame of 1920 × 1080, which is the unit of the budgets for play. */
double time_frame_copy(void);

/* Calls of malloc, calloc and realloc so far, the libraries' among them. */
extern int64_t allocations;
