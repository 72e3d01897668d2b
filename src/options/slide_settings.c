#include "options/slide_settings.h"

#include "base/folder.h"
#include "config/named_files.h"
#include "content/slide_languages.h"
#include "options/kiosk_settings.h"

#define AT(field) offsetof(struct slide_settings, field)

static const struct setting rows[] = {
    {"folder", &text_setting, AT(folder), "",
     "While nobody plays, one of its pictures, pages or films follows each game. A name that has "
     "two dates, such as 2027-02-01_2027-02-14, shows only on those days.",
     .choices = WORDS(WORDED("fault.slides"), WORDED("fault.nothing")), .files = WORDS("/")},
    {"each", &duration_setting, AT(each), "8s", "How long a slide shows. A film plays to its end.",
     .low = SECOND, .high = 10 * MINUTE},
};

struct slides settings_list_slides(const struct settings *settings, struct faults *faults)
{
    const struct slide_settings *values = settings_values(settings, &slides_section);
    if (!*values->folder.text)
        return (struct slides){0};
    struct buffer folder = {0};
    settings_add_path(settings, &slides_section, "folder", &folder);
    struct slides slides = slides_list(folder.data, faults);
    buffer_free(&folder);
    const struct kiosk_settings *options = settings_values(settings, &kiosk_section);
    slides_choose_languages(&slides, &options->languages, faults);
    return slides;
}

static void check_files(const struct settings *settings, struct faults *faults)
{
    settings_check_file(settings, &slides_section, "folder", folder_is_readable, faults);
}

const struct setting_section slides_section = {
    "slides", rows, COUNT(rows), sizeof(struct slide_settings), .check_files = check_files};
