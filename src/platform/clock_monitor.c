#include "platform/clock_monitor.h"

#include "base/file.h"
#include "base/phrase.h"
#include "platform/clock.h"

#include <stdlib.h>
#include <sys/timex.h>
#include <unistd.h>

/* A smaller change is drift, or time between reading the two clocks. */
enum { SMALLEST_JUMP = 500, SMALLEST_SETTING = 5 * SECOND };

static msec present_offset(void)
{
    struct timespec wall;
    clock_gettime(CLOCK_REALTIME, &wall);
    return (msec)wall.tv_sec * SECOND + wall.tv_nsec / 1000000 - clock_now() / 1000;
}

static bool exists(const char *root, const char *path)
{
    return access(phrase_format("%s%s", root, path).text, F_OK) == 0;
}

/* With a flat battery there is still a device, at some year long past. The system's clock would not
 * show that, because systemd moves it on to the date of its own release. */
static bool has_battery_clock(const char *root)
{
    struct buffer seconds = {0};
    file_read(phrase_format("%s/sys/class/rtc/rtc0/since_epoch", root).text, 32, &seconds);
    bool running = strtoll(buffer_text(&seconds), NULL, 10) >= EARLIEST_REAL_TIME;
    buffer_free(&seconds);
    return running;
}

static bool has_a_source(const struct clock_monitor *monitor)
{
    struct timex discipline = {0};
    bool kernel_synchronised =
        !*monitor->root && adjtimex(&discipline) >= 0 && !(discipline.status & STA_UNSYNC);
    return kernel_synchronised || has_battery_clock(monitor->root) ||
           exists(monitor->root, "/run/systemd/timesync/synchronized") ||
           (monitor->marker && exists("", monitor->marker));
}

struct clock_monitor clock_monitor_start(const char *root, const char *marker, msec now)
{
    struct clock_monitor monitor = {{present_offset(), false}, root, marker, now};
    monitor.clock.unset = root && !has_a_source(&monitor);
    return monitor;
}

bool clock_monitor_update(struct clock_monitor *monitor, msec now)
{
    msec offset = present_offset();
    msec jump = llabs(offset - monitor->clock.offset);
    bool check = now >= monitor->checked_at + MINUTE;
    if (check)
        monitor->checked_at = now;
    bool just_set =
        monitor->clock.unset && (jump >= SMALLEST_SETTING || (check && has_a_source(monitor)));
    if (just_set && monitor->marker)
        file_write(monitor->marker, &(struct buffer){0});
    if (!just_set && jump < SMALLEST_JUMP)
        return false;
    monitor->clock = (struct wall_clock){offset, monitor->clock.unset && !just_set};
    return true;
}
