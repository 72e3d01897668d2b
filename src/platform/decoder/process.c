#include "platform/decoder/process.h"

#include "base/file.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sysexits.h>
#include <unistd.h>

void limit_self(void)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    struct rlimit limit;
    getrlimit(RLIMIT_DATA, &limit);
    int64_t half_of_memory = (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) / 2;
    rlim_t most = (rlim_t)min_int64(half_of_memory, (int64_t)2 << 30);
    limit.rlim_cur = limit.rlim_cur < most ? limit.rlim_cur : most;
    setrlimit(RLIMIT_DATA, &limit);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    /* If memory runs out all the same, the kernel should end this process rather than the kiosk. */
    FILE *score = fopen("/proc/self/oom_score_adj", "we");
    if (score) {
        fputs("1000", score);
        fclose(score);
    }
}

void send_bytes(const void *bytes, size_t size)
{
    if (file_write_all(STDOUT_FILENO, bytes, size) != 0)
        _exit(EX_IOERR);
}

_Noreturn void give_up(struct message cause)
{
    struct buffer packed = {0};
    message_add(&packed, cause);
    send_bytes(&(struct decoded_header){.kind = DECODED_REFUSAL}, sizeof(struct decoded_header));
    send_bytes(packed.data, (size_t)packed.length);
    _exit(EX_DATAERR);
}
