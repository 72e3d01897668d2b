/* The kiosk in a window. SDL only shows our pixels and delivers input and sound. */
#include "base/log.h"
#include "kiosk/pacer.h"
#include "platform/clock.h"
#include "platform/clock_monitor.h"
#include "platform/command_line.h"
#include "platform/decoder_process.h"
#include "platform/preview/events.h"
#include "platform/preview/sink.h"
#include "platform/sound/speaker.h"
#include "platform/store.h"
#include "platform/worker.h"

#include <sysexits.h>

/* How often to look for finished jobs, which SDL cannot wait for. */
enum { LONGEST_SLEEP = 250 };

struct preview {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    struct worker *saver, *loader;
    struct kiosk *kiosk;
    struct speaker *speaker;
    struct store *store;
    struct pacer pacer;
    float scale;
    bool needs_showing;
};

static void fit_window(struct preview *preview)
{
    struct screen_size size = {0};
    int window_width;
    SDL_GetRendererOutputSize(preview->renderer, &size.width, &size.height);
    SDL_GetWindowSize(preview->window, &window_width, NULL);
    preview->scale = (float)size.width / (float)max_int(window_width, 1);
    size.width = clamp_int(size.width, SMALLEST_SCREEN_SIDE, LARGEST_IMAGE_SIDE);
    size.height = clamp_int(size.height, SMALLEST_SCREEN_SIDE, LARGEST_IMAGE_SIDE);
    kiosk_resize(preview->kiosk, size);
    kiosk_draw(preview->kiosk);
    if (preview->texture)
        SDL_DestroyTexture(preview->texture);
    preview->texture = SDL_CreateTexture(preview->renderer, SDL_PIXELFORMAT_RGB888,
                                         SDL_TEXTUREACCESS_STREAMING, size.width, size.height);
    preview->needs_showing = true;
}

static void show(struct preview *preview)
{
    const struct image *picture = kiosk_picture(preview->kiosk);
    SDL_UpdateTexture(preview->texture, NULL, picture->pixels, (int)picture->stride * 4);
    SDL_RenderCopy(preview->renderer, preview->texture, NULL, NULL);
    SDL_RenderPresent(preview->renderer);
    preview->needs_showing = false;
}

static void handle(struct preview *preview, const SDL_Event *happened)
{
    const struct image *picture = kiosk_picture(preview->kiosk);
    struct event event;
    if (translate_event(happened, preview->scale,
                        point_at((float)picture->width, (float)picture->height), &event))
        kiosk_input(preview->kiosk, &event);
    else if (happened->type == SDL_WINDOWEVENT &&
             happened->window.event == SDL_WINDOWEVENT_SIZE_CHANGED)
        fit_window(preview);
    else if (happened->type == SDL_WINDOWEVENT && happened->window.event == SDL_WINDOWEVENT_EXPOSED)
        preview->needs_showing = true;
}

static void play(struct preview *preview)
{
    fit_window(preview);
    for (;;) {
        usec next = earlier(to_microseconds(kiosk_deadline(preview->kiosk)),
                            pacer_due(&preview->pacer, preview->kiosk));
        SDL_Event happened;
        int sleep = (int)min_int64((max_int64(next - clock_now(), 0) + 999) / 1000, LONGEST_SLEEP);
        bool any = SDL_WaitEventTimeout(&happened, sleep);
        usec now = clock_now();
        kiosk_advance(preview->kiosk, now / 1000);
        for (; any; any = SDL_PollEvent(&happened)) {
            if (happened.type == SDL_QUIT)
                return;
            handle(preview, &happened);
        }
        if (worker_collect(preview->saver) + worker_collect(preview->loader) > 0)
            kiosk_finish_job(preview->kiosk);
        if (kiosk_take_new_settings(preview->kiosk))
            speaker_configure(preview->speaker, kiosk_settings(preview->kiosk));
        speaker_follow(preview->speaker, preview->kiosk);
        store_update(preview->store, kiosk_records(preview->kiosk), kiosk_now(preview->kiosk));
        if (pacer_due(&preview->pacer, preview->kiosk) <= now) {
            pacer_beat(&preview->pacer, preview->kiosk, now);
            preview->needs_showing |= kiosk_draw(preview->kiosk) != NULL;
        }
        if (preview->needs_showing)
            show(preview);
    }
}

static bool open_window(struct preview *preview, struct screen_size size)
{
    /* Left to itself, SDL would fall back on a driver that shows nothing. */
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11,wayland", SDL_HINT_DEFAULT);
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    preview->window =
        SDL_CreateWindow("puzzle-kiosk", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED,
                         size.width, size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    preview->renderer = preview->window ? SDL_CreateRenderer(preview->window, -1, 0) : NULL;
    return preview->renderer != NULL;
}

static int run(const struct command_line *arguments)
{
    struct preview preview = {0};
    if (!open_window(&preview, arguments->size) || !(preview.saver = worker_create()) ||
        !(preview.loader = worker_create())) {
        log_error("puzzle-kiosk-preview: cannot open a window: %s", SDL_GetError());
        SDL_Quit();
        return EX_UNAVAILABLE;
    }
    SDL_InitSubSystem(SDL_INIT_AUDIO);
    msec now = clock_now() / 1000;
    preview.store = store_open(arguments->state_folder, worker_runner(preview.saver));
    preview.kiosk = kiosk_create(&(struct kiosk_setup){
        settings_load(&arguments->source), arguments->size, arguments->seed, now,
        worker_runner(preview.loader), clock_monitor_start(NULL, NULL, now).clock,
        store_loaded(preview.store), .state_folder = arguments->state_folder,
        .decoder = &process_decoder});
    preview.speaker = speaker_create(&sdl_sink);
    speaker_configure(preview.speaker, kiosk_settings(preview.kiosk));
    play(&preview);
    speaker_destroy(preview.speaker);
    kiosk_stop_loading(preview.kiosk);
    worker_destroy(preview.loader);
    worker_destroy(preview.saver);
    store_flush(preview.store, kiosk_records(preview.kiosk));
    store_close(preview.store);
    kiosk_destroy(preview.kiosk);
    SDL_DestroyRenderer(preview.renderer);
    SDL_DestroyWindow(preview.window);
    SDL_Quit();
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    struct command_line arguments;
    int status = EX_USAGE;
    bool parsed = command_line_parse(&arguments, argc, argv);
    if (parsed && arguments.mode == MODE_DAEMON)
        status = run(&arguments);
    else if (parsed)
        log_error("puzzle-kiosk-preview takes --config, --set, --size, --seed and --state-dir, as "
                  "puzzle-kiosk does");
    command_line_free(&arguments);
    return status;
}
