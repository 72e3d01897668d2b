/* What every unit test needs. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/phrase.h"
#include "gfx/image.h"

#include <cmocka.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)
#define CASE(name) cmocka_unit_test(name)
#define RUN_TESTS(...)                                                                             \
    int main(void)                                                                                 \
    {                                                                                              \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests_name(__FILE__, tests, NULL, NULL);                           \
    }

/* Unlike cmocka's own, the analyzer knows that this one does not return. */
#define expect(condition, ...)                                                                     \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg(__VA_ARGS__);                                                                 \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

#define assert_near(value, wanted, tolerance)                                                      \
    expect(fabs((double)(value) - (double)(wanted)) <= (double)(tolerance), "%s is %g, not %g",    \
           #value, (double)(value), (double)(wanted))

bool same_pixels(const struct image *a, const struct image *b);

/* An empty folder, which goes when the next is asked for or the test program ends. */
const char *fresh_folder(void);
/* Makes the folders on the way. */
void put_file(const char *folder, const char *name, const char *text);
struct phrase file_text(const char *folder, const char *name);

/* Starts collecting what is logged; log_lines ends that, and counts the lines with `text`. */
void capture_log(void);
int log_lines(const char *text);
