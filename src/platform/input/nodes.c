#include "base/log.h"
#include "base/message.h"
#include "base/phrase.h"
#include "platform/input/internal.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/input.h>
#include <string.h>
#include <unistd.h>

static bool has_key(const unsigned long *keys, int key)
{
    const int bits = 8 * sizeof(*keys);
    return keys[key / bits] >> key % bits & 1;
}

/* Silencing the console does not stop SysRq, or logind acting on a sleep key. Keyboards often put
 * those keys on a node of their own. The case's power button stays with the system. */
static bool could_leave_the_kiosk(int fd)
{
    unsigned long keys[KEY_CNT / (8 * sizeof(long)) + 1] = {0};
    struct input_id id;
    if (ioctl(fd, EVIOCGBIT(EV_KEY, sizeof(keys)), keys) < 0 || ioctl(fd, EVIOCGID, &id) < 0)
        return false;
    bool plugged_in = id.bustype == BUS_USB || id.bustype == BUS_BLUETOOTH || id.bustype == BUS_CEC;
    return has_key(keys, KEY_A) || has_key(keys, KEY_SYSRQ) ||
           (plugged_in &&
            (has_key(keys, KEY_SLEEP) || has_key(keys, KEY_POWER) || has_key(keys, KEY_SUSPEND)));
}

static int open_node(const char *path, int flags, void *context)
{
    (void)context;
    int fd = open(path, flags | O_CLOEXEC);
    if (fd < 0) {
        int error = errno;
        log_trouble(WORDED("fault.input_trouble"), "input: cannot open %s: %s%s", path,
                    strerror(error),
                    error == EACCES ? "; add the user to the group \"input\"" : "");
        return -error;
    }
    if (could_leave_the_kiosk(fd) && ioctl(fd, EVIOCGRAB, 1) < 0)
        log_trouble(WORDED("fault.input_trouble"),
                    "input: another program holds the keyboard %s; stop it", path);
    return fd;
}

static void close_node(int fd, void *context)
{
    (void)context;
    close(fd);
}

const struct libinput_interface node_opener = {open_node, close_node};

int node_open_witness(struct libinput_device *device)
{
    return open(phrase_format("/dev/input/%s", libinput_device_get_sysname(device)).text,
                O_RDONLY | O_NONBLOCK | O_CLOEXEC);
}

bool node_release_was_forced(int witness)
{
    /* The kernel marks a report of its own making with the value 1. */
    struct input_event events[64];
    bool forced = false;
    ssize_t size;
    while ((size = read(witness, events, sizeof(events))) >= (ssize_t)sizeof(*events)) {
        const struct input_event *last = &events[(size_t)size / sizeof(*events) - 1];
        forced = last->type == EV_SYN && last->code == SYN_REPORT && last->value == 1;
    }
    return forced || (size < 0 && errno == ENODEV);
}
