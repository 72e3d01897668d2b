/* How the keys look that lead to the album, to a passport, and back to a visit. */
#pragma once

#include "ui/control.h"

/* For `draw_icon`. */
control_painter draw_album_icon, draw_passport_icon;
/* For `draw`, under "Who is playing?". The subject of the second is the animal's picture. */
control_painter draw_passport_pill, draw_carry_on_pill;
