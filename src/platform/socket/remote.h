/* Commands from the control socket, carried out on the running kiosk. */
#pragma once

#include "control/prometheus.h"

/* The context for remote_handle. */
struct remote {
    struct kiosk *kiosk;
    const struct frame_times *frame_times;
    void (*draw)(void *context); /* brings the picture up to date */
    struct settings *(*read_settings)(void *context);
    void *context;
    int attachment;
};

/* A control_handler. */
int remote_handle(void *context, const char *line, size_t length, struct buffer *reply,
                  struct receipt **awaited);
