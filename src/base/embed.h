/* Builds a file into the program. Each source that uses this lists the file in the Makefile. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#ifdef __wasm__
/* Its assembler has no stack of sections, and wants each symbol's size. */
#define EMBED_BEGIN(name) ".section .rodata." #name ",\"\",@\n"
#define EMBED_END(name) ".size " #name ", " #name "_end - " #name "\n.size " #name "_end, 0\n"
#else
#define EMBED_BEGIN(name) ".pushsection .rodata\n"
#define EMBED_END(name) ".popsection\n"
#endif

/* Defines `name`, the file's bytes, and `name##_end`. */
#define EMBED_FILE(name, path)                                                                     \
    __asm__(EMBED_BEGIN(name) ".balign 16\n"                                                       \
                              ".globl " #name ", " #name "_end\n"                                  \
                              ".hidden " #name ", " #name "_end\n" #name ":\n"                     \
                              ".incbin \"" path "\"\n" #name "_end:\n" EMBED_END(name));           \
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
