#pragma once

#include <stdint.h>

/* The kiosk's key for a Linux key code, by its place on a US keyboard. */
int key_from_code(uint32_t code);
