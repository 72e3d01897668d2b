#include "staff/view.h"

void staff_draw_choices(const struct records *records, const struct staff_layout *layout,
                        struct scene *scene)
{
    for (int i = 0; i < CHOICE_COUNT; i++) {
        struct rect row = layout->rows[i];
        int value = records_choice(records, (enum choice)i);
        float size = min_float(30 * layout->unit, row.h * 0.4f);
        draw_label(
            scene, scene_string(scene, phrase_format("staff.%s", choice_names[i]).text),
            rect_at(row.x, row.y, row.w * 0.68f, row.h * 0.6f),
            (struct label_style){size, staff_colours(scene)->text, .alignment = ALIGN_START});
        draw_label(scene, phrase_format("%d%%", value).text,
                   rect_at(row.x + row.w * 0.7f, row.y, row.w * 0.3f, row.h * 0.6f),
                   (struct label_style){size, staff_colours(scene)->quiet, .alignment = ALIGN_END});
        struct rect track =
            rect_snapped(rect_at(row.x, row.y + row.h * 0.64f, row.w, row.h * 0.2f));
        draw_rounded(scene->canvas, track, track.h, staff_faint(scene, 0.19f));
        track.w *= (float)value / 100;
        draw_rounded(scene->canvas, track, track.h, staff_colours(scene)->highlight);
    }
}

void staff_draw_backdrop(struct scene *scene)
{
    draw_rounded(scene->canvas, scene->scale->screen, 0, staff_colours(scene)->backdrop);
}

void staff_draw_frame(const struct staff_layout *layout, const char *heading, struct scene *scene)
{
    staff_draw_backdrop(scene);
    if (heading)
        draw_label(scene, scene_string(scene, heading), layout->heading,
                   (struct label_style){38 * layout->unit, staff_colours(scene)->text,
                                        .alignment = ALIGN_START});

    /* Staff can read, and these keys are large enough for their words on any screen. */
    const struct ui_scale *scale = scene->scale;
    struct ui_scale with_words = *scale;
    with_words.key_words = true;
    scene->scale = &with_words;
    for (int i = 0; i < layout->key_count; i++) {
        const struct staff_key *key = &layout->keys[i];
        struct rect square = draw_key(
            scene, key->rect, key->target,
            (struct key_look){key->icon, key->word ? scene_string(scene, key->word) : NULL,
                              .colour = key->lit ? scene->colours->accent : scene->colours->paper});
        if (key->target.kind == STAFF_DIGIT)
            draw_centred(scene, phrase_format("%d", key->target.index).text, square,
                         square.h * 0.9f, ink_on(scene, scene->colours->paper));
    }
    scene->scale = scale;
}
