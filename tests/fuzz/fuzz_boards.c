/* A board that a game accepts prints as one that it accepts again, and can be drawn and played. */
#include "fuzz/kiosk_script.h"
#include "games/game.h"

static bool accepts(int index, const char *board)
{
    static struct outbox outbox;
    static const struct context context = {.outbox = &outbox};
    static const struct game_host host = {&context};
    static void *states[MOST_GAMES];
    const struct game *game = all_games[index];
    if (!states[index]) {
        struct settings *settings = settings_with_defaults("");
        states[index] = game->create(&host);
        game->configure(states[index], settings);
        settings_destroy(settings);
    }
    outbox.count = 0;
    struct buffer text = {0};
    bool accepted = game->load(states[index], board, (struct deal){0}, &text);
    require(accepted == (text.length == 0));
    if (accepted) {
        game->describe(states[index], &text);
        char *printed = text.data + strlen("\"board\":\"");
        printed[strcspn(printed, "\"")] = '\0';
        struct buffer error = {0};
        require(game->load(states[index], printed, (struct deal){0}, &error));
    }
    buffer_free(&text);
    return accepted;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct buffer board = as_text(bytes, size);
    for (int i = 0; i < game_count; i++) {
        if (!accepts(i, buffer_text(&board)))
            continue;
        struct buffer script = {0};
        buffer_printf(&script,
                      "open %s\nload %s\nkey h\nskip 3\nkey enter\nkey right\nkey enter\nkey up\n"
                      "screenshot x\nkey u\nstate",
                      game_names[i], buffer_text(&board));
        run_script(&script);
        buffer_free(&script);
    }
    buffer_free(&board);
    return 0;
}
