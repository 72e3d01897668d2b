#include "platform/system_requests.h"

#include "base/log.h"

#include <string.h>
#include <systemd/sd-bus.h>
#include <systemd/sd-journal.h>

enum { LONGEST_WARNING = 300 };

/* systemd/puzzle-kiosk.polkit.rules allows just these two calls. */
static bool ask_systemd(struct system_request request)
{
    bool setting = request.kind == SYSTEM_SET_CLOCK;
    sd_bus *bus = NULL;
    sd_bus_error error = SD_BUS_ERROR_NULL;
    int result = sd_bus_open_system(&bus);
    if (result >= 0 && setting)
        result = sd_bus_call_method(bus, "org.freedesktop.timedate1", "/org/freedesktop/timedate1",
                                    "org.freedesktop.timedate1", "SetTime", &error, NULL, "xbb",
                                    request.wall_time * 1000, false, false);
    else if (result >= 0)
        result = sd_bus_call_method(bus, "org.freedesktop.login1", "/org/freedesktop/login1",
                                    "org.freedesktop.login1.Manager", "PowerOff", &error, NULL, "b",
                                    false);
    if (result < 0)
        log_warning("staff: cannot %s (%s); that needs the packages dbus and polkitd, and %s",
                    setting ? "set the clock" : "shut down",
                    error.message ? error.message : strerror(-result),
                    setting ? "network time off" : "nobody logged in");
    else
        log_info("staff: %s", setting ? "the clock was set" : "shutting down");
    sd_bus_error_free(&error);
    sd_bus_flush_close_unref(bus);
    return result >= 0;
}

/* Matches on one field are alternatives. */
static void match_source(sd_journal *journal, const char *source, int mildest)
{
    sd_journal_add_match(journal, source, 0);
    for (int priority = 0; priority <= mildest; priority++)
        sd_journal_add_match(journal, phrase_format("PRIORITY=%d", priority).text, 0);
    sd_journal_add_disjunction(journal);
}

static void add_entry(sd_journal *journal, struct system_requests *requests)
{
    const size_t prefix = strlen("MESSAGE=");
    const void *field;
    size_t size;
    uint64_t microseconds;
    if (sd_journal_get_data(journal, "MESSAGE", &field, &size) < 0 ||
        sd_journal_get_realtime_usec(journal, &microseconds) < 0)
        return;
    struct phrase message =
        phrase_format("%.*s", (int)min_int64((int64_t)(size - prefix), LONGEST_WARNING),
                      (const char *)field + prefix);
    message.text[strcspn(message.text, "\n")] = '\0';
    requests->warnings[requests->warning_count++] =
        (struct journal_entry){(msec)(microseconds / 1000), message};
}

/* The kiosk's own warnings, systemd's about it, and the kernel's errors; the latest first. */
static bool read_warnings(struct system_requests *requests)
{
    sd_journal *journal;
    if (sd_journal_open(&journal, SD_JOURNAL_LOCAL_ONLY | SD_JOURNAL_SYSTEM) < 0)
        return false;
    match_source(journal, "_SYSTEMD_UNIT=puzzle-kiosk.service", LOG_WARNING);
    match_source(journal, "UNIT=puzzle-kiosk.service", LOG_WARNING);
    /* The disk image's. */
    match_source(journal, "_SYSTEMD_UNIT=puzzle-kiosk-partitions.service", LOG_WARNING);
    match_source(journal, "_TRANSPORT=kernel", LOG_ERR);
    bool readable =
        sd_journal_has_runtime_files(journal) > 0 || sd_journal_has_persistent_files(journal) > 0;
    sd_journal_seek_tail(journal);
    for (int i = 0; i < MOST_WARNINGS && sd_journal_previous(journal) > 0; i++)
        add_entry(journal, requests);
    sd_journal_close(journal);
    return readable;
}

static void run(struct job *job)
{
    struct system_requests *requests = (struct system_requests *)job;
    requests->done = requests->request.kind == SYSTEM_READ_WARNINGS
                         ? read_warnings(requests)
                         : ask_systemd(requests->request);
}

static void report(struct job *job)
{
    struct system_requests *requests = (struct system_requests *)job;
    const struct calendar *calendar = kiosk_calendar(requests->kiosk);
    struct buffer lines = {0};
    for (int i = 0; i < requests->warning_count; i++) {
        const struct journal_entry *entry = &requests->warnings[i];
        struct local_time time = calendar_read(calendar, entry->wall_time - calendar->clock.offset);
        buffer_printf(&lines, "%s %s\n", local_time_text(time).text, entry->message.text);
    }
    kiosk_finish_request(requests->kiosk, requests->request.kind, requests->done,
                         buffer_text(&lines));
    buffer_free(&lines);
    requests->request.kind = SYSTEM_NONE;
}

void system_requests_update(struct system_requests *requests, struct kiosk *kiosk,
                            struct job_runner *runner)
{
    if (requests->request.kind != SYSTEM_NONE)
        return;
    *requests = (struct system_requests){
        {.work = run, .finish = report}, kiosk, .request = kiosk_take_request(kiosk)};
    if (requests->request.kind != SYSTEM_NONE)
        job_submit(runner, &requests->job);
}
