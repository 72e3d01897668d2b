#include "options/reward_settings.h"

#include "content/file_formats.h"

#define AT(field) offsetof(struct reward_settings, field)

static const struct setting rows[] = {
    {"picture", &text_setting, AT(picture), "",
     "A voucher or a QR code, given once a visit with a code that staff can redeem.",
     .choices = WORDS(WORDED("fault.picture_file"), WORDED("fault.nothing")),
     .files = PICTURE_ENDINGS},
    {"stars", &number_setting, AT(stars), "9",
     "The stars that earn it, from wins alone and without hints.", .low = 1, .high = 999},
    {"per_day", &number_setting, AT(per_day), "off", "The most that are given in a day.", .low = 1,
     .high = 9999, .zero_word = "off"},
};

const struct setting_section reward_section = {"reward", rows, COUNT(rows),
                                               .size = sizeof(struct reward_settings)};
