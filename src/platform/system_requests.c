#include "platform/system_requests.h"

#include "base/log.h"
#include "base/message.h"
#include "platform/fleet/network.h"
#include "platform/sound/outputs.h"
#include "platform/stick/job.h"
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
        log_trouble(WORDED("fault.not_allowed"),
                    "staff: cannot %s (%s); that needs the packages dbus and polkitd%s",
                    setting ? "set the clock" : "shut down",
                    error.message ? error.message : strerror(-result),
                    setting ? ", and network time off" : "");
    else
        log_info("staff: %s", setting ? "the clock was set" : "shutting down");
    sd_bus_error_free(&error);
    sd_bus_flush_close_unref(bus);
    return result >= 0;
}

static void list_sound_outputs(struct buffer *lines)
{
    struct sound_output outputs[MOST_SOUND_OUTPUTS];
    int count = sound_outputs_list(outputs);
    for (int i = 0; i < count; i++)
        buffer_printf(lines, "%s\t%s\n", outputs[i].name, outputs[i].label);
}

static void run(struct job *job)
{
    struct system_requests *requests = (struct system_requests *)job;
    if (requests->request.kind == SYSTEM_LIST_SOUND)
        list_sound_outputs(&requests->lines);
    else if (requests->request.kind == SYSTEM_LIST_WIFI)
        network_list_wifi(&requests->lines);
    else
        requests->done = ask_systemd(requests->request);
}

static void report(struct job *job)
{
    struct system_requests *requests = (struct system_requests *)job;
    kiosk_finish_request(requests->kiosk,
                         &(struct system_reply){requests->request.kind, requests->done,
                                                .lines = buffer_text(&requests->lines)});
    buffer_free(&requests->lines);
    requests->running = false;
}

void system_requests_update(struct system_requests *requests, struct kiosk *kiosk,
                            const struct store *store, struct job_runner *runner)
{
    if (requests->running || store_is_saving_change(store, kiosk_records(kiosk)))
        return;
    struct system_request request = kiosk_take_request(kiosk);
    if (request.kind == SYSTEM_NONE)
        return;
    *requests = (struct system_requests){
        {.work = run, .finish = report}, kiosk, request, .running = true, .done = true};
    if (request.kind == SYSTEM_SAVE || request.kind == SYSTEM_LIST_FOLDERS ||
        request.kind == SYSTEM_FETCH || request.kind == SYSTEM_LIST_FILES ||
        request.kind == SYSTEM_FETCH_FILE) {
        stick_job_start(kiosk, request, runner, &requests->running);
    } else if (request.kind == SYSTEM_READ_WARNINGS) {
        warnings_list(kiosk_calendar(kiosk), &requests->lines);
        report(&requests->job);
    } else if (request.kind == SYSTEM_CONFIRM_SAVED) {
        requests->done = !store_is_failing(store);
        report(&requests->job);
    } else {
        job_submit(runner, &requests->job);
    }
}
