#include "platform/daemon.h"

#include "base/log.h"
#include "base/thread_pool.h"
#include "control/commands.h"
#include "kiosk/activity.h"
#include "kiosk/pacer.h"
#include "platform/clock_monitor.h"
#include "platform/console.h"
#include "platform/decoder_process.h"
#include "platform/devices.h"
#include "platform/fleet/updates.h"
#include "platform/socket/protocol.h"
#include "platform/socket/remote.h"
#include "platform/socket/server.h"
#include "platform/store.h"
#include "platform/system_requests.h"
#include "platform/warnings.h"
#include "platform/worker.h"

#include <errno.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <systemd/sd-daemon.h>

/* Each kind of slow work has a thread, so that a save never waits behind another kind. */
enum { FOR_SAVES, FOR_PICTURES, FOR_SPRITES, FOR_REQUESTS, WORKER_COUNT };

struct daemon {
    const struct command_line *arguments;
    sd_event *loop;
    sd_event_source *timer;
    struct worker *workers[WORKER_COUNT];
    struct kiosk *kiosk;
    struct devices *devices; /* NULL when headless */
    struct store *store;
    struct remote remote;
    struct control_server *server;       /* NULL without a socket */
    struct control_server *fleet_server; /* NULL outside the service */
    struct member *member;
    struct updates updates;
    struct system_requests requests;
    struct clock_monitor clock_monitor;
    struct pacer pacer;
    struct frame_times frame_times;
    struct phrase status;
};

static usec frame_due(const struct daemon *daemon)
{
    return !daemon->devices || devices_are_ready_for_frame(daemon->devices)
               ? pacer_due(&daemon->pacer, daemon->kiosk)
               : NEVER;
}

static void draw_frame(void *context)
{
    struct daemon *daemon = context;
    usec start = clock_now();
    int missed = pacer_beat(&daemon->pacer, daemon->kiosk, start);
    const struct damage *damage = kiosk_draw(daemon->kiosk);
    if (daemon->devices)
        devices_show(daemon->devices, damage, clock_now());
    if (!damage)
        return;
    usec duration = clock_now() - start;
    frame_times_add(&daemon->frame_times, duration, missed);
    kiosk_note_frame(daemon->kiosk, duration, missed);
}

static void report_status(struct daemon *daemon, const struct device_status *devices)
{
    struct phrase status =
        phrase_format("%s%s%s%s", kiosk_activity(daemon->kiosk).text,
                      daemon->devices && !*devices->display.text ? "; waiting for a screen" : "",
                      kiosk_faults(daemon->kiosk)->count > 0 ? "; the settings have a fault" : "",
                      devices->saving_fails ? "; not saving" : "");
    if (strcmp(status.text, daemon->status.text) != 0)
        sd_notifyf(0, "STATUS=%s", status.text);
    daemon->status = status;
}

/* For a reload. systemd resets the console for its command, even if the settings are then refused.
 */
static struct settings *read_settings(void *context)
{
    const struct daemon *daemon = context;
    if (daemon->devices)
        devices_configure(daemon->devices);
    return settings_load(&daemon->arguments->source);
}

static void reply_to_change(void *context, const struct receipt *receipt, struct buffer *reply)
{
    const struct daemon *daemon = context;
    command_reply_to_change(daemon->kiosk, receipt, reply);
}

static void answer_changes(struct daemon *daemon)
{
    if (daemon->server && !kiosk_is_loading(daemon->kiosk) &&
        !store_is_saving_change(daemon->store, kiosk_records(daemon->kiosk)))
        control_server_answer(daemon->server, reply_to_change, daemon);
}

static int on_hangup(sd_event_source *source, const struct signalfd_siginfo *info, void *context)
{
    (void)source, (void)info;
    struct daemon *daemon = context;
    kiosk_advance(daemon->kiosk, clock_now() / 1000);
    kiosk_reload(daemon->kiosk, read_settings(daemon));
    return 0;
}

/* Runs after every other event: does what is due, and sets the one timer for what comes next. */
static int catch_up(sd_event_source *source, void *context)
{
    (void)source;
    struct daemon *daemon = context;
    usec now = clock_now();
    kiosk_advance(daemon->kiosk, now / 1000);
    if (clock_monitor_update(&daemon->clock_monitor, now / 1000))
        kiosk_set_clock(daemon->kiosk, daemon->clock_monitor.clock);

    struct device_status devices = {.saving_fails = store_is_failing(daemon->store)};
    if (daemon->devices) {
        devices.takes_requests = true;
        if (kiosk_take_new_settings(daemon->kiosk))
            devices_configure(daemon->devices);
        system_requests_update(&daemon->requests, daemon->kiosk, daemon->store,
                               worker_runner(daemon->workers[FOR_REQUESTS]));
        devices_update(daemon->devices, now, &devices);
        devices_show(daemon->devices, NULL, clock_now());
    }
    msec trial_ends = member_update(daemon->member);
    member_describe(daemon->member, &devices);
    devices.update = daemon->updates.status;
    kiosk_set_devices(daemon->kiosk, &devices);
    if (frame_due(daemon) <= now)
        draw_frame(daemon);
    report_status(daemon, &devices);
    updates_report_health(&daemon->updates, daemon->kiosk, daemon->store);
    answer_changes(daemon);

    usec next = to_microseconds(earlier(
        earlier(kiosk_deadline(daemon->kiosk), trial_ends),
        store_update(daemon->store, kiosk_records(daemon->kiosk), kiosk_now(daemon->kiosk))));
    next = earlier(earlier(next, frame_due(daemon)),
                   daemon->devices ? devices_deadline(daemon->devices) : NEVER);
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
    kiosk_advance(daemon->kiosk, clock_now() / 1000);
    for (int i = 0; i < WORKER_COUNT; i++)
        worker_collect(daemon->workers[i]);
    kiosk_finish_job(daemon->kiosk);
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
    int result = sd_event_new(&daemon->loop);
    if (result >= 0)
        result = sd_event_add_signal(daemon->loop, NULL, SIGTERM, NULL, NULL);
    if (result >= 0)
        result = sd_event_add_signal(daemon->loop, NULL, SIGINT, NULL, NULL);
    if (result >= 0)
        result = sd_event_add_signal(daemon->loop, NULL, SIGHUP, on_hangup, daemon);
    if (result >= 0)
        result = sd_event_add_time(daemon->loop, &daemon->timer, CLOCK_MONOTONIC, 1, accuracy,
                                   on_timer, daemon);
    if (result >= 0)
        result = sd_event_add_post(daemon->loop, NULL, catch_up, daemon);
    for (int i = 0; i < WORKER_COUNT && result >= 0; i++) {
        struct worker *worker = daemon->workers[i] = worker_create();
        result = worker ? sd_event_add_io(daemon->loop, NULL, worker_fd(worker), EPOLLIN,
                                          on_jobs_done, daemon)
                        : -errno;
    }
    if (result >= 0)
        result = sd_event_set_watchdog(daemon->loop, true);
    return result;
}

/* Run by hand there is no socket unless one is asked for, so that the service's is left alone. */
static struct control_server *open_socket(struct daemon *daemon, struct remote *remote)
{
    const char *folder = getenv("RUNTIME_DIRECTORY");
    struct phrase usual = phrase_format("%s%s", folder ? folder : "", strrchr(DEFAULT_SOCKET, '/'));
    const char *path = daemon->arguments->socket ? daemon->arguments->socket
                       : folder                  ? usual.text
                                                 : NULL;
    struct buffer why_not = {0};
    struct control_server *server =
        path ? control_server_create(daemon->loop, path, remote_handle, remote, &why_not) : NULL;
    if (path && !server)
        log_warning("control: cannot listen at %s (%s), so --ctl and --metrics will not work", path,
                    why_not.data);
    buffer_free(&why_not);
    return server;
}

static int run(struct daemon *daemon)
{
    const struct command_line *arguments = daemon->arguments;
    bool headless = arguments->mode == MODE_HEADLESS;
    const char *runtime = getenv("RUNTIME_DIRECTORY");
    struct phrase marker = phrase_format("%s/clock-was-set", runtime ? runtime : "");
    msec now = clock_now() / 1000;
    daemon->clock_monitor =
        clock_monitor_start(headless ? NULL : "", runtime ? marker.text : NULL, now);
    const char *state =
        arguments->state_folder ? arguments->state_folder : getenv("STATE_DIRECTORY");
    daemon->store = store_open(state, worker_runner(daemon->workers[FOR_SAVES]));
    daemon->kiosk = kiosk_create(&(struct kiosk_setup){
        settings_load(&arguments->source), arguments->size, arguments->seed, now,
        worker_runner(daemon->workers[FOR_PICTURES]), daemon->clock_monitor.clock,
        store_loaded(daemon->store), state, .decoder = &process_decoder, .awaits_screen = !headless,
        .painter = worker_runner(daemon->workers[FOR_SPRITES])});
    daemon->devices = headless ? NULL : devices_create(daemon->loop, daemon->kiosk);
    daemon->member = member_create(daemon->kiosk, daemon->store,
                                   worker_runner(daemon->workers[FOR_REQUESTS]), runtime);
    updates_start(&daemon->updates, daemon->loop);
    daemon->remote = (struct remote){daemon->kiosk, &daemon->frame_times, draw_frame,
                                     read_settings, .context = daemon,    .member = daemon->member};
    daemon->server = open_socket(daemon, &daemon->remote);
    if (sd_listen_fds(true) > 0)
        daemon->fleet_server = control_server_adopt(daemon->loop, SD_LISTEN_FDS_START,
                                                    remote_handle_fleet, &daemon->remote);

    log_info("puzzle-kiosk " VERSION " is running");
    sd_notify(0, "READY=1");
    int result = sd_event_loop(daemon->loop);
    sd_notify(0, "STOPPING=1");

    kiosk_stop_loading(daemon->kiosk);
    control_server_destroy(daemon->server);
    control_server_destroy(daemon->fleet_server);
    worker_wait(daemon->workers[FOR_SAVES]);
    store_flush(daemon->store, kiosk_records(daemon->kiosk));
    devices_destroy(daemon->devices);
    for (int i = 0; i < WORKER_COUNT; i++)
        worker_wait(daemon->workers[i]);
    updates_stop(&daemon->updates);
    member_destroy(daemon->member);
    store_close(daemon->store);
    kiosk_destroy(daemon->kiosk);
    return result;
}

int daemon_run(const struct command_line *arguments)
{
    log_use_journal_prefix(getenv("JOURNAL_STREAM") && getenv("NOTIFY_SOCKET"));
    if (arguments->mode != MODE_HEADLESS)
        warnings_start(BOOT_WARNINGS, getenv("RUNTIME_DIRECTORY"));
    block_signals();
    /* Each thread would otherwise reserve 64 MB for a heap of its own. */
    mallopt(M_ARENA_MAX, 1);
    thread_pool_start(processor_count());
    struct daemon daemon = {.arguments = arguments};
    int result = set_up_loop(&daemon);
    if (result >= 0)
        result = run(&daemon);
    if (result < 0)
        log_error("the event loop failed: %s", strerror(-result));
    sd_event_source_unref(daemon.timer);
    sd_event_unref(daemon.loop);
    for (int i = 0; i < WORKER_COUNT; i++)
        worker_destroy(daemon.workers[i]);
    thread_pool_stop();
    warnings_stop();
    return result < 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
