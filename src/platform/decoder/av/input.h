/* One stream of the file on standard input, as decoded frames. */
#pragma once

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <stdbool.h>

/* Nothing but what is named here is ever opened. */
struct input_rules {
    enum AVMediaType type;
    const char *formats;                    /* libavformat's names, with commas between */
    bool (*allows)(enum AVCodecID codec);   /* asked before any of it is decoded */
    void (*prepare)(AVCodecContext *codec); /* sets its options */
    const char *refusal;                    /* the key of the message for any other file */
};

struct input {
    AVIOContext *bytes;
    AVFormatContext *file;
    AVStream *stream;
    AVCodecContext *codec;
    AVPacket *packet; /* the next to be decoded; it is empty at the end */
    AVFrame *frame;
    bool is_damaged;                          /* some of it could not be decoded */
    void (*mend_packet)(struct input *input); /* optional */
};

/* Opens the file and reads its first packet, or gives up. */
void input_open(struct input *input, const struct input_rules *rules);
void input_start_decoding(struct input *input, const struct input_rules *rules);
void input_close(struct input *input);
/* These two return false at the end. The second passes over what is damaged. */
bool input_next_packet(struct input *input);
bool input_next_frame(struct input *input);
/* Goes to the last key frame that is not after `time`, which is in the stream's units. */
void input_seek(struct input *input, int64_t time);
