/* Times the frames of a move, and of a change of the whole screen. */
#include "staff/listing.h"
#include "staff/pages.h"
#include "ui/confetti.h"

enum phase { PHASE_MOVE, PHASE_WHOLE, PHASE_COUNT };
/* The page's own fade is over before the timing begins. */
enum { WARM_UP = 400, PHASE_TIME = 3 * SECOND, MOST_FRAMES = 1024, PIECES = 4 };

struct speed_test {
    struct page page;
    msec starts_at;
    int counts[PHASE_COUNT];
    int durations[PHASE_COUNT][MOST_FRAMES]; /* in order of length */
};

/* PHASE_COUNT once all is over. */
static int trial_at(const struct speed_test *test, msec now)
{
    return (int)min_int64((now - test->starts_at) / PHASE_TIME, PHASE_COUNT);
}

static void note_frame(struct page *page, const struct menu *menu, int64_t microseconds)
{
    struct speed_test *test = (struct speed_test *)page;
    int phase = trial_at(test, menu->context->now);
    if (menu->context->now < test->starts_at || phase == PHASE_COUNT ||
        test->counts[phase] == MOST_FRAMES)
        return;
    int *durations = test->durations[phase];
    int at = test->counts[phase]++;
    for (; at > 0 && durations[at - 1] > microseconds; at--)
        durations[at] = durations[at - 1];
    durations[at] = (int)min_int64(microseconds, INT32_MAX);
}

static struct phrase in_milliseconds(const struct menu *menu, const char *key, int microseconds)
{
    return strings_fill(menu->strings, key, phrase_format("%.1f", microseconds / 1000.0).text);
}

static struct listing list_results(const struct speed_test *test, const struct menu *menu)
{
    static const char *const names[PHASE_COUNT] = {"speed.move", "speed.whole"};
    struct listing listing = {0};
    for (int phase = 0; phase < PHASE_COUNT; phase++) {
        int count = test->counts[phase];
        int rate = (count * SECOND + PHASE_TIME / 2) / PHASE_TIME;
        if (count == 0)
            continue;
        listing_add(&listing, rate >= 24 ? ENTRY_FINE : ENTRY_WRONG,
                    strings_fill_number(menu->strings, names[phase], rate).text);
        listing_add(
            &listing, ENTRY_PLAIN,
            phrase_format(
                "%s · %s",
                in_milliseconds(menu, "speed.usual", test->durations[phase][count / 2]).text,
                in_milliseconds(menu, "speed.slowest", test->durations[phase][count - 1]).text)
                .text);
    }
    if (listing.entries.length == 0)
        listing_add(&listing, ENTRY_ABSENT, menu_string(menu, "speed.untimed"));
    return listing;
}

static void arrange(const struct page *page, const struct menu *menu, struct staff_layout *layout)
{
    const struct speed_test *test = (const struct speed_test *)page;
    layout_set_title(layout, "speed.title");
    if (trial_at(test, menu->context->now) < PHASE_COUNT) {
        layout->changes_at = test->starts_at + (msec)PHASE_COUNT * PHASE_TIME;
        return;
    }
    struct listing listing = list_results(test, menu);
    listing_arrange(&listing, layout);
    listing_free(&listing);
    layout_add_back(layout, "back");
}

static void draw_pieces(struct rect room, float turn, struct scene *scene)
{
    float side = min_float(room.w, room.h) / 4;
    for (int i = 0; i < PIECES; i++) {
        float angle = turn + 2 * PI * (float)i / PIECES;
        struct rect square = rect_around(
            rect_centre(rect_moved(room, cosf(angle) * side * 1.3f, sinf(angle) * side * 1.3f)),
            side, side);
        struct rect face =
            draw_slab(scene, square, key_radius(square), scene_player_colour(scene, i), 0);
        if (i % 2)
            draw_gold_star(scene, rect_centre(face), side * 0.35f, true);
        else
            draw_player(scene, i, false,
                        rect_around(rect_centre(face), roundf(side * 0.75f), roundf(side * 0.75f)));
    }
}

static void draw(const struct page *page, const struct menu *menu,
                 const struct staff_layout *layout, struct scene *scene)
{
    const struct speed_test *test = (const struct speed_test *)page;
    float progress =
        scene_progress(scene, test->starts_at - WARM_UP, WARM_UP + PHASE_COUNT * PHASE_TIME);
    int phase = trial_at(test, menu->context->now);
    if (phase == PHASE_COUNT) {
        struct listing listing = list_results(test, menu);
        listing_draw(&listing, layout, scene);
        listing_free(&listing);
        return;
    }
    /* Every machine gets the same work, whatever it has dropped. */
    struct scene full = *scene;
    full.reduced_motion = false;
    full.extras.dropped = DROPPED_NOTHING;
    struct rect screen = scene->scale->screen;
    if (phase == PHASE_WHOLE) {
        draw_rounded_gradient(full.canvas, rect_inset(screen, -screen.h * progress), 0,
                              colour_faded(scene->world->keys, 0.7f),
                              colour_faded(scene->colours->ribbon, 0.4f));
        draw_confetti(&full, test->starts_at + PHASE_TIME);
    }
    draw_pieces(layout->body, progress * 4 * PI, &full);
}

struct page *speed_test_page(const struct menu *menu)
{
    static const struct page_type type = {"speed_test", arrange, .draw = draw,
                                          .note_frame = note_frame};
    struct speed_test *test = page_create(&type, sizeof(*test));
    test->starts_at = menu->context->now + WARM_UP;
    return &test->page;
}
