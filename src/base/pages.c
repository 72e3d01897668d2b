#include "base/pages.h"

#include <sys/mman.h>
#include <unistd.h>

void pages_release(struct embedded file)
{
    uintptr_t page = (uintptr_t)getpagesize();
    uintptr_t first = ((uintptr_t)file.bytes + page - 1) / page * page;
    uintptr_t end = (uintptr_t)file.end / page * page;
    if (end <= first)
        return;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the bytes are const, and madvise's are not */
    madvise((void *)first, end - first, MADV_DONTNEED);
}
