#include "platform/decoder/av/input.h"

#include "platform/decoder/process.h"

#include <sys/stat.h>
#include <unistd.h>

enum { READ_SIZE = 64 * 1024 };

static int read_bytes(void *unused, uint8_t *bytes, int size)
{
    (void)unused;
    int done = (int)read(STDIN_FILENO, bytes, (size_t)size);
    return done > 0 ? done : AVERROR_EOF;
}

static int64_t seek_bytes(void *unused, int64_t offset, int whence)
{
    (void)unused;
    struct stat status;
    if (whence & AVSEEK_SIZE)
        return fstat(STDIN_FILENO, &status) == 0 ? status.st_size : -1;
    return lseek(STDIN_FILENO, offset, whence & ~AVSEEK_FORCE);
}

/* An album's cover counts as a stream of video. */
static bool is_wanted(const AVStream *stream, enum AVMediaType type)
{
    return stream->codecpar->codec_type == type &&
           !(stream->disposition & AV_DISPOSITION_ATTACHED_PIC);
}

/* avformat_find_stream_info is left out, since it would decode every stream. */
void input_open(struct input *input, const struct input_rules *rules)
{
    lseek(STDIN_FILENO, 0, SEEK_SET);
    *input = (struct input){
        avio_alloc_context(av_malloc(READ_SIZE), READ_SIZE, 0, NULL, read_bytes, NULL, seek_bytes),
        avformat_alloc_context(), .packet = av_packet_alloc(), .frame = av_frame_alloc()};
    input->file->pb = input->bytes;
    input->file->format_whitelist = av_strdup(rules->formats);
    /* So a file can name no other file, and no address. */
    input->file->protocol_whitelist = av_strdup("none");
    if (avformat_open_input(&input->file, "", NULL, NULL) < 0)
        give_up(MESSAGE(rules->refusal));
    while (av_read_frame(input->file, input->packet) >= 0) {
        input->stream = input->file->streams[input->packet->stream_index];
        if (input->packet->size > 0 && is_wanted(input->stream, rules->type))
            break;
        av_packet_unref(input->packet);
    }
    if (input->packet->size == 0)
        give_up(MESSAGE(rules->refusal));
    for (unsigned i = 0; i < input->file->nb_streams; i++)
        if (input->file->streams[i] != input->stream)
            input->file->streams[i]->discard = AVDISCARD_ALL;
}

static int checked(struct input *input, int result)
{
    if (result == AVERROR(ENOMEM))
        give_up(MESSAGE("fault.no_memory"));
    input->is_damaged |= result == AVERROR_INVALIDDATA;
    return result;
}

void input_start_decoding(struct input *input, const struct input_rules *rules)
{
    const AVCodecParameters *parameters = input->stream->codecpar;
    const AVCodec *decoder = avcodec_find_decoder(parameters->codec_id);
    if (!decoder || !rules->allows(parameters->codec_id))
        give_up(MESSAGE(rules->refusal));
    input->codec = avcodec_alloc_context3(decoder);
    avcodec_parameters_to_context(input->codec, parameters);
    input->codec->pkt_timebase = input->stream->time_base;
    if (rules->prepare)
        rules->prepare(input->codec);
    if (checked(input, avcodec_open2(input->codec, decoder, NULL)) < 0)
        give_up(MESSAGE(rules->refusal));
}

void input_close(struct input *input)
{
    av_frame_free(&input->frame);
    av_packet_free(&input->packet);
    avcodec_free_context(&input->codec);
    avformat_close_input(&input->file);
    av_freep(&input->bytes->buffer);
    avio_context_free(&input->bytes);
}

bool input_next_packet(struct input *input)
{
    do {
        av_packet_unref(input->packet);
        if (av_read_frame(input->file, input->packet) < 0)
            return false;
    } while (input->packet->stream_index != input->stream->index || input->packet->size == 0);
    return true;
}

bool input_next_frame(struct input *input)
{
    /* After the last packet, each frame that the codec still holds may fail once. */
    enum { MOST_FRAMES_HELD = 64 };
    for (int tries_left = MOST_FRAMES_HELD; tries_left > 0;) {
        int result = checked(input, avcodec_receive_frame(input->codec, input->frame));
        if (result >= 0 || result == AVERROR_EOF)
            return result >= 0;
        if (input->packet->size == 0) {
            avcodec_send_packet(input->codec, NULL);
            tries_left--;
            continue;
        }
        if (input->mend_packet)
            input->mend_packet(input);
        checked(input, avcodec_send_packet(input->codec, input->packet));
        input_next_packet(input);
    }
    return false;
}

void input_seek(struct input *input, int64_t time)
{
    if (av_seek_frame(input->file, input->stream->index, time, AVSEEK_FLAG_BACKWARD) < 0)
        return;
    if (input->codec)
        avcodec_flush_buffers(input->codec);
    input_next_packet(input);
}
