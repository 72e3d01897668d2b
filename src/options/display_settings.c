#include "options/device_settings.h"

#include "base/phrase.h"
#include "gfx/image.h"
#include "ui/screen_size.h"

#include <math.h>
#include <string.h>

static bool parse_inches(const struct setting *setting, const char *text, void *value)
{
    static const char *const units[] = {"", "\"", "''", "in", "inch", "inches", "″", "寸", "英寸"};
    double inches;
    if (!parse_decimal(&text, &inches) || inches < (double)setting->low ||
        inches > (double)setting->high)
        return false;
    for (int i = 0; i < COUNT(units); i++) {
        if (strcmp(text + (*text == ' '), units[i]) == 0) {
            *(int *)value = (int)lround(inches * 10);
            return true;
        }
    }
    return false;
}

static void print_inches(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    buffer_printf(out, "%g", *(const int *)value / 10.0);
}

static void describe_inches(const struct setting *setting, struct buffer *out)
{
    message_add(out, MESSAGE("fault.inches", setting->low, setting->high));
}

static const struct setting_type inches_setting = {parse_inches, print_inches, describe_inches,
                                                   .size = sizeof(int)};

/* Steps past one of these words and the spaces around it. */
static bool skip_any(const char **text, const char *const *words)
{
    const char *at = *text + (**text == ' ');
    for (; *words; words++) {
        if (strncmp(at, *words, strlen(*words)) == 0) {
            at += strlen(*words);
            *text = at + (*at == ' ');
            return true;
        }
    }
    return false;
}

static bool parse_side(const char **text, int *side)
{
    double number;
    if (!parse_decimal(text, &number) || number != floor(number) || number < SMALLEST_SCREEN_SIDE ||
        number > LARGEST_IMAGE_SIDE)
        return false;
    *side = (int)number;
    return true;
}

/* "1080p", as televisions have it. */
static bool parse_named_size(const char **text, struct mode_choice *mode)
{
    static const struct {
        const char *names[4];
        int width, height;
    } sizes[] = {{{"720p"}, 1280, 720},
                 {{"1080p", "full hd", "fhd"}, 1920, 1080},
                 {{"1440p", "qhd"}, 2560, 1440},
                 {{"2160p", "4k", "uhd"}, 3840, 2160}};
    for (int i = 0; i < COUNT(sizes); i++) {
        if (skip_any(text, sizes[i].names)) {
            *mode = (struct mode_choice){sizes[i].width, sizes[i].height, 0};
            return true;
        }
    }
    return false;
}

static bool parse_mode(const struct setting *setting, const char *text, void *value)
{
    (void)setting;
    struct mode_choice mode = {0};
    if (!parse_named_size(&text, &mode) &&
        (!parse_side(&text, &mode.width) || !skip_any(&text, WORDS("x", "×", "*", "by")) ||
         !parse_side(&text, &mode.height)))
        return false;
    skip_any(&text, WORDS("p", "@"));
    if (*text) {
        text += *text == ' ';
        double rate;
        if (!parse_decimal(&text, &rate) || rate < 1 || rate > 500)
            return false;
        mode.rate = (int)lround(rate);
        skip_any(&text, (const char *[]){"hz", NULL});
    }
    if (!*text)
        *(struct mode_choice *)value = mode;
    return !*text;
}

static void print_mode(const struct setting *setting, const void *value, struct buffer *out)
{
    (void)setting;
    const struct mode_choice *mode = value;
    buffer_printf(out, "%dx%d", mode->width, mode->height);
    if (mode->rate)
        buffer_printf(out, "@%d", mode->rate);
}

static const struct setting_type mode_setting = {parse_mode, print_mode, describe_choices,
                                                 .size = sizeof(struct mode_choice)};

static bool parse_rotation(const struct setting *setting, const char *text, void *value)
{
    size_t digits = strspn(text, "0123456789");
    const char *unit = text + digits;
    bool in_degrees =
        digits > 0 && skip_any(&unit, (const char *[]){"°", "º", "degrees", "deg", NULL}) && !*unit;
    return choice_setting.parse(
        setting, in_degrees ? phrase_format("%.*s", (int)digits, text).text : text, value);
}

static const struct setting_type rotation_setting = {parse_rotation, print_choice, describe_choices,
                                                     .size = sizeof(int)};

#define AT(field) offsetof(struct display_settings, field)

static const struct setting display_rows[] = {
    {"device", &name_setting, AT(device), "auto",
     "The graphics card or framebuffer, as --list-devices names it.", .low = 1, .zero_word = "auto",
     .choices = WORDS(WORDED("fault.driver"), WORDED("fault.device")), .needs_trial = true},
    {"connector", &name_setting, AT(connector), "auto",
     "The socket that the screen is on. A named one is used even if it reports no screen.",
     .low = 1, .zero_word = "auto", .choices = WORDS(WORDED("fault.connector"), "DSI-1"),
     .needs_trial = true},
    {"mode", &mode_setting, AT(mode), "auto",
     "The resolution; auto is the screen's own, or the nearest that runs at 50 Hz or more.",
     .zero_word = "auto", .choices = WORDS(WORDED("fault.mode"), "1080p", "1920x1080@60"),
     .needs_trial = true},
    {"rotation", &rotation_setting, AT(rotation), "auto",
     "Turns the picture clockwise, and touch with it; auto follows the panel.",
     .choices = WORDS("auto", "0", "90", "180", "270"), .needs_trial = true},
    {"colour_depth", &choice_setting, AT(colour_depth), "auto",
     "With 16 bits, a slow panel has half as much to send.", .choices = WORDS("auto", "16", "24"),
     .needs_trial = true},
    {"diagonal", &inches_setting, AT(diagonal), "auto",
     "The screen's size, if it misreports that. It decides how large buttons are.", .low = 2,
     .high = 200, .zero_word = "auto", .needs_trial = true},
    {"margin", &percent_setting, AT(margin), "0%",
     "Keeps this much of each edge free, for a TV that cuts the edges off.", .low = 0, .high = 15,
     .needs_trial = true},
    {"brightness", &percent_setting, AT(brightness), "100",
     "Sets the backlight, or dims the picture where there is none.", .low = 1, .high = 100,
     .at_once = true, .not_in_menu = true},
    {"max_fps", &number_setting, AT(max_fps), "60",
     "The most frames a second. Fewer keep a slow board cooler.", .low = 5, .high = 240},
    {"power_off", &switch_setting, AT(power_off), "no",
     .help = "Turns the screen off while closed. Some monitors turn their touch off too."},
    {"effects", &choice_setting, AT(effects), "auto",
     "Light has no particles, glows or fades; auto drops them in turn if frames keep being missed.",
     .choices = WORDS("auto", "full", "light")},
};

const struct setting_section display_section = {"display", display_rows, COUNT(display_rows),
                                                .size = sizeof(struct display_settings),
                                                .of_machine = true};
