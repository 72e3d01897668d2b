#include "platform/fleet/status.h"

#include "base/english.h"
#include "base/json.h"
#include "config/printing.h"
#include "kiosk/activity.h"
#include "options/fleet/settings.h"
#include "transfer/layers.h"

#include <inttypes.h>

enum { MOST_FAULTS = 50 };

/* In UTC, like 2027-01-04T11:00:00Z. */
static void add_time(const struct kiosk *kiosk, const char *key, msec at, struct buffer *json)
{
    g_autoptr(GDateTime) date =
        g_date_time_new_from_unix_utc((at + kiosk_calendar(kiosk)->clock.offset) / SECOND);
    g_autofree char *text = date ? g_date_time_format_iso8601(date) : NULL;
    json_string(json, key, text);
}

static void add_message(const char *name, const char *key, const char *detail, struct buffer *json)
{
    struct buffer message = {0};
    message_add(&message, MESSAGE(key, detail));
    g_autofree char *text = message_in_english(message.data);
    json_open(json, name, '{');
    json_string(json, "key", key);
    json_string(json, "detail", detail);
    json_string(json, "text", text);
    json_close(json, '}');
    buffer_free(&message);
}

static void add_problem(const char *key, const char *detail, struct buffer *json)
{
    add_message(NULL, key, detail, json);
}

static void add_problems(const struct kiosk *kiosk, const struct fleet_status *fleet,
                         struct buffer *json)
{
    const struct device_status *devices = kiosk_devices(kiosk);
    /* A kiosk with no devices at all is headless. */
    if (devices->takes_requests && !*devices->display.text)
        add_problem("fleet.no_screen", "", json);
    if (devices->takes_requests && !*devices->input.text)
        add_problem("fleet.no_input", "", json);
    if (devices->saving_fails)
        add_problem("staff.not_saving", "", json);
    if (kiosk_faults(kiosk)->count > 0)
        add_problem("staff.faults", phrase_format("%d", kiosk_faults(kiosk)->count).text, json);
    if (fleet->cause != CAUSE_NONE)
        add_problem(cause_key(fleet->cause), fleet->detail.text, json);
    if (fleet->refusal)
        add_problem(fleet->refusal, "", json);
    /* Trouble with a stick is no alarm: somebody was there, and nothing from afar would end it. */
    if (devices->update.is_trouble && devices->update.is_from_share)
        add_problem(devices->update.key, devices->update.version, json);
}

bool status_is_well(const struct kiosk *kiosk, const struct fleet_status *fleet)
{
    struct buffer problems = {0};
    add_problems(kiosk, fleet, &problems);
    bool is_well = problems.length == 0;
    buffer_free(&problems);
    return is_well;
}

/* Faults come first, so that no number of warnings can hide one. */
static void add_faults(const char *key, const struct faults *faults, struct buffer *json)
{
    int count = 0;
    json_open(json, key, '[');
    for (int warnings = 0; warnings <= 1; warnings++)
        for (const char *line = NULL; (line = faults_next(faults, line));)
            if (fault_is_warning(line) == warnings && count++ < MOST_FAULTS)
                json_string(json, NULL, line);
    json_close(json, ']');
}

static void add_devices(const struct device_status *devices, struct buffer *json)
{
    g_autofree char *display = message_in_english(devices->display.text);
    json_open(json, "devices", '{');
    json_string(json, "display", *display ? display : NULL);
    json_string(json, "input", *devices->input.text ? devices->input.text : NULL);
    json_string(json, "sound", *devices->sound.text ? devices->sound.text : NULL);
    json_close(json, '}');
}

static void add_settings(const struct settings *settings, struct buffer *json)
{
    json_open(json, "settings", '{');
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(settings, &id);) {
        g_autofree char *value = settings_text(settings, id);
        if (!settings_row(settings, id)->type->secret)
            json_string(json, settings_name(settings, id).text, value);
    }
    json_close(json, '}');
}

void status_print(const struct kiosk *kiosk, const struct fleet_status *fleet, struct buffer *json)
{
    const struct saved *saved = records_saved(kiosk_records(kiosk));
    const struct fleet_settings *options = settings_values(kiosk_settings(kiosk), &fleet_section);
    msec now = kiosk_now(kiosk);
    json_open(json, NULL, '{');
    json_string(json, "name", kiosk_name(kiosk_options(kiosk)));
    json_string(json, "id", phrase_format("%" PRId64, saved->id).text);
    json_open(json, "replaced", '[');
    for (int i = 0; i < MOST_REPLACED && saved->replaced[i]; i++)
        json_string(json, NULL, phrase_format("%" PRId64, saved->replaced[i]).text);
    json_close(json, ']');
    json_string(json, "group", options->group.text);
    json_string(json, "version", VERSION);
    const struct update_status *update = &kiosk_devices(kiosk)->update;
    if (update->key)
        add_message("update", update->key, update->version, json);
    else
        json_null(json, "update");
    add_time(kiosk, "time", now, json);
    json_bool(json, "clock_trusted", !calendar_doubt(kiosk_calendar(kiosk), now));
    json_int(json, "every", options->every / SECOND);
    json_string(json, "screen", screen_word(screens_name(kiosk_screens(kiosk), NO_SEAT)));
    json_string(json, "showing", kiosk_activity(kiosk).text);
    add_time(kiosk, "last_touch", now - kiosk_idle_time(kiosk), json);
    add_devices(kiosk_devices(kiosk), json);
    json_open(json, "problems", '[');
    add_problems(kiosk, fleet, json);
    json_close(json, ']');
    add_faults("faults", kiosk_faults(kiosk), json);
    add_faults("refused", &fleet->faults, json);
    json_bool(json, "waiting", fleet->waits);
    json_string(json, "stamp", layers_last_stamp(&saved->changes).text);
    add_settings(kiosk_settings(kiosk), json);
    json_close(json, '}');
    buffer_add(json, "\n");
}
