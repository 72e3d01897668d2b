#pragma once

/* Prints what --list-devices shows. */
void list_devices(void);
