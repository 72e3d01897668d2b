#include "platform/sound/espeak.h"

#include "base/file.h"
#include "base/phrase.h"

#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* Of a WAV file. */
enum { HEADER_BYTES = 44, RATE_AT = 24, LOWEST_RATE = 8000, HIGHEST_RATE = 48000 };

/* Its plain Mandarin reads the pinyin of each character as English. */
static const char *voice_for(const char *language)
{
    if (g_str_has_prefix(language, "zh"))
        return "cmn-latn-pinyin";
    return strcmp(language, "pt") == 0 ? "pt-br" : language;
}

/* The built-in words that it cannot read. It knows no kanji, and version 1.52 reads Mandarin's
 * "iong" as English. */
static const struct {
    const char *language, *word, *spelling;
} respellings[] = {
    {"", "日本語", "にほんご"},
    {"zh", "熊", "xong2"},
    {"zh", "穷", "qong2"},
};

/* Double brackets would begin phonemes, and it drops the last byte. */
static int write_text(int input, const char *language, const char *text)
{
    g_autoptr(GString) plain = g_string_append_c(g_string_new(text), '\n');
    g_strdelimit(plain->str, "[]", ' ');
    for (int i = 0; i < COUNT(respellings); i++)
        if (g_str_has_prefix(language, respellings[i].language))
            g_string_replace(plain, respellings[i].word, respellings[i].spelling, 0);
    int failure = file_write_all(input, plain->str, plain->len);
    lseek(input, 0, SEEK_SET);
    return failure;
}

static int spawn(pid_t *pid, const char *voice, int pitch, int input, int output)
{
    g_auto(GStrv) arguments = g_strsplit(
        phrase_format(ESPEAK " --stdin --stdout -b 1 -s 160 -p %d -v %s", pitch, voice).text, " ",
        -1);
    /* Even with --stdout it would look for a sound server, and might start one. */
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PULSE_SERVER", "", true);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    /* With the usual signals, it ends when its pipe does. */
    sigset_t none;
    sigset_t all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETPGROUP);
    int failure = posix_spawnp(pid, ESPEAK, &actions, &attributes, arguments, environment);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

int espeak_start(struct espeak *espeak, const char *language, int talker, const char *text)
{
    static const int pitches[MOST_TALKERS] = {50, 85, 20, 68};
    *espeak = (struct espeak){0};
    int ends[2] = {-1, -1};
    int input = memfd_create("speech", MFD_CLOEXEC);
    int failure =
        input < 0 || pipe2(ends, O_CLOEXEC) != 0 ? errno : write_text(input, language, text);
    if (!failure)
        failure = spawn(&espeak->pid, voice_for(language), pitches[talker], input, ends[1]);
    close(input);
    close(ends[1]);
    espeak->output = ends[0];
    if (failure) {
        close(ends[0]);
        espeak->pid = 0;
    }
    return failure;
}

void espeak_stop(struct espeak *espeak)
{
    if (espeak->pid == 0)
        return;
    close(espeak->output);
    kill(-espeak->pid, SIGKILL);
    waitpid(espeak->pid, NULL, 0);
    espeak->pid = 0;
}

/* The pipe closes a moment before the process has gone. */
static enum espeak_result finish(struct espeak *espeak, msec patience)
{
    siginfo_t end = {0};
    for (msec waited = 0; waited <= patience && end.si_pid == 0; waited++) {
        poll(NULL, 0, waited > 0);
        waitid(P_PID, (id_t)espeak->pid, &end, WEXITED | WNOHANG | WNOWAIT);
    }
    if (end.si_pid == 0)
        return ESPEAK_WAITING;
    espeak_stop(espeak);
    return end.si_code == CLD_EXITED && end.si_status == 0 && espeak->rate > 0 ? ESPEAK_DONE
                                                                               : ESPEAK_FAILED;
}

/* Gives ESPEAK_SAMPLE once it has that many bytes. */
static enum espeak_result fill(struct espeak *espeak, int count, msec patience)
{
    while (espeak->end - espeak->start < count) {
        espeak->end -= espeak->start;
        memmove(espeak->bytes, espeak->bytes + espeak->start, (size_t)espeak->end);
        espeak->start = 0;
        if (poll(&(struct pollfd){espeak->output, .events = POLLIN}, 1, (int)patience) <= 0)
            return ESPEAK_WAITING;
        ssize_t size = read(espeak->output, espeak->bytes + espeak->end,
                            sizeof(espeak->bytes) - (size_t)espeak->end);
        if (size <= 0)
            return finish(espeak, patience);
        espeak->end += (int)size;
    }
    return ESPEAK_SAMPLE;
}

/* Gives ESPEAK_SAMPLE if samples may follow. */
static enum espeak_result read_header(struct espeak *espeak, msec patience)
{
    enum espeak_result result = fill(espeak, HEADER_BYTES, patience);
    if (result != ESPEAK_SAMPLE)
        return result;
    uint32_t rate;
    memcpy(&rate, espeak->bytes + RATE_AT, sizeof(rate));
    if (memcmp(espeak->bytes, "RIFF", 4) != 0 || rate < LOWEST_RATE || rate > HIGHEST_RATE) {
        espeak_stop(espeak);
        return ESPEAK_FAILED;
    }
    espeak->rate = (int)rate;
    espeak->start = HEADER_BYTES;
    return ESPEAK_SAMPLE;
}

enum espeak_result espeak_read(struct espeak *espeak, msec patience, float *sample)
{
    int16_t value;
    enum espeak_result result = espeak->rate ? ESPEAK_SAMPLE : read_header(espeak, patience);
    if (result == ESPEAK_SAMPLE)
        result = fill(espeak, sizeof(value), patience);
    if (result != ESPEAK_SAMPLE)
        return result;
    memcpy(&value, espeak->bytes + espeak->start, sizeof(value));
    espeak->start += (int)sizeof(value);
    *sample = value;
    return ESPEAK_SAMPLE;
}
