#include "config/printing.h"
#include "kiosk/resources.h"
#include "options/overlay.h"
#include "platform/daemon.h"
#include "platform/decoder_process.h"
#include "platform/list_devices.h"
#include "platform/script.h"
#include "platform/socket/client.h"
#include "platform/socket/protocol.h"
#include "platform/state_files.h"

#include <limits.h>
#include <malloc.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sysexits.h>

/* Loads all that a real start would, and logs each fault. */
static int check_config(const struct command_line *arguments)
{
    struct settings *file = settings_load(&arguments->source);
    struct state_search state = {0};
    if (arguments->state_folder)
        state = state_files_read(arguments->state_folder, false);
    struct settings *settings = settings_with_changes(
        file, state.found ? &state.found->changes : NULL, arguments->state_folder);
    state_search_free(&state);
    struct buffer text = {0};
    struct faults faults = {0};
    settings_print(settings, &text);
    resources_check(settings, arguments->size, &process_decoder, CHECK_ALL_SLIDES, &faults);
    /* The file's own were logged when it was read. */
    struct faults unlogged = {0};
    faults_append_new(&unlogged, &faults, &file->faults);
    faults_log(&unlogged, INT_MAX);
    faults_free(&unlogged);
    settings_destroy(file);
    fputs(buffer_text(&text), stdout);
    int status = faults.count > 0 ? EX_CONFIG : EXIT_SUCCESS;
    buffer_free(&text);
    faults_free(&faults);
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
        return check_config(arguments);
    case MODE_SCRIPT:
        return script_run(arguments);
    default:
        return daemon_run(arguments);
    }
}

/* Pango starts a thread for each search among the fonts, and ends the program if it cannot. At the
 * usual 8 MB, a few stacks would use up a tight limit on memory. */
static void use_small_stacks(void)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 1 << 20);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);
}

int main(int argc, char **argv)
{
    use_small_stacks();
    /* Left to itself, the limit rises to the size of a screen. Pictures then lie in the heap, where
     * the room of those that were freed stays in use. */
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
    struct command_line arguments;
    int status = command_line_parse(&arguments, argc, argv) ? run(&arguments) : EX_USAGE;
    command_line_free(&arguments);
    return status;
}
