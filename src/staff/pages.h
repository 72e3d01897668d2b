/* Every page but the keypad's. Each makes one for menu_open, and has a file of its own. */
#pragma once

#include "staff/menu.h"

enum { SETUP_STEPS = 5 };

/* The tabs. */
struct page *sliders_page(struct menu *menu);
struct page *usage_page(struct menu *menu);
struct page *tools_page(struct menu *menu);
struct page *status_page(struct menu *menu);

/* A step of the first set-up. The last chooses the PIN. */
struct page *setup_page(struct menu *menu, int step);
/* `title` is a string's key. */
struct page *faults_page(const struct menu *menu, const char *title, const struct faults *faults);
struct page *clock_page(const struct menu *menu);
struct page *vouchers_page(void);
struct page *touch_test_page(void);
struct page *speed_test_page(const struct menu *menu);
/* Save with SYSTEM_SAVE, Load with SYSTEM_LIST_FOLDERS, and one file with SYSTEM_LIST_FILES. */
struct page *stick_page(struct menu *menu, struct system_request first);

/* In settings/: the sections of the INI file, and four ways to change a setting. */
struct page *sections_page(void);
struct page *picker_page(struct menu *menu, struct setting_id id);
struct page *keyboard_page(const struct menu *menu, struct setting_id id);
struct page *hours_page(struct setting_id id);
struct page *switches_page(void);
