#include "bench/session.h"

#include "base/thread_pool.h"
#include "bench/bench.h"
#include "config/reading.h"
#include "control/commands.h"
#include "control/virtual_clock.h"
#include "platform/worker.h"

#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

struct reading {
    double wall, processor;
    long sleeps;
    int64_t allocations;
};

static struct reading read_meters(void)
{
    struct rusage usage;
    getrusage(RUSAGE_THREAD, &usage);
    return (struct reading){stopwatch(), thread_stopwatch(), usage.ru_nvcsw, allocations};
}

/* The thread's own clock leaves out other programs, but also any wait for another thread. */
static void charge(struct session *session, struct reading before, int64_t *allocated)
{
    double processor = thread_stopwatch() - before.processor;
    double wall = stopwatch() - before.wall;
    struct reading after = read_meters();
    bool has_waited = !session->variant->alone || after.sleeps != before.sleeps;
    session->next.times[0] += has_waited ? wall : processor;
    *allocated += after.allocations - before.allocations;
}

static void hold_job(struct job_runner *runner, struct job *job)
{
    ((struct session *)runner)->held = job;
}

static double others_time(void)
{
    return process_stopwatch() - thread_stopwatch();
}

/* Virtual time must not give the worker more than real time would. So it starts when the frame
 * ends, and has only the rest of the beat. A frame that needs more of it waits, and is timed. */
static void let_worker_run(struct session *session, double spent)
{
    const int step = 1;
    double end = others_time() + 1000.0 / 60 - spent - step;
    while (session->held || session->is_working) {
        if (session->held)
            job_submit(worker_runner(session->worker), g_steal_pointer(&session->held));
        session->is_working = true;
        if (others_time() >= end)
            return;
        if (poll(&(struct pollfd){worker_fd(session->worker), .events = POLLIN}, 1, step) <= 0)
            continue;
        struct reading before = read_meters();
        session->is_working = worker_collect(session->worker) == 0;
        kiosk_finish_job(session->kiosk);
        charge(session, before, &session->next.allocations);
    }
}

static bool show_frame(struct session *session)
{
    struct kiosk *kiosk = session->kiosk;
    const struct damage *damage =
        kiosk_frame_due(kiosk) <= kiosk_now(kiosk) ? kiosk_draw(kiosk) : NULL;
    if (!damage)
        return false;
    int back = session->frames++ % 2;
    for (int i = 0; i < 2; i++)
        damage_add(&session->stale[i], damage);
    scanout_copy(&session->buffers[back], kiosk_picture(kiosk), &session->stale[back]);
    damage_set_all(&session->stale[back], false);
    return true;
}

static void run_beat(struct session *session)
{
    struct reading before = read_meters();
    kiosk_advance(session->kiosk, ++session->beats * SECOND / 60);
    bool has_frame = show_frame(session);
    charge(session, before, &session->next.allocations);

    struct recording *recording = session->recording;
    if (recording->count == MOST_BEATS) {
        fputs("the visit does not end\n", stderr);
        exit(EXIT_FAILURE);
    }
    struct beat *beat = &recording->beats[recording->count++];
    beat->times[session->round] = session->next.times[0];
    /* Like its time, the least of the rounds. */
    if (session->round == 0 || session->next.allocations < beat->allocations)
        beat->allocations = session->next.allocations;
    beat->input_allocations = session->next.input_allocations;
    beat->has_frame = has_frame;
    beat->in_move = session->in_move;
    beat->after = session->next.after;
    session->next = (struct beat){.after = beat->after};
    let_worker_run(session, beat->times[session->round]);
}

void session_open(struct session *session, const struct variant *variant, const char *game)
{
    thread_pool_start(variant->alone ? 1 : processor_count());
    bool sideways = variant->quarter_turns % 2;
    struct screen_size size = {sideways ? variant->height : variant->width,
                               sideways ? variant->width : variant->height,
                               .quarter_turns = variant->quarter_turns};
    struct settings *settings = settings_with_defaults("");
    settings_override(settings, "--set", phrase_format("kiosk.games=%s", game).text);
    if (variant->is_table) {
        settings_override(settings, "--set", "table.seats=4");
        settings_override(settings, "--set", "table.lying=yes");
    }
    *session = (struct session){{hold_job}, variant, .worker = worker_create()};
    session->kiosk =
        kiosk_create(&(struct kiosk_setup){settings, size, .seed = 1, .painter = &session->runner});
    ptrdiff_t pitch = (variant->width * (variant->format == FORMAT_RGB565 ? 2 : 4) + 63) & ~63;
    size_t bytes = (size_t)(pitch * variant->height);
    for (int i = 0; i < 2; i++) {
        session->buffers[i] = (struct scanout){memset(aligned_alloc(64, bytes), 1, bytes),
                                               pitch,
                                               variant->width,
                                               variant->height,
                                               variant->format,
                                               variant->quarter_turns};
        damage_reset(&session->stale[i], size.width, size.height);
    }
    show_frame(session);
    let_worker_run(session, 0);
}

void session_close(struct session *session)
{
    while (session->held || session->is_working)
        let_worker_run(session, 0);
    worker_destroy(session->worker);
    for (int i = 0; i < 2; i++) {
        free(session->buffers[i].memory);
        damage_free(&session->stale[i]);
    }
    kiosk_destroy(session->kiosk);
    thread_pool_stop();
}

void session_record(struct session *session, struct recording *recording, int round)
{
    session->recording = recording;
    session->round = round;
    recording->count = 0;
}

void session_command(struct session *session, const char *command)
{
    static struct buffer reply;
    /* So that the reply's memory is not counted. */
    buffer_printf(&reply, "%100s", "");
    const struct command_context context = {session->kiosk,
                                            &(struct virtual_clock){session->kiosk}};
    struct reading before = read_meters();
    if (!command_run(&context, command, strlen(command), &reply)) {
        fprintf(stderr, "%s, after %s: %s\n", command, session->next.after.text, reply.data);
        exit(EXIT_FAILURE);
    }
    charge(session, before, &session->next.input_allocations);
    session->next.after = phrase_format("%s", command);
}

void session_wait(struct session *session, msec duration)
{
    for (msec end = kiosk_now(session->kiosk) + duration; kiosk_now(session->kiosk) < end;)
        run_beat(session);
}

void session_skip(struct session *session, msec duration)
{
    virtual_clock_skip(&(struct virtual_clock){session->kiosk}, duration);
    session->beats = kiosk_now(session->kiosk) * 60 / SECOND;
    show_frame(session);
    let_worker_run(session, 0);
}
