#include "control/state_json.h"

#include "base/json.h"
#include "seat/album/passport.h"

static void describe_rect(struct rect rect, struct buffer *json)
{
    json_int(json, "x", (int)rect.x);
    json_int(json, "y", (int)rect.y);
    json_int(json, "w", (int)rect.w);
    json_int(json, "h", (int)rect.h);
}

static void describe_seats(const struct screens *screens, struct buffer *json)
{
    const struct seating *seating = &screens->table.seating;
    json_open(json, "seats", '[');
    for (int i = 0; i < seating->count; i++) {
        json_open(json, NULL, '{');
        describe_rect(rect_of_box(seating->viewports[i].box), json);
        json_int(json, "turn", seating->viewports[i].turned ? 180 : 0);
        json_string(json, "screen", screen_word(screens_name(screens, i)));
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void describe_race(const struct table *table, msec now, struct buffer *json)
{
    const struct race *race = races_nearest(&table->races, table->chosen);
    if (!race) {
        json_null(json, "race");
        return;
    }
    json_open(json, "race", '{');
    json_string(json, "phase",
                race->phase == RACE_WAITING           ? "waiting"
                : now < race->starts_at[race->caller] ? "countdown"
                                                      : "running");
    json_open(json, "seats", '[');
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (race->seats >> seat & 1)
            json_int(json, NULL, seat);
    json_close(json, ']');
    json_open(json, "wins", '[');
    for (int seat = 0; seat < table->seating.count; seat++)
        json_int(json, NULL, race->racers[seat].wins);
    json_close(json, ']');
    json_open(json, "places", '[');
    for (int place = 1; place <= race->finished; place++)
        for (int seat = 0; seat < MOST_SEATS; seat++)
            if (race->racers[seat].place == place)
                json_int(json, NULL, seat);
    json_close(json, ']');
    json_close(json, '}');
}

static void describe_targets(const struct window *window, struct buffer *json)
{
    json_open(json, "targets", '[');
    FOR_EACH_CONTROL (control, &window->controls) {
        if (!control_is_target(control))
            continue;
        json_open(json, NULL, '{');
        json_string(json, "id", control->id);
        json_string(json, "label", control->label);
        describe_rect(viewport_rect_on_screen(&window->setup.viewport, control->rect), json);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void describe_dimmed(const struct window *window, struct buffer *json)
{
    json_open(json, "dimmed", '[');
    FOR_EACH_CONTROL (control, &window->controls)
        if (control_is_target(control) && control->dimmed)
            json_string(json, NULL, control->id);
    json_close(json, ']');
}

static void describe_game(const struct play *play, struct buffer *json)
{
    static const char *const statuses[] = {
        [STATUS_PLAYING] = "playing", [STATUS_WON] = "won", [STATUS_LOST] = "lost"};
    const struct game_session *session = play->shown;
    json_open(json, "game", '{');
    json_string(json, "name", session->game->name);
    session->game->describe(session->state, json);
    if (session->game->record_headline)
        json_int(json, "best",
                 play->report.is_tally ? play->report.counters[1].value : session->stored_best);
    json_int(json, "moves", play->report.moves);
    json_string(json, "status", statuses[play->report.status]);
    json_string(json, "level", level_name(session_level(session)));
    json_int(json, "stage", session->stage);
    json_int(json, "rung", session_rung_of(session, session->present) + 1);
    json_open(json, "twists", '[');
    for (int i = 0; session->game->twist_at(i); i++)
        if (play->report.twists >> i & 1)
            json_string(json, NULL, session->game->twist_at(i)->name);
    json_close(json, ']');
    json_bool(json, "lesson", session->present.is_lesson);
    json_bool(json, "daily", session->present.is_daily);
    json_int_or_null(json, "stars",
                     session_is_cleared(session, &play->report) && play->report.is_rated
                         ? report_stars(&play->report)
                         : -1);
    json_close(json, '}');
}

static void describe_coach(const struct seat *seat, struct buffer *json)
{
    if (seat->coach.step_count == 0) {
        json_null(json, "coach");
        return;
    }
    json_open(json, "coach", '[');
    for (int i = 0; i < seat->coach.step_count; i++) {
        const struct control *control = pointer_control(&seat->play, seat->coach.steps[i]);
        json_string(json, NULL, control ? control->id : "");
    }
    json_close(json, ']');
}

static void describe_player(const struct seat *seat, struct buffer *json)
{
    static const char *const aids[AID_COUNT] = {
        [AID_LOWER] = "lower",   [AID_CALM] = "calm",         [AID_NO_MUSIC] = "music",
        [AID_SPEECH] = "speech", [AID_CONTRAST] = "contrast", [AID_SLOW] = "slow",
        [AID_SCAN] = "scan"};
    json_string(json, "who", age_names[seat->play.host.age]);
    json_string(json, "spoken", seat->narrator.text.length > 0 ? seat->narrator.text.data : NULL);
    json_open(json, "access", '[');
    for (enum aid aid = AID_NONE + 1; aid < AID_COUNT; aid++)
        if (seat_has_aid(seat, aid))
            json_string(json, NULL, aids[aid]);
    json_close(json, ']');
}

static void describe_scan(const struct window *window, struct buffer *json)
{
    if (!scan_stop(&window->scan, &window->controls)) {
        json_null(json, "scan");
        return;
    }
    json_open(json, "scan", '[');
    for (int i = 0; i < window->controls.count && !scan_is_at_back(&window->scan); i++)
        if (scan_includes(&window->scan, i))
            json_string(json, NULL, window->controls.items[i].id);
    json_close(json, ']');
}

static void describe_collection(const struct seat *seat, struct buffer *json)
{
    const struct journey *journey = &seat->play.journey;
    const struct passport_code *code = passport_of(journey, seat->context);
    json_open(json, "stickers", '[');
    for (int sticker = 0; sticker < prize_set(game_count) * SET_SIZE; sticker++)
        if (sticker_is_owned(&journey->progress, sticker))
            json_int(json, NULL, sticker);
    json_close(json, ']');
    if (!code) {
        json_null(json, "passport");
        return;
    }
    json_open(json, "passport", '[');
    for (int part = 0; part < CODE_PARTS; part++)
        json_string(json, NULL,
                    phrase_format("code.%d", code_target(seat->context->theme, *code, part)).text);
    json_close(json, ']');
}

static const char *slide_name(const struct seat *seat)
{
    const struct slides *slides = seat->context->slides;
    return seat->mode == SEAT_ATTRACT && !seat_is_invited(seat) &&
                   attract_shows_picture(&seat->attract, &seat->play)
               ? slides->items[slides->loaded].name
               : NULL;
}

static void describe_fleet(const struct fleet_status *fleet, struct buffer *json)
{
    if (!fleet) {
        json_null(json, "fleet");
        return;
    }
    json_open(json, "fleet", '{');
    json_string(json, "cause", cause_key(fleet->cause));
    json_string(json, "refusal", fleet->refusal);
    json_bool(json, "waiting", fleet->waits);
    json_close(json, '}');
}

void describe_state(struct kiosk *kiosk, struct buffer *json)
{
    const struct screens *screens = kiosk_screens(kiosk);
    const struct context *context = screens->context;
    const struct window *window = screens->current->window;
    const struct seat *seat = screens_seat(screens);
    const struct page *top = screens_show_staff(screens) ? menu_top(&screens->staff.menu) : NULL;
    const char *page = !top ? NULL : top->name ? top->name : top->type->name;
    json_string(json, "screen", screen_word(screens_name(screens, screens->table.chosen)));
    json_string(json, "dialog", g_strcmp0(page, "pin") == 0 ? page : window->dialog.name);
    json_string(json, "page", page);
    json_string(json, "language", seat->language);
    json_string(json, "direction", seat->window.setup.mirrored ? "rtl" : "ltr");
    json_int(json, "missing_glyphs", layouts_missing_count(context->type->layouts));
    json_int(json, "width", context->size.width);
    json_int(json, "height", context->size.height);
    json_bool(json, "animating", kiosk_record_frame(kiosk, NULL, NULL) != NEVER);
    json_int(json, "frames", kiosk_frames(kiosk).count);
    json_int(json, "pixels", kiosk_frames(kiosk).pixels);
    json_string(json, "message", window->toast.until > context->now ? window->toast.message : NULL);
    json_string(json, "slide", slide_name(seat));
    json_bool(json, "muted", screens->table.muted);
    json_int(json, "volume", context->conditions.volume);
    json_int(json, "brightness", kiosk_brightness(kiosk));
    /* On the keypad, the focus would tell what is being typed. */
    const struct control *focused = focus_find(&window->focus, &window->controls);
    json_string(json, "focus", focused && !(top && top->type->is_secret) ? focused->id : NULL);
    json_int(json, "stars", seat->play.journey.stars.visit);
    json_int_or_null(json, "voucher",
                     seat->play.journey.voucher.code ? seat->play.journey.voucher.code : -1);
    describe_fleet(context->devices->fleet, json);
    json_string(json, "update", context->devices->update.key);
    describe_coach(seat, json);
    describe_player(seat, json);
    describe_scan(window, json);
    describe_collection(seat, json);
    describe_seats(screens, json);
    describe_race(&screens->table, context->now, json);
    describe_targets(window, json);
    describe_dimmed(window, json);
    describe_game(&seat->play, json);
}

static void describe_day(const struct day *day, struct buffer *json)
{
    json_open(json, NULL, '{');
    json_string(json, "date", date_text(day->date).text);
    if (day->doubtful)
        json_bool(json, "unsure", true);
    json_int(json, "visits", day->usage.visits);
    json_int(json, "minutes", (day->usage.seconds + 30) / 60);
    if (day->usage.rewards > 0)
        json_int(json, "rewards", day->usage.rewards);
    json_open(json, "games", '{');
    for (int game = 0; game < game_count; game++) {
        json_open(json, game_names[game], '{');
        json_int(json, "games", day->usage.games[game]);
        json_int(json, "wins", day->usage.wins[game]);
        json_close(json, '}');
    }
    json_close(json, '}');
    json_close(json, '}');
}

static void describe_today(struct today today, struct buffer *json)
{
    json_open(json, "today", '[');
    for (int i = 0; i < today.count; i++) {
        json_open(json, NULL, '{');
        json_int(json, "stars", today.best[i].stars);
        json_string(json, "avatar", avatar_names[today.best[i].avatar]);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "daily", '{');
    for (int game = 0; game < game_count; game++) {
        struct solvers solvers = today.solvers[game];
        json_open(json, game_names[game], '{');
        json_int(json, "solved", solvers.count);
        json_int_or_null(json, "fewest", solvers.fewest_moves > 0 ? solvers.fewest_moves : -1);
        json_close(json, '}');
    }
    json_close(json, '}');
}

void describe_stats(const struct kiosk *kiosk, struct buffer *json)
{
    const struct records *records = kiosk_records(kiosk);
    const struct saved *saved = records_saved(records);
    json_open(json, "days", '[');
    for (int i = 0; i < saved->day_count; i++)
        describe_day(&saved->days[i], json);
    json_close(json, ']');
    describe_today(
        records_today(records, calendar_read(kiosk_calendar(kiosk), kiosk_now(kiosk)).date), json);
    json_open(json, "best", '{');
    for (int game = 0; game < game_count; game++) {
        json_open(json, game_names[game], '{');
        for (enum level level = LEVEL_TINY; level < LEVEL_COUNT; level++)
            if (records_best(records, game, level).score)
                json_int(json, level_name(level), records_best(records, game, level).score);
        json_close(json, '}');
    }
    json_close(json, '}');
}
