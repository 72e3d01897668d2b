/* The cards themselves: their files, buffers, flips and panels. */
#include "base/hash.h"
#include "unit/fake_kms/fake_kms.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { BUFFER_BYTES = 5 << 20, PITCH_ALIGNMENT = 256 };

struct fake_card fake_cards[FAKE_CARDS];
static const char *folder;

const char *fake_reset(void)
{
    memset(fake_cards, 0, sizeof(fake_cards));
    return folder = fresh_folder();
}

struct fake_card *fake_plug_card(int number)
{
    struct fake_card *card = &fake_cards[number];
    memset(card, 0, sizeof(*card));
    card->driver = "fake";
    card->connectors[0] = (struct fake_connector){
        DRM_MODE_CONNECTOR_HDMIA, DRM_MODE_CONNECTED, {{330, 200}, {160, 120}}, 70, 42};
    snprintf(card->path, sizeof(card->path), "%s/card%d", folder, number);
    put_file(folder, strrchr(card->path, '/') + 1, "");
    assert_int_equal(truncate(card->path, (off_t)FAKE_BUFFERS * BUFFER_BYTES), 0);
    return card;
}

void fake_unplug_card(struct fake_card *card)
{
    card->gone = true;
    card->flip_pending = false;
    assert_int_equal(unlink(card->path), 0);
}

static bool is_descriptor_of(const struct fake_card *card, int fd)
{
    char target[300] = "";
    return *card->path &&
           readlink(phrase_format("/proc/self/fd/%d", fd).text, target, sizeof(target) - 1) > 0 &&
           strncmp(target, card->path, strlen(card->path)) == 0;
}

int fake_open_descriptors(const struct fake_card *card)
{
    int count = 0;
    for (int fd = 0; fd < 64; fd++)
        count += is_descriptor_of(card, fd);
    return count;
}

struct fake_card *fake_card_of(int fd)
{
    int number = 0;
    while (number < FAKE_CARDS && !is_descriptor_of(&fake_cards[number], fd))
        number++;
    expect(number < FAKE_CARDS, "descriptor %d is not an open card", fd);
    return &fake_cards[number];
}

int fake_fail(int error)
{
    errno = error;
    return -error;
}

int drmIoctl(int fd, unsigned long request, void *argument)
{
    struct fake_card *card = fake_card_of(fd);
    if (request == DRM_IOCTL_MODE_DESTROY_DUMB) {
        card->buffers[((struct drm_mode_destroy_dumb *)argument)->handle - 1].exists = false;
    } else if (request == DRM_IOCTL_MODE_MAP_DUMB) {
        struct drm_mode_map_dumb *map = argument;
        map->offset = (uint64_t)(map->handle - 1) * BUFFER_BYTES;
    } else {
        struct drm_mode_create_dumb *dumb = argument;
        for (dumb->handle = 1; card->buffers[dumb->handle - 1].exists; dumb->handle++)
            expect(dumb->handle < FAKE_BUFFERS, "buffers are leaking");
        dumb->pitch = (dumb->width * dumb->bpp / 8 / PITCH_ALIGNMENT + 1) * PITCH_ALIGNMENT;
        dumb->size = (uint64_t)dumb->pitch * dumb->height;
        card->buffers[dumb->handle - 1] =
            (struct fake_buffer){true, dumb->width, dumb->height, dumb->pitch, dumb->bpp};
    }
    return 0;
}

int drmModeAddFB2(int fd, uint32_t width, uint32_t height, uint32_t format,
                  const uint32_t handles[4], const uint32_t pitches[4], const uint32_t offsets[4],
                  uint32_t *id, uint32_t flags)
{
    struct fake_card *card = fake_card_of(fd);
    const struct fake_buffer *buffer = &card->buffers[handles[0] - 1];
    assert_true(buffer->exists && width == buffer->width && height == buffer->height &&
                pitches[0] == buffer->pitch && !offsets[0] && !flags);
    assert_int_equal(format, buffer->bits == 16 ? DRM_FORMAT_RGB565 : DRM_FORMAT_XRGB8888);
    if (card->only_rgb565 && buffer->bits != 16)
        return fake_fail(EINVAL);
    *id = FAKE_FB + handles[0] - 1;
    return 0;
}

int drmModeRmFB(int fd, uint32_t id)
{
    struct fake_card *card = fake_card_of(fd);
    if (id == card->front)
        card->active = card->flip_pending = card->event_ready = false;
    return 0;
}

static const uint8_t *contents_of(const struct fake_card *card, uint32_t fb, uint64_t *hash)
{
    static uint8_t bytes[BUFFER_BYTES];
    const struct fake_buffer *buffer = &card->buffers[fb - FAKE_FB];
    size_t size = (size_t)buffer->pitch * buffer->height;
    int fd = open(card->path, O_RDONLY | O_CLOEXEC);
    assert_int_equal(pread(fd, bytes, size, (off_t)(fb - FAKE_FB) * BUFFER_BYTES), size);
    close(fd);
    *hash = hash_bytes(0, bytes, size);
    return bytes;
}

static void scan_out(struct fake_card *card, uint32_t fb)
{
    const struct fake_buffer *buffer = &card->buffers[fb - FAKE_FB];
    const uint8_t *bytes = contents_of(card, fb, &card->front_hash);
    if (card->clip_count == 0)
        card->clips[card->clip_count++] = (struct drm_mode_rect){0, 0, card->width, card->height};
    card->clipped_pixels = 0;
    for (const struct drm_mode_rect *clip = card->clips; clip < card->clips + card->clip_count;
         clip++) {
        assert_true(clip->x1 >= 0 && clip->y1 >= 0 && clip->x1 < clip->x2 && clip->y1 < clip->y2 &&
                    clip->x2 <= card->width && clip->y2 <= card->height);
        for (int y = clip->y1; y < clip->y2; y++) {
            for (int x = clip->x1; x < clip->x2; x++, card->clipped_pixels++) {
                card->panel[y][x] = 0;
                memcpy(&card->panel[y][x],
                       bytes + (size_t)y * buffer->pitch + (size_t)x * buffer->bits / 8,
                       buffer->bits / 8);
            }
        }
    }
    card->clip_count = 0;
    card->front = fb;
}

int fake_modeset(struct fake_card *card, uint32_t connector, const drmModeModeInfo *mode,
                 uint32_t fb)
{
    if (card->gone || card->held_by_other)
        return fake_fail(card->gone ? ENODEV : EACCES);
    bool odd = (mode->hdisplay | mode->hsync_start | mode->hsync_end | mode->htotal) & 1;
    if (mode->hdisplay == card->refused_width || (odd && card->refuses_odd_timings))
        return fake_fail(EINVAL);
    assert_true(mode->hdisplay == card->buffers[fb - FAKE_FB].width &&
                mode->vdisplay == card->buffers[fb - FAKE_FB].height);
    assert_true(mode->clock > 0 && mode->htotal > mode->hdisplay && mode->vtotal > mode->vdisplay);
    for (uint32_t i = 0; i < FAKE_CONNECTORS; i++)
        card->connectors[i].driven = FAKE_CONNECTOR + i == connector;
    card->mode = *mode;
    card->width = mode->hdisplay;
    card->height = mode->vdisplay;
    card->active = true;
    card->flip_pending = false;
    card->clip_count = 0;
    card->modesets++;
    scan_out(card, fb);
    return 0;
}

int fake_flip(struct fake_card *card, uint32_t fb, void *tag)
{
    if (card->gone || !card->active)
        return fake_fail(card->gone ? ENODEV : EINVAL);
    expect(!card->flip_pending && !card->event_ready,
           "a flip was asked for before the last one's event was read");
    expect(fb != card->front, "a flip to the buffer that is showing");
    if (card->busy_flips > 0) {
        card->busy_flips--;
        return fake_fail(EBUSY);
    }
    card->flip_pending = true;
    card->next = fb;
    card->tag = tag;
    card->flips++;
    return 0;
}

void fake_vblank(struct fake_card *card)
{
    if (!card->flip_pending || card->lost_flips > 0)
        return;
    uint64_t hash;
    contents_of(card, card->front, &hash);
    expect(hash == card->front_hash, "the buffer on the screen was written to");
    scan_out(card, card->next);
    card->flip_pending = false;
    card->event_ready = true;
}

int drmHandleEvent(int fd, drmEventContext *context)
{
    struct fake_card *card = fake_card_of(fd);
    if (!card->event_ready) {
        errno = card->gone ? ENODEV : EAGAIN;
        return -1;
    }
    card->event_ready = false;
    context->page_flip_handler(fd, 0, 0, 0, card->tag);
    return 0;
}
