#include "ui/control.h"

#include <assert.h>
#include <glib.h>
#include <string.h>

void controls_clear(struct controls *controls, const struct strings *strings)
{
    controls->strings = strings;
    controls->group = GROUP_KEYS;
    controls->has_dialog = controls->has_board = controls->is_scattered = false;
    controls->swiping = (struct control){0};
    controls->count = controls->text_used = 0;
}

/* Text that is too long ends at a whole character. */
static char *keep_text(struct controls *controls, const char *text, size_t longest)
{
    char *kept = controls->text + controls->text_used;
    const char *end = text + strnlen(text, longest);
    if (*end)
        g_utf8_validate_len(text, longest, &end);
    memcpy(kept, text, (size_t)(end - text));
    kept[end - text] = '\0';
    controls->text_used += (int)(end - text) + 1;
    return kept;
}

struct control *controls_add(struct controls *controls, struct control control)
{
    assert(controls->count < MOST_CONTROLS);
    const char *label = control.language ? strings_language_name(control.language)
                                         : strings_get(controls->strings, control.label);
    /* A command's words end at a space. */
    control.id = g_strdelimit(keep_text(controls, control.id, LONGEST_CONTROL_ID), " ", '_');
    control.label = keep_text(controls, label, LONGEST_LABEL);
    control.value = keep_text(controls, control.value ? control.value : "", LONGEST_LABEL);
    control.rect = rect_snapped(control.rect);
    control.group = controls->group;
    controls->items[controls->count] = control;
    return &controls->items[controls->count++];
}

struct control *controls_add_piece(struct controls *controls, int index, const char *name,
                                   const char *label, struct rect rect)
{
    struct phrase id = phrase_format("%s.%d", name, index);
    struct phrase text =
        strings_fill(controls->strings, label, phrase_format("%d", index + 1).text);
    return controls_add(
        controls,
        (struct control){{CONTROL_PIECE, index}, id.text, .label = text.text, .rect = rect});
}

const struct control *controls_at(const struct controls *controls, struct point point)
{
    FOR_EACH_CONTROL (control, controls)
        if (control_is_target(control) && rect_contains(control->rect, point))
            return control;
    return NULL;
}

const struct control *controls_named(const struct controls *controls, const char *id)
{
    FOR_EACH_CONTROL (control, controls)
        if (!control->covered && strcasecmp(control->id, id) == 0)
            return control;
    return NULL;
}

const struct control *controls_under(const struct controls *controls, struct point point,
                                     const char *id)
{
    const struct control *named = id ? controls_named(controls, id) : NULL;
    return named ? named : controls_at(controls, point);
}

const struct control *controls_find(const struct controls *controls, struct control_key key)
{
    FOR_EACH_CONTROL (control, controls)
        if (!control->covered && key_equals(control->key, key))
            return control;
    return NULL;
}
