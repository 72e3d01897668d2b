/* What outlives a restart, and its text format, which docs/saved-state.md describes. */
#pragma once

#include "games/registry.h"

enum { SAVED_FORMAT = 1, DAYS_KEPT = 366, LARGEST_SAVED_FILE = 128 * 1024 };

struct usage {
    int64_t visits, seconds;
    int64_t games[MOST_GAMES], wins[MOST_GAMES];
};

struct day {
    int date; /* 20270104 */
    struct usage usage;
};

/* A staff choice stands for as long as the INI file says what it said when the choice was made. */
struct staff_choice {
    bool made;
    int value, in_file;
};

enum choice { CHOICE_VOLUME, CHOICE_BRIGHTNESS, CHOICE_COUNT };

struct saved {
    int64_t best[MOST_GAMES][LEVEL_COUNT];
    struct staff_choice choices[CHOICE_COUNT];
    bool calibrated;
    bool answered_ask; /* the calibration was made for the "ask" that the INI file has */
    struct transform calibration, calibration_in_file; /* the latter all zero for none */
    int day_count;
    struct day days[DAYS_KEPT]; /* in order of date */
};

enum parse_result { SAVED_GOOD, SAVED_DAMAGED, SAVED_NEWER };

extern const char *const choice_names[CHOICE_COUNT];

void saved_print(const struct saved *saved, struct buffer *out);
/* `saved` is all zero unless the text is good. */
enum parse_result saved_parse(struct saved *saved, const char *text, size_t size);
/* Makes the day if need be. When there is no room, the day that is furthest from it goes. */
struct usage *saved_usage_on(struct saved *saved, int date);
