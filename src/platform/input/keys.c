#include "platform/input/internal.h"

#include "ui/event.h"

#include <linux/input-event-codes.h>
#include <string.h>

int key_from_code(uint32_t code)
{
    static const struct {
        uint32_t first;
        const char *characters;
    } rows[] = {{KEY_1, "1234567890"}, {KEY_Q, "qwertyuiop"}, {KEY_A, "asdfghjkl"},
                {KEY_Z, "zxcvbnm"},    {KEY_KP7, "789"},      {KEY_KP4, "456"},
                {KEY_KP1, "1230"}};
    static const struct {
        uint32_t code;
        int key;
    } named[] = {
        {KEY_LEFT, KEY_ARROW + LEFT}, {KEY_UP, KEY_ARROW + UP}, {KEY_RIGHT, KEY_ARROW + RIGHT},
        {KEY_DOWN, KEY_ARROW + DOWN}, {KEY_ENTER, KEY_CONFIRM}, {KEY_KPENTER, KEY_CONFIRM},
        {KEY_SPACE, KEY_CONFIRM},     {KEY_OK, KEY_CONFIRM},    {KEY_SELECT, KEY_CONFIRM},
        {KEY_TAB, KEY_NEXT_GROUP},    {KEY_ESC, KEY_DISMISS},   {KEY_BACKSPACE, KEY_ERASE}};
    for (int i = 0; i < COUNT(rows); i++)
        if (code >= rows[i].first && code - rows[i].first < strlen(rows[i].characters))
            return rows[i].characters[code - rows[i].first];
    for (int i = 0; i < COUNT(named); i++)
        if (code == named[i].code)
            return named[i].key;
    return KEY_OTHER;
}
