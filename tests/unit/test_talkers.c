/* The speaker's thread, with stand-ins for espeak-ng and for the sound card. */
#include "base/message.h"
#include "platform/sound/speaker.h"
#include "platform/sound/talkers.h"
#include "platform/warnings.h"
#include "unit/support/test_kiosk.h"

#include <stdatomic.h>
#include <sys/stat.h>
#include <sys/wait.h>

/* A WAV header of 22050 Hz, which loud samples follow. */
#define HEADER "printf 'RIFF....WAVEfmt ........\\042\\126\\0\\0........data....'; "
#define SPEAKS HEADER "printf 'zz%.0s' 1 2 3 4 5 6 7 8"
#define HANGS "exec /bin/sleep 600"

static const char *folder;

/* NULL removes it. Each run adds a line to the file "runs". */
static void install(const char *script)
{
    struct phrase path = phrase_format("%s/" ESPEAK, folder);
    remove(path.text);
    setenv("PATH", folder, true);
    if (!script)
        return;
    put_file(
        folder, ESPEAK,
        phrase_format("#!/bin/sh\nread -r text; echo \"$text\" >>%s/runs\n%s\n", folder, script)
            .text);
    chmod(path.text, 0755);
}

#define WAIT_FOR(condition)                                                                        \
    for (usec limit = clock_now() + MILLISECONDS(60000); !(condition); g_usleep(1000))             \
    expect(clock_now() < limit, "never: " #condition)

static bool has_run(const char *texts)
{
    return strcmp(file_text(folder, "runs").text, texts) == 0;
}

static void begin(struct talkers *talkers, const char *script)
{
    folder = fresh_folder();
    put_file(folder, "runs", "");
    install(script);
    talkers_init(talkers, false);
    capture_log();
}

static void end(struct talkers *talkers)
{
    talkers_free(talkers);
    expect(waitpid(-1, NULL, WNOHANG) < 0, "a process is left");
}

static void say(struct talkers *talkers, msec now, int number, const char *text)
{
    g_autofree char *copy = g_strdup(text);
    talkers_follow(talkers,
                   &(struct audio_request){.now = now, .speech = {{number, copy, "en", 1}}});
}

/* Mixes one block, and returns whether there is more. */
static bool mix(struct talkers *talkers, float *peak)
{
    struct stereo frames[MIXER_BLOCK] = {0};
    talkers->speech.add_block(&talkers->speech, frames);
    for (int i = 0; i < MIXER_BLOCK; i++)
        *peak = max_float(*peak, frames[i].left);
    return talkers->speech.is_busy;
}

static bool is_heard(struct talkers *talkers, msec now, const char *text)
{
    static int number;
    float peak = 0;
    say(talkers, now, ++number, text);
    WAIT_FOR(!mix(talkers, &peak));
    return peak > 0.5f;
}

TEST(a_longer_text_waits_its_turn_and_a_new_one_cuts_in)
{
    struct talkers talkers;
    float peak = 0;
    begin(&talkers, HANGS);
    say(&talkers, 0, 1, "One.");
    WAIT_FOR(mix(&talkers, &peak) && has_run("One.\n"));
    pid_t first = talkers.items[0].espeak.pid;
    say(&talkers, 0, 1, "One. Two.");
    mix(&talkers, &peak);
    assert_int_equal(talkers.items[0].espeak.pid, first);

    install(SPEAKS);
    say(&talkers, 0, 2, "Three.");
    WAIT_FOR(!mix(&talkers, &peak));
    say(&talkers, 0, 2, "Three. Four.");
    WAIT_FOR(!mix(&talkers, &peak));
    assert_true(has_run("One.\nThree.\nFour.\n"));
    assert_int_equal(log_lines("speech"), 0);
    end(&talkers);
}

TEST(a_failure_is_told_once_and_tried_again_ever_more_seldom)
{
    const char *const scripts[] = {NULL, "kill -KILL $$", "exit 0", HEADER "exit 1",
                                   "printf '%60s' nonsense; " HANGS};
    for (int i = 0; i < COUNT(scripts); i++) {
        struct talkers talkers;
        begin(&talkers, scripts[i]);
        for (msec now = 0; now < 2 * MINUTE; now += 500)
            assert_false(is_heard(&talkers, now, "."));
        assert_int_equal(strlen(file_text(folder, "runs").text) / 2, scripts[i] ? 9 : 0);
        assert_int_equal(log_lines("the games go on without speech"), 1);

        install(SPEAKS);
        capture_log();
        assert_true(is_heard(&talkers, 150 * SECOND, "."));
        assert_int_equal(log_lines("speech: it works again"), 1);
        end(&talkers);
    }
}

TEST(a_hang_is_noticed_even_if_each_run_is_cut_off)
{
    const char *const scripts[] = {HANGS, HEADER HANGS, HEADER "exec >&-; " HANGS};
    for (int i = 0; i < COUNT(scripts); i++) {
        struct talkers talkers;
        float peak = 0;
        begin(&talkers, scripts[i]);
        int seconds = 0;
        for (; talkers.failures == 0 && seconds < 30; seconds++) {
            say(&talkers, seconds * SECOND, seconds, ".");
            mix(&talkers, &peak);
            talkers.read_at -= MILLISECONDS(SECOND);
        }
        assert_in_range(seconds, 2, 21);
        assert_int_equal(log_lines("espeak-ng does not answer"), 1);
        end(&talkers);
    }
}

TEST(a_slow_start_is_reported_and_still_speaks)
{
    struct talkers talkers;
    float peak = 0;
    begin(&talkers, "until [ -e \"$PATH/go\" ]; do /bin/sleep 0.01; done; " SPEAKS);
    say(&talkers, 0, 1, ".");
    mix(&talkers, &peak);
    talkers.read_at -= MILLISECONDS(6 * SECOND);
    assert_true(mix(&talkers, &peak));
    put_file(folder, "go", "");
    WAIT_FOR(!mix(&talkers, &peak));
    assert_true(peak > 0.5f);
    assert_int_equal(log_lines("espeak-ng does not answer"), 1);
    end(&talkers);
}

static atomic_int loud_blocks;

static struct phrase describe(const char *device)
{
    return phrase_format("card%s", device);
}

static void *open_card(const char *device, struct buffer *why_not)
{
    (void)device, (void)why_not;
    return &loud_blocks;
}

static bool write_card(void *card, const int16_t block[MIXER_BLOCK * MIXER_CHANNELS],
                       struct buffer *why_not)
{
    (void)card, (void)why_not;
    loud_blocks += abs(block[0]) > 50;
    g_usleep(1000);
    return true;
}

static void close_card(void *card)
{
    (void)card;
}

static bool status_tells_of_speech(const struct kiosk *kiosk)
{
    struct buffer lines = {0};
    warnings_list(kiosk_calendar(kiosk), &lines);
    bool tells = strstr(buffer_text(&lines), WORDED("fault.no_speech"));
    buffer_free(&lines);
    return tells;
}

TEST(status_tells_of_a_missing_program_at_once_and_a_hung_one_stops_no_other_sound)
{
    static const struct sound_sink card = {describe, open_card, write_card, close_card};
    folder = fresh_folder();
    put_file(folder, "runs", "");
    install(NULL);
    warnings_start("/nonexistent", NULL);
    struct virtual_clock clock = {
        start_kiosk("[sound]\nmusic = off\nvolume = 100", 480, 320, NULL)};
    struct speaker *speaker = speaker_create(&card);
    speaker_configure(speaker, kiosk_settings(clock.kiosk));
    WAIT_FOR(status_tells_of_speech(clock.kiosk));

    install(HANGS);
    run_commands(&clock, "open memory; load aa; tap access.speech");
    speaker_follow(speaker, clock.kiosk);
    WAIT_FOR(!has_run(""));
    int before = loud_blocks;
    run_commands(&clock, "tap card.0; tap card.1; skip 2000");
    speaker_follow(speaker, clock.kiosk);
    WAIT_FOR(loud_blocks > before + 60);
    speaker_destroy(speaker);
    expect(waitpid(-1, NULL, WNOHANG) < 0, "a process is left");
    warnings_stop();
    kiosk_destroy(clock.kiosk);
}

RUN_TESTS(CASE(a_longer_text_waits_its_turn_and_a_new_one_cuts_in),
          CASE(a_failure_is_told_once_and_tried_again_ever_more_seldom),
          CASE(a_hang_is_noticed_even_if_each_run_is_cut_off),
          CASE(a_slow_start_is_reported_and_still_speaks),
          CASE(status_tells_of_a_missing_program_at_once_and_a_hung_one_stops_no_other_sound))
