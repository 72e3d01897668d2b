/* Asks puzzle-kiosk-stick.socket to mount the USB stick, which the daemon itself may not. These
 * block. */
#pragma once

#include "transfer/copy.h"

#define STICK_FOLDER "/run/puzzle-kiosk-stick"
#define STICK_ROOT STICK_FOLDER "/stick"
/* There while the stick is an image of version 0.1.0. */
#define STICK_OLD_STATE STICK_FOLDER "/state"

/* Returns the connection that keeps it mounted, or -1 with the trouble. */
int stick_mount(bool writable, struct remarks *remarks);
/* Tells of trouble unless the stick was there to the end, and all is written. */
void stick_unmount(int connection, struct remarks *remarks);
