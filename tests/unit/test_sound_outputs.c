/* The choice of an output, against stand-ins for ALSA's calls to the kernel. */
#include "platform/sound/outputs.h"
#include "unit/support/test.h"

#include <alsa/asoundlib.h>

/* Each has one output. */
struct card {
    const char *id, *driver;
    bool is_screen;
    int formats;       /* in its ELD, once it has been opened */
    int stale_formats; /* before that */
    int open_error;
};

static struct card cards[4];
static int open_streams;

int snd_card_next(int *number)
{
    *number = cards[*number + 1].id ? *number + 1 : -1;
    return 0;
}

static struct card *card_named(const char *name)
{
    return &cards[strtol(name + strlen("hw:"), NULL, 10)];
}

int snd_ctl_open(snd_ctl_t **control, const char *name, int mode)
{
    assert_int_equal(mode, SND_CTL_NONBLOCK);
    *control = (snd_ctl_t *)card_named(name);
    return 0;
}

int snd_ctl_close(snd_ctl_t *control)
{
    return control ? 0 : -EINVAL;
}

int snd_ctl_card_info(snd_ctl_t *control, snd_ctl_card_info_t *info)
{
    memcpy(info, control, sizeof(struct card));
    return 0;
}

const char *snd_ctl_card_info_get_id(const snd_ctl_card_info_t *info)
{
    return ((const struct card *)info)->id;
}

const char *snd_ctl_card_info_get_name(const snd_ctl_card_info_t *info)
{
    return ((const struct card *)info)->id;
}

const char *snd_ctl_card_info_get_driver(const snd_ctl_card_info_t *info)
{
    return ((const struct card *)info)->driver;
}

int snd_ctl_pcm_next_device(snd_ctl_t *control, int *device)
{
    (void)control;
    *device = *device < 0 ? 0 : -1;
    return 0;
}

int snd_ctl_pcm_info(snd_ctl_t *control, snd_pcm_info_t *info)
{
    (void)control, (void)info;
    return 0;
}

int snd_ctl_elem_read(snd_ctl_t *control, snd_ctl_elem_value_t *value)
{
    const struct card *card = (const struct card *)control;
    assert_string_equal(snd_ctl_elem_value_get_name(value), "ELD");
    snd_ctl_elem_value_set_byte(value, 5, (unsigned char)(card->stale_formats << 4));
    return card->is_screen ? 0 : -ENOENT;
}

int snd_pcm_open(snd_pcm_t **pcm, const char *name, snd_pcm_stream_t stream, int mode)
{
    struct card *card = card_named(name);
    assert_true(stream == SND_PCM_STREAM_PLAYBACK && mode == SND_PCM_NONBLOCK);
    if (card->open_error)
        return -card->open_error;
    card->stale_formats = card->formats;
    *pcm = (snd_pcm_t *)card;
    open_streams++;
    return 0;
}

int snd_pcm_close(snd_pcm_t *pcm)
{
    open_streams -= pcm != NULL;
    return 0;
}

TEST(usb_comes_before_a_screen_with_speakers_and_that_before_the_jack)
{
    const struct card jack = {"jack", "HDA-Intel"};
    const struct card usb = {"usb", "USB-Audio"};
    const struct card tv = {"tv", "vc4-hdmi", true, .formats = 1};
    const struct card tv_in_use = {"tv", "vc4-hdmi", true, .stale_formats = 1, .open_error = EBUSY};
    const struct card monitor = {"monitor", "HDA-Intel", true};
    const struct card gone = {"gone", "vc4-hdmi", true, .stale_formats = 1, .open_error = ENODEV};
    const struct {
        struct card cards[COUNT(cards)];
        const char *chosen;
    } cases[] = {
        {{jack, usb}, "plughw:CARD=usb,DEV=0"},
        {{tv, usb, jack}, "plughw:CARD=usb,DEV=0"},
        {{jack, tv}, "plug:{SLAVE=\"hdmi:CARD=tv,DEV=0\"}"},
        {{jack, tv_in_use}, "plug:{SLAVE=\"hdmi:CARD=tv,DEV=0\"}"},
        {{monitor, gone, jack}, "plughw:CARD=jack,DEV=0"},
        {{monitor}, ""},
    };
    for (int i = 0; i < COUNT(cases); i++) {
        struct sound_output output;
        memcpy(cards, cases[i].cards, sizeof(cards));
        assert_string_equal(sound_output_choose(&output) ? output.name : "", cases[i].chosen);
        assert_int_equal(open_streams, 0);
    }
}

RUN_TESTS(CASE(usb_comes_before_a_screen_with_speakers_and_that_before_the_jack))
