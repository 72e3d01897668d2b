/* Builds a file into the program. Each source that uses this lists the file in the Makefile. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Defines `name`, the file's bytes, and `name##_end`. */
#define EMBED_FILE(name, path)                                                                     \
    __asm__(".pushsection .rodata\n"                                                               \
            ".balign 16\n"                                                                         \
            ".globl " #name ", " #name "_end\n"                                                    \
            ".hidden " #name ", " #name "_end\n" #name ":\n"                                       \
            ".incbin \"" path "\"\n" #name "_end:\n"                                               \
            ".popsection\n");                                                                      \
    extern const char name[], name##_end[] /* NOLINT(bugprone-macro-parentheses): a declarator */

struct embedded {
    const char *bytes, *end;
};

/* Initializes a struct embedded. */
#define EMBEDDED(name)                                                                             \
    {                                                                                              \
        name, name##_end                                                                           \
    }

static inline size_t embedded_size(struct embedded file)
{
    return (uintptr_t)file.end - (uintptr_t)file.bytes;
}
