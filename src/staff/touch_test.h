/* Shows where fingers are, and where they have been. */
#pragma once

#include "staff/view.h"

enum { TRAIL_LENGTH = 256 };

/* Starts as {0}. */
struct touch_test {
    struct point trail[TRAIL_LENGTH]; /* a ring */
    int count, next;
};

void touch_test_add(struct touch_test *test, struct point at);
void touch_test_draw(const struct touch_test *test, struct scene *scene);
