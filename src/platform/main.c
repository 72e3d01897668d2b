#include "platform/control/client.h"
#include "platform/control/socket.h"
#include "platform/daemon.h"
#include "platform/list_devices.h"
#include "platform/script.h"

#include <stdio.h>
#include <stdlib.h>
#include <sysexits.h>

static int run_without_devices(const struct options *options)
{
    struct settings *settings = settings_load(&options->source);
    int status = settings->faults.count > 0 ? EX_CONFIG : EXIT_SUCCESS;
    if (options->mode == MODE_SCRIPT && status == EXIT_SUCCESS)
        return script_run(options, settings);

    if (options->mode == MODE_CHECK_CONFIG) {
        struct buffer text = {0};
        settings_print(settings, &text);
        fputs(buffer_text(&text), stdout);
        buffer_free(&text);
    }
    settings_destroy(settings);
    return status;
}

static int run(const struct options *options)
{
    switch (options->mode) {
    case MODE_HELP:
        options_print_help();
        return EXIT_SUCCESS;
    case MODE_VERSION:
        puts("puzzle-kiosk " VERSION);
        return EXIT_SUCCESS;
    case MODE_LIST_DEVICES:
        list_devices();
        return EXIT_SUCCESS;
    case MODE_CTL:
    case MODE_METRICS:
        return control_send(options->socket ? options->socket : DEFAULT_SOCKET,
                            options->mode == MODE_CTL ? buffer_text(&options->command) : "metrics");
    case MODE_CHECK_CONFIG:
    case MODE_SCRIPT:
        return run_without_devices(options);
    default:
        return daemon_run(options);
    }
}

int main(int argc, char **argv)
{
    struct options options;
    int status = options_parse(&options, argc, argv) ? run(&options) : EX_USAGE;
    options_free(&options);
    return status;
}
