#include "platform/sync/program.h"

#include "base/file.h"
#include "base/phrase.h"
#include "platform/clock.h"

#include <glib.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { INPUT, OUTPUT, ERRORS, SECRET, FILE_COUNT };
enum { LONGEST_OUTPUT = 8 << 20, POLL_MICROSECONDS = 5000 };

static int memory_file(const char *text)
{
    int fd = memfd_create("puzzle-kiosk-sync", MFD_CLOEXEC);
    if (text)
        file_write_all(fd, text, strlen(text));
    lseek(fd, 0, SEEK_SET);
    return fd;
}

/* rclone would take options and credentials from other variables. */
static char **plain_environment(void)
{
    static const char *const kept[] = {"PATH",        "SSL_CERT_FILE", "SSL_CERT_DIR",
                                       "http_proxy",  "HTTP_PROXY",    "https_proxy",
                                       "HTTPS_PROXY", "no_proxy",      "NO_PROXY"};
    /* Listings have local times, which must not depend on the zone. */
    char **variables =
        g_strsplit("TZ=UTC HOME=/nonexistent AWS_EC2_METADATA_DISABLED=true", " ", -1);
    for (int i = 0; i < COUNT(kept); i++)
        if (g_getenv(kept[i]))
            variables = g_environ_setenv(variables, kept[i], g_getenv(kept[i]), true);
    return variables;
}

static void end_with_parent(void *context)
{
    (void)context;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

static bool is_too_long(int fd)
{
    struct stat status;
    return fstat(fd, &status) == 0 && status.st_size > LONGEST_OUTPUT;
}

static int await(pid_t child, int seconds, const int *files)
{
    usec end = clock_now() + (usec)seconds * G_USEC_PER_SEC;
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        bool is_wordy = is_too_long(files[OUTPUT]) || is_too_long(files[ERRORS]);
        if (is_wordy || clock_now() > end) {
            kill(child, SIGKILL);
            waitpid(child, NULL, 0);
            return is_wordy ? PROGRAM_TOO_WORDY : PROGRAM_TOO_SLOW;
        }
        g_usleep(POLL_MICROSECONDS);
    }
    return is_too_long(files[OUTPUT]) ? PROGRAM_TOO_WORDY
           : WIFEXITED(status)        ? WEXITSTATUS(status)
                                      : 128 + WTERMSIG(status);
}

int program_run(struct program *program)
{
    const int files[FILE_COUNT] = {[INPUT] = memory_file(program->input),
                                   [OUTPUT] = memory_file(NULL),
                                   [ERRORS] = memory_file(NULL),
                                   [SECRET] = memory_file(program->secret)};
    g_auto(GStrv) variables = plain_environment();
    GPid child;
    int status = g_spawn_async_with_pipes_and_fds(
                     NULL, program->words, (const char *const *)variables,
                     G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, end_with_parent, NULL,
                     files[INPUT], files[OUTPUT], files[ERRORS], &files[SECRET], &(int){SECRET}, 1,
                     &child, NULL, NULL, NULL, NULL)
                     ? await(child, program->seconds, files)
                     : PROGRAM_MISSING;
    file_read(phrase_format("/proc/self/fd/%d", files[OUTPUT]).text, LONGEST_OUTPUT,
              &program->output);
    file_read(phrase_format("/proc/self/fd/%d", files[ERRORS]).text, LONGEST_OUTPUT,
              &program->errors);
    for (int i = 0; i < FILE_COUNT; i++)
        close(files[i]);
    return status;
}

void program_free(struct program *program)
{
    buffer_free(&program->output);
    buffer_free(&program->errors);
}
