#include "games/game.h"

#include <stdio.h>

const char *const level_names[] = {"tiny", "easy", "medium", "hard", "expert", NULL};
const char *const age_names[AGE_COUNT] = {NULL, "little", "child", "grown"};
const char *const player_names[] = {"one", "two", "kiosk", NULL};

struct rules rules_format(const char *format, ...)
{
    struct rules rules = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rules.text, sizeof(rules.text), format, arguments);
    va_end(arguments);
    return rules;
}
