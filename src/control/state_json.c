#include "control/state_json.h"

#include "base/json.h"

static const char *const screen_names[] = {[SCREEN_ATTRACT] = "attract",
                                           [SCREEN_PLAY] = "play",
                                           [SCREEN_CLOSED] = "closed",
                                           [SCREEN_STAFF] = "staff",
                                           [SCREEN_CALIBRATE] = "calibrate"};

static void describe_rect(struct rect rect, struct buffer *json)
{
    json_int(json, "x", (int)rect.x);
    json_int(json, "y", (int)rect.y);
    json_int(json, "w", (int)rect.w);
    json_int(json, "h", (int)rect.h);
}

static void describe_seats(const struct screens *screens, struct buffer *json)
{
    const struct seating *seating = table_seating(screens_table(screens));
    json_open(json, "seats", '[');
    for (int i = 0; i < seating->count; i++) {
        json_open(json, NULL, '{');
        describe_rect(rect_of_box(seating->viewports[i].box), json);
        json_int(json, "turn", seating->viewports[i].turned ? 180 : 0);
        json_string(json, "screen", screen_names[screens_at_seat(screens, i)]);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void describe_race(const struct table *table, msec now, struct buffer *json)
{
    const struct race *race = races_nearest(table_races(table), table_chosen(table));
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
    json_open(json, "places", '[');
    for (int place = 1; place <= race->finished; place++)
        for (int seat = 0; seat < MOST_SEATS; seat++)
            if (race->racers[seat].place == place)
                json_int(json, NULL, seat);
    json_close(json, ']');
    json_close(json, '}');
}

static void describe_targets(const struct screens *screens, struct buffer *json)
{
    struct targets targets;
    screens_list_targets(screens, &targets);
    json_open(json, "targets", '[');
    for (int i = 0; i < targets.count; i++) {
        const struct target *target = &targets.items[i];
        json_open(json, NULL, '{');
        json_string(json, "id", target->id);
        describe_rect(target->rect, json);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void describe_game(const struct play *play, struct buffer *json)
{
    static const char *const statuses[] = {"playing", "won", "lost"};
    const struct game_session *session = play->shown;
    json_open(json, "game", '{');
    json_string(json, "name", session->game->name);
    session->game->describe(session->state, json);
    if (session->game->record_headline)
        json_int(json, "best", play->report.counters[1].value);
    json_int(json, "moves", play->report.moves);
    json_string(json, "status", statuses[play->report.status]);
    json_string(json, "level", level_name(session_level(session)));
    json_int(json, "stage", session->stage);
    json_int_or_null(json, "stars",
                     play->report.cleared && play->report.is_rated ? report_stars(&play->report)
                                                                   : -1);
    json_close(json, '}');
}

static void describe_coach(const struct seat *seat, struct buffer *json)
{
    struct target targets[MOST_COACHED];
    int count = seat_coached_targets(seat, targets);
    if (count == 0) {
        json_null(json, "coach");
        return;
    }
    json_open(json, "coach", '[');
    for (int i = 0; i < count; i++)
        json_string(json, NULL, targets[i].id);
    json_close(json, ']');
}

void describe_state(struct kiosk *kiosk, struct buffer *json)
{
    const struct screens *screens = kiosk_screens(kiosk);
    const struct window *window = screens_window(screens);
    const struct preferences *preferences = seat_preferences(screens_seat(screens));
    const struct staff *staff = screens_staff(screens);
    const char *page = staff ? staff_page_name(staff) : NULL;
    json_string(json, "screen",
                screen_names[screens_at_seat(screens, table_chosen(screens_table(screens)))]);
    json_string(json, "dialog", g_strcmp0(page, "pin") == 0 ? page : window->dialog.name);
    json_string(json, "page", page);
    json_string(json, "language", preferences->language);
    struct scene scene = seat_scene(screens_seat(screens));
    json_string(json, "direction", strings_are_right_to_left(scene.strings) ? "rtl" : "ltr");
    json_int(json, "missing_glyphs", layouts_missing_count(scene.type->layouts));
    json_int(json, "width", kiosk_size(kiosk).width);
    json_int(json, "height", kiosk_size(kiosk).height);
    json_bool(json, "animating", kiosk_record_frame(kiosk, NULL, NULL) != NEVER);
    json_int(json, "frames", kiosk_frames(kiosk).count);
    json_int(json, "pixels", kiosk_frames(kiosk).pixels);
    json_string(json, "message",
                window->toast.until > kiosk_now(kiosk) ? window->toast.message : NULL);
    json_string(json, "slide", seat_slide_name(screens_seat(screens)));
    json_bool(json, "muted", preferences->muted);
    json_int(json, "volume", kiosk_volume(kiosk));
    json_int(json, "brightness", kiosk_brightness(kiosk));
    /* On the keypad, the focus would tell what is being typed. */
    struct target focused;
    json_string(json, "focus",
                !(staff && staff_is_secret(staff)) && screens_find_focus(screens, &focused)
                    ? focused.id
                    : NULL);
    json_int(json, "stars", seat_play(screens_seat(screens))->journey.stars.visit);
    describe_coach(screens_seat(screens), json);
    describe_seats(screens, json);
    describe_race(screens_table(screens), kiosk_now(kiosk), json);
    describe_targets(screens, json);
    describe_game(seat_play(screens_seat(screens)), json);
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
