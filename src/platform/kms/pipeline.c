#include "platform/kms/pipeline.h"

#include "platform/kms/framebuffer.h"
#include "platform/kms/properties.h"

#include <errno.h>
#include <xf86drm.h>

/* A Raspberry Pi's firmware sets these for a TV, which shrinks the picture but not the touch. */
static const char *const margins[] = {"left margin", "right margin", "top margin", "bottom margin"};

static struct kms_object object_of(const struct pipeline *pipeline, uint32_t id, uint32_t type)
{
    return (struct kms_object){pipeline->card->fd, id, type};
}

static void find_primary_plane(struct pipeline *pipeline, int crtc_index)
{
    drmModePlaneRes *planes = drmModeGetPlaneResources(pipeline->card->fd);
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        drmModePlane *plane = drmModeGetPlane(pipeline->card->fd, planes->planes[i]);
        struct kms_object object = object_of(pipeline, planes->planes[i], DRM_MODE_OBJECT_PLANE);
        bool fits = plane && plane->possible_crtcs & 1u << crtc_index &&
                    property_get(object, "type").value == DRM_PLANE_TYPE_PRIMARY;
        /* The one that is already on this CRTC needs no moving. */
        if (fits && (!pipeline->plane || plane->crtc_id == pipeline->crtc)) {
            pipeline->plane = plane->plane_id;
            pipeline->fb_property = property_get(object, "FB_ID").id;
            pipeline->clips_property = property_get(object, "FB_DAMAGE_CLIPS").id;
            for (int format = 0; format < COUNT(pipeline->offers); format++) {
                pipeline->offers[format] = false;
                for (uint32_t at = 0; at < plane->count_formats; at++)
                    pipeline->offers[format] |=
                        plane->formats[at] == fourcc_of((enum pixel_format)format);
            }
        }
        drmModeFreePlane(plane);
    }
    drmModeFreePlaneResources(planes);
}

bool pipeline_choose(struct pipeline *pipeline, const struct card *card,
                     const struct connector *connector)
{
    int chosen = -1;
    for (int i = 0; i < min_int(card->resources->count_crtcs, 32); i++)
        if (connector->possible_crtcs & 1u << i &&
            (chosen < 0 || card->resources->crtcs[i] == connector->present_crtc))
            chosen = i;
    if (chosen < 0)
        return false;
    *pipeline = (struct pipeline){card, .connector = connector->id,
                                  .crtc = card->resources->crtcs[chosen], .offers = {true, true}};
    find_primary_plane(pipeline, chosen);
    pipeline->atomic = card->atomic && pipeline->fb_property;
    return true;
}

/* Does nothing if the object lacks the property. */
static void request_set(drmModeAtomicReq *request, struct kms_object object, const char *name,
                        uint64_t value)
{
    uint32_t property = property_get(object, name).id;
    if (property)
        drmModeAtomicAddProperty(request, object.id, property, value);
}

/* The console or a boot splash may have left other outputs and planes on. */
static void request_others_off(const struct pipeline *pipeline, drmModeAtomicReq *request)
{
    const drmModeRes *resources = pipeline->card->resources;
    for (int i = 0; i < resources->count_connectors; i++)
        if (resources->connectors[i] != pipeline->connector)
            request_set(request,
                        object_of(pipeline, resources->connectors[i], DRM_MODE_OBJECT_CONNECTOR),
                        "CRTC_ID", 0);
    for (int i = 0; i < resources->count_crtcs; i++) {
        struct kms_object crtc = object_of(pipeline, resources->crtcs[i], DRM_MODE_OBJECT_CRTC);
        if (crtc.id != pipeline->crtc) {
            request_set(request, crtc, "ACTIVE", 0);
            request_set(request, crtc, "MODE_ID", 0);
        }
    }
    drmModePlaneRes *planes = drmModeGetPlaneResources(pipeline->card->fd);
    for (uint32_t i = 0; planes && i < planes->count_planes; i++) {
        struct kms_object plane = object_of(pipeline, planes->planes[i], DRM_MODE_OBJECT_PLANE);
        if (plane.id != pipeline->plane) {
            request_set(request, plane, "FB_ID", 0);
            request_set(request, plane, "CRTC_ID", 0);
        }
    }
    drmModeFreePlaneResources(planes);
}

static int commit(const struct pipeline *pipeline, drmModeAtomicReq *request, uint32_t flags,
                  void *tag)
{
    int error = request ? -drmModeAtomicCommit(pipeline->card->fd, request, flags, tag) : ENOMEM;
    drmModeAtomicFree(request);
    return error;
}

static int atomic_modeset(const struct pipeline *pipeline, const drmModeModeInfo *mode, uint32_t fb)
{
    uint32_t blob;
    if (drmModeCreatePropertyBlob(pipeline->card->fd, mode, sizeof(*mode), &blob) != 0)
        return errno;
    struct kms_object connector =
        object_of(pipeline, pipeline->connector, DRM_MODE_OBJECT_CONNECTOR);
    struct kms_object crtc = object_of(pipeline, pipeline->crtc, DRM_MODE_OBJECT_CRTC);
    struct kms_object plane = object_of(pipeline, pipeline->plane, DRM_MODE_OBJECT_PLANE);
    const struct {
        struct kms_object object;
        const char *name;
        uint64_t value;
    } wanted[] = {
        {connector, "CRTC_ID", crtc.id},
        {connector, "link-status", DRM_MODE_LINK_STATUS_GOOD},
        {crtc, "MODE_ID", blob},
        {crtc, "ACTIVE", 1},
        {plane, "FB_ID", fb},
        {plane, "CRTC_ID", crtc.id},
        {plane, "SRC_X", 0},
        {plane, "SRC_Y", 0},
        {plane, "SRC_W", (uint64_t)mode->hdisplay << 16},
        {plane, "SRC_H", (uint64_t)mode->vdisplay << 16},
        {plane, "CRTC_X", 0},
        {plane, "CRTC_Y", 0},
        {plane, "CRTC_W", mode->hdisplay},
        {plane, "CRTC_H", mode->vdisplay},
        /* The console may have turned the plane; we turn the picture ourselves. */
        {plane, "rotation", DRM_MODE_ROTATE_0},
    };
    drmModeAtomicReq *request = drmModeAtomicAlloc();
    request_others_off(pipeline, request);
    for (int i = 0; i < COUNT(wanted); i++)
        request_set(request, wanted[i].object, wanted[i].name, wanted[i].value);
    for (int i = 0; i < COUNT(margins); i++)
        request_set(request, connector, margins[i], 0);
    int error = commit(pipeline, request, DRM_MODE_ATOMIC_ALLOW_MODESET, NULL);
    /* The kernel holds its own reference while the blob is in use. */
    drmModeDestroyPropertyBlob(pipeline->card->fd, blob);
    return error;
}

static int legacy_set(const struct pipeline *pipeline, uint32_t id, uint32_t type, const char *name,
                      uint64_t value)
{
    uint32_t property = id ? property_get(object_of(pipeline, id, type), name).id : 0;
    return property ? -drmModeObjectSetProperty(pipeline->card->fd, id, type, property, value)
                    : ENOTSUP;
}

int pipeline_modeset(const struct pipeline *pipeline, const drmModeModeInfo *mode, uint32_t fb)
{
    if (pipeline->atomic)
        return atomic_modeset(pipeline, mode, fb);
    drmModeModeInfo timings = *mode;
    uint32_t connector = pipeline->connector;
    legacy_set(pipeline, pipeline->plane, DRM_MODE_OBJECT_PLANE, "rotation", DRM_MODE_ROTATE_0);
    for (int i = 0; i < COUNT(margins); i++)
        legacy_set(pipeline, connector, DRM_MODE_OBJECT_CONNECTOR, margins[i], 0);
    if (drmModeSetCrtc(pipeline->card->fd, pipeline->crtc, fb, 0, 0, &connector, 1, &timings) != 0)
        return errno;
    legacy_set(pipeline, connector, DRM_MODE_OBJECT_CONNECTOR, "DPMS", DRM_MODE_DPMS_ON);
    return 0;
}

int pipeline_flip(const struct pipeline *pipeline, uint32_t fb, const struct box *clips,
                  int clip_count, void *tag)
{
    int fd = pipeline->card->fd;
    if (!pipeline->atomic)
        return -drmModePageFlip(fd, pipeline->crtc, fb, DRM_MODE_PAGE_FLIP_EVENT, tag);

    struct drm_mode_rect rects[MOST_DAMAGE_CLIPS];
    for (int i = 0; i < clip_count; i++)
        rects[i] = (struct drm_mode_rect){clips[i].x0, clips[i].y0, clips[i].x1, clips[i].y1};
    uint32_t blob = 0;
    if (pipeline->clips_property && clip_count > 0)
        drmModeCreatePropertyBlob(fd, rects, sizeof(*rects) * (size_t)clip_count, &blob);

    drmModeAtomicReq *request = drmModeAtomicAlloc();
    drmModeAtomicAddProperty(request, pipeline->plane, pipeline->fb_property, fb);
    if (blob)
        drmModeAtomicAddProperty(request, pipeline->plane, pipeline->clips_property, blob);
    int error = commit(pipeline, request, DRM_MODE_ATOMIC_NONBLOCK | DRM_MODE_PAGE_FLIP_EVENT, tag);
    if (blob)
        drmModeDestroyPropertyBlob(fd, blob);
    return error;
}

int pipeline_power_off(const struct pipeline *pipeline)
{
    if (!pipeline->atomic)
        return legacy_set(pipeline, pipeline->connector, DRM_MODE_OBJECT_CONNECTOR, "DPMS",
                          DRM_MODE_DPMS_OFF);
    drmModeAtomicReq *request = drmModeAtomicAlloc();
    request_set(request, object_of(pipeline, pipeline->crtc, DRM_MODE_OBJECT_CRTC), "ACTIVE", 0);
    return commit(pipeline, request, DRM_MODE_ATOMIC_ALLOW_MODESET, NULL);
}
