#include "platform/fleet/updates.h"

#include "base/file.h"
#include "kiosk/activity.h"
#include "platform/fleet/update_files.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#define PREFIX "update."

enum { HAS_SCREEN = 1, HAS_INPUT = 2, HAS_SAVED = 4, IS_EMPTY = 8 };

static const struct {
    const char *key;
    bool is_trouble;
} steps[] = {
    {"update.installing", false}, {"update.ready", false},      {"update.trying", false},
    {"update.updated", false},    {"update.went_back", true},   {"update.interrupted", true},
    {"update.failed", true},      {"update.unsigned", true},    {"update.foreign", true},
    {"update.older", true},       {"update.other_board", true}, {"update.damaged", true},
};

/* "STEP ORIGIN VERSION". */
static void read_news(struct updates *updates)
{
    g_autofree char *line = update_file_read("news");
    g_auto(GStrv) words = g_strsplit(line ? line : "", " ", -1);
    struct update_status status = {0};
    for (int i = 0; g_strv_length(words) == 3 && i < COUNT(steps); i++) {
        if (strcmp(steps[i].key + strlen(PREFIX), words[0]) != 0)
            continue;
        status = (struct update_status){steps[i].key, .is_trouble = steps[i].is_trouble,
                                        .is_from_share = strcmp(words[1], "share") == 0};
        if (strcmp(words[2], "-") != 0 && strlen(words[2]) < sizeof(status.version))
            g_strlcpy(status.version, words[2], sizeof(status.version));
    }
    updates->status = status;
}

static int on_news(sd_event_source *source, const struct inotify_event *event, void *updates)
{
    (void)source, (void)event;
    read_news(updates);
    return 0;
}

void updates_start(struct updates *updates, sd_event *loop)
{
    g_autofree char *folder = update_folder();
    if (folder &&
        sd_event_add_inotify(loop, &updates->watch, folder, IN_MOVED_TO, on_news, updates) >= 0)
        read_news(updates);
    updates->health = -1;
}

void updates_stop(struct updates *updates)
{
    updates->watch = sd_event_source_disable_unref(updates->watch);
}

static bool is_at(const struct updates *updates, const char *key)
{
    return g_strcmp0(updates->status.key, key) == 0;
}

/* A screen counts only once a whole picture has been sent to it; one that fails is let go. */
static int health_of(const struct updates *updates, const struct kiosk *kiosk, struct store *store)
{
    const struct device_status *devices = kiosk_devices(kiosk);
    return (*devices->display.text ? HAS_SCREEN : 0) | (*devices->input.text ? HAS_INPUT : 0) |
           (is_at(updates, "update.trying") && store_prove_saving(store) ? HAS_SAVED : 0) |
           (kiosk_is_unattended(kiosk) && !kiosk_is_loading(kiosk) ? IS_EMPTY : 0);
}

void updates_report_health(struct updates *updates, const struct kiosk *kiosk, struct store *store)
{
    bool is_awaited = is_at(updates, "update.ready") || is_at(updates, "update.trying");
    int health = is_awaited ? health_of(updates, kiosk, store) : 0;
    if (!updates->watch || health == updates->health)
        return;
    updates->health = health;
    struct phrase path = phrase_format("%s/health", getenv("RUNTIME_DIRECTORY"));
    struct phrase words = phrase_format(
        "%s%s%s%s\n", health & HAS_SCREEN ? " screen" : "", health & HAS_INPUT ? " input" : "",
        health & HAS_SAVED ? " saved" : "", health & IS_EMPTY ? " empty" : "");
    file_write(path.text, &(struct buffer){words.text, .length = (int)strlen(words.text)});
}
