#include "base/file.h"

#include "base/message.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

/* The file system type that statfs(2) calls PIPEFS_MAGIC. */
enum { UNNAMED_PIPES = 0x50495045 };

FILE *file_open_regular(const char *path, struct buffer *error)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
    struct stat status;
    bool irregular = fd >= 0 && fstat(fd, &status) == 0 && !S_ISREG(status.st_mode);
    FILE *file = fd < 0 || irregular ? NULL : fdopen(fd, "r");
    if (!file)
        refuse_with(error, irregular ? MESSAGE("fault.not_file") : SYSTEM_ERROR(errno));
    if (!file && fd >= 0)
        close(fd);
    return file;
}

/* A named pipe can block for ever. One without a name is the caller's own, as in --config <(…). */
static int prepare_pipe(int fd)
{
    struct stat status;
    struct statfs system;
    if (fstat(fd, &status) != 0 || !S_ISFIFO(status.st_mode))
        return 0;
    bool unnamed = fstatfs(fd, &system) == 0 && system.f_type == UNNAMED_PIPES;
    return unnamed && fcntl(fd, F_SETFL, 0) == 0 ? 0 : ESPIPE;
}

int file_read(const char *path, int limit, struct buffer *contents)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
    if (fd < 0)
        return errno;
    int error = prepare_pipe(fd);
    while (!error) {
        char chunk[16384];
        ssize_t size = read(fd, chunk, sizeof(chunk));
        if (size == 0)
            break;
        if (size < 0)
            error = errno == EINTR ? 0 : errno;
        else if (size > limit - contents->length)
            error = EFBIG;
        else
            buffer_append(contents, chunk, (size_t)size);
    }
    close(fd);
    return error;
}

int file_write(const char *path, const struct buffer *contents)
{
    FILE *file = fopen(path, "we");
    if (!file)
        return errno;
    size_t size = (size_t)contents->length;
    int error = fwrite(buffer_text(contents), 1, size, file) == size ? 0 : errno;
    if (fclose(file) != 0 && !error)
        error = errno;
    return error;
}

bool file_save(const char *path, const struct buffer *contents, struct buffer *error)
{
    int failure = file_write(path, contents);
    return !failure || refuse(error, "cannot write %s: %s", path, strerror(failure));
}

int file_write_all(int fd, const void *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = write(fd, (const char *)bytes + done, size - done);
        if (written > 0)
            done += (size_t)written;
        else if (written == 0 || errno != EINTR)
            return written == 0 ? ENOSPC : errno;
    }
    return 0;
}
