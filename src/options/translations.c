#include "options/translations.h"

#include "options/kiosk_settings.h"

const char *settings_text_in(const struct settings *settings, const struct setting_section *section,
                             const char *key, const char *language)
{
    struct setting_id id = settings_id(settings, section, key);
    const char *best = "";
    enum language_fit best_fit = FIT_NONE;
    do {
        const char *text = settings_value(settings, id);
        enum language_fit fit = *text ? language_fit(id.language, language) : FIT_NONE;
        best = fit > best_fit ? text : best;
        best_fit = MAX(fit, best_fit);
    } while (settings_next(settings, &id) && *id.language);
    return best;
}

void settings_check_translations(const struct settings *settings,
                                 const struct language_list *languages, struct faults *faults)
{
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(settings, &id);)
        if (*(const char *)settings_value(settings, id))
            language_list_check_code(languages, id.language, settings_set_at(settings, id), faults);
}

void settings_offer_translations(struct settings *settings)
{
    const struct kiosk_settings *options = settings_values(settings, &kiosk_section);
    const struct language_list *list = &options->languages;
    for (struct setting_id id = BEFORE_FIRST_SETTING; settings_next(settings, &id);)
        for (int i = 0; i < list->count && list->count > 1 && !*id.language; i++)
            if (settings_row(settings, id)->type->is_prose)
                settings_entry(settings, setting_in(id, list->codes[i]));
}
