/* A seat's frame, from the scenery up. */
#include "seat/border.h"
#include "seat/internal.h"
#include "seat/journey/trail.h"
#include "seat/race/start_view.h"
#include "seat/race/track.h"
#include "seat/seat.h"

static void draw_trail(const struct play *play, const struct attract *attract, struct scene *scene)
{
    if (play->demo)
        attract_draw_today(attract, play, scene);
    else if (racing_is_on(&play->racing))
        track_draw(&play->racing, play->layout.trail, scene);
    else
        trail_draw(play, scene);
}

/* A message takes the title's place, where it hides nothing that a player needs. An invitation
 * takes the trail's. */
static void draw_heading(const struct play *play, const struct attract *attract, bool has_notice,
                         struct scene *scene)
{
    const struct seat_layout *layout = &play->layout;
    float opacity = has_notice ? 0 : 1 - toast_presence(&play->window->toast, scene);
    bool has_trail = !play->demo || attract->today.count > 0;
    canvas_push_opacity(scene->canvas, opacity);
    if (!has_trail || !layout->trail_hides_title)
        header_draw_title(play->shown->game->name, &play->report, layout, scene);
    canvas_pop(scene->canvas);
    canvas_push_opacity(scene->canvas,
                        layout->trail.y < rect_bottom(layout->message) ? opacity : 1);
    if (!play->racing.news.invitation.is_open)
        draw_trail(play, attract, scene);
    canvas_pop(scene->canvas);
}

static void draw_game(const struct play *play, const struct attract *attract, bool has_notice,
                      struct scene *scene)
{
    header_draw_counters(&play->header, &play->report, &play->layout, scene);
    draw_heading(play, attract, has_notice, scene);
    /* While nobody plays the companion comes and goes, so that it does not burn in. */
    if (!play->demo || attract->view % 2 == 0)
        companion_draw(&play->companion, scene);
    play->shown->game->draw(play->shown->state, scene);
}

static void draw_contents(const struct play *play, const struct attract *attract,
                          const struct preferences *preferences, bool has_notice,
                          struct scene *scene)
{
    if (racing_is_at_start(&play->racing)) {
        start_draw(play, scene);
        return;
    }
    if (!play->demo) {
        bar_draw(play, preferences, scene);
        draw_game(play, attract, has_notice, scene);
        return;
    }
    struct point drift = attract_drift(attract, scene->scale, &scene->motion);
    canvas_push_transform(scene->canvas, transform_shift(drift.x, drift.y));
    if (attract_shows_picture(attract, play))
        attract_draw_slide(attract, play, scene);
    else
        draw_game(play, attract, false, scene);
    attract_draw(attract, play, scene);
    canvas_pop(scene->canvas);
}

struct scene seat_scene(const struct seat *seat)
{
    const struct seat_environment *environment = seat->environment;
    return (struct scene){
        .type = environment->type,
        .strings = languages_table(environment->languages, seat->preferences.language),
        .sprites = environment->sprites,
        .theme = environment->brand->theme,
        .colours = theme_values(environment->brand->theme, &colours_section),
        .world = play_world(&seat->play),
        .reduced_motion = environment->options->reduced_motion,
        .motion = {time_of(seat), NEVER},
    };
}

static void draw_seat(struct seat *seat, struct scene *scene)
{
    struct window *window = &seat->window;
    const struct seat_layout *layout = &seat->play.layout;
    struct target_groups groups;
    if (window->focus.visible)
        seat_list_targets(seat, &groups);

    scenery_draw(&seat->scenery, seat->play.demo ? seat->attract.view : 0, scene);
    bool counts_down = seat->visit.warned && !dialog_is_open(&window->dialog);
    /* A celebration has the scenery to itself. */
    float celebration = window_celebration(window, scene);
    /* So has an invitation at an empty seat. */
    if (celebration < 1 && !(seat->play.demo && seat_is_invited(seat)))
        draw_contents(&seat->play, &seat->attract, &seat->preferences, counts_down, scene);
    hand_draw(&seat->coach.hand, scene->colours->paper, scene);
    scenery_cover(&seat->scenery, celebration, scene);
    window_draw_dialogs(window, window->focus.visible ? &groups : NULL, scene);
    if (seat_is_invited(seat))
        invitation_draw(&seat->play, scene);
    if (counts_down) {
        int seconds = countdown_seconds(seat->visit.ends_at, time_of(seat));
        draw_notice(scene,
                    strings_fill_number(scene->strings, "message.seconds_left", seconds).text,
                    layout->message, 1 - toast_presence(&window->toast, scene));
    }
}

/* An empty seat's is faint, and changes at each drift so that it does not burn in. */
static argb border_colour(const struct seat *seat, const struct scene *scene)
{
    int number = seat->play.racing.seat;
    if (seat->mode == SEAT_PLAY)
        return scene_player_colour(scene, number);
    return colour_mix(scene->colours->shade,
                      scene_player_colour(scene, number + seat->attract.view), 0.25f);
}

void seat_draw(struct seat *seat, struct scene *scene)
{
    window_begin_frame(&seat->window, scene);
    if (seat->mode == SEAT_PAUSED) {
        draw_rounded(scene->canvas, scene->scale->screen, 0, BLACK);
    } else {
        draw_seat(seat, scene);
        if (ui_scale_is_shared(scene->scale))
            border_draw(scene, border_colour(seat, scene));
    }
    window_end_frame(&seat->window, seat->play.layout.message, scene);
}

const struct damage *seat_paint(struct seat *seat)
{
    scenery_paint(&seat->scenery, seat->environment->sprites);
    return surface_paint(&seat->window.surface);
}
