#include "platform/system_requests.h"

#include "base/log.h"
#include "platform/warnings.h"

#include <string.h>
#include <systemd/sd-bus.h>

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
        log_warning("staff: cannot %s (%s); that needs the packages dbus and polkitd%s",
                    setting ? "set the clock" : "shut down",
                    error.message ? error.message : strerror(-result),
                    setting ? ", and network time off" : "");
    else
        log_info("staff: %s", setting ? "the clock was set" : "shutting down");
    sd_bus_error_free(&error);
    sd_bus_flush_close_unref(bus);
    return result >= 0;
}

static void run(struct job *job)
{
    struct system_requests *requests = (struct system_requests *)job;
    requests->done = ask_systemd(requests->request);
}

static void report(struct job *job)
{
    struct system_requests *requests = (struct system_requests *)job;
    kiosk_finish_request(requests->kiosk, requests->request.kind, requests->done, "");
    requests->request.kind = SYSTEM_NONE;
}

static void report_warnings(struct kiosk *kiosk)
{
    struct buffer lines = {0};
    warnings_list(kiosk_calendar(kiosk), &lines);
    kiosk_finish_request(kiosk, SYSTEM_READ_WARNINGS, true, buffer_text(&lines));
    buffer_free(&lines);
}

void system_requests_update(struct system_requests *requests, struct kiosk *kiosk,
                            struct job_runner *runner)
{
    if (requests->request.kind != SYSTEM_NONE)
        return;
    struct system_request request = kiosk_take_request(kiosk);
    if (request.kind == SYSTEM_READ_WARNINGS) {
        report_warnings(kiosk);
    } else if (request.kind != SYSTEM_NONE) {
        *requests =
            (struct system_requests){{.work = run, .finish = report}, kiosk, .request = request};
        job_submit(runner, &requests->job);
    }
}
