/* The two dialogs that show the keys which the bar has folded away, as big pictures. */
#include "seat/dialogs/dialogs.h"

/* A little one who has opened it by chance gets her game back. */
enum { LITTLE_PATIENCE = 8 * SECOND };

static void finish(const struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    struct control *back = controls_add(keys, seat_key(seat, DO_CLOSE_DIALOG));
    back->colour = seat_colours(seat)->go;
    dialog->has_tiles = dialog->is_choice = true;
}

/* A game has the colour of its world. The others take the confetti's in turn, made pale. */
static argb tile_colour(const struct seat *seat, const struct control *key)
{
    const struct theme *theme = seat->context->theme;
    const struct theme_colours *colours = seat_colours(seat);
    if (key->key.kind == DO_SHOW_GAME)
        return theme_world(theme, key->key.index, 0)->keys;
    if (colours->confetti.count == 0)
        return 0;
    return colour_mix(colours->confetti.items[key->key.kind % colours->confetti.count],
                      colours->paper, 0.25f);
}

static void fill_menu(struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    struct control *key = &keys->items[keys->count];
    dialog->title = "key.menu";
    keys_list_games(seat, keys);
    keys_list(seat, PLACE_MENU, keys);
    for (; key < keys->items + keys->count; key++) {
        key->colour = tile_colour(seat, key);
        key->icon = key->icon == ICON_OWN ? ICON_PICTURE : key->icon;
    }
    finish(seat, dialog, keys);
}

static void fill_access(struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    dialog->title = "key.access";
    keys_list(seat, PLACE_ACCESS, keys);
    finish(seat, dialog, keys);
}

static msec menu_deadline(const struct seat *seat)
{
    return host_is_little(&seat->play.host) ? seat->touched_at + LITTLE_PATIENCE : NEVER;
}

const struct dialog_type menu_dialog = {"menu", fill_menu, .deadline = menu_deadline};
const struct dialog_type access_dialog = {"access", .fill = fill_access};
