#include "bench/bench.h"

#include "base/alloc.h"
#include "base/util.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

double stopwatch(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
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

double time_frame_copy(void)
{
    enum { FRAME_BYTES = 1920 * 1080 * 4 };
    static char *frames;
    if (!frames)
        frames = memset(alloc_array(2, FRAME_BYTES), 1, 2 * (size_t)FRAME_BYTES);
    double times[9];
    for (int i = 0; i < COUNT(times); i++) {
        double start = stopwatch();
        memcpy(frames, frames + FRAME_BYTES, FRAME_BYTES);
        times[i] = stopwatch() - start;
    }
    return quantile(times, COUNT(times), 0.5);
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
