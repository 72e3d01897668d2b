/* A visit lasts from somebody's first touch until they have walked away. */
#include "kiosk/model.h"

void visit_begin(struct kiosk *kiosk)
{
    kiosk->screen = SCREEN_PLAY;
    kiosk->touched_at = kiosk->host.now;
}

void visit_end(struct kiosk *kiosk)
{
    for (int i = 0; i < game_count; i++) {
        struct slot *slot = &kiosk->slots[i];
        slot->dealt = false;
        slot->level = slot->usual_level;
        slot->players = PLAYERS_ONE;
    }
    kiosk->language = 0;
    kiosk->focus.visible = false;
    attract_begin(kiosk, kiosk->shown);
}

bool visit_notice_player(struct kiosk *kiosk)
{
    kiosk->touched_at = kiosk->host.now;
    if (kiosk->screen == SCREEN_ATTRACT) {
        visit_begin(kiosk);
        play_show(kiosk, kiosk->shown);
        return true;
    }
    if (kiosk->dialog.kind != DIALOG_IDLE)
        return false;
    if (kiosk->interrupted == DIALOG_NONE)
        dialog_close(kiosk);
    else
        dialog_open(kiosk, kiosk->interrupted);
    return true;
}

static msec idle_at(const struct kiosk *kiosk)
{
    return kiosk->options->idle_timeout ? kiosk->touched_at + kiosk->options->idle_timeout : NEVER;
}

void visit_tick(struct kiosk *kiosk)
{
    struct dialog *dialog = &kiosk->dialog;
    if (dialog->kind == DIALOG_IDLE) {
        if (kiosk->host.now >= dialog->counts_to)
            visit_end(kiosk);
    } else if (kiosk->host.now >= idle_at(kiosk)) {
        kiosk->interrupted = dialog->kind;
        dialog_open(kiosk, DIALOG_IDLE);
    }
}

msec visit_deadline(const struct kiosk *kiosk)
{
    if (kiosk->dialog.kind != DIALOG_IDLE)
        return idle_at(kiosk);
    msec left = kiosk->dialog.counts_to - kiosk->host.now;
    return kiosk->host.now + (left - 1) % SECOND + 1;
}
