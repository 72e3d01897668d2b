#include "platform/decoder_process.h"

#include "base/phrase.h"
#include "content/decoder_protocol.h"
#include "platform/installed.h"
#include "platform/sound/recording.h"

#include "base/message.h"
#include <errno.h>
#include <fcntl.h>
#include <glib.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 20 };

struct child {
    pid_t pid;
    int output;
    int polls_left;
    const atomic_bool *abandoned;
};

static bool start(struct child *child, int input, struct picture_box box, struct buffer *error)
{
    g_autofree char *path = installed_decoder();
    struct phrase words[] = {phrase_format("%d", box.width), phrase_format("%d", box.height),
                             phrase_format("%s", box.cover ? "cover" : "fit")};
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return refuse_with(error, SYSTEM_ERROR(errno));
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    int failure =
        posix_spawn(&child->pid, path, &actions, NULL,
                    (char *[]){path, words[0].text, words[1].text, words[2].text, NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    child->output = ends[0];
    if (failure)
        close(ends[0]);
    return !failure || refuse_with(error, MESSAGE("fault.cannot_run", path, SYSTEM_ERROR(failure)));
}

/* Returns how many bytes came before the end, the time limit or the job's abandonment. */
static size_t receive(struct child *child, void *bytes, size_t size)
{
    size_t done = 0;
    while (done < size && child->polls_left > 0 && !*child->abandoned) {
        if (poll(&(struct pollfd){child->output, .events = POLLIN}, 1, POLL_MILLISECONDS) <= 0) {
            child->polls_left--;
            continue;
        }
        ssize_t part = read(child->output, (char *)bytes + done, size - done);
        if (part <= 0)
            break;
        done += (size_t)part;
    }
    return done;
}

static bool receive_rows(struct child *child, struct image *image)
{
    size_t size = sizeof(*image->pixels) * (size_t)image->width;
    image->opaque = true;
    for (int y = 0; y < image->height; y++) {
        uint32_t *row = image_row(image, y);
        if (receive(child, row, size) < size)
            return false;
        for (int x = 0; x < image->width; x++)
            image->opaque &= row[x] >> 24 == 255;
    }
    return true;
}

static enum decode_result receive_picture(struct child *child, struct picture_box box,
                                          struct image *image, struct buffer *error)
{
    struct decoded_header header = {-1, -1};
    bool has_header = receive(child, &header, sizeof(header)) == sizeof(header);
    if (has_header && header.width == 0) {
        struct phrase cause = {""};
        receive(child, cause.text, sizeof(cause.text) - 1);
        buffer_add(error, cause.text);
        return DECODE_REFUSED;
    }
    if (has_header && header.width > 0 && header.width <= box.width && header.height > 0 &&
        header.height <= box.height) {
        image_reset(image, header.width, header.height);
        if (receive_rows(child, image))
            return DECODE_DONE;
        image_free(image);
    }
    if (child->polls_left == 0) {
        refuse_with(error, MESSAGE("fault.slow_file", MOST_DECODING_SECONDS));
        return DECODE_REFUSED;
    }
    refuse_with(error, MESSAGE("fault.damaged_or_large"));
    return DECODE_FAILED;
}

static enum decode_result read_picture(const char *path, struct picture_box box,
                                       const atomic_bool *abandoned, struct image *image,
                                       struct buffer *error)
{
    FILE *file = picture_file_open(path, error);
    if (!file)
        return DECODE_FAILED;
    struct child child = {.polls_left = MOST_DECODING_SECONDS * 1000 / POLL_MILLISECONDS,
                          .abandoned = abandoned};
    bool started = start(&child, fileno(file), box, error);
    fclose(file);
    if (!started)
        return DECODE_FAILED;
    enum decode_result result = receive_picture(&child, box, image, error);
    close(child.output);
    kill(child.pid, SIGKILL);
    waitpid(child.pid, NULL, 0);
    return *abandoned && result != DECODE_DONE ? DECODE_FAILED : result;
}

static bool can_play(const char *path, struct buffer *error)
{
    struct recording recording;
    bool opened = recording_open(&recording, path, error);
    recording_close(&recording);
    return opened;
}

const struct decoder process_decoder = {read_picture, can_play};
