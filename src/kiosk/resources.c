#include "kiosk/resources.h"

#include "base/alloc.h"
#include "config/named_files.h"
#include "kiosk/slide_loader.h"
#include "options/brand_settings.h"
#include "options/slide_settings.h"
#include "options/translations.h"

#include <stdlib.h>

struct resources *resources_build(struct settings *settings, const struct picture_order *order)
{
    struct resources *resources = NEW(struct resources);
    resources->settings = settings;
    resources->options = settings_values(settings, &kiosk_section);
    settings_check_files(settings);
    settings_load_languages(settings, &resources->languages, &settings->faults);
    settings_check_translations(settings, &resources->languages.list, &settings->faults);
    resources->slides = settings_list_slides(settings, &settings->faults);
    settings_add_path(settings, &brand_section, "font", &resources->font);
    resources->pictures = pictures_load(settings, order);
    return resources;
}

void resources_destroy(struct resources *resources)
{
    if (!resources)
        return;
    pictures_destroy(resources->pictures);
    slides_free(&resources->slides);
    buffer_free(&resources->font);
    languages_free(&resources->languages);
    settings_destroy(resources->settings);
    free(resources);
}

void resources_list_faults(const struct resources *resources, struct faults *faults)
{
    faults_append(faults, &resources->settings->faults);
    faults_append(faults, &resources->pictures->faults);
}

void resources_give_fonts(const struct resources *resources, struct typesetter *type)
{
    const struct language_list *list = &resources->languages.list;
    const char *codes[MOST_LANGUAGES];
    for (int i = 0; i < list->count; i++)
        codes[i] = list->codes[i];
    typesetter_set_font(type, resources->font.data);
    layouts_use_languages(type->layouts, codes, list->count);
}

void resources_check_glyphs(const struct resources *resources, struct typesetter *type,
                            struct faults *faults)
{
    const struct settings *settings = resources->settings;
    const struct language_list *list = &resources->languages.list;
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(settings, &id);)
        if (settings_row(settings, id)->type->is_prose)
            text_check_glyphs(
                type,
                (struct text){settings_value(settings, id),
                              .language = *id.language ? id.language : list->codes[0]},
                settings_set_at(settings, id), faults);
    languages_check_glyphs(&resources->languages, type, faults);
    if (resources->pictures->deck.deck)
        deck_check_captions(resources->pictures->deck.deck, list, type, faults);
}

void resources_check(struct settings *settings, struct screen_size size,
                     const struct decoder *decoder, enum slide_check check, struct faults *faults)
{
    static const atomic_bool never_abandoned;
    struct picture_caches caches = {0};
    struct resources *resources =
        resources_build(settings, &(struct picture_order){PICTURES_ALL, size, &caches, decoder,
                                                          .abandoned = &never_abandoned});
    resources_list_faults(resources, faults);

    struct typesetter type;
    typesetter_init(&type);
    resources_give_fonts(resources, &type);
    resources_check_glyphs(resources, &type, faults);
    typesetter_destroy(&type);

    /* A running kiosk opens each slide only when its turn comes. */
    struct slide_loader loader = {.decoder = decoder};
    struct ui_scale scale = seat_scale_for(settings, size);
    slide_loader_use(&loader, &resources->slides);
    for (int i = 0; i < loader.slides.count; i++) {
        const struct slide *slide = &loader.slides.items[i];
        bool is_doubtful = slide->page == 0 && !picture_looks_whole(slide->path);
        if (!slide->has_failed && (check == CHECK_ALL_SLIDES || is_doubtful))
            slide_loader_want(&loader, (struct slide_wish){i, NEVER}, 0, 0, &scale);
    }
    faults_append(faults, &loader.faults);
    slide_loader_destroy(&loader);
    resources_destroy(resources);
    picture_caches_free(&caches);
}
