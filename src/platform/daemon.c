#include "platform/daemon.h"

#include "base/log.h"
#include "kiosk/pacer.h"
#include "platform/console.h"
#include "platform/devices.h"
#include "platform/worker.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <systemd/sd-daemon.h>

enum { MOST_FAULTS_LOGGED = 50 };

struct daemon {
    const struct options *options;
    sd_event *loop;
    sd_event_source *timer;
    struct worker *worker;
    struct kiosk *kiosk;
    struct devices *devices; /* NULL when headless */
    struct pacer pacer;
};

static usec frame_due(const struct daemon *daemon)
{
    return !daemon->devices || devices_take_frame(daemon->devices)
               ? pacer_due(&daemon->pacer, daemon->kiosk)
               : NEVER;
}

static void draw_frame(struct daemon *daemon, usec now)
{
    pacer_beat(&daemon->pacer, daemon->kiosk, now);
    const struct damage *damage = kiosk_draw(daemon->kiosk);
    if (daemon->devices)
        devices_show(daemon->devices, damage, clock_now());
}

/* Runs after every other event: does what is due, and sets the one timer for what comes next. */
static int catch_up(sd_event_source *source, void *context)
{
    (void)source;
    struct daemon *daemon = context;
    usec now = clock_now();
    kiosk_advance(daemon->kiosk, now / 1000);
    if (daemon->devices) {
        devices_update(daemon->devices, now);
        devices_show(daemon->devices, NULL, clock_now());
    }
    if (frame_due(daemon) <= now)
        draw_frame(daemon, now);

    usec next = earlier(to_microseconds(kiosk_deadline(daemon->kiosk)), frame_due(daemon));
    if (daemon->devices)
        next = earlier(next, devices_deadline(daemon->devices));
    sd_event_source_set_time(daemon->timer, next == NEVER ? UINT64_MAX : (uint64_t)later(next, 1));
    sd_event_source_set_enabled(daemon->timer, SD_EVENT_ONESHOT);
    return 0;
}

/* Waking the loop is enough: catch_up follows. */
static int on_timer(sd_event_source *source, uint64_t time, void *context)
{
    (void)source, (void)time, (void)context;
    return 0;
}

static int on_jobs_done(sd_event_source *source, int fd, uint32_t events, void *context)
{
    (void)source, (void)fd, (void)events;
    struct daemon *daemon = context;
    worker_collect(daemon->worker);
    kiosk_refresh(daemon->kiosk);
    return 0;
}

static void block_signals(void)
{
    static const int handled[] = {SIGTERM, SIGINT, SIGHUP, SIGNAL_RELEASE, SIGNAL_ACQUIRE};
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < COUNT(handled); i++)
        sigaddset(&set, handled[i]);
    sigprocmask(SIG_BLOCK, &set, NULL);
    signal(SIGPIPE, SIG_IGN);
}

/* Returns 0 or a negative errno value. A signal with no handler ends the loop. */
static int set_up_loop(struct daemon *daemon)
{
    /* An accuracy of 0 would mean sd-event's default, a quarter of a second. */
    const uint64_t accuracy = 1;
    daemon->worker = worker_create();
    int result = daemon->worker ? sd_event_new(&daemon->loop) : -errno;
    if (result >= 0)
        result = sd_event_add_signal(daemon->loop, NULL, SIGTERM, NULL, NULL);
    if (result >= 0)
        result = sd_event_add_signal(daemon->loop, NULL, SIGINT, NULL, NULL);
    if (result >= 0)
        result = sd_event_add_time(daemon->loop, &daemon->timer, CLOCK_MONOTONIC, 1, accuracy,
                                   on_timer, daemon);
    if (result >= 0)
        result = sd_event_add_post(daemon->loop, NULL, catch_up, daemon);
    if (result >= 0)
        result = sd_event_add_io(daemon->loop, NULL, worker_fd(daemon->worker), EPOLLIN,
                                 on_jobs_done, daemon);
    if (result >= 0)
        result = sd_event_set_watchdog(daemon->loop, true);
    return result;
}

static int run(struct daemon *daemon)
{
    const struct options *options = daemon->options;
    struct settings *settings = settings_load(&options->source);
    faults_log(&settings->faults, MOST_FAULTS_LOGGED);
    daemon->kiosk = kiosk_create(&(struct kiosk_setup){settings, options->size, options->seed,
                                                       clock_now() / 1000,
                                                       .jobs = worker_runner(daemon->worker)});
    if (options->mode != MODE_HEADLESS)
        daemon->devices = devices_create(daemon->loop, daemon->kiosk);

    log_info("puzzle-kiosk " VERSION " is running");
    sd_notify(0, "READY=1");
    int result = sd_event_loop(daemon->loop);
    sd_notify(0, "STOPPING=1");

    devices_destroy(daemon->devices);
    kiosk_destroy(daemon->kiosk);
    return result;
}

int daemon_run(const struct options *options)
{
    log_use_journal_prefix(getenv("JOURNAL_STREAM") && getenv("NOTIFY_SOCKET"));
    block_signals();
    struct daemon daemon = {.options = options};
    int result = set_up_loop(&daemon);
    if (result >= 0)
        result = run(&daemon);
    if (result < 0)
        log_error("the event loop failed: %s", strerror(-result));
    sd_event_source_unref(daemon.timer);
    sd_event_unref(daemon.loop);
    worker_destroy(daemon.worker);
    return result < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
