/* A whole kiosk inside the test, driven by commands. */
#pragma once

#include "control/commands.h"
#include "unit/support/test.h"

/* Fails the test if the INI text has a fault. */
struct settings *settings_from(const char *ini);
struct kiosk *start_kiosk(const char *ini, int width, int height, const struct saved *saved);
struct kiosk *start_decoding(const struct decoder *decoder, const char *ini, int width, int height);
/* With a state's folder, for Loads. It must outlast the kiosk. */
struct kiosk *start_loading(const char *state_folder, const struct decoder *decoder,
                            const char *ini, int width, int height);
/* Commands between semicolons; each must succeed. */
void run_commands(struct virtual_clock *clock, const char *commands);

/* What can be touched, where it is on the screen. Its text lasts until the kiosk next changes. */
struct targets {
    struct control items[MOST_CONTROLS];
    int count;
};

enum screen_name screen_of(const struct kiosk *kiosk);
const struct window *window_of(const struct kiosk *kiosk);
const struct play *play_of(const struct kiosk *kiosk);
struct targets targets_of(const struct kiosk *kiosk);
bool has_target(const struct kiosk *kiosk, const char *id);
const struct seating *seating_of(const struct kiosk *kiosk);
/* Before a test paints a list that the chosen seat has recorded. */
void serve_images(const struct kiosk *kiosk, struct display_list *list);
/* The last frame without its glyphs, which is what the labels stand on. */
void paint_grounds(const struct kiosk *kiosk, struct image *picture);
