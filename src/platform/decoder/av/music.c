#include "platform/decoder/av/input.h"
#include "platform/decoder/av/players.h"
#include "platform/decoder/process.h"

#include <libswresample/swresample.h>
#include <signal.h>
#include <sys/time.h>

enum { MOST_CHANNELS = 8, LOWEST_RATE = 4000, HIGHEST_RATE = 192000, MOST_SILENT_SECONDS = 3 };
/* A second. Music that is shorter loops from memory, since opening it again would be too slow. */
enum { SHORT_BYTES = MUSIC_RATE * MUSIC_CHANNELS * (int)sizeof(int16_t) };

struct player {
    SwrContext *resampler;
    int channels, rate, format; /* what the resampler is set for */
    struct buffer start;        /* the first samples, until there are over SHORT_BYTES */
};

static bool allows(enum AVCodecID codec)
{
    static const enum AVCodecID compressed[] = {
        AV_CODEC_ID_AAC,          AV_CODEC_ID_ALAC,     AV_CODEC_ID_FLAC,
        AV_CODEC_ID_MP1,          AV_CODEC_ID_MP2,      AV_CODEC_ID_MP3,
        AV_CODEC_ID_OPUS,         AV_CODEC_ID_VORBIS,   AV_CODEC_ID_GSM,
        AV_CODEC_ID_GSM_MS,       AV_CODEC_ID_ADPCM_MS, AV_CODEC_ID_ADPCM_IMA_QT,
        AV_CODEC_ID_ADPCM_IMA_WAV};
    for (int i = 0; i < COUNT(compressed); i++)
        if (compressed[i] == codec)
            return true;
    return strncmp(avcodec_get_name(codec), "pcm_", strlen("pcm_")) == 0;
}

/* The second line has the rare ones that earlier versions played. */
static const struct input_rules rules = {AVMEDIA_TYPE_AUDIO,
                                         "mp3,mov,aac,wav,ogg,flac,aiff,matroska,"
                                         "au,caf,w64,voc,nistsphere,ircam,avr,iff,epaf,pvf,sds",
                                         allows, .refusal = "fault.unplayable"};

/* Some recorders keep 24 bits in the low bytes of 32, and others in the high ones. A low byte that
 * is not zero shows the first kind. */
static void shift_padded_samples(struct input *input)
{
    static bool is_low;
    AVPacket *packet = input->packet;
    for (int i = 0; i < packet->size && !is_low; i += 4)
        is_low = packet->data[i] != 0;
    if (!is_low || av_packet_make_writable(packet) < 0)
        return;
    for (int i = 0; i + 4 <= packet->size; i += 4) {
        memmove(packet->data + i + 1, packet->data + i, 3);
        packet->data[i] = 0;
    }
}

static void open_music(struct input *input)
{
    input_open(input, &rules);
    /* libavformat takes padded samples for floating-point ones. */
    if (input->stream->codecpar->codec_id == AV_CODEC_ID_PCM_F24LE) {
        input->stream->codecpar->codec_id = AV_CODEC_ID_PCM_S32LE;
        input->mend_packet = shift_padded_samples;
    }
    input_start_decoding(input, &rules);
}

/* The process ends when it has worked for this long and found no sound. */
static void restart_timer(void)
{
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = MOST_SILENT_SECONDS}, NULL);
}

static void send_samples(struct player *player, const int16_t *samples, size_t size)
{
    if (player->start.length == 0)
        send_bytes(&(struct decoded_header){.kind = DECODED_DATA}, sizeof(struct decoded_header));
    if (player->start.length <= SHORT_BYTES)
        buffer_append(&player->start, samples, size);
    send_bytes(samples, size);
    restart_timer();
}

/* With no frame, it sends what the resampler still holds. */
static void resample(struct player *player, const AVFrame *frame)
{
    enum { BLOCK = 4096 };
    int16_t block[BLOCK * MUSIC_CHANNELS];
    const uint8_t *planes[MOST_CHANNELS] = {0};
    for (int i = 0; frame && i < MOST_CHANNELS; i++)
        planes[i] = frame->data[i];
    for (int given = frame ? frame->nb_samples : 0;; given = 0) {
        int count = swr_convert(player->resampler, (uint8_t *[]){(uint8_t *)block}, BLOCK,
                                frame ? planes : NULL, given);
        if (count <= 0)
            return;
        send_samples(player, block, sizeof(*block) * MUSIC_CHANNELS * (size_t)count);
    }
}

static void set_up_resampler(struct player *player, AVFrame *frame)
{
    player->channels = frame->ch_layout.nb_channels;
    player->rate = frame->sample_rate;
    player->format = frame->format;
    if (player->channels > MOST_CHANNELS || player->rate < LOWEST_RATE ||
        player->rate > HIGHEST_RATE)
        give_up(MESSAGE("fault.channels", player->channels, player->rate));
    AVChannelLayout in;
    AVChannelLayout out;
    av_channel_layout_default(&in, player->channels);
    av_channel_layout_default(&out, MUSIC_CHANNELS);
    swr_free(&player->resampler);
    if (swr_alloc_set_opts2(&player->resampler, &out, AV_SAMPLE_FMT_S16, MUSIC_RATE, &in,
                            player->format, player->rate, 0, NULL) < 0)
        give_up(MESSAGE(rules.refusal));
    /* By itself it would make mono 3 dB quieter. */
    if (player->channels == 1)
        swr_set_matrix(player->resampler, (double[MUSIC_CHANNELS]){1, 1}, 1);
    if (swr_init(player->resampler) < 0)
        give_up(MESSAGE(rules.refusal));
}

static void play_once(struct player *player)
{
    struct input input;
    open_music(&input);
    while (input_next_frame(&input)) {
        AVFrame *frame = input.frame;
        if (!player->resampler || frame->ch_layout.nb_channels != player->channels ||
            frame->sample_rate != player->rate || frame->format != player->format)
            set_up_resampler(player, frame);
        resample(player, frame);
    }
    if (player->resampler)
        resample(player, NULL);
    swr_free(&player->resampler);
    input_close(&input);
}

_Noreturn void play_music(void)
{
    /* The thread that started this process blocks every signal. */
    sigset_t timer;
    sigemptyset(&timer);
    sigaddset(&timer, SIGPROF);
    sigprocmask(SIG_UNBLOCK, &timer, NULL);
    restart_timer();

    struct player player = {0};
    play_once(&player);
    if (player.start.length == 0)
        give_up(MESSAGE("fault.no_music"));
    while (player.start.length > SHORT_BYTES)
        play_once(&player);
    for (;;) {
        send_bytes(player.start.data, (size_t)player.start.length);
        restart_timer();
    }
}
