#include "bench/bench.h"

#include "base/alloc.h"
#include "base/util.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double stopwatch(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

double thread_stopwatch(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

double process_stopwatch(void)
{
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double quantile(double *samples, int count, double share)
{
    qsort(samples, (size_t)count, sizeof(*samples), by_value);
    return count > 0 ? samples[(int)((count - 1) * share + 0.5)] : 0;
}

double time_frame_copy(int width, int height)
{
    enum { MOST_BYTES = 3840 * 2160 * 4 };
    static char *frames;
    if (!frames)
        frames = memset(alloc_array(2, MOST_BYTES), 1, 2 * (size_t)MOST_BYTES);
    size_t bytes = (size_t)width * (size_t)height * 4;
    /* The first copies are up to twice as slow, which would flatter every ratio. */
    enum { WARM_UP = 24, TIMED = 9 };
    double times[WARM_UP + TIMED];
    for (int i = 0; i < COUNT(times); i++) {
        double start = thread_stopwatch();
        memcpy(frames, frames + bytes, bytes);
        times[i] = thread_stopwatch() - start;
    }
    return quantile(times + WARM_UP, TIMED, 0.5);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"scenes", bench_scenes}, {"play", bench_play}, {"solvers", bench_solvers}};
    for (int i = 0; argc == 2 && i < COUNT(parts); i++) {
        if (strcmp(argv[1], parts[i].name) == 0) {
            parts[i].run();
            return EXIT_SUCCESS;
        }
    }
    fputs("usage: bench scenes|play|solvers\n", stderr);
    return EXIT_FAILURE;
}
