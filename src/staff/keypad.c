#include "staff/keypad.h"

#include <string.h>

enum { LONGEST_LOCK = 15 * MINUTE, TRIES_FORGOTTEN_AFTER = HOUR, SHAKE_TIME = 400 };

void keypad_init(struct keypad *keypad)
{
    *keypad = (struct keypad){.wrong_at = LONG_AGO, .locked_until = LONG_AGO};
}

void keypad_clear(struct keypad *keypad)
{
    memset(keypad->typed, 0, sizeof(keypad->typed));
}

bool keypad_type(struct keypad *keypad, int digit, const char *pin, msec now)
{
    size_t length = strlen(keypad->typed);
    if (now < keypad->locked_until)
        return false;
    keypad->typed[length++] = (char)('0' + digit);
    if (length < strlen(pin))
        return false;
    bool right = strcmp(keypad->typed, pin) == 0;
    keypad_clear(keypad);
    if (right || now > keypad->locked_until + TRIES_FORGOTTEN_AFTER)
        keypad->wrong_tries = 0;
    if (!right) {
        keypad->locked_until =
            now + min_int64(2 * SECOND << min_int(keypad->wrong_tries++, 20), LONGEST_LOCK);
        keypad->wrong_at = now;
    }
    return right;
}

void keypad_erase(struct keypad *keypad)
{
    keypad->typed[max_int((int)strlen(keypad->typed) - 1, 0)] = '\0';
}

msec keypad_deadline(const struct keypad *keypad, msec now)
{
    msec locked_for = keypad->locked_until - now;
    return locked_for > 0 ? now + (locked_for - 1) % SECOND + 1 : NEVER;
}

void keypad_draw(const struct keypad *keypad, const char *pin, const struct staff_layout *layout,
                 struct scene *scene)
{
    msec wait = (keypad->locked_until - scene->motion.now + SECOND - 1) / SECOND;
    draw_centred(
        scene,
        strings_fill_number(scene->strings, wait > 0 ? "staff.wait" : "staff.pin", wait).text,
        layout->heading, 32 * layout->unit, staff_colours(scene)->text);
    int length = (int)strlen(pin);
    float shake = scene_effect(scene, keypad->wrong_at, SHAKE_TIME);
    float pitch = min_float(38 * layout->unit, layout->body.w / (float)length);
    struct point centre = rect_centre(layout->body);
    for (int i = 0; i < length; i++)
        draw_circle(scene->canvas,
                    point_at(centre.x + pitch * ((float)i - (float)(length - 1) / 2 +
                                                 sinf(shake * 6 * PI) * (1 - shake) / 2),
                             centre.y),
                    pitch * 0.28f,
                    keypad->typed[i] ? staff_colours(scene)->text : staff_faint(scene, 0.19f));
}
