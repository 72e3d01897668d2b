/* The voucher that this visit has earned, to look at again. */
#include "seat/dialogs/dialogs.h"
#include "seat/journey/voucher_view.h"

static void draw_art(const struct dialog *dialog, struct scene *scene)
{
    const struct result_card *card = dialog->subject;
    struct rect room = dialog->art;
    room.h += dialog->shelf.h;
    dialog_draw_emblem(ICON_TICKET, rect_inset(room, room.h * 0.1f), scene);
    voucher_draw(&card->journey.voucher, card->context->brand->reward, dialog->aside, scene);
}

static void fill(struct seat *seat, struct dialog *dialog, struct controls *keys)
{
    /* A copy, since the dialog is still leaving when the visit ends. */
    seat->card = (struct result_card){seat->context, .journey = seat->play.journey};
    dialog->title = "dialog.voucher";
    dialog->draw_art = draw_art;
    dialog->subject = &seat->card;
    dialog->wants_aside = ASIDE_NEEDED;
    controls_add(keys, seat_key(seat, DO_CLOSE_DIALOG))->lit = true;
}

static void tell(const struct seat *seat, struct buffer *out)
{
    voucher_tell(&seat->card.journey.voucher, out);
}

const struct dialog_type voucher_dialog = {"voucher", fill, .outlasts_settings = true,
                                           .tell = tell};
