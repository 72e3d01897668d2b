/* The calls that change what a card shows, atomic and legacy. */
#include "base/alloc.h"
#include "unit/fake_kms/fake_kms.h"

#include <errno.h>

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): libdrm's own name */
struct _drmModeAtomicReq {
    int count;
    struct {
        uint32_t object, property;
        uint64_t value;
    } items[64];
};

static struct buffer blob;

int drmModeCreatePropertyBlob(int fd, const void *data, size_t size, uint32_t *id)
{
    fake_card_of(fd);
    expect(blob.length == 0 && size > 0, "a blob is leaking, or empty");
    buffer_append(&blob, data, size);
    *id = 1;
    return 0;
}

int drmModeDestroyPropertyBlob(int fd, uint32_t id)
{
    fake_card_of(fd);
    assert_int_equal(id, 1);
    buffer_free(&blob);
    return 0;
}

drmModeAtomicReqPtr drmModeAtomicAlloc(void)
{
    return NEW(drmModeAtomicReq);
}

void drmModeAtomicFree(drmModeAtomicReqPtr request)
{
    free(request);
}

int drmModeAtomicAddProperty(drmModeAtomicReqPtr request, uint32_t object, uint32_t property,
                             uint64_t value)
{
    request->items[request->count].object = object;
    request->items[request->count].property = property;
    request->items[request->count].value = value;
    return ++request->count;
}

/* -1 if the request leaves it alone. */
static int64_t requested(const struct fake_card *card, const drmModeAtomicReq *request,
                         uint32_t object, const char *name)
{
    int64_t value = -1;
    for (int i = 0; i < request->count; i++) {
        const char *known =
            fake_property_name(card, request->items[i].object, request->items[i].property);
        expect(known, "object %u has no property %u", request->items[i].object,
               request->items[i].property);
        if (request->items[i].object == object && strcmp(known, name) == 0)
            value = (int64_t)request->items[i].value;
    }
    return value;
}

static int commit_modeset(struct fake_card *card, const drmModeAtomicReq *request)
{
    drmModeModeInfo mode;
    expect(blob.length == sizeof(mode), "the mode is not in a blob");
    memcpy(&mode, blob.data, sizeof(mode));
    assert_int_equal(requested(card, request, FAKE_PLANE, "SRC_W"), (int64_t)mode.hdisplay << 16);
    assert_int_equal(requested(card, request, FAKE_PLANE, "CRTC_H"), mode.vdisplay);
    assert_int_equal(requested(card, request, FAKE_PLANE, "CRTC_ID"), FAKE_CRTC);
    uint32_t chosen = 0;
    for (uint32_t i = 0; i < FAKE_CONNECTORS && card->connectors[i].type; i++) {
        int64_t crtc = requested(card, request, FAKE_CONNECTOR + i, "CRTC_ID");
        if (crtc == FAKE_CRTC)
            chosen = FAKE_CONNECTOR + i;
        else if (crtc != 0 && card->connectors[i].driven)
            return fake_fail(EINVAL);
    }
    int result = card->refuses_atomic_modeset || !chosen
                     ? fake_fail(EINVAL)
                     : fake_modeset(card, chosen, &mode,
                                    (uint32_t)requested(card, request, FAKE_PLANE, "FB_ID"));
    if (result != 0)
        return result;
    card->connectors[chosen - FAKE_CONNECTOR].link_bad &=
        requested(card, request, chosen, "link-status") != DRM_MODE_LINK_STATUS_GOOD;
    for (int i = 0; i < request->count; i++) {
        uint64_t *margin = fake_margin(card, request->items[i].object, request->items[i].property);
        if (margin)
            *margin = request->items[i].value;
    }
    card->cursor_left_on &= requested(card, request, FAKE_CURSOR_PLANE, "FB_ID") != 0;
    if (requested(card, request, FAKE_PLANE, "rotation") > 0)
        card->rotation = (uint64_t)requested(card, request, FAKE_PLANE, "rotation");
    return 0;
}

int drmModeAtomicCommit(int fd, drmModeAtomicReqPtr request, uint32_t flags, void *tag)
{
    struct fake_card *card = fake_card_of(fd);
    assert_false(card->legacy_only);
    int64_t active = requested(card, request, FAKE_CRTC, "ACTIVE");
    assert_int_equal(flags, active >= 0 ? DRM_MODE_ATOMIC_ALLOW_MODESET
                                        : DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT);
    if (active == 0)
        card->active = false;
    if (active >= 0)
        return active ? commit_modeset(card, request) : 0;

    int result = fake_flip(card, (uint32_t)requested(card, request, FAKE_PLANE, "FB_ID"), tag);
    if (result == 0 && requested(card, request, FAKE_PLANE, "FB_DAMAGE_CLIPS") > 0) {
        card->clip_count = blob.length / (int)sizeof(*card->clips);
        memcpy(card->clips, buffer_text(&blob), (size_t)blob.length);
    }
    return result;
}

int drmModeSetCrtc(int fd, uint32_t crtc, uint32_t fb, uint32_t x, uint32_t y, uint32_t *connectors,
                   int count, drmModeModeInfoPtr mode)
{
    assert_true(crtc == FAKE_CRTC && x == 0 && y == 0 && count == 1);
    return fake_modeset(fake_card_of(fd), connectors[0], mode, fb);
}

int drmModePageFlip(int fd, uint32_t crtc, uint32_t fb, uint32_t flags, void *tag)
{
    assert_true(crtc == FAKE_CRTC && flags == DRM_MODE_PAGE_FLIP_EVENT);
    return fake_flip(fake_card_of(fd), fb, tag);
}

int drmModeObjectSetProperty(int fd, uint32_t object, uint32_t type, uint32_t property,
                             uint64_t value)
{
    (void)type;
    struct fake_card *card = fake_card_of(fd);
    const char *name = fake_property_name(card, object, property);
    expect(name, "object %u has no property %u", object, property);
    uint64_t *margin = fake_margin(card, object, property);
    if (margin)
        *margin = value;
    else if (strcmp(name, "DPMS") == 0)
        card->active = value == DRM_MODE_DPMS_ON;
    else
        card->rotation = value;
    return 0;
}
