/* Visits on each kind of screen, in interleaved rounds. */
#include "bench/bench.h"

#include "base/alloc.h"
#include "base/thread_pool.h"
#include "bench/visit.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const struct variant variants[] = {
    {"1920x1080", 1920, 1080, 0, FORMAT_XRGB8888},
    {"rotated", 1080, 1920, 1, FORMAT_XRGB8888},
    {"rgb565", 1920, 1080, 0, FORMAT_RGB565},
    {"800x480", 800, 480, 0, FORMAT_XRGB8888},
    {"3840x2160", 3840, 2160, 0, FORMAT_XRGB8888},
    {"1080p-alone", 1920, 1080, 0, FORMAT_XRGB8888, true},
    {"4k-alone", 3840, 2160, 0, FORMAT_XRGB8888, true},
    {"4k-table", 3840, 2160, 0, FORMAT_XRGB8888, true, true},
};

static const struct script scripts[] = {
    {"sort", "sort,memory,2048", "bottle", "hard", "aaaa,bbbb,cccc,ddd,eeee,d",
     "aaaa,bbbb,cccc,ddd,eeee,d"},
    {"memory", "memory,2048,sort", "card", "medium", "a..................a",
     "a..................a"},
    {"2048", "2048,sort,memory", NULL, "hard", "1024,1024,64,8/4,32,16,2/2,8,4,0/0,2,0,0",
     "65536,65536,64,8/4,32,16,2/2,8,4,0/0,2,0,0"},
};

/* Times are those of the first visit after a start, in which all shows for the first time. */
struct result {
    struct recording first, second;
    int still_frames;
};

static void measure(const struct variant *variant, const struct script *script,
                    struct result *result, int round)
{
    struct session session;
    session_open(&session, variant, script->games);
    session_record(&session, &result->first, round);
    result->still_frames += visit_play(&session, script);
    if (round == 0) {
        session_record(&session, &result->second, round);
        visit_play(&session, script);
    }
    session_close(&session);
}

static int64_t count_allocations(const struct recording *recording, bool of_input)
{
    int64_t count = 0;
    for (int i = 0; i < recording->count; i++)
        count += of_input ? recording->beats[i].input_allocations : recording->beats[i].allocations;
    return count;
}

/* For profiling: BENCH_OVER=2.5 lists the beats that take more milliseconds, or that allocate. */
static void list_slow_beats(const struct recording *recording, const char *visit)
{
    const char *limit = getenv("BENCH_OVER");
    for (int i = 0, since = 0; limit && i < recording->count; i++, since++) {
        const struct beat *beat = &recording->beats[i];
        if (i > 0 && strcmp(beat->after.text, beat[-1].after.text) != 0)
            since = 0;
        if (beat->times[0] > strtod(limit, NULL) || beat->allocations > 0)
            fprintf(stderr,
                    "%s visit, beat %d, %d after \"%s\": %.2f ms, %" PRId64 " allocations\n", visit,
                    i, since, beat->after.text, beat->times[0], beat->allocations);
    }
}

/* Every round has the same beats. One without a frame can still keep a touch waiting, so it may be
 * the worst. */
static void report(struct result *result)
{
    static double all[MOST_BEATS];
    static double moving[MOST_BEATS];
    int frames = 0;
    int moves = 0;
    double worst = 0;
    for (int i = 0; i < result->first.count; i++) {
        struct beat *beat = &result->first.beats[i];
        double median = quantile(beat->times, ROUNDS, 0.5);
        worst = fmax(worst, quantile(beat->times, ROUNDS, 0));
        if (beat->has_frame)
            all[frames++] = median;
        if (beat->has_frame && beat->in_move)
            moving[moves++] = median;
    }
    list_slow_beats(&result->first, "first");
    list_slow_beats(&result->second, "second");
    printf("{\"frames\":%d,\"move_ms\":%.4f,\"p99_ms\":%.4f,\"worst_ms\":%.4f,"
           "\"allocations\":%" PRId64 ",\"first_allocations\":%" PRId64
           ",\"input_allocations\":%" PRId64 ",\"still_frames\":%d}",
           frames, quantile(moving, moves, 0.5), quantile(all, frames, 0.99), worst,
           count_allocations(&result->second, false), count_allocations(&result->first, false),
           count_allocations(&result->second, true), result->still_frames / ROUNDS);
}

/* For profiling: BENCH_ONLY="sort rotated" leaves the other games and variants at zero. */
static bool is_wanted(const char *name)
{
    const char *only = getenv("BENCH_ONLY");
    return !only || strstr(only, name);
}

void bench_play(void)
{
    double copies[COUNT(scripts) * ROUNDS * COUNT(variants)];
    double large_copies[COUNT(copies)];
    int copy_count = 0;
    printf("{\"play\":{");
    for (int game = 0; game < COUNT(scripts); game++) {
        struct result *results = alloc_array(COUNT(variants), sizeof(*results));
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < COUNT(variants); i++) {
                if (is_wanted(scripts[game].game) && is_wanted(variants[i].name))
                    measure(&variants[i], &scripts[game], &results[i], round);
                large_copies[copy_count] = time_frame_copy(3840, 2160);
                copies[copy_count++] = time_frame_copy(1920, 1080);
            }
        }
        printf("%s\"%s\":{", game ? "," : "", scripts[game].game);
        for (int i = 0; i < COUNT(variants); i++) {
            printf("%s\"%s\":", i ? "," : "", variants[i].name);
            report(&results[i]);
        }
        printf("}");
        free(results);
    }
    printf("},\"threads\":%d,\"memcpy_ms\":%.4f,\"memcpy_4k_ms\":%.4f}\n",
           min_int(processor_count(), MOST_THREADS), quantile(copies, copy_count, 0.5),
           quantile(large_copies, copy_count, 0.5));
}
