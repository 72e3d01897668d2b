#include "staff/view.h"

const struct theme staff_theme = {RGB(0x1b2130), RGB(0x2b3447), WHITE,
                                  STAFF_QUIET,   0x50000000,    0x60000000};

void staff_draw_choices(const struct records *records, const struct staff_layout *layout,
                        struct scene *scene)
{
    for (int i = 0; i < CHOICE_COUNT; i++) {
        struct rect row = layout->rows[i];
        int value = records_choice(records, (enum choice)i);
        float size = min_float(30 * layout->unit, row.h * 0.4f);
        draw_label(scene, scene_string(scene, phrase_format("staff.%s", choice_names[i]).text),
                   rect_at(row.x, row.y, row.w * 0.68f, row.h * 0.6f),
                   (struct label_style){size, WHITE, ALIGN_START});
        draw_label(scene, phrase_format("%d%%", value).text,
                   rect_at(row.x + row.w * 0.7f, row.y, row.w * 0.3f, row.h * 0.6f),
                   (struct label_style){size, STAFF_QUIET, ALIGN_END});
        struct rect track =
            rect_snapped(rect_at(row.x, row.y + row.h * 0.64f, row.w, row.h * 0.2f));
        draw_rounded(scene->canvas, track, track.h, STAFF_TRACK);
        track.w *= (float)value / 100;
        draw_rounded(scene->canvas, track, track.h, STAFF_HIGHLIGHT);
    }
}

void staff_draw_backdrop(struct scene *scene)
{
    draw_rounded_gradient(scene->canvas, scene->scale->screen, 0, staff_theme.backdrop_top,
                          staff_theme.backdrop_bottom);
}

void staff_draw_frame(const struct staff_layout *layout, const char *heading, struct scene *scene)
{
    scene->theme = &staff_theme;
    staff_draw_backdrop(scene);
    if (heading)
        draw_label(scene, scene_string(scene, heading), layout->heading,
                   (struct label_style){38 * layout->unit, WHITE, ALIGN_START});

    /* Staff can read, and these keys are large enough for their words on any screen. */
    const struct ui_scale *scale = scene->scale;
    struct ui_scale with_words = *scale;
    with_words.key_words = true;
    scene->scale = &with_words;
    for (int i = 0; i < layout->key_count; i++) {
        const struct staff_key *key = &layout->keys[i];
        struct rect square =
            draw_key(scene, key->rect, key->target,
                     (struct key_look){key->icon, key->word ? scene_string(scene, key->word) : NULL,
                                       .colour = key->lit ? scene->accent : 0});
        if (key->target.kind == STAFF_DIGIT)
            draw_centred(scene, phrase_format("%d", key->target.index).text, square,
                         square.h * 0.9f, INK);
    }
    scene->scale = scale;
}
