/* The command line, which the daemon and the preview share. */
#pragma once

#include "kiosk/kiosk.h"

enum mode {
    MODE_DAEMON,
    MODE_HEADLESS,
    MODE_SCRIPT,
    MODE_CHECK_CONFIG,
    MODE_CTL,
    MODE_METRICS,
    MODE_LIST_DEVICES,
    MODE_HELP,
    MODE_VERSION
};

struct command_line {
    enum mode mode;
    struct settings_source source;
    const char *script;
    const char *state_folder, *socket, *sound; /* NULL unless given */
    struct buffer command;
    struct screen_size size;
    uint64_t seed;
};

/* Explains a wrong flag on stderr and returns false. Either way, free the arguments afterwards. */
bool command_line_parse(struct command_line *arguments, int argc, char **argv);
void command_line_free(struct command_line *arguments);
void command_line_print_help(void);
