#include "platform/sync/reporting.h"

#include "base/file.h"
#include "base/folder.h"
#include "gfx/png_writer.h"
#include "platform/sync/asking.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PICTURE_SIDE = 960 };

/* A file that was cut short before its id is nobody's. */
static bool is_of_another_kiosk(const char *status, const struct fleet_brief *brief)
{
    const char *found = strstr(status, ",\"id\":\"");
    int64_t id = found ? strtoll(found + strlen(",\"id\":\""), NULL, 10) : 0;
    for (int i = 0; i < COUNT(brief->ids); i++)
        if (id == brief->ids[i])
            return false;
    return id != 0;
}

/* The first kiosk of a name has that folder, and the others add their ids. If two begin at once,
 * one finds the other's file in the next round. */
static struct outcome choose_folder(const struct rclone *rclone, const struct fleet_brief *brief,
                                    struct phrase *folder)
{
    struct buffer status = {0};
    *folder = phrase_format("status%s", strchr(brief->layers.paths[LAYER_KIOSK].text, '/'));
    struct outcome outcome =
        rclone_read(rclone, phrase_format("%s/" STATUS_FILE, folder->text).text, &status);
    if (outcome.cause || is_of_another_kiosk(buffer_text(&status), brief))
        *folder = phrase_format("%s (%" PRId64 ")", folder->text, brief->ids[0]);
    buffer_free(&status);
    /* A kiosk may be allowed to write there, and not to read. */
    return outcome.cause == CAUSE_DENIED ? (struct outcome){0} : outcome;
}

static bool write_reports(const char *socket, const char *folder)
{
    struct buffer all = {0};
    bool written = true;
    ask_reports(socket, &all);
    for (char *name = all.data; written && name && name < all.data + all.length;) {
        char *text = name + strlen(name) + 1;
        g_autofree char *path = g_build_filename(folder, name, NULL);
        written = file_write(path, &(struct buffer){text, .length = (int)strlen(text)}) == 0;
        name = text + strlen(text) + 1;
    }
    buffer_free(&all);
    return written;
}

/* With no picture, the share keeps the last one. */
static bool write_picture(const char *socket, const char *folder)
{
    struct image image = ask_picture(socket);
    while (max_int(image.width, image.height) > LONGEST_PICTURE_SIDE) {
        struct image half = image_halved(&image);
        image_free(&image);
        image = half;
    }
    g_autofree char *path = g_build_filename(folder, "screen.png", NULL);
    struct buffer error = {0};
    bool written = image.width == 0 || png_save(&image, path, &error);
    buffer_free(&error);
    image_free(&image);
    return written;
}

struct outcome reporting_send(const char *socket, const struct rclone *rclone,
                              const struct fleet_brief *brief)
{
    struct phrase target;
    struct outcome outcome = choose_folder(rclone, brief, &target);
    if (outcome.cause)
        return outcome;
    /* In memory, to spare the card. */
    const char *runtime = getenv("RUNTIME_DIRECTORY");
    g_autofree char *folder =
        g_build_filename(runtime ? runtime : g_get_tmp_dir(), "puzzle-kiosk-status.XXXXXX", NULL);
    outcome = g_mkdtemp(folder) && write_reports(socket, folder) && write_picture(socket, folder)
                  ? rclone_send(rclone, folder, target.text)
                  : (struct outcome){.cause = CAUSE_NO_ROOM};
    folder_remove(folder);
    return outcome;
}
