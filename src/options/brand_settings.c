#include "options/brand_settings.h"

#include "base/file_name.h"
#include "base/message.h"
#include "base/phrase.h"
#include "config/named_files.h"
#include "config/spelling.h"
#include "content/file_formats.h"
#include "content/theme_loader.h"
#include "text/font_file.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#define AT(field) offsetof(struct brand_settings, field)

static bool parse_background(const struct setting *setting, const char *text, void *value)
{
    struct buffer keyword = {0};
    fold_keyword(text, &keyword);
    argb colour;
    bool is_colour = parse_colour(buffer_text(&keyword), &colour);
    bool meant_one = *buffer_text(&keyword) == '#' && !strchr(keyword.data, '.');
    buffer_free(&keyword);
    return is_colour
               ? text_setting.parse(
                     setting, phrase_format("#%06x", (unsigned)(colour & 0xffffff)).text, value)
               : !meant_one && text_setting.parse(setting, text, value);
}

const struct setting_type background_setting = {parse_background, print_text_setting,
                                                describe_choices, .size = sizeof(struct text_value),
                                                .as_typed = true};

static const struct setting rows[] = {
    {"title", &prose_setting, AT(title), "", "Your name, shown while nobody plays.", .high = 80},
    {"logo", &text_setting, AT(logo), "", "Shown beside the title.",
     .choices = WORDS(WORDED("fault.picture_file"), WORDED("fault.nothing")),
     .files = PICTURE_ENDINGS},
    {"accent", &colour_setting, AT(accent), "#ffc53d",
     .help = "The colour of the main buttons. Text on it turns dark or white to suit.",
     .naming_matters = true},
    {"background", &background_setting, AT(background), "auto",
     "Behind the games; auto is the theme's scenery.", .low = 1, .zero_word = "auto",
     .choices = WORDS(WORDED("fault.backdrop"), WORDED("fault.picture")), .files = PICTURE_ENDINGS},
    {"font", &text_setting, AT(font), "", "Tried before the built-in fonts.",
     .choices = WORDS(WORDED("fault.font"), WORDED("fault.nothing")),
     .files = WORDS(".ttf", ".otf", ".ttc", ".woff", ".woff2")},
    {"theme", &path_setting, AT(theme), "worlds",
     "Scenery, companions and colours; plain has no scenery or companions.", .low = 1,
     .choices = WORDS("worlds", "plain", WORDED("fault.theme")), .files = WORDS("/theme.ini")},
};

argb brand_backdrop(const struct brand_settings *brand)
{
    argb colour = 0;
    return *brand->background.text == '#' && parse_colour(brand->background.text, &colour) ? colour
                                                                                           : 0;
}

bool brand_theme_file(const struct settings *settings, struct buffer *path)
{
    const struct brand_settings *brand = settings_values(settings, &brand_section);
    if (theme_is_builtin(brand->theme.text))
        return false;
    struct buffer folder = {0};
    settings_add_path(settings, &brand_section, "theme", &folder);
    file_name_inside(path, folder.data, "theme.ini");
    buffer_free(&folder);
    return true;
}

static bool has_theme_file(const char *folder, struct buffer *error)
{
    if (access(folder, F_OK) != 0)
        return refuse_with(error, SYSTEM_ERROR(errno));
    struct buffer path = {0};
    bool found = file_name_inside(&path, folder, "theme.ini");
    buffer_free(&path);
    return found || refuse_with(error, MESSAGE("fault.no_theme"));
}

/* Pictures take too long to be checked here. kiosk/pictures.c reports them. */
static void check_files(const struct settings *settings, struct faults *faults)
{
    settings_check_file(settings, &brand_section, "font", font_file_is_usable, faults);
    const struct brand_settings *brand = settings_values(settings, &brand_section);
    if (!theme_is_builtin(brand->theme.text))
        settings_check_file(settings, &brand_section, "theme", has_theme_file, faults);
}

const struct setting_section brand_section = {
    "brand", rows, COUNT(rows), sizeof(struct brand_settings), .check_files = check_files};
