/* A kiosk and its display, on the fake cards and a clock of their own. */
#pragma once

#include "kiosk/pacer.h"
#include "platform/display/display.h"
#include "unit/fake_kms/fake_kms.h"
#include "unit/support/test_kiosk.h"

struct rig {
    const char *folder; /* of the cards, and the root of the framebuffers */
    struct kiosk *kiosk;
    struct display *display;
    struct screen_port port;
    struct pacer pacer;
    usec now;
    int watched;
    bool drivers_are_loading;
};

extern struct rig rig;

int rig_set_up(void **state);
int rig_tear_down(void **state);
#undef CASE
#define CASE(name) cmocka_unit_test_setup_teardown(name, rig_set_up, rig_tear_down)

/* Into a game of Colour Sort. `display_ini` is the lines of that section. */
void rig_start(const char *display_ini);
void rig_restart(const char *display_ini);
void rig_command(const char *text);
/* As the daemon's loop does, with a vertical blank every `period` milliseconds. */
void rig_run_for(int milliseconds, int period);
/* Until nothing moves, and the last frame has been flipped. */
void rig_run_to_rest(void);
void rig_hotplug(void);
