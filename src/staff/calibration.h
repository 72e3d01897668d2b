/* Touch calibration: four marks to measure the panel, and a fifth to check the result. It has no
 * buttons, so it works however wrong touch is. */
#pragma once

#include "ui/scene.h"
#include "ui/screen_size.h"

enum { CORNER_MARKS = 4 };

struct calibration {
    struct screen_size size;
    struct rect visible;
    bool required; /* it waits for the first touch however long that takes */
    int step;
    struct point taps[CORNER_MARKS + 1];
    bool pressed;
    int finger;
    msec stepped_at, touched_at;
};

enum calibration_result {
    CALIBRATION_GOES_ON,
    CALIBRATION_CANCELLED,
    CALIBRATION_FAILED,
    CALIBRATION_PASSED,
};

struct calibration calibration_begin(struct screen_size size, struct rect visible, bool required,
                                     msec now);
enum calibration_result calibration_input(struct calibration *calibration,
                                          const struct ui_scale *scale, const struct event *event,
                                          msec now);
/* When to give up, or NEVER. */
msec calibration_deadline(const struct calibration *calibration);
/* Once it has passed. In the panel's own coordinates, so that it holds at any rotation and mode. */
struct transform calibration_matrix(const struct calibration *calibration);
void calibration_list_targets(const struct calibration *calibration, const struct ui_scale *scale,
                              struct targets *targets);
void calibration_draw(const struct calibration *calibration, struct scene *scene);
