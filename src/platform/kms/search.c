#include "platform/kms/search.h"

#include "platform/display/backend.h"

#include <string.h>
#include <strings.h>

struct search {
    const struct display_settings *settings;
    bool lid_is_shut;
    struct screen_choice *choice;
    int best_merit;
    struct buffer reasons;
};

static enum rank rank_now(const struct search *search, const struct card *card,
                          const struct connector *connector)
{
    /* The firmware's own framebuffer is used only until the real driver loads. */
    if (strcmp(card->driver, "simpledrm") == 0 || connector->unusable)
        return RANK_LAST_RESORT;
    /* It stays usable, because some tablets always say that their lid is shut. */
    return connector->is_panel && search->lid_is_shut ? RANK_SHUT_PANEL : connector->rank;
}

/* Returns whether the card has the best connector so far. */
static bool consider_card(struct search *search, const struct card *card, uint32_t connector_in_use)
{
    const char *forced = search->settings->connector.text;
    if (!device_is_wanted(search->settings, card->path, card->driver)) {
        refuse(next_reason(&search->reasons), "%s (%s) is not the device that is set", card->path,
               card->driver);
        return false;
    }
    bool best = false;
    for (int i = 0; i < card->resources->count_connectors; i++) {
        struct connector connector;
        if (!card_connector(card, i, &connector))
            continue;
        const char *unusable = connector.unusable;
        if (*forced)
            unusable = strcasecmp(forced, connector.name) == 0
                           ? NULL
                           : "it is not the connector that is set";
        int merit =
            2 * (int)rank_now(search, card, &connector) + (connector.id == connector_in_use);
        if (unusable) {
            refuse(next_reason(&search->reasons), "%s: %s", connector.name, unusable);
        } else if (merit > search->best_merit) {
            search->best_merit = merit;
            search->choice->connector = connector;
            best = true;
        }
    }
    return best;
}

static void consider_path(struct search *search, const char *path, struct card *in_use,
                          uint32_t connector_in_use)
{
    struct screen_choice *choice = search->choice;
    struct card card = {.fd = -1};
    struct buffer why_not = {0};
    bool is_in_use = in_use->fd >= 0 && strcmp(path, in_use->path) == 0 && card_refresh(in_use);
    if (!is_in_use && !card_open(&card, path, &why_not)) {
        buffer_add(next_reason(&search->reasons), buffer_text(&why_not));
    } else if (consider_card(search, is_in_use ? in_use : &card,
                             is_in_use ? connector_in_use : 0)) {
        struct card beaten = choice->card;
        choice->card = card;
        choice->is_card_in_use = is_in_use;
        card = beaten;
    }
    card_close(&card);
    buffer_free(&why_not);
}

bool screen_search(const char *folder, const struct display_settings *settings, bool lid_is_shut,
                   struct card *in_use, uint32_t connector_in_use, struct screen_choice *choice,
                   struct buffer *why_not)
{
    *choice = (struct screen_choice){.card.fd = -1};
    struct search search = {settings, lid_is_shut, .choice = choice};
    struct dirent **names;
    int count = card_list(folder, &names);
    for (int i = 0; i < count; i++) {
        struct buffer path = {0};
        buffer_printf(&path, "%s/%s", folder, names[i]->d_name);
        consider_path(&search, path.data, in_use, connector_in_use);
        buffer_free(&path);
    }
    card_list_free(names, count);

    if (count == 0)
        refuse(why_not, "there is no graphics card in %s", folder);
    else if (search.best_merit == 0)
        buffer_add(why_not, buffer_text(&search.reasons));
    buffer_free(&search.reasons);
    return search.best_merit > 0;
}
