/* A seat's frame, from the scenery up. */
#include "seat/parts.h"
#include "seat/race/track.h"
#include "seat/seat.h"
#include "ui/widgets.h"

/* The time that is left shows once its warning has been answered. */
static bool shows_seconds_left(const struct seat *seat)
{
    return visit_must_end(seat->visit) && !dialog_is_open(&seat->window.dialog);
}

static void draw_trail(const struct seat *seat, struct scene *scene)
{
    const struct play *play = &seat->play;
    if (racing_is_on(&play->racing))
        track_draw(&play->racing, play->layout.trail, scene);
    else if (seat->mode != SEAT_PLAY)
        trail_draw_attract(seat, scene);
    else if (!host_is_little(&play->host))
        trail_draw(play, scene);
}

/* A message takes the title's place, where it hides nothing that a player needs. An invitation
 * takes the trail's. */
static void draw_heading(const struct seat *seat, struct scene *scene)
{
    const struct play *play = &seat->play;
    const struct seat_layout *layout = &play->layout;
    float opacity = shows_seconds_left(seat) ? 0 : 1 - toast_presence(&seat->window.toast, scene);
    bool has_trail =
        seat->mode == SEAT_PLAY || seat->attract.today.count > 0 || play->offer.picture;
    canvas_push_opacity(scene->canvas, opacity);
    if (!host_is_little(&play->host))
        header_draw_title(play->shown->game->name, &play->report, layout, has_trail, scene);
    canvas_pop(scene->canvas);
    canvas_push_opacity(scene->canvas,
                        layout->trail.y < rect_bottom(layout->message) ? opacity : 1);
    if (!play->racing.news.invitation.is_open)
        draw_trail(seat, scene);
    canvas_pop(scene->canvas);
}

static void draw_game(const struct seat *seat, struct scene *scene)
{
    const struct play *play = &seat->play;
    if (host_is_little(&play->host) && play->report.counters[0].player == 0)
        header_draw_little(&play->header, play->shown, &play->report, &play->layout, scene);
    else
        header_draw_counters(&play->header, &play->report, &play->layout, scene);
    draw_heading(seat, scene);
    /* While nobody plays the companion comes and goes, so that it does not burn in. */
    if (seat->mode == SEAT_PLAY || seat->attract.view % 2 == 0)
        companion_draw(&play->companion, host_is_little(&play->host), scene);
    play->shown->game->draw(play->shown->state, scene);
}

static void draw_contents(const struct seat *seat, struct scene *scene)
{
    if (racing_is_at_start(&seat->play.racing)) {
        start_draw(seat, scene);
    } else if (seat->mode == SEAT_PLAY) {
        bar_draw(seat, scene);
        draw_game(seat, scene);
        ripples_draw(&seat->ripples, scene);
    } else if (!seat_is_invited(seat)) {
        struct point drift = attract_drift(&seat->attract, scene->scale, &scene->motion);
        canvas_push_transform(scene->canvas, transform_shift(drift.x, drift.y));
        if (attract_shows_picture(&seat->attract, &seat->play))
            attract_draw_slide(seat, scene);
        else
            draw_game(seat, scene);
        attract_draw(seat, scene);
        canvas_pop(scene->canvas);
    }
}

/* An empty seat's is faint, and changes at each drift so that it does not burn in. */
static argb border_colour(const struct seat *seat, const struct scene *scene)
{
    int number = seat->place.number;
    if (seat->mode == SEAT_PLAY)
        return scene_player_colour(scene, number);
    return colour_mix(scene->colours->shade,
                      scene_player_colour(scene, number + seat->attract.view), 0.25f);
}

void seat_draw(struct seat *seat, struct scene *scene)
{
    const struct window *window = &seat->window;
    if (seat->mode == SEAT_PAUSED) {
        draw_rounded(scene->canvas, scene->scale->screen, 0, BLACK);
        return;
    }
    int view = seat->mode == SEAT_ATTRACT ? seat->attract.view : 0;
    scenery_draw(&seat->scenery, map_is_open(seat) ? VIEW_OF_MAP : view, scene);
    float hiding = window_hiding(window, scene);
    /* From the moment that it begins to come back, so that its sprites are ready. */
    if (hiding < 1 || !(window->dialog.is_scene || dialog_hides_game(&window->dialog)))
        draw_contents(seat, scene);
    hand_draw(&seat->coach.hand, scene->colours->paper, scene);
    scenery_cover(&seat->scenery, hiding, scene);
    window_draw_dialog(window, scene);
    if (map_is_open(seat))
        ripples_draw(&seat->ripples, scene);
    if (shows_seconds_left(seat)) {
        int seconds = countdown_seconds(seat->visit->ends_at, seat->context->now);
        draw_notice(scene,
                    strings_fill_number(scene->strings, "message.seconds_left", seconds).text,
                    window->toast_room, 1 - toast_presence(&window->toast, scene));
    }
    if (ui_scale_is_shared(scene->scale))
        border_draw(scene, border_colour(seat, scene));
}
