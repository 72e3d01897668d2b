/* What Emscripten's system lacks, and replies to the page. */
#include "base/phrase.h"
#include "platform/web/host.h"

#include <fcntl.h>
#include <glib.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

/* All of its files are in memory. Its own /proc/self/fd opens none, so a plain folder takes its
 * place, and the file takes the name of the descriptor that it is about to get. */
int memfd_create(const char *name, unsigned flags)
{
    (void)name, (void)flags;
    if (access("/proc.old", F_OK) != 0 && rename("/proc", "/proc.old") == 0)
        g_mkdir_with_parents("/proc/self/fd", 0700);
    int next = open("/dev/null", O_RDONLY | O_CLOEXEC);
    close(next);
    return open(phrase_format("/proc/self/fd/%d", next).text,
                O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
}

const char *web_reply(struct buffer *json)
{
    static struct buffer kept;
    buffer_free(&kept);
    kept = *json;
    return buffer_text(&kept);
}
