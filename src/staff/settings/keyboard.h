/* Typing any setting's value, on the screen or on a real keyboard. */
#pragma once

#include "staff/menu.h"

struct page *keyboard_page(const struct menu *menu, struct setting_id id);
