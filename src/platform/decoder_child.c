#include "platform/decoder_child.h"

#include "base/message.h"
#include "base/phrase.h"
#include "platform/installed.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/eventfd.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 20, MOST_POLLS = MOST_DECODING_SECONDS * 1000 / POLL_MILLISECONDS };
enum { ROWS_AT_ONCE = 64 };

static int spawn(struct decoder_child *child, const char *path, const char *const *words, int input,
                 int output)
{
    g_autoptr(GPtrArray) arguments = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; words[i]; i++)
        g_ptr_array_add(arguments, g_strdup(i == 0 ? path : words[i]));
    g_ptr_array_add(arguments, NULL);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, child->requests, FILM_REQUESTS);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    int failure =
        posix_spawn(&child->pid, path, &actions, NULL, (char **)arguments->pdata, environ);
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

bool decoder_child_start(struct decoder_child *child, const char *const *words, FILE *file,
                         struct buffer *error)
{
    g_autofree char *path = beside_program(words[0]);
    int ends[2] = {-1, -1};
    child->requests = eventfd(0, EFD_CLOEXEC);
    int failure = child->requests < 0 || pipe2(ends, O_CLOEXEC) != 0
                      ? errno
                      : spawn(child, path, words, fileno(file), ends[1]);
    fclose(file);
    close(ends[1]);
    child->output = ends[0];
    if (!failure)
        return true;
    close(child->output);
    close(child->requests);
    child->pid = 0;
    return refuse_with(error, MESSAGE("fault.cannot_run", path, SYSTEM_ERROR(failure)));
}

void decoder_child_stop(struct decoder_child *child)
{
    if (child->pid == 0)
        return;
    close(child->output);
    close(child->requests);
    kill(child->pid, SIGKILL);
    waitpid(child->pid, NULL, 0);
    child->pid = 0;
}

static bool is_abandoned(const struct decoder_child *child)
{
    return child->abandoned && *child->abandoned;
}

/* Returns whether the parts were filled before the end, the time limit or the job's abandonment. */
static bool receive(struct decoder_child *child, struct iovec *parts, int count)
{
    while (count > 0 && child->polls_left > 0 && !is_abandoned(child)) {
        if (poll(&(struct pollfd){child->output, .events = POLLIN}, 1, POLL_MILLISECONDS) <= 0) {
            child->polls_left--;
            continue;
        }
        ssize_t done = readv(child->output, parts, count);
        if (done <= 0)
            return false;
        for (; count > 0 && (size_t)done >= parts->iov_len; parts++, count--)
            done -= (ssize_t)parts->iov_len;
        if (count > 0)
            *parts = (struct iovec){(char *)parts->iov_base + done, parts->iov_len - (size_t)done};
    }
    return count == 0;
}

bool decoder_child_read(struct decoder_child *child, void *bytes, size_t size)
{
    child->polls_left = MOST_POLLS;
    return receive(child, &(struct iovec){bytes, size}, 1);
}

static enum decode_result explain_silence(const struct decoder_child *child, struct buffer *error)
{
    bool is_slow = child->polls_left == 0;
    refuse_with(error, is_slow ? MESSAGE("fault.slow_file", MOST_DECODING_SECONDS)
                               : MESSAGE("fault.damaged_or_large"));
    return is_slow ? DECODE_REFUSED : DECODE_FAILED;
}

enum decode_result decoder_child_read_header(struct decoder_child *child,
                                             struct decoded_header *header, struct buffer *error)
{
    if (!decoder_child_read(child, header, sizeof(*header)))
        return explain_silence(child, error);
    if (header->kind != DECODED_REFUSAL)
        return DECODE_DONE;
    struct phrase cause = {""};
    receive(child, &(struct iovec){cause.text, sizeof(cause.text) - 1}, 1);
    buffer_add(error, cause.text);
    return is_abandoned(child) ? DECODE_FAILED : DECODE_REFUSED;
}

enum decode_result decoder_child_read_rows(struct decoder_child *child,
                                           const struct decoded_header *header,
                                           struct picture_box box, struct image *image,
                                           struct buffer *error)
{
    if (header->width <= 0 || header->width > box.width || header->height <= 0 ||
        header->height > box.height)
        return explain_silence(child, error);
    if (image->width != header->width || image->height != header->height)
        image_reset(image, header->width, header->height);
    for (int top = 0; top < image->height; top += ROWS_AT_ONCE) {
        struct iovec rows[ROWS_AT_ONCE];
        int count = min_int(ROWS_AT_ONCE, image->height - top);
        for (int i = 0; i < count; i++)
            rows[i] = (struct iovec){image_row(image, top + i), (size_t)image->width * 4};
        if (!receive(child, rows, count)) {
            image_free(image);
            return explain_silence(child, error);
        }
    }
    image_changed(image);
    return DECODE_DONE;
}
