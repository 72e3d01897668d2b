#include "platform/console.h"

#include "base/log.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <linux/major.h>
#include <linux/vt.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/sysmacros.h>
#include <unistd.h>

static struct {
    int fd, number, keyboard_mode;
} console = {.fd = -1};

/* 0 if `fd` is not a virtual terminal. */
static int terminal_number(int fd)
{
    unsigned device;
    if (fd < 0 || ioctl(fd, TIOCGDEV, &device) != 0 || major(device) != TTY_MAJOR ||
        minor(device) > MAX_NR_CONSOLES)
        return 0;
    return (int)minor(device);
}

/* The service's terminal is its standard input. From SSH, root borrows the one that is showing. */
static int open_terminal(void)
{
    static const char *const paths[] = {"/dev/tty", "/dev/tty0"};
    if (terminal_number(STDIN_FILENO))
        return fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3);
    for (int i = 0; i < COUNT(paths); i++) {
        int fd = open(paths[i], O_RDWR | O_CLOEXEC | O_NOCTTY);
        if (terminal_number(fd))
            return fd;
        if (fd >= 0)
            close(fd);
    }
    return -1;
}

/* Only calls that are safe in a signal handler. */
void console_give_back(void)
{
    if (console.fd < 0)
        return;
    ioctl(console.fd, KDSETMODE, KD_TEXT);
    ioctl(console.fd, KDSKBMODE, console.keyboard_mode);
    ioctl(console.fd, VT_SETMODE, &(struct vt_mode){.mode = VT_AUTO});
    close(console.fd);
    console.fd = -1;
}

static void on_crash(int signal_number)
{
    console_give_back();
    raise(signal_number);
}

static bool silence(void)
{
    struct vt_mode switching = {
        .mode = VT_PROCESS, .relsig = SIGNAL_RELEASE, .acqsig = SIGNAL_ACQUIRE};
    return ioctl(console.fd, KDSKBMODE, K_OFF) == 0 &&
           ioctl(console.fd, KDSETMODE, KD_GRAPHICS) == 0 &&
           ioctl(console.fd, VT_SETMODE, &switching) == 0;
}

void console_take(void)
{
    console.fd = open_terminal();
    console.number = terminal_number(console.fd);
    if (console.fd < 0) {
        log_info("console: not on a virtual terminal, so there is none to silence");
        return;
    }
    /* K_OFF here is what a killed run left behind. */
    if (ioctl(console.fd, KDGKBMODE, &console.keyboard_mode) != 0 || console.keyboard_mode == K_OFF)
        console.keyboard_mode = K_UNICODE;
    if (!silence()) {
        log_warning(
            "console: cannot take tty%d (%s); start the kiosk from that console, or as its service",
            console.number, strerror(errno));
        console_give_back();
        return;
    }
    static const int crashes[] = {SIGSEGV, SIGABRT, SIGBUS, SIGILL, SIGFPE, SIGQUIT};
    for (int i = 0; i < COUNT(crashes); i++)
        sigaction(crashes[i],
                  &(struct sigaction){.sa_handler = on_crash, .sa_flags = (int)SA_RESETHAND}, NULL);
}

bool console_retake(void)
{
    int mode;
    return ioctl(console.fd, KDGETMODE, &mode) == 0 && mode != KD_GRAPHICS && silence();
}

bool console_is_in_front(void)
{
    struct vt_stat state;
    return console.fd < 0 || ioctl(console.fd, VT_GETSTATE, &state) != 0 ||
           state.v_active == console.number;
}

void console_activate(void)
{
    ioctl(console.fd, VT_ACTIVATE, console.number);
}

void console_allow_release(void)
{
    ioctl(console.fd, VT_RELDISP, 1);
}

void console_confirm_acquire(void)
{
    ioctl(console.fd, VT_RELDISP, VT_ACKACQ);
}
