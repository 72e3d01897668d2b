#include "seat/speech/sentences.h"

#include "seat/dialogs/dialogs.h"

/* NULL if there is nothing to add to its name. */
static const char *state_of(const struct seat *seat, const struct control *control)
{
    if (control->key.kind == DO_MUTE)
        return seat->place.muted ? "say.off" : "say.on";
    if (key_type_of(control->key.kind)->toggles != AID_NONE)
        return control->lit ? "say.on" : "say.off";
    if (control->dimmed)
        return "say.dimmed";
    bool is_choice = control->group == GROUP_DIALOG && seat->window.dialog.is_choice;
    return is_choice && control->lit ? "say.chosen" : NULL;
}

void tell_control(const struct seat *seat, const struct control *control, struct buffer *out)
{
    if (control->key.kind == CONTROL_PIECE && seat->play.shown->game->tell_piece) {
        tell_piece(seat, control->key.index, out);
    } else if (control == &seat->window.controls.swiping) {
        tell_sentence(out, MESSAGE("say.board"));
    } else if (control->language && !spoken_language(control->language->language)) {
        tell_sentence(out, MESSAGE("say.silent_language"));
    } else {
        const char *state = state_of(seat, control);
        const char *value = control->value ? control->value : "";
        tell_sentence(out, JOINED(control->label, *value ? ", " : "", value, state ? ", " : "",
                                  MESSAGE(state ? state : "")));
    }
}

void tell_position(const struct controls *controls, const struct control *key, struct buffer *out)
{
    int position = 0;
    int count = 0;
    FOR_EACH_CONTROL (control, controls) {
        count += control->group == GROUP_DIALOG;
        position = control == key && key->group == GROUP_DIALOG ? count : position;
    }
    if (position > 0 && count > 1)
        tell_sentence(out, MESSAGE("say.out_of", position, count));
}

void tell_dialog_title(const struct seat *seat, struct buffer *out)
{
    const struct dialog *dialog = &seat->window.dialog;
    if (dialog->title)
        tell_sentence(out, MESSAGE(dialog->title, dialog->number));
    if (dialog->counts_to == 0)
        return;
    int seconds = countdown_seconds(dialog->counts_to, seat->context->now);
    tell_sentence(out, MESSAGE("message.seconds_left", seconds));
    tell_sentence(out, MESSAGE("say.touch_to_stay"));
}

void tell_dialog_contents(const struct seat *seat, struct buffer *out)
{
    if (seat->window.dialog.stars > 0)
        tell_sentence(out, MESSAGE("say.stars", seat->window.dialog.stars));
    dialogs_tell(seat, out);
}

void tell_game(const struct seat *seat, struct buffer *out)
{
    const struct game_session *session = seat->play.shown;
    struct phrase title = phrase_format("%s.title", session->game->name);
    tell_sentence(out, MESSAGE(title.text));
    if (session->present.is_daily)
        tell_sentence(out, MESSAGE("say.daily"));
    else if (session_is_on_ladder(session) && !host_is_little(&seat->play.host) &&
             session->choice.level != LEVEL_CUSTOM)
        tell_sentence(out, MESSAGE("say.stage", session_rung_of(session, session->present) + 1));
}

void tell_goal(const struct seat *seat, struct buffer *out)
{
    struct phrase goal =
        header_goal(seat->play.shown->game->name, &seat->play.report, seat->window.setup.strings);
    tell_sentence(out, JOINED(goal.text));
}

void tell_counters(const struct seat *seat, struct buffer *out)
{
    const struct game_report *report = &seat->play.report;
    if (host_is_little(&seat->play.host) && report->counters[0].player == 0)
        return;
    for (int i = 0; i < MOST_COUNTERS; i++)
        counter_tell(&report->counters[i], out);
    tell_sentence(out, MESSAGE("say.all_stars", seat->play.journey.stars.visit));
}

void tell_board(const struct seat *seat, struct buffer *out)
{
    const struct game_session *session = seat->play.shown;
    if (session->game->tell_board)
        session->game->tell_board(session->state, out);
    tell_sentence(out, MESSAGE(""));
}

void tell_piece(const struct seat *seat, int piece, struct buffer *out)
{
    seat->play.shown->game->tell_piece(seat->play.shown->state, piece, out);
    tell_sentence(out, MESSAGE(""));
}

void tell_coaching(const struct seat *seat, struct buffer *out)
{
    struct buffer steps = {0};
    for (int i = 0; i < seat->coach.step_count; i++) {
        const struct control *control = pointer_control(&seat->play, seat->coach.steps[i]);
        if (control)
            message_add(&steps, JOINED(steps.length > 0 ? ", " : "", control->label));
    }
    if (steps.length > 0)
        tell_sentence(out, MESSAGE("say.try", &steps));
    buffer_free(&steps);
}

void tell_race_start(const struct racing *racing, struct buffer *out)
{
    if (racing->count == 0)
        tell_sentence(out, MESSAGE("race.who"));
    else if (racing->count >= COUNTDOWN_SECONDS)
        tell_sentence(out, MESSAGE("race.ready"));
    else
        tell_sentence(out, JOINED(racing->count));
}

static bool is_stop(gunichar letter)
{
    return letter != 0 && g_utf8_strchr(".!?:…。！？：؟।", -1, letter);
}

/* Other control characters would be commands to a voice, and marks of direction mean nothing. */
void sentences_word(const struct strings *strings, const struct buffer *packed, struct buffer *text)
{
    g_autofree char *worded = message_unpack(buffer_text(packed), strings_find, strings, false);
    g_autofree char *valid = g_utf8_make_valid(worded, -1);
    gunichar last = '.';
    bool owes_space = true;
    for (const char *next = valid; *next; next = g_utf8_next_char(next)) {
        gunichar letter = g_utf8_get_char(next);
        if (letter == '\n' && !is_stop(last)) {
            buffer_add(text, ".");
            last = '.';
        }
        if (g_unichar_isspace(letter) || g_unichar_iscntrl(letter)) {
            owes_space = true;
        } else if (g_unichar_type(letter) != G_UNICODE_FORMAT) {
            buffer_add(text, owes_space && text->length > 0 ? " " : "");
            buffer_append(text, next, (size_t)(g_utf8_next_char(next) - next));
            owes_space = false;
            last = letter;
        }
    }
}

static msec duration_of(gunichar letter)
{
    GUnicodeScript script = g_unichar_get_script(letter);
    if (g_unichar_isdigit(letter))
        return 400;
    if (g_unichar_ispunct(letter))
        return is_stop(letter) ? 450 : 300;
    if (script == G_UNICODE_SCRIPT_HAN)
        return 330;
    if (script == G_UNICODE_SCRIPT_HANGUL)
        return 230;
    if (script == G_UNICODE_SCRIPT_ARABIC)
        return 130;
    return g_unichar_iswide(letter) ? 160 : 75;
}

msec sentences_duration(const char *text)
{
    msec duration = 0;
    for (; *text; text = g_utf8_next_char(text))
        duration += duration_of(g_utf8_get_char(text));
    return duration;
}
