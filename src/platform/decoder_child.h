/* A decoder while it runs, as content/decoder_protocol.h describes it. */
#pragma once

#include "content/decoder.h"
#include "content/decoder_protocol.h"

#include <sys/types.h>

struct decoder_child {
    pid_t pid; /* 0 unless it runs */
    int output, requests;
    int polls_left;               /* until the reply is too late */
    const atomic_bool *abandoned; /* optional; it ends a wait */
};

/* `words` is the name of a program beside this one, its arguments and NULL. Closes `file`. */
bool decoder_child_start(struct decoder_child *child, const char *const *words, FILE *file,
                         struct buffer *error);
/* Waits for the process to go, which takes some milliseconds. It may have stopped already. */
void decoder_child_stop(struct decoder_child *child);

/* Starts the time limit of a reply, and reads its header. */
enum decode_result decoder_child_read_header(struct decoder_child *child,
                                             struct decoded_header *header, struct buffer *error);
/* Reads the rows that follow into `image`, whose memory is used again if it has their size. */
enum decode_result decoder_child_read_rows(struct decoder_child *child,
                                           const struct decoded_header *header,
                                           struct picture_box box, struct image *image,
                                           struct buffer *error);
/* Has a time limit of its own. */
bool decoder_child_read(struct decoder_child *child, void *bytes, size_t size);
