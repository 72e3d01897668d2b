/* Each file here is one libFuzzer target. seeds/ has its first inputs, one a line, in printf's
 * notation. */
#pragma once

#include "base/buffer.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
