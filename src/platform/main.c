#include "platform/daemon.h"
#include "platform/list_devices.h"
#include "platform/script.h"
#include "platform/socket/client.h"
#include "platform/socket/protocol.h"

#include <stdio.h>
#include <stdlib.h>
#include <sysexits.h>

static int run_without_devices(const struct command_line *arguments)
{
    struct settings *settings = settings_load(&arguments->source);
    int status = settings->faults.count > 0 ? EX_CONFIG : EXIT_SUCCESS;
    if (arguments->mode == MODE_SCRIPT && status == EXIT_SUCCESS)
        return script_run(arguments, settings);

    if (arguments->mode == MODE_CHECK_CONFIG) {
        struct buffer text = {0};
        settings_print(settings, &text);
        fputs(buffer_text(&text), stdout);
        buffer_free(&text);
    }
    settings_destroy(settings);
    return status;
}

static int run(const struct command_line *arguments)
{
    switch (arguments->mode) {
    case MODE_HELP:
        command_line_print_help();
        return EXIT_SUCCESS;
    case MODE_VERSION:
        puts("puzzle-kiosk " VERSION);
        return EXIT_SUCCESS;
    case MODE_LIST_DEVICES:
        list_devices();
        return EXIT_SUCCESS;
    case MODE_CTL:
    case MODE_METRICS:
        return control_send(arguments->socket ? arguments->socket : DEFAULT_SOCKET,
                            arguments->mode == MODE_CTL ? buffer_text(&arguments->command)
                                                        : "metrics");
    case MODE_CHECK_CONFIG:
    case MODE_SCRIPT:
        return run_without_devices(arguments);
    default:
        return daemon_run(arguments);
    }
}

int main(int argc, char **argv)
{
    struct command_line arguments;
    int status = command_line_parse(&arguments, argc, argv) ? run(&arguments) : EX_USAGE;
    command_line_free(&arguments);
    return status;
}
