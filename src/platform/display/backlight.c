#include "platform/display/backlight.h"

#include "base/file.h"
#include "base/message.h"
#include "base/phrase.h"

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static struct phrase read_attribute(const char *device, const char *name)
{
    struct buffer contents = {0};
    file_read(phrase_format("%s/%s", device, name).text, 64, &contents);
    struct phrase value =
        phrase_format("%.*s", (int)strcspn(buffer_text(&contents), "\n"), buffer_text(&contents));
    buffer_free(&contents);
    return value;
}

/* A PC's graphics driver puts a backlight under its connector in sysfs. Any other backlight is
 * taken to be a built-in panel's. */
static bool belongs_to(const char *device, const struct screen_port *port)
{
    char real[PATH_MAX];
    const char *card = realpath(device, real) ? strstr(real, "/drm/card") : NULL;
    const char *connector = card ? strstr(card + strlen("/drm/"), "/card") : NULL;
    if (!connector)
        return !port->external;
    struct phrase own = phrase_format("/%s/", port->name);
    return strncmp(connector, own.text, strlen(own.text)) == 0;
}

/* Where there are several, the kernel's documents prefer them in this order. */
static struct phrase find_device(const char *folder, const struct screen_port *port)
{
    static const char *const types[] = {"raw", "platform", "firmware"};
    struct phrase best = {""};
    int best_rank = -1;
    DIR *devices = opendir(folder);
    for (const struct dirent *entry; devices && (entry = readdir(devices));) {
        struct phrase device = phrase_format("%s/%s", folder, entry->d_name);
        for (int rank = best_rank + 1; rank < COUNT(types); rank++) {
            if (strcmp(read_attribute(device.text, "type").text, types[rank]) == 0 &&
                belongs_to(device.text, port)) {
                best = device;
                best_rank = rank;
            }
        }
    }
    if (devices)
        closedir(devices);
    return best;
}

void backlight_follow(struct backlight *backlight, const struct screen_port *port)
{
    backlight->port = *port;
    backlight->percent = 0;
}

bool backlight_set(struct backlight *backlight, int percent)
{
    if (percent == backlight->percent)
        return backlight->works;
    backlight->percent = percent;
    struct phrase device = find_device(backlight->folder, &backlight->port);
    long long highest =
        *device.text ? strtoll(read_attribute(device.text, "max_brightness").text, NULL, 10) : 0;
    /* One that is only on or off cannot dim. */
    backlight->works = false;
    if (highest < 2 || highest > INT32_MAX)
        return false;

    /* Rounded up, because 0 turns many panels off. */
    struct buffer level = {0};
    buffer_printf(&level, "%lld\n", (highest * percent + 99) / 100);
    int error = file_write(phrase_format("%s/brightness", device.text).text, &level);
    buffer_free(&level);
    if (error)
        log_once(&backlight->warning, WORDED("fault.no_backlight"),
                 "backlight: cannot set %s (%s), so the picture is dimmed instead; install "
                 "the udev rule 70-puzzle-kiosk.rules and reboot",
                 device.text, strerror(error));
    else
        log_once_reset(&backlight->warning);
    backlight->works = !error;
    return backlight->works;
}
