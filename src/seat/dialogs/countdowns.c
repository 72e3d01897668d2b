/* The warnings that a visit is about to end. Any touch or key answers one. */
#include "seat/album/passport.h"
#include "seat/album/passport_view.h"
#include "seat/dialogs/dialogs.h"

static void draw_passport(const struct dialog *dialog, struct scene *scene)
{
    passport_draw(scene, *(const struct passport_code *)dialog->subject, dialog->aside);
}

static void fill(struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    static const char *const titles[] = {[COUNTDOWN_IDLE] = "dialog.idle",
                                         [COUNTDOWN_TURN] = "dialog.turn_limit",
                                         [COUNTDOWN_CLOSING] = "dialog.closing"};
    const struct visit *visit = seat->visit;
    dialog->title = titles[visit->countdown];
    dialog->counts_from = visit->counts_from;
    dialog->counts_to = visit->ends_at;
    controls_add(keys, seat_key(seat, DO_CLOSE_DIALOG))->lit = true;
    if (visit->countdown == COUNTDOWN_IDLE)
        controls_add(keys, seat_key(seat, DO_FRESH_VISIT));
    if (passport_show(&seat->play.journey, &seat->play.host, &seat->album.code)) {
        dialog->wants_aside = ASIDE_NEEDED;
        dialog->draw_aside = draw_passport;
        dialog->subject = &seat->album.code;
    }
}

static void tell(const struct seat *seat, struct buffer *out)
{
    passport_tell(&seat->play.journey, seat->context, out);
}

static bool is_idle(const struct seat *seat)
{
    return seat->visit->countdown == COUNTDOWN_IDLE;
}

static void stop_idling(struct seat *seat)
{
    visit_stop_idling(seat->visit);
}

static bool is_turn_ending(const struct seat *seat)
{
    return seat->visit->countdown == COUNTDOWN_TURN;
}

static bool is_closing(const struct seat *seat)
{
    return seat->visit->countdown == COUNTDOWN_CLOSING;
}

const struct dialog_type idle_dialog = {"idle",
                                        fill,
                                        .is_due = is_idle,
                                        .closed = stop_idling,
                                        .interrupts = true,
                                        .outlasts_settings = true,
                                        .tell = tell};
const struct dialog_type turn_limit_dialog = {"turn_limit", fill, .is_due = is_turn_ending,
                                              .interrupts = true, .tell = tell};
const struct dialog_type closing_dialog = {"closing", fill, .is_due = is_closing,
                                           .interrupts = true, .tell = tell};
