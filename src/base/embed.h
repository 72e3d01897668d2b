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

#define EMBEDDED_SIZE(name) ((size_t)((uintptr_t)name##_end - (uintptr_t)(name)))
