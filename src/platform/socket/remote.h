/* Commands from the control socket, carried out on the running kiosk. */
#pragma once

#include "control/prometheus.h"
#include "platform/fleet/member.h"

/* The context for remote_handle. */
struct remote {
    struct kiosk *kiosk;
    const struct frame_times *frame_times;
    void (*draw)(void *context); /* brings the picture up to date */
    struct settings *(*read_settings)(void *context);
    void *context;
    struct member *member;
    int attachment;
};

/* Each is a control_handler. The second takes only the commands of puzzle-kiosk-sync. */
int remote_handle(void *context, const char *line, size_t length, struct buffer *reply,
                  struct receipt **awaited);
int remote_handle_fleet(void *context, const char *line, size_t length, struct buffer *reply,
                        struct receipt **awaited);
