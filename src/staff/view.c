#include "staff/view.h"

#include "base/utf8.h"

#include <glib.h>

void staff_draw_backdrop(struct scene *scene)
{
    draw_rounded(scene->canvas, scene->scale->screen, 0, staff_colours(scene)->backdrop);
}

/* A key has room for the start of a long value, and its own page for the rest. */
static struct phrase shortened(const struct scene *scene, const char *text, struct rect room)
{
    struct phrase fitting = phrase_format("%s", text);
    for (int length = (int)g_utf8_strlen(text, -1);
         length > 0 && !label_fits(scene, fitting.text, room);) {
        length = length * 9 / 10;
        fitting = phrase_format("%.*s…", utf8_prefix_length(text, length), text);
    }
    return fitting;
}

static void draw_word_key(const struct staff_layout *layout, const struct control *key, argb colour,
                          struct scene *scene)
{
    struct rect face =
        draw_slab(scene, key->rect, min_float(key_radius(key->rect), layout->key * 0.22f), colour,
                  scene_pressing(scene, key->key));
    argb ink = ink_on(scene, colour);
    float side = min_float(face.h, layout->key);
    float padding = face.w < side * 1.3f ? face.w * 0.08f : side * 0.24f;
    struct rect room = rect_around(rect_centre(face), face.w - padding, side * 0.84f);
    bool is_sign = g_str_has_prefix(key->id, "sign.") || (key->label[0] && !key->label[1]);
    if (!*key->value) {
        draw_centred(scene, shortened(scene, key->label, room).text, room,
                     side * (is_sign ? 0.52f : 0.32f), ink);
        return;
    }
    room.h /= 2;
    draw_centred(scene, shortened(scene, key->label, room).text, room, side * 0.3f, ink);
    room.y += room.h;
    draw_centred(scene, shortened(scene, key->value, room).text, room, side * 0.25f,
                 key->lit || key->colour ? ink : colour_mix(ink, colour, 0.22f));
}

void staff_draw_layout(const struct staff_layout *layout, struct scene *scene)
{
    const struct staff_colours *colours = staff_colours(scene);
    staff_draw_backdrop(scene);
    draw_label(scene, shortened(scene, layout->title.text, layout->heading).text, layout->heading,
               (struct label_style){38 * layout->unit, colours->text, .alignment = ALIGN_START});
    for (int i = 0; i < layout->label_count; i++) {
        const struct staff_label *label = &layout->labels[i];
        draw_label(scene, label->text.text, label->room,
                   (struct label_style){label->size, label->quiet ? colours->quiet : colours->text,
                                        .alignment = label->alignment});
    }

    /* Staff can read, so their keys have words wherever those fit. */
    const struct ui_scale *scale = scene->scale;
    struct ui_scale with_words = *scale;
    with_words.key_words = true;
    with_words.key = layout->key;
    scene->scale = &with_words;
    FOR_EACH_CONTROL (control, layout->keys) {
        if (control->group != GROUP_KEYS)
            continue;
        struct control key = *control;
        if (!key.colour)
            key.colour = key.lit ? scene->colours->accent : scene->colours->paper;
        bool is_low = key.rect.h < 56 && key.rect.w > key.rect.h * 1.6f;
        if (key.icon == ICON_NONE || (is_low && !key.hides_label))
            draw_word_key(layout, control, key.colour, scene);
        else
            draw_control(scene, &key);
    }
    scene->scale = scale;
}
