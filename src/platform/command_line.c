#include "platform/command_line.h"

#include "base/alloc.h"
#include "base/log.h"
#include "config/spelling.h"
#include "platform/socket/protocol.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>

struct flag {
    const char *name, *argument, *help;
    enum mode mode; /* that it selects, unless that is MODE_DAEMON */
    bool (*take)(struct command_line *arguments, const char *value);
};

static bool take_config(struct command_line *arguments, const char *value)
{
    arguments->source.path = value;
    return *value != '\0';
}

static bool take_set(struct command_line *arguments, const char *value)
{
    arguments->source.overrides[arguments->source.override_count++] = value;
    const char *equals = strchr(value, '=');
    const char *dot = strchr(value, '.');
    return equals && dot && dot > value && dot + 1 < equals;
}

static bool take_script(struct command_line *arguments, const char *value)
{
    arguments->script = value;
    return true;
}

static bool take_sound(struct command_line *arguments, const char *value)
{
    arguments->sound = value;
    return *value != '\0';
}

static bool take_state_folder(struct command_line *arguments, const char *value)
{
    arguments->state_folder = value;
    return *value != '\0';
}

static bool take_socket(struct command_line *arguments, const char *value)
{
    arguments->socket = value;
    return *value != '\0';
}

static bool take_command_word(struct command_line *arguments, const char *value)
{
    buffer_printf(&arguments->command, "%s%s", arguments->command.length ? " " : "", value);
    return strncmp(value, "--", 2) != 0;
}

static bool read_side(const char **text, int *side)
{
    char *end;
    long number = strtol(*text, &end, 10);
    bool valid = isdigit((unsigned char)**text) && number >= SMALLEST_SCREEN_SIDE &&
                 number <= LARGEST_IMAGE_SIDE;
    *side = (int)number;
    *text = end;
    return valid;
}

static bool take_size(struct command_line *arguments, const char *value)
{
    if (!read_side(&value, &arguments->size.width) || tolower((unsigned char)*value) != 'x')
        return false;
    value++;
    return read_side(&value, &arguments->size.height) && !*value;
}

static bool take_seed(struct command_line *arguments, const char *value)
{
    char *end;
    errno = 0;
    arguments->seed = strtoull(value, &end, 10);
    return isdigit((unsigned char)*value) && !*end && errno == 0;
}

static const struct flag flags[] = {
    {"--config", "FILE", "the settings; by default " DEFAULT_CONFIG_PATH, .take = take_config},
    {"--set", "SECTION.KEY=VALUE", "overrides one setting; repeatable", .take = take_set},
    {"--check-config", NULL, "prints every effective setting; faults go to stderr",
     .mode = MODE_CHECK_CONFIG},
    {"--script", "FILE", "runs commands on a virtual clock; - is stdin", MODE_SCRIPT, take_script},
    {"--sound", "FILE.wav", "with --script: writes what would have been heard", .take = take_sound},
    {"--headless", NULL, "runs in real time, with no devices", .mode = MODE_HEADLESS},
    {"--size", "WxH", "the screen without a display, 64 to 8192 a side; by default 1280x720",
     .take = take_size},
    {"--seed", "N", "a whole number that makes every deal repeatable", .take = take_seed},
    {"--state-dir", "DIR", "where scores and choices are saved; the service has its own",
     .take = take_state_folder},
    {"--socket", "PATH", "the control socket; by default " DEFAULT_SOCKET, .take = take_socket},
    {"--ctl", "COMMAND...", "sends one command to the running kiosk and prints the reply", MODE_CTL,
     take_command_word},
    {"--metrics", NULL, "prints the running kiosk's counters and health for Prometheus",
     .mode = MODE_METRICS},
    {"--list-devices", NULL, "prints the screens, input devices and sound cards",
     .mode = MODE_LIST_DEVICES},
    {"--help", NULL, "prints this", .mode = MODE_HELP},
    {"--version", NULL, "prints the version", .mode = MODE_VERSION},
};

void command_line_print_help(void)
{
    puts("Usage: puzzle-kiosk [FLAG]...\n"
         "A games kiosk for a touchscreen. With no flag it takes over the display and input "
         "devices.\n");
    for (int i = 0; i < COUNT(flags); i++)
        printf(
            "  %-24s %s\n",
            phrase_format("%s %s", flags[i].name, flags[i].argument ? flags[i].argument : "").text,
            flags[i].help);
    puts("\nExit status: 0 done, 1 a command failed, 64 a wrong flag, 78 a fault in the settings.");
}

static const struct flag *find_flag(const char *word)
{
    word = strcmp(word, "-h") == 0 ? "--help" : word;
    struct phrase name = phrase_format("%.*s", (int)strcspn(word, "="), word);
    struct nearest_name nearest = {.typed = name.text};
    for (int i = 0; i < COUNT(flags); i++) {
        if (strcmp(flags[i].name, name.text) == 0)
            return &flags[i];
        nearest_name_offer(&nearest, flags[i].name);
    }
    log_error("puzzle-kiosk: unknown flag \"%.60s\"; %s", name.text,
              nearest.best ? phrase_format("did you mean %s?", nearest.best).text : "see --help");
    return NULL;
}

static bool choose_mode(struct command_line *arguments, const struct flag *flag,
                        const struct flag **chosen)
{
    /* A script is headless anyway, and help wins over everything. */
    bool agrees = !*chosen || *chosen == flag || (*chosen)->mode == MODE_HEADLESS ||
                  flag->mode == MODE_HEADLESS || (*chosen)->mode >= MODE_HELP ||
                  flag->mode >= MODE_HELP;
    if (!agrees) {
        log_error("puzzle-kiosk: %s and %s do not go together", (*chosen)->name, flag->name);
    } else if (flag->mode > arguments->mode) {
        arguments->mode = flag->mode;
        *chosen = flag;
    }
    return agrees;
}

static uint64_t fresh_seed(void)
{
    /* Early in a boot the kernel may have no entropy yet, and a game need not wait for it. */
    uint64_t seed = 0;
    if (getrandom(&seed, sizeof(seed), GRND_NONBLOCK) == sizeof(seed))
        return seed;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec << 30 ^ (uint64_t)now.tv_nsec;
}

bool command_line_parse(struct command_line *arguments, int argc, char **argv)
{
    *arguments =
        (struct command_line){.size = {.width = 1280, .height = 720}, .seed = fresh_seed()};
    arguments->source.overrides = alloc_array((size_t)argc, sizeof(char *));
    const struct flag *chosen = NULL;
    for (int i = 1; i < argc; i++) {
        if (arguments->command.length > 0 && strncmp(argv[i], "--", 2) != 0) {
            take_command_word(arguments, argv[i]);
            continue;
        }
        const struct flag *flag = find_flag(argv[i]);
        if (!flag || (flag->mode != MODE_DAEMON && !choose_mode(arguments, flag, &chosen)))
            return false;
        const char *value = strchr(argv[i], '=');
        if (value)
            value++;
        else if (flag->argument && i + 1 < argc)
            value = argv[++i];
        if (flag->argument ? !value || !flag->take(arguments, value) : value != NULL) {
            log_error("puzzle-kiosk: %s takes %s (%s)", flag->name,
                      flag->argument ? flag->argument : "no value", flag->help);
            return false;
        }
    }
    if (arguments->sound && !arguments->script && arguments->mode < MODE_HELP) {
        log_error("puzzle-kiosk: --sound needs --script");
        return false;
    }
    /* A file of junk must not fill a small disk's journal at every start. */
    arguments->source.most_faults_logged = arguments->mode <= MODE_HEADLESS ? 50 : INT_MAX;
    return true;
}

void command_line_free(struct command_line *arguments)
{
    buffer_free(&arguments->command);
    free(arguments->source.overrides);
}
