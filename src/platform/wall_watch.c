#include "platform/wall_watch.h"

#include "base/file.h"
#include "platform/clock.h"
#include "ui/strings.h"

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

static bool has_a_source(const struct wall_watch *watch)
{
    struct timex discipline = {0};
    bool kernel_synchronised =
        !*watch->root && adjtimex(&discipline) >= 0 && !(discipline.status & STA_UNSYNC);
    return kernel_synchronised || has_battery_clock(watch->root) ||
           exists(watch->root, "/run/systemd/timesync/synchronized") ||
           (watch->marker && exists("", watch->marker));
}

struct wall_watch wall_watch_start(const char *root, const char *marker, msec now)
{
    struct wall_watch watch = {{present_offset(), false}, root, marker, now};
    watch.clock.unset = root && !has_a_source(&watch);
    return watch;
}

bool wall_watch_update(struct wall_watch *watch, msec now)
{
    msec offset = present_offset();
    msec jump = llabs(offset - watch->clock.offset);
    bool check = now >= watch->checked_at + MINUTE;
    if (check) {
        watch->checked_at = now;
        /* The time zone may have been changed too. */
        tzset();
    }
    bool just_set =
        watch->clock.unset && (jump >= SMALLEST_SETTING || (check && has_a_source(watch)));
    if (just_set && watch->marker)
        file_write(watch->marker, &(struct buffer){0});
    if (!just_set && jump < SMALLEST_JUMP)
        return false;
    watch->clock = (struct wall_clock){offset, watch->clock.unset && !just_set};
    return true;
}
