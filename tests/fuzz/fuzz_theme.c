/* Whatever a theme.ini holds, each game and a dialog can be drawn with it. */
#include "fuzz/fuzz.h"
#include "games/registry.h"
#include "unit/support/room.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static struct room room;
    if (!room.settings)
        room_open(&room, settings_with_defaults(""));
    struct ui_scale scale = ui_scale_for(160, 120, 0, 0);
    struct theme_request request = theme_request_for(room.settings, &scale);
    request.is_builtin = false;
    snprintf(request.name, sizeof(request.name), "%s", as_file(bytes, size));
    /* Without a cache it opens none of the files that the input happens to name. */
    theme_destroy(room.pictures->brand.theme);
    room.context.theme = room.pictures->brand.theme = theme_load(&request, NULL, NULL);
    sprite_cache_clear(room.context.sprites);

    struct seat *seat = room_add_seat(&room, 160, 120, 1);
    seat_open_game(seat, (int)(size % (size_t)game_count));
    room_settle(&room, seat);
    seat_input(seat, &(struct event){EVENT_KEY, .key = 'l'});
    room_settle(&room, seat);
    room.context.now += 200;
    require(paint_seat(seat)->width == 160);
    seat_destroy(seat);
    return 0;
}
