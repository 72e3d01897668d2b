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

struct options {
    enum mode mode;
    struct settings_source source;
    const char *script;
    const char *state_folder, *socket; /* NULL unless given */
    struct buffer command;
    struct screen_size size;
    uint64_t seed;
};

/* Explains a wrong flag on stderr and returns false. Either way, free the options afterwards. */
bool options_parse(struct options *options, int argc, char **argv);
void options_free(struct options *options);
void options_print_help(void);
