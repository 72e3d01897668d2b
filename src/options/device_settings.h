/* The sections of the INI file that the platform reads. */
#pragma once

#include "base/geometry.h"
#include "config/settings.h"

enum rotation { ROTATION_AUTO, ROTATION_0, ROTATION_90, ROTATION_180, ROTATION_270 };
enum colour_depth { DEPTH_AUTO, DEPTH_16, DEPTH_24 };

enum effects { EFFECTS_AUTO, EFFECTS_FULL, EFFECTS_LIGHT };

struct mode_choice {
    int width, height, rate; /* 0 is any */
};

struct display_settings {
    struct text_value device, connector; /* empty is auto */
    struct mode_choice mode;
    int rotation, colour_depth, effects;
    int diagonal; /* in tenths of an inch; 0 is auto */
    int margin;   /* in percent of the width, and of the height, at each edge */
    int brightness, max_fps;
    bool power_off;
};

enum calibration_kind { CALIBRATION_AUTO, CALIBRATION_ASK, CALIBRATION_MATRIX };

struct calibration_choice {
    enum calibration_kind kind;
    struct transform matrix; /* all zero unless that is its kind */
};

struct input_settings {
    struct calibration_choice calibration;
};

/* As the INI file has it. */
struct phrase calibration_text(struct transform matrix);

struct sound_settings {
    struct text_value device; /* empty is auto */
    int volume;
    struct text_value music; /* empty is off */
};

/* Appends nothing unless the music is a file of the operator's. */
void sound_add_music_path(const struct settings *settings, struct buffer *path);

extern const struct setting_section display_section, input_section, sound_section;
