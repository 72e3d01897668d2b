#include "base/alloc.h"

#include "base/log.h"
#include "base/util.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static void *or_die(void *memory)
{
    if (!memory) {
        log_error("out of memory");
        abort();
    }
    return memory;
}

void *alloc_array(size_t count, size_t size)
{
    return or_die(calloc(count ? count : 1, size));
}

/* Unlike aligned_alloc and memset, calloc leaves fresh pages untouched. A screen's picture asks for
 * huge ones: faulting in its 2,000 small pages takes far longer than painting them. */
void *alloc_aligned(size_t size, void **memory)
{
    enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };
    const size_t alignment = size >= HUGE_PAGE ? HUGE_PAGE : CACHE_LINE;
    *memory = alloc_array(size + alignment, 1);
    char *start = (char *)*memory + -(uintptr_t)*memory % alignment;
    if (alignment == HUGE_PAGE)
        madvise(start, size - size % HUGE_PAGE, MADV_HUGEPAGE);
    return start;
}

char *alloc_string(const char *text)
{
    return or_die(strdup(text));
}

void *alloc_grow(void *items, int *capacity, int needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = max_int(max_int(needed, 16), *capacity + *capacity / 2);
    size_t bytes;
    return or_die(__builtin_mul_overflow((size_t)*capacity, size, &bytes) ? NULL
                                                                          : realloc(items, bytes));
}

void alloc_discard(void *memory, size_t size)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t before = -(uintptr_t)memory % page;
    if (size >= before + page)
        madvise((char *)memory + before, (size - before) / page * page, MADV_DONTNEED);
}
