#include "audio/mixer.h"
#include "audio/score.h"
#include "base/file.h"
#include "unit/support/test_kiosk.h"

struct heard {
    int peak, largest_step, blocks, crossings;
};

static struct heard listen_to(struct mixer *mixer, int most_blocks)
{
    struct heard heard = {0};
    for (int last = 0; heard.blocks < most_blocks && !mixer_is_silent(mixer); heard.blocks++) {
        int16_t block[MIXER_BLOCK * MIXER_CHANNELS];
        mixer_render(mixer, block);
        for (int i = 0; i < COUNT(block); last = block[i], i += MIXER_CHANNELS) {
            heard.peak = max_int(heard.peak, abs(block[i]));
            heard.largest_step = max_int(heard.largest_step, abs(block[i] - last));
            heard.crossings += last <= 0 && block[i] > 0;
        }
    }
    return heard;
}

static struct heard play(struct cue cue, int volume, int copies)
{
    struct mixer mixer = {0};
    struct audio_request request = {volume};
    for (int i = 0; i < copies; i++)
        cues_add(&request.cues, cue);
    mixer_follow(&mixer, &request);
    return listen_to(&mixer, 1000);
}

TEST(every_effect_is_audible_short_and_free_of_clicks)
{
    for (enum sound sound = SOUND_TAP; sound < SOUND_COUNT; sound++) {
        struct heard heard = play((struct cue){sound, .duration = 500, .to = 1}, 100, 1);
        assert_in_range(heard.peak, 4000, 28000);
        assert_in_range(heard.blocks, 5, 200);
        assert_true(heard.largest_step < heard.peak * 3 / 4);
    }
}

TEST(volume_is_a_ceiling_however_many_sounds_meet)
{
    assert_in_range(play((struct cue){SOUND_FANFARE}, 40, MOST_CUES).peak, 7000, 8290);
    assert_int_equal(play((struct cue){SOUND_FANFARE}, 0, 1).blocks, 0);
}

TEST(pours_rise_as_the_bottle_fills_and_merges_climb)
{
    assert_true(play((struct cue){SOUND_POUR, 0, 0, 500, 0.75f, 1}, 100, 1).crossings >
                3 * play((struct cue){SOUND_POUR, 0, 0, 500, 0, 0.25f}, 100, 1).crossings / 2);
    for (int power = 2; power < 13; power++)
        assert_true(play((struct cue){SOUND_MERGE, 0, power + 1}, 100, 1).crossings >
                    play((struct cue){SOUND_MERGE, 0, power}, 100, 1).crossings);
}

TEST(the_music_loops_softly_and_fades_when_it_ends)
{
    struct mixer mixer = {0};
    mixer_follow(&mixer, &(struct audio_request){100, true});
    for (int bar = 0; bar < STEPS_IN_LOOP / 8 + 2; bar++)
        assert_in_range(listen_to(&mixer, 8 * SAMPLES_A_STEP / MIXER_BLOCK).peak, 3000, 14000);
    mixer_follow(&mixer, &(struct audio_request){100, false});
    assert_in_range(listen_to(&mixer, 1000).blocks, 30, 100);
}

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
    struct mixer mixer = {0};
    struct buffer error = {0};
    expect(recording_open(&mixer.recording, path, &error), "kind %d: %s", kind, error.data);
    mixer_follow(&mixer, &(struct audio_request){100, true});
    listen_to(&mixer, 300);
    struct heard heard = listen_to(&mixer, 100);
    expect(abs(heard.crossings - 500) <= tolerance && abs(heard.peak - 7800) <= 125 * tolerance,
           "kind %d: %d Hz with a peak of %d", kind, heard.crossings, heard.peak);
    recording_close(&mixer.recording);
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
    assert_true(strstr(error.data, "M4A") && strstr(error.data, "convert it to MP3"));
    for (int size = 0; size < 58; size++) {
        file = wav_file((uint32_t[6]){1, 16, 1, 8000});
        buffer_truncate(&file, size);
        assert_false(recording_open(&recording, saved_as_file(file).text, &error));
    }
    buffer_free(&error);
}

TEST(only_an_unmuted_visit_makes_sound)
{
    struct virtual_clock clock = {start_kiosk("", 480, 320, NULL)};
    struct audio_request request;
    static const struct {
        const char *commands;
        int volume, cues;
    } steps[] = {{"wait 5000", 0, 0},
                 {"open sort;load abab,baba,", 40, 0},
                 {"tap bottle.0;tap bottle.2", 40, 2},
                 {"tap mute;tap bottle.0", 0, 0},
                 {"skip 90000", 0, 0},
                 {"tap 5 100", 40, 0}};
    for (int i = 0; i < COUNT(steps); i++) {
        run_commands(&clock, steps[i].commands);
        kiosk_take_audio_request(clock.kiosk, &request);
        expect(request.volume == steps[i].volume && request.cues.count == steps[i].cues &&
                   (request.music || !request.volume),
               "after %s", steps[i].commands);
    }
    kiosk_destroy(clock.kiosk);
}

RUN_TESTS(CASE(every_effect_is_audible_short_and_free_of_clicks),
          CASE(volume_is_a_ceiling_however_many_sounds_meet),
          CASE(pours_rise_as_the_bottle_fills_and_merges_climb),
          CASE(the_music_loops_softly_and_fades_when_it_ends),
          CASE(wav_files_of_every_usual_kind_loop_at_their_true_pitch),
          CASE(compressed_music_loops_at_its_true_pitch),
          CASE(music_that_cannot_be_played_is_refused_with_the_cure),
          CASE(only_an_unmuted_visit_makes_sound))
