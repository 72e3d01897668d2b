#include "platform/warnings.h"

#include "base/file.h"
#include "base/log.h"
#include "base/message.h"
#include "platform/clock.h"

#include <glib.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

enum { MOST_WARNINGS = 12, LONGEST_WARNING = 300, LONGEST_BOOT_WARNINGS = 4096 };

struct warning {
    msec at;
    struct phrase message;
    char *for_staff;
};

/* A process has one log. */
static struct {
    pthread_mutex_t lock;
    struct warning latest[MOST_WARNINGS];
    int count;
    struct phrase running_marker;
} kept = {.lock = PTHREAD_MUTEX_INITIALIZER};

static void keep(const char *message, const char *for_staff)
{
    pthread_mutex_lock(&kept.lock);
    g_free(kept.latest[MOST_WARNINGS - 1].for_staff);
    memmove(kept.latest + 1, kept.latest, sizeof(kept.latest) - sizeof(*kept.latest));
    kept.latest[0] = (struct warning){
        clock_now() / 1000, phrase_format("%.*s", LONGEST_WARNING, message), g_strdup(for_staff)};
    kept.count = min_int(kept.count + 1, MOST_WARNINGS);
    pthread_mutex_unlock(&kept.lock);
}

static void log_file(const char *path)
{
    struct buffer contents = {0};
    file_read(path, LONGEST_BOOT_WARNINGS, &contents);
    const char *line = buffer_text(&contents);
    for (const char *end; (end = strchr(line, '\n')); line = end + 1)
        log_warning("%.*s", (int)(end - line), line);
    buffer_free(&contents);
}

void warnings_start(const char *boot_warnings, const char *runtime_folder)
{
    kept.count = 0;
    log_observe_warnings(keep);
    log_file(boot_warnings);
    if (!runtime_folder)
        return;
    kept.running_marker = phrase_format("%s/running", runtime_folder);
    if (access(kept.running_marker.text, F_OK) == 0)
        log_trouble(WORDED("fault.restarted"),
                    "the kiosk started again after it crashed, hung or was killed");
    file_write(kept.running_marker.text, &(struct buffer){0});
}

void warnings_stop(void)
{
    log_observe_warnings(NULL);
    unlink(kept.running_marker.text);
}

void warnings_list(const struct calendar *calendar, struct buffer *lines)
{
    pthread_mutex_lock(&kept.lock);
    for (int i = 0; i < kept.count; i++)
        buffer_printf(lines, "%s %s%s%s\n",
                      local_time_text(calendar_read(calendar, kept.latest[i].at)).text,
                      kept.latest[i].message.text, kept.latest[i].for_staff ? "\t" : "",
                      kept.latest[i].for_staff ? kept.latest[i].for_staff : "");
    pthread_mutex_unlock(&kept.lock);
}
