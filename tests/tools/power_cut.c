/* Preloaded into the program, it ends it before write number CUT_AT, counted from 0. A write is any
 * call that changes a file or a folder. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { STATUS_CUT = 99 };

static void count_write(void)
{
    static long writes;
    const char *cut_at = getenv("CUT_AT");
    if (cut_at && writes++ == strtol(cut_at, NULL, 10))
        _exit(STATUS_CUT);
}

/* The decoder must not inherit the cut. */
__attribute__((constructor)) static void keep_to_this_process(void)
{
    unsetenv("LD_PRELOAD");
}

#define REAL(name) (__extension__(__typeof__(name) *) dlsym(RTLD_NEXT, #name))

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved */
ssize_t write(int fd, const void *bytes, size_t size)
{
    struct stat status;
    if (fd > STDERR_FILENO && fstat(fd, &status) == 0 && S_ISREG(status.st_mode) &&
        status.st_nlink > 0)
        count_write();
    return REAL(write)(fd, bytes, size);
}

/* What is written stays written here, so waiting for the disk would only slow the test. */
int fsync(int fd)
{
    (void)fd;
    return 0;
}

int mkdir(const char *path, mode_t mode)
{
    if (access(path, F_OK) != 0)
        count_write();
    return REAL(mkdir)(path, mode);
}

int rename(const char *from, const char *to)
{
    count_write();
    return REAL(rename)(from, to);
}

int renameat(int from_folder, const char *from, int to_folder, const char *to)
{
    count_write();
    return REAL(renameat)(from_folder, from, to_folder, to);
}

int remove(const char *path)
{
    count_write();
    return REAL(remove)(path);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
