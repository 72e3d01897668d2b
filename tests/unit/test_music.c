/* The operator's music. */
#include "base/file.h"
#include "platform/sound/recording.h"
#include "unit/support/listening.h"
#include "unit/support/test_kiosk.h"

static void add_number(struct buffer *file, uint32_t number, size_t size)
{
    buffer_append(file, &number, size);
}

static float tone_at(uint32_t frame, uint32_t rate)
{
    return sinf(2 * PI * 500 * (float)(frame % rate) / (float)rate) / 2;
}

/* A tenth of a second of 500 Hz at half scale, as a recorder that streams writes it. */
static struct buffer wav_file(const uint32_t form[6])
{
    uint32_t kind = form[0];
    uint32_t bits = form[1];
    uint32_t channels = form[2];
    uint32_t rate = form[3];
    uint32_t bytes = form[4] ? form[4] : bits / 8;
    struct buffer file = {0};
    buffer_append(&file, "RIFF\xff\xff\xff\xffWAVELIST\3\0\0\0odd\0fmt \x10\0\0\0", 32);
    const uint32_t fields[][2] = {{kind, 2}, {channels, 2},         {rate, 4},
                                  {0, 4},    {bytes * channels, 2}, {bits, 2}};
    for (int i = 0; i < COUNT(fields); i++)
        add_number(&file, fields[i][0], fields[i][1]);
    buffer_add(&file, "data\xff\xff\xff\xff");
    for (uint32_t i = 0; i < rate / 10 * channels; i++) {
        float sample = tone_at(i / channels, rate);
        uint32_t whole = (uint32_t)((int32_t)(sample * 0x1p31f) >> (32 - bits)) << form[5] ^
                         (bits == 8 ? 0x80 : 0);
        buffer_append(&file, kind == 3 ? (void *)&sample : (void *)&whole, bytes);
    }
    return file;
}

static struct phrase saved_as_file(struct buffer contents)
{
    struct phrase path = phrase_format("%s/music", fresh_folder());
    assert_int_equal(file_write(path.text, &contents), 0);
    buffer_free(&contents);
    return path;
}

static void assert_loops_the_tone(const char *path, int kind, int tolerance)
{
    struct recording recording;
    struct mixer mixer = {.own_music = &recording.music};
    struct buffer error = {0};
    expect(recording_open(&recording, path, &error), "kind %d: %s", kind, error.data);
    mixer_follow(&mixer, &(struct audio_request){100, true});
    listen_to(&mixer, 300);
    struct heard heard = listen_to(&mixer, 100);
    expect(abs(heard.crossings - 500) <= tolerance && abs(heard.peak - 2457) <= 40 * tolerance,
           "kind %d: %d Hz with a peak of %d", kind, heard.crossings, heard.peak);
    recording_close(&recording);
}

TEST(wav_files_of_every_usual_kind_loop_at_their_true_pitch)
{
    /* Coding, bits, channels, rate; then for padded samples their bytes, and how far up they lie.
     */
    static const uint32_t kinds[][6] = {
        {1, 16, 2, 44100}, {1, 8, 1, 8000},         {1, 24, 2, 96000},      {3, 32, 1, 48000},
        {1, 32, 6, 22050}, {1, 24, 2, 48000, 4, 0}, {1, 24, 2, 48000, 4, 8}};
    for (int i = 0; i < COUNT(kinds); i++)
        assert_loops_the_tone(saved_as_file(wav_file(kinds[i])).text, i, 2);
}

TEST(compressed_music_loops_at_its_true_pitch)
{
    static const int formats[] = {SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III,
                                  SF_FORMAT_OGG | SF_FORMAT_VORBIS,
                                  SF_FORMAT_OGG | SF_FORMAT_OPUS,
                                  SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
                                  SF_FORMAT_AIFF | SF_FORMAT_PCM_16,
                                  SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM};
    static float tone[2 * 48000];
    for (uint32_t i = 0; i < COUNT(tone); i++)
        tone[i] = tone_at(i, 48000);
    for (int i = 0; i < COUNT(formats); i++) {
        struct phrase path = phrase_format("%s/music", fresh_folder());
        SNDFILE *sound =
            sf_open(path.text, SFM_WRITE,
                    &(SF_INFO){.samplerate = 48000, .channels = 1, .format = formats[i]});
        assert_int_equal(sf_write_float(sound, tone, COUNT(tone)), COUNT(tone));
        sf_close(sound);
        assert_loops_the_tone(path.text, i, 20);
    }
}

TEST(a_change_of_tune_leaves_the_operators_music_alone)
{
    struct phrase path = saved_as_file(wav_file((uint32_t[6]){1, 16, 1, 8000}));
    double energy[TUNE_COUNT];
    for (enum tune tune = TUNE_DUSK; tune < TUNE_COUNT; tune++) {
        struct recording recording;
        struct mixer mixer = {.own_music = &recording.music};
        struct buffer error = {0};
        assert_true(recording_open(&recording, path.text, &error));
        mixer_follow(&mixer, &(struct audio_request){100, true, .tune = TUNE_DUSK});
        listen_to(&mixer, 100);
        mixer_follow(&mixer, &(struct audio_request){100, true, .tune = tune});
        energy[tune] = listen_to(&mixer, 200).energy;
        recording_close(&recording);
        assert_true(energy[tune] > 0 && energy[tune] == energy[TUNE_DUSK]);
    }
}

TEST(music_that_cannot_be_played_is_refused_with_the_cure)
{
    struct buffer error = {0};
    struct buffer file = {0};
    struct recording recording;
    buffer_append(&file,
                  "\0\0\0\x20"
                  "ftypM4A \0\0\0\0M4A mp42isom\0\0\0\0",
                  32);
    assert_false(recording_open(&recording, saved_as_file(file).text, &error));
    assert_string_equal(error.data, WORDED("fault.unplayable"));
    for (int size = 0; size < 58; size++) {
        file = wav_file((uint32_t[6]){1, 16, 1, 8000});
        buffer_truncate(&file, size);
        assert_false(recording_open(&recording, saved_as_file(file).text, &error));
    }
    buffer_free(&error);
}

TEST(music_whose_header_leads_in_a_circle_is_refused)
{
    /* The item in the list has a size of -8, which leads back to its own start. */
    static const char bytes[] = "RIFF\xff\xff\xff\x7fWAVELIST\1\0\0\xf8junk\xf8\xff\xff\xff";
    struct buffer error = {0};
    struct buffer file = {0};
    struct recording recording;
    buffer_append(&file, bytes, sizeof(bytes));
    assert_false(recording_open(&recording, saved_as_file(file).text, &error));
    assert_string_equal(error.data, WORDED("fault.unplayable"));
    buffer_free(&error);
}

RUN_TESTS(CASE(wav_files_of_every_usual_kind_loop_at_their_true_pitch),
          CASE(compressed_music_loops_at_its_true_pitch),
          CASE(a_change_of_tune_leaves_the_operators_music_alone),
          CASE(music_that_cannot_be_played_is_refused_with_the_cure),
          CASE(music_whose_header_leads_in_a_circle_is_refused))
