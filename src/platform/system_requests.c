#include "platform/system_requests.h"

#include "base/log.h"
#include "kiosk/saved.h"

#include <string.h>
#include <systemd/sd-bus.h>
#include <systemd/sd-journal.h>

enum { MOST_WARNINGS = 12, LONGEST_WARNING = 300 };

/* systemd/puzzle-kiosk.polkit.rules allows just these two calls. */
static bool ask_systemd(struct errand errand)
{
    bool setting = errand.kind == ERRAND_SET_CLOCK;
    sd_bus *bus = NULL;
    sd_bus_error error = SD_BUS_ERROR_NULL;
    int result = sd_bus_open_system(&bus);
    if (result >= 0 && setting)
        result = sd_bus_call_method(bus, "org.freedesktop.timedate1", "/org/freedesktop/timedate1",
                                    "org.freedesktop.timedate1", "SetTime", &error, NULL, "xbb",
                                    errand.wall_time * 1000, false, false);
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

static void add_entry(sd_journal *journal, struct buffer *lines)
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
    struct local_time time = local_time_at((struct wall_clock){0}, (msec)(microseconds / 1000));
    buffer_printf(lines, "%s %02d:%02d %.*s\n", date_text(time.date).text, time.minute / 60,
                  time.minute % 60, (int)strcspn(message.text, "\n"), message.text);
}

/* The kiosk's own warnings, systemd's about it, and the kernel's errors; the latest first. */
static bool read_warnings(struct buffer *lines)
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
        add_entry(journal, lines);
    sd_journal_close(journal);
    return readable;
}

static void run(struct job *job)
{
    struct errands *errands = (struct errands *)job;
    errands->done = errands->errand.kind == ERRAND_READ_WARNINGS ? read_warnings(&errands->lines)
                                                                 : ask_systemd(errands->errand);
}

static void report(struct job *job)
{
    struct errands *errands = (struct errands *)job;
    kiosk_finish_errand(errands->kiosk, errands->errand.kind, errands->done,
                        buffer_text(&errands->lines));
    buffer_free(&errands->lines);
    errands->errand.kind = ERRAND_NONE;
}

void errands_update(struct errands *errands, struct kiosk *kiosk, struct job_runner *runner)
{
    if (errands->errand.kind != ERRAND_NONE)
        return;
    *errands = (struct errands){{run, report, NULL}, kiosk, .errand = kiosk_take_errand(kiosk)};
    if (errands->errand.kind != ERRAND_NONE)
        job_submit(runner, &errands->job);
}
