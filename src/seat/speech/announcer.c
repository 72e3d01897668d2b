#include "seat/speech/announcer.h"

#include "seat/speech/sentences.h"

static void say(struct seat *seat, const struct buffer *packed, const char *table,
                const char *voice)
{
    struct buffer text = {0};
    sentences_word(languages_table(seat->context->languages, table), packed, &text);
    if (text.length > 0) {
        narrator_say(&seat->narrator, text.data, voice, seat->context->now,
                     sentences_duration(text.data));
        seat->visit->listens_until = later(seat->visit->listens_until, seat->narrator.ends_at);
    }
    buffer_free(&text);
}

static void stop(struct seat *seat)
{
    struct narrator *narrator = &seat->narrator;
    narrator_cut(narrator);
    if (settings_offer_speech(seat->context->settings) && !spoken_language(seat->language)) {
        struct buffer out = {0};
        tell_sentence(&out, MESSAGE("say.silent_language"));
        tell_sentence(&out, MESSAGE("say.hold_corner"));
        say(seat, &out, narrator->told.language, spoken_language(narrator->told.language));
        buffer_free(&out);
    }
    narrator->told = (struct told){0};
    narrator->is_on = false;
}

static bool shows_board(const struct seat *seat)
{
    return seat->window.controls.has_board && !seat->window.controls.has_dialog;
}

static void tell_of_dialog(struct seat *seat, const struct told *was, struct buffer *out)
{
    struct narrator *narrator = &seat->narrator;
    const struct dialog *dialog = &seat->window.dialog;
    struct buffer contents = {0};
    tell_dialog_contents(seat, &contents);
    if (dialog->kind != was->dialog || dialog->presence.start != was->dialog_opened_at ||
        narrator->query == QUERY_PLACE || narrator->query == QUERY_BOARD) {
        if (dialog->counts_to > 0)
            narrator_cut(narrator);
        tell_dialog_title(seat, out);
        buffer_truncate(&narrator->told_contents, 0);
    }
    bool goes_on = g_str_has_prefix(buffer_text(&contents), buffer_text(&narrator->told_contents));
    buffer_add(out, buffer_text(&contents) + (goes_on ? narrator->told_contents.length : 0));
    buffer_free(&narrator->told_contents);
    narrator->told_contents = contents;
}

/* The coach's hand says "Hint" to anybody who thinks for long, which a listener always does. */
static bool is_coaching(const struct seat *seat)
{
    const struct coach *coach = &seat->coach;
    return coach->step_count > 0 && (coach->is_asked || (coach->steps[0].kind != ACTION_HINT &&
                                                         !seat->play.report.shows_hint));
}

/* What the game has told comes after the deal's name, and before its board. */
static void tell_of_board(struct seat *seat, const struct told *was, struct buffer *out)
{
    struct narrator *narrator = &seat->narrator;
    const struct play *play = &seat->play;
    struct told *told = &narrator->told;
    bool is_new = play->boards != was->board;
    bool tells_all = is_new || narrator->query == QUERY_PLACE || narrator->query == QUERY_HELP;
    if (is_new)
        narrator_cut(narrator);
    if (tells_all || was->dialog != DIALOG_NONE)
        tell_game(seat, out);
    if (tells_all || play->report.goal_number != was->goal)
        tell_goal(seat, out);
    tell_sentence(out, JOINED(&seat->speech));
    if (is_new || narrator->query == QUERY_BOARD)
        tell_board(seat, out);
    if (narrator->query == QUERY_PLACE || narrator->query == QUERY_BOARD)
        tell_counters(seat, out);
    told->board = play->boards;
    told->goal = play->report.goal_number;

    if (is_new || (narrator->query == QUERY_EFFECT && narrator->subject.kind == DO_HINT))
        told->coached_move = 0;
    if (is_coaching(seat) && told->coached_move != play->report.moves + 1) {
        told->coached_move = play->report.moves + 1;
        tell_coaching(seat, out);
    }
}

static void tell_news(struct seat *seat, const struct told *was, struct buffer *out)
{
    struct narrator *narrator = &seat->narrator;
    const struct window *window = &seat->window;
    const struct racing *racing = &seat->play.racing;
    struct told *told = &narrator->told;
    told->dialog = window->dialog.kind;
    told->dialog_opened_at = window->dialog.presence.start;
    told->toast_until = window->toast.message ? window->toast.until : 0;
    told->race_count = racing->count;
    told->is_waiting = racing->news.phase == RACE_WAITING;
    told->is_invited = seat_is_invited(seat);

    if (!narrator->is_on || narrator->query == QUERY_HELP) {
        tell_sentence(out, MESSAGE("say.help"));
        if (narrator->has_keyboard)
            tell_sentence(out, MESSAGE("say.help_keys"));
    }
    if (shows_board(seat))
        tell_of_board(seat, was, out);
    else if (seat->play.boards == was->board)
        tell_sentence(out, JOINED(&seat->speech));
    if (told->toast_until > later(was->toast_until, seat->context->now))
        tell_sentence(out, MESSAGE(window->toast.message));
    if (window->controls.has_dialog) {
        tell_of_dialog(seat, was, out);
    } else if (racing_is_at_start(racing) &&
               (told->race_count != was->race_count || told->is_waiting != was->is_waiting ||
                narrator->query == QUERY_PLACE)) {
        narrator_cut(narrator);
        tell_race_start(racing, out);
    }
    if (told->is_invited && !was->is_invited)
        tell_sentence(out, MESSAGE("race.who"));
}

/* Returns the control that it has named, or NULL. */
static const struct control *tell_of_control(struct seat *seat, const struct told *was,
                                             bool has_news, struct buffer *out)
{
    struct narrator *narrator = &seat->narrator;
    const struct controls *controls = &seat->window.controls;
    const struct control *focused = focus_find(&seat->window.focus, controls);
    const struct control *subject = controls_find(controls, narrator->subject);
    narrator->told.focus = focused ? focused->key : (struct control_key){0};
    if (narrator->query == QUERY_CELL) {
        tell_piece(seat, narrator->subject.index, out);
        return NULL;
    }
    if (narrator->query == QUERY_BESIDE) {
        tell_sentence(out, MESSAGE("say.beside"));
        return NULL;
    }
    if (subject &&
        (narrator->query == QUERY_CONTROL || (narrator->query == QUERY_EFFECT && !has_news))) {
        tell_control(seat, subject, out);
        return subject;
    }
    bool has_moved = !key_equals(narrator->told.focus, was->focus) ||
                     narrator->told.dialog != was->dialog || narrator->told.board != was->board;
    if (!focused || !(has_moved || (narrator->query == QUERY_FOCUS && !has_news)))
        return NULL;
    tell_control(seat, focused, out);
    tell_position(controls, focused, out);
    return focused;
}

static void speak(struct seat *seat)
{
    struct narrator *narrator = &seat->narrator;
    bool has_new_language = strcmp(narrator->told.language, seat->language) != 0;
    struct told was = has_new_language ? (struct told){0} : narrator->told;
    const char *voice = spoken_language(seat->language);
    g_strlcpy(narrator->told.language, seat->language, sizeof(narrator->told.language));
    if (narrator->query != QUERY_NONE)
        narrator_cut(narrator);

    struct buffer out = {0};
    struct buffer news = {0};
    tell_news(seat, &was, &out);
    sentences_word(seat->window.setup.strings, &out, &news);
    bool has_news = news.length > 0;
    if (narrator->query == QUERY_LAST || narrator->query == QUERY_NEWS) {
        const struct buffer *last =
            narrator->query == QUERY_LAST ? &narrator->text : &narrator->news;
        message_set(&out, JOINED(buffer_text(last), " ", &out));
    }
    const struct control *named = tell_of_control(seat, &was, has_news, &out);
    /* A language's key is read in that language. */
    if (named && named->language && !has_news && spoken_language(named->language->language)) {
        voice = spoken_language(named->language->language);
        message_set(&out, JOINED(named->label));
    }
    say(seat, &out, seat->language, voice);
    if (has_news) {
        buffer_truncate(&narrator->news, 0);
        buffer_add(&narrator->news, narrator->text.data);
    }
    narrator->is_on = true;
    buffer_free(&news);
    buffer_free(&out);
}

void announce_changes(struct seat *seat)
{
    struct narrator *narrator = &seat->narrator;
    if (seat_has_aid(seat, AID_SPEECH) && seat->mode == SEAT_PLAY)
        speak(seat);
    else if (narrator->is_on)
        stop(seat);
    narrator->query = QUERY_NONE;
    buffer_truncate(&seat->speech, 0);
}
