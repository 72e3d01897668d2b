/* The virtual terminal behind the kiosk: silenced while we run, and given back afterwards. */
#pragma once

#include <signal.h>
#include <stdbool.h>

/* The kernel sends these when an administrator changes console. */
#define SIGNAL_RELEASE SIGUSR1
#define SIGNAL_ACQUIRE SIGUSR2

/* A process has one console, and a crash handler must reach it, so these take no object.
 * Block the two signals first. Without a console the kiosk runs all the same. */
void console_take(void);
/* systemd resets the terminal whenever it runs ExecReload. Returns whether it had to be retaken. */
bool console_retake(void);
void console_give_back(void);
bool console_is_in_front(void);
/* Asks the kernel to show our console. SIGNAL_ACQUIRE follows if it does. */
void console_activate(void);
/* The answers to the two signals. */
void console_allow_release(void);
void console_confirm_acquire(void);
