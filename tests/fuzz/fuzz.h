/* Each file here is one libFuzzer target. seeds/ has its first inputs, one a line, in printf's
 * notation. */
#pragma once

#include "base/buffer.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

#define require(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            printf("%s:%d: not so: %s\n", __FILE__, __LINE__, #condition);                         \
            fflush(stdout);                                                                        \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

/* The input with a zero byte after it. */
static inline struct buffer as_text(const uint8_t *bytes, size_t size)
{
    struct buffer text = {0};
    buffer_append(&text, bytes, size);
    return text;
}

/* The path of a file that holds the input, until the next call. */
static inline const char *as_file(const uint8_t *bytes, size_t size)
{
    static int file;
    static char path[32];
    if (!*path) {
        file = memfd_create("input", 0);
        snprintf(path, sizeof(path), "/proc/self/fd/%d", file);
    }
    require(ftruncate(file, 0) == 0 && pwrite(file, bytes, size, 0) == (ssize_t)size);
    return path;
}
