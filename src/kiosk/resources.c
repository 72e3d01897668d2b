#include "kiosk/resources.h"

#include "base/log.h"
#include "base/path.h"
#include "options/brand_settings.h"
#include "options/device_settings.h"

void resources_init(struct resources *resources, struct job_runner *jobs)
{
    *resources = (struct resources){.jobs = jobs};
    typesetter_init(&resources->type);
}

void resources_destroy(struct resources *resources)
{
    brand_free(&resources->brand);
    typesetter_destroy(&resources->type);
    languages_free(&resources->languages);
    settings_destroy(resources->settings);
}

/* Its data is NULL if there is no name. */
static struct buffer path_of(const struct resources *resources, const char *name)
{
    struct buffer path = {0};
    if (*name)
        path_beside(&path, resources->settings->path, name);
    return path;
}

static void load_font(struct resources *resources)
{
    const struct brand_settings *brand = settings_values(resources->settings, &brand_section);
    struct buffer path = path_of(resources, brand->font.text);
    typesetter_prefer(&resources->type, path.data);
    buffer_free(&path);
    if (fonts_shape(resources->type.fonts, brand->title.text)->missing > 0)
        log_warning("the title has characters that the fonts lack; set font in [brand] to one that "
                    "has them");
}

void resources_load(struct resources *resources, struct settings *settings)
{
    settings_destroy(resources->settings);
    resources->settings = settings;
    resources->options = settings_values(settings, &kiosk_section);
    load_font(resources);

    /* These faults were reported with the settings' own. */
    struct faults known = {0};
    settings_load_languages(settings, &resources->languages, &known);
    faults_free(&known);
}

struct ui_scale resources_fit(struct resources *resources, struct screen_size size)
{
    const struct display_settings *display = settings_values(resources->settings, &display_section);
    struct ui_scale scale = ui_scale_for(
        size.width, size.height, display->diagonal ? (float)display->diagonal / 10 : size.diagonal);

    const struct brand_settings *brand = settings_values(resources->settings, &brand_section);
    argb backdrop = 0;
    struct buffer logo = path_of(resources, brand->logo.text);
    struct buffer background = path_of(
        resources, parse_colour(brand->background.text, &backdrop) ? "" : brand->background.text);
    brand_load(&resources->brand,
               &(struct brand_source){brand->title.text, logo.data, background.data, brand->accent,
                                      backdrop},
               &scale, resources->jobs);
    buffer_free(&logo);
    buffer_free(&background);
    return scale;
}
