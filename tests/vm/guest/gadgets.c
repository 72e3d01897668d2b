/* Runs in the VM. It reads one request a line and answers each with one line:
 *   create SLOT KIND NAME      a uinput device: multitouch, singletouch, absolute, mouse, lid,
 *                              jack, gamepad or buttons
 *   emit SLOT TYPE CODE VALUE… events from it
 *   destroy SLOT
 *   hold PATH, release         opens a card, which makes this its master
 *   console PATH               a terminal's mode, its keyboard mode, and the console in front
 *   ctl COMMAND                a command for the kiosk */
#include "platform/socket/protocol.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/uinput.h>
#include <linux/vt.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { SLOTS = 4, RANGE = 32767, FINGERS = 10 };

static int devices[SLOTS];
static int held = -1;

static int next_number(char **rest)
{
    return (int)strtol(*rest, rest, 10);
}

static void add_axis(int fd, int code, int highest)
{
    ioctl(fd, UI_SET_EVBIT, EV_ABS);
    ioctl(fd, UI_ABS_SETUP, &(struct uinput_abs_setup){(uint16_t)code, {.maximum = highest}});
}

static void add_pointer(int fd, const char *kind)
{
    bool touch = strstr(kind, "touch") != NULL;
    ioctl(fd, UI_SET_EVBIT, EV_KEY);
    ioctl(fd, UI_SET_KEYBIT, touch ? BTN_TOUCH : BTN_LEFT);
    if (touch)
        ioctl(fd, UI_SET_PROPBIT, INPUT_PROP_DIRECT);
    if (strcmp(kind, "mouse") == 0) {
        ioctl(fd, UI_SET_EVBIT, EV_REL);
        ioctl(fd, UI_SET_RELBIT, REL_X);
        ioctl(fd, UI_SET_RELBIT, REL_Y);
    } else {
        add_axis(fd, ABS_X, RANGE);
        add_axis(fd, ABS_Y, RANGE);
    }
    if (strcmp(kind, "multitouch") == 0) {
        add_axis(fd, ABS_MT_SLOT, FINGERS - 1);
        add_axis(fd, ABS_MT_TRACKING_ID, 65535);
        add_axis(fd, ABS_MT_POSITION_X, RANGE);
        add_axis(fd, ABS_MT_POSITION_Y, RANGE);
        add_axis(fd, ABS_MT_TOOL_TYPE, MT_TOOL_MAX);
    }
}

static void add_gamepad(int fd)
{
    ioctl(fd, UI_SET_EVBIT, EV_KEY);
    for (int button = BTN_SOUTH; button <= BTN_THUMBR; button++)
        ioctl(fd, UI_SET_KEYBIT, button);
    ioctl(fd, UI_SET_EVBIT, EV_ABS);
    for (uint16_t i = 0; i < 2; i++) {
        ioctl(fd, UI_ABS_SETUP, &(struct uinput_abs_setup){ABS_X + i, {.minimum = -RANGE, RANGE}});
        ioctl(fd, UI_ABS_SETUP, &(struct uinput_abs_setup){ABS_HAT0X + i, {.minimum = -1, 1}});
    }
}

static bool create(int *device, const char *kind, const char *name)
{
    int fd = *device = open("/dev/uinput", O_WRONLY | O_CLOEXEC);
    if (strcmp(kind, "lid") == 0 || strcmp(kind, "jack") == 0) {
        ioctl(fd, UI_SET_EVBIT, EV_SW);
        ioctl(fd, UI_SET_SWBIT, strcmp(kind, "lid") == 0 ? SW_LID : SW_HEADPHONE_INSERT);
    } else if (strcmp(kind, "gamepad") == 0) {
        add_gamepad(fd);
    } else if (strcmp(kind, "buttons") == 0) {
        ioctl(fd, UI_SET_EVBIT, EV_KEY);
        ioctl(fd, UI_SET_KEYBIT, KEY_F1);
    } else {
        add_pointer(fd, kind);
    }
    struct uinput_setup setup = {.id.bustype = BUS_USB};
    snprintf(setup.name, sizeof(setup.name), "%s", name);
    return ioctl(fd, UI_DEV_SETUP, &setup) == 0 && ioctl(fd, UI_DEV_CREATE) == 0;
}

static bool emit(int device, char *rest)
{
    while (*rest) {
        struct input_event event = {0};
        event.type = (uint16_t)next_number(&rest);
        event.code = (uint16_t)next_number(&rest);
        event.value = next_number(&rest);
        if (write(device, &event, sizeof(event)) < 0)
            return false;
    }
    return true;
}

static bool print_console(const char *path)
{
    int fd = open(path, O_RDONLY | O_NOCTTY | O_CLOEXEC);
    int mode = 0;
    int keyboard = 0;
    struct vt_stat state = {0};
    bool read_all = ioctl(fd, KDGETMODE, &mode) == 0 && ioctl(fd, KDGKBMODE, &keyboard) == 0 &&
                    ioctl(fd, VT_GETSTATE, &state) == 0;
    if (read_all)
        printf("%s %s %d", mode == KD_GRAPHICS ? "graphics" : "text",
               keyboard == K_OFF ? "silent" : "typing", state.v_active);
    close(fd);
    return read_all;
}

static bool relay(const char *command)
{
    struct sockaddr_un address;
    socket_address(DEFAULT_SOCKET, &address);
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    bool sent = connect(fd, (struct sockaddr *)&address, sizeof(address)) == 0 &&
                dprintf(fd, "%s\n", command) > 0 && shutdown(fd, SHUT_WR) == 0;
    char reply[4096];
    for (ssize_t size; sent && (size = read(fd, reply, sizeof(reply))) > 0;)
        fwrite(reply, 1, (size_t)size - (reply[size - 1] == '\n'), stdout);
    close(fd);
    return sent;
}

static bool answer(const char *verb, char *rest)
{
    if (strcmp(verb, "ctl") == 0)
        return relay(rest);
    if (strcmp(verb, "console") == 0)
        return print_console(rest);
    if (strcmp(verb, "hold") == 0)
        return (held = open(rest, O_RDWR | O_CLOEXEC)) >= 0;
    if (strcmp(verb, "release") == 0)
        return close(held) == 0;
    int *device = &devices[(unsigned)next_number(&rest) % SLOTS];
    if (strcmp(verb, "emit") == 0)
        return emit(*device, rest);
    if (strcmp(verb, "destroy") == 0)
        return close(*device) == 0;
    rest++;
    const char *kind = strsep(&rest, " ");
    return create(device, kind, rest);
}

int main(void)
{
    static char line[65536];
    while (fgets(line, sizeof(line), stdin)) {
        char *rest = line;
        line[strcspn(line, "\n")] = '\0';
        const char *verb = strsep(&rest, " ");
        if (!answer(verb, rest ? rest : line))
            printf("{\"error\":\"%s\"}", strerror(errno));
        putchar('\n');
        fflush(stdout);
    }
    return 0;
}
