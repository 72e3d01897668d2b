#include "control/setting_commands.h"

#include <string.h>

#define NOT_CHANGED "nothing was changed"

static bool report_change(const struct call *call, bool saving_fails)
{
    struct faults faults = {0};
    configuration_list_faults(kiosk_configuration(call->kiosk), &faults);
    if (saving_fails && faults.count == 0)
        warning_at(&faults, (struct place){"state", 0},
                   "it cannot be saved just now, so a restart may undo this; the log says why");
    bool done = call_report_faults(call, faults.count > 0 ? NOT_CHANGED : NULL, &faults);
    faults_free(&faults);
    return done;
}

static bool report_change_or_wait(const struct call *call)
{
    if (call->context->replies_later)
        *call->context->replies_later =
            kiosk_is_loading(call->kiosk) ||
            records_unsaved(kiosk_records(call->kiosk)) == UNSAVED_AT_ONCE;
    return report_change(call, false);
}

bool report_awaited_change(const struct call *call)
{
    return report_change(call, kiosk_devices(call->kiosk)->saving_fails);
}

static bool reload(const struct call *call)
{
    call->context->reload(call->context->owner);
    return report_change_or_wait(call);
}

static bool set(const struct call *call)
{
    const char *equals = strchr(call->rest, '=');
    if (!equals || !memchr(call->rest, '.', (size_t)(equals - call->rest)))
        return refuse(call->error, "usage: set SECTION.KEY=VALUE");
    struct faults misread = {0};
    if (!configuration_set(kiosk_configuration(call->kiosk), call->rest, BY_COMMAND, &misread)) {
        call_report_faults(call, NOT_CHANGED, &misread);
        faults_free(&misread);
        return false;
    }
    kiosk_follow_jobs(call->kiosk);
    return report_change_or_wait(call);
}

const struct command_row setting_commands[] = {
    {"reload", "reload", 0, 0, reload},
    {"set", "set SECTION.KEY=VALUE", 1, -1, set},
    {0},
};
