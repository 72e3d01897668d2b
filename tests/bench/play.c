/* Scripted play at 60 frames a second. A frame's time has the update, the display list, the diff,
 * the painting and the copy into the older of two scan-out buffers. */
#include "bench/bench.h"

#include "base/alloc.h"
#include "base/thread_pool.h"
#include "config/reading.h"
#include "control/commands.h"
#include "gfx/scanout.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { ROUNDS = 3, MOST_FRAMES = 4000, MOST_MOVES = 30 };

static const struct variant {
    const char *name;
    int width, height; /* of the panel */
    int quarter_turns;
    enum pixel_format format;
    bool alone;    /* without helper threads */
    bool is_table; /* four seats, two of them turned */
} variants[] = {
    {"1920x1080", 1920, 1080, 0, FORMAT_XRGB8888},
    {"rotated", 1080, 1920, 1, FORMAT_XRGB8888},
    {"rgb565", 1920, 1080, 0, FORMAT_RGB565},
    {"800x480", 800, 480, 0, FORMAT_XRGB8888},
    {"3840x2160", 3840, 2160, 0, FORMAT_XRGB8888},
    {"1080p-alone", 1920, 1080, 0, FORMAT_XRGB8888, true},
    {"4k-alone", 3840, 2160, 0, FORMAT_XRGB8888, true},
    {"4k-table", 3840, 2160, 0, FORMAT_XRGB8888, true, true},
};

struct recording {
    int count;
    bool in_move[MOST_FRAMES];
    double times[MOST_FRAMES][ROUNDS];
    int64_t allocations;
};

struct session {
    struct kiosk *kiosk;
    struct scanout buffers[2];
    struct damage stale[2];
    int64_t beats;
    int frames;
    bool in_move;
    double input_time;           /* goes to the next frame */
    struct recording *recording; /* NULL while warming up */
    int round;
};

static void run_frame(struct session *session)
{
    struct kiosk *kiosk = session->kiosk;
    int64_t allocated = allocations;
    double start = stopwatch();
    kiosk_advance(kiosk, ++session->beats * SECOND / 60);
    const struct damage *damage =
        kiosk_frame_due(kiosk) <= kiosk_now(kiosk) ? kiosk_draw(kiosk) : NULL;
    if (!damage)
        return;
    int back = session->frames++ % 2;
    for (int i = 0; i < 2; i++)
        damage_add(&session->stale[i], damage);
    scanout_copy(&session->buffers[back], kiosk_picture(kiosk), &session->stale[back]);
    damage_set_all(&session->stale[back], false);
    double time = stopwatch() - start + session->input_time;
    session->input_time = 0;

    struct recording *recording = session->recording;
    if (recording && recording->count < MOST_FRAMES) {
        recording->in_move[recording->count] = session->in_move;
        recording->times[recording->count++][session->round] = time;
        recording->allocations += allocations - allocated;
    }
}

/* Gives the command, then runs frames for that long. */
static void perform(struct session *session, const char *command, msec duration)
{
    static struct buffer reply;
    double start = stopwatch();
    if (!command_run(&(struct command_context){.kiosk = session->kiosk}, command, strlen(command),
                     &reply)) {
        fprintf(stderr, "%s: %s\n", command, reply.data);
        exit(EXIT_FAILURE);
    }
    session->input_time += stopwatch() - start;
    for (msec end = kiosk_now(session->kiosk) + duration; kiosk_now(session->kiosk) < end;)
        run_frame(session);
}

static const struct play *play_of(const struct session *session)
{
    return &screens_seat(kiosk_screens(session->kiosk))->play;
}

static struct phrase command_for(struct action action, const char *piece)
{
    return action.kind == ACTION_SLIDE
               ? phrase_format("swipe %s", direction_name((enum direction)action.index))
               : phrase_format("tap %s.%d", piece, action.index);
}

/* The moves are the ones that the game would make by itself. Choosing them is not timed. */
static void make_move(struct session *session, const char *piece)
{
    const struct game_session *shown = play_of(session)->shown;
    struct action action;
    while (!shown->game->demo_move(shown->state, &action)) {
        if (shown->game->advance(shown->state) > kiosk_now(session->kiosk) + 1)
            run_frame(session);
        if (play_of(session)->report.status != STATUS_PLAYING)
            return;
    }
    perform(session, command_for(action, piece).text, piece ? 600 : 400);
}

static const struct script {
    const char *game, *piece, *level, *ending[3];
} scripts[] = {
    {"sort", "bottle", "hard", {"load aaaa,bbbb,cccc,ddd,eeee,d", "tap bottle.5", "tap bottle.3"}},
    {"memory", "card", "medium", {"load a..................a", "tap card.0", "tap card.19"}},
    {"2048", NULL, "hard", {"load 1024,1024,64,8/4,32,16,2/2,8,4,0/0,2,0,0", "swipe left", "#"}},
};

/* A change of game, a dialog, a deal, moves, and a win with its confetti and its card. */
static void visit(struct session *session, const struct script *script)
{
    perform(session, phrase_format("open %s", script->game).text, 1500);
    perform(session, "tap level", 700);
    perform(session, phrase_format("tap level.%s", script->level).text, 0);
    if (dialog_is_open(&play_of(session)->window->dialog))
        perform(session, "tap yes", 0);
    perform(session, "#", 1500);
    for (int i = 0; i < MOST_MOVES; i++) {
        session->in_move = play_of(session)->report.status == STATUS_PLAYING;
        make_move(session, script->piece);
    }
    session->in_move = false;
    for (int i = 0; i < COUNT(script->ending); i++)
        perform(session, script->ending[i], 1000);
    perform(session, "#", 5000);
    perform(session, "tap next_game", 1500);
}

/* All seats move at the same moments. Once one has won, frames no longer count as moves. */
static void visit_together(struct session *session, const struct script *script)
{
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        kiosk_choose_seat(session->kiosk, seat);
        perform(session, phrase_format("open %s", script->game).text, 0);
        perform(session, "tap level", 0);
        perform(session, phrase_format("tap level.%s", script->level).text, 0);
        if (dialog_is_open(&play_of(session)->window->dialog))
            perform(session, "tap yes", 0);
    }
    perform(session, "#", 1500);
    for (int i = 0; i < MOST_MOVES; i++) {
        session->in_move = true;
        for (int seat = 0; seat < MOST_SEATS; seat++) {
            kiosk_choose_seat(session->kiosk, seat);
            const struct game_session *shown = play_of(session)->shown;
            struct action action;
            bool has_move;
            while (!(has_move = shown->game->demo_move(shown->state, &action)) &&
                   shown->game->advance(shown->state) <= kiosk_now(session->kiosk) + 1)
                continue;
            if (has_move && !dialog_is_open(&play_of(session)->window->dialog))
                perform(session, command_for(action, script->piece).text, 0);
            session->in_move &= play_of(session)->report.status == STATUS_PLAYING;
        }
        perform(session, "#", script->piece ? 600 : 400);
    }
    session->in_move = false;
}

static void measure(const struct variant *variant, const struct script *script,
                    struct recording *recording, int round)
{
    thread_pool_start(variant->alone ? 1 : processor_count());
    bool sideways = variant->quarter_turns % 2;
    struct screen_size size = {sideways ? variant->height : variant->width,
                               sideways ? variant->width : variant->height,
                               .quarter_turns = variant->quarter_turns};
    struct settings *settings = settings_with_defaults("");
    if (variant->is_table) {
        settings_override(settings, "--set", "table.seats=4");
        settings_override(settings, "--set", "table.lying=yes");
    }
    struct session session = {kiosk_create(&(struct kiosk_setup){settings, size, .seed = 1}),
                              .round = round};
    ptrdiff_t pitch = (variant->width * (variant->format == FORMAT_RGB565 ? 2 : 4) + 63) & ~63;
    for (int i = 0; i < 2; i++) {
        session.buffers[i] = (struct scanout){aligned_alloc(64, (size_t)(pitch * variant->height)),
                                              pitch,
                                              variant->width,
                                              variant->height,
                                              variant->format,
                                              variant->quarter_turns};
        damage_reset(&session.stale[i], size.width, size.height);
    }
    (variant->is_table ? visit_together : visit)(&session, script);
    session.recording = recording;
    recording->count = 0;
    (variant->is_table ? visit_together : visit)(&session, script);
    for (int i = 0; i < 2; i++) {
        free(session.buffers[i].memory);
        damage_free(&session.stale[i]);
    }
    kiosk_destroy(session.kiosk);
    thread_pool_stop();
}

/* Every round has the same frames, so each frame counts with the median of its times. */
static void report(struct recording *recording)
{
    static double all[MOST_FRAMES];
    static double moving[MOST_FRAMES];
    int moves = 0;
    for (int i = 0; i < recording->count; i++) {
        all[i] = quantile(recording->times[i], ROUNDS, 0.5);
        if (recording->in_move[i])
            moving[moves++] = all[i];
    }
    printf(
        "{\"frames\":%d,\"move_ms\":%.4f,\"p99_ms\":%.4f,\"worst_ms\":%.4f,\"allocations\":%" PRId64
        "}",
        recording->count, quantile(moving, moves, 0.5), quantile(all, recording->count, 0.99),
        quantile(all, recording->count, 1), recording->allocations / ROUNDS);
}

/* For profiling: BENCH_ONLY="sort rotated" leaves the other games and variants at zero. */
static bool is_wanted(const char *name)
{
    const char *only = getenv("BENCH_ONLY");
    return !only || strstr(only, name);
}

void bench_play(void)
{
    double copies[COUNT(scripts) * ROUNDS * COUNT(variants)];
    int copy_count = 0;
    printf("{\"play\":{");
    for (int game = 0; game < COUNT(scripts); game++) {
        struct recording *recordings = alloc_array(COUNT(variants), sizeof(*recordings));
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < COUNT(variants); i++) {
                if (is_wanted(scripts[game].game) && is_wanted(variants[i].name))
                    measure(&variants[i], &scripts[game], &recordings[i], round);
                copies[copy_count++] = time_frame_copy();
            }
        }
        printf("%s\"%s\":{", game ? "," : "", scripts[game].game);
        for (int i = 0; i < COUNT(variants); i++) {
            printf("%s\"%s\":", i ? "," : "", variants[i].name);
            report(&recordings[i]);
        }
        printf("}");
        free(recordings);
    }
    printf("},\"threads\":%d,\"memcpy_ms\":%.4f}\n", min_int(processor_count(), MOST_THREADS),
           quantile(copies, copy_count, 0.5));
}
