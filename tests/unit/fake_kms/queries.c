/* What the cards say of themselves. Each answer is one allocation, so a missed free is a leak. */
#include "base/alloc.h"
#include "unit/fake_kms/fake_kms.h"

#include <drm_fourcc.h>

#define FREES(function, type)                                                                      \
    void function(type pointer)                                                                    \
    {                                                                                              \
        free(pointer);                                                                             \
    }

FREES(drmFreeVersion, drmVersionPtr)
FREES(drmModeFreeResources, drmModeResPtr)
FREES(drmModeFreeConnector, drmModeConnectorPtr)
FREES(drmModeFreeEncoder, drmModeEncoderPtr)
FREES(drmModeFreePlaneResources, drmModePlaneResPtr)
FREES(drmModeFreePlane, drmModePlanePtr)
FREES(drmModeFreeObjectProperties, drmModeObjectPropertiesPtr)
FREES(drmModeFreePropertyBlob, drmModePropertyBlobPtr)
FREES(drmModeFreeProperty, drmModePropertyPtr)

/* An answer with room behind it for its arrays. */
#define ANSWER(type) ((type *)alloc_array(1, sizeof(type) + 1024))
#define BEHIND(answer, offset) ((void *)((char *)((answer) + 1) + (offset)))

drmVersionPtr drmGetVersion(int fd)
{
    /* This is asked once for each time that a card is opened. */
    fake_card_of(fd)->openings++;
    drmVersion *version = ANSWER(drmVersion);
    version->name = BEHIND(version, 0);
    snprintf(version->name, 100, "%s", fake_card_of(fd)->driver);
    return version;
}

int drmSetClientCap(int fd, uint64_t capability, uint64_t value)
{
    return value == 1 && (capability != DRM_CLIENT_CAP_ATOMIC || !fake_card_of(fd)->legacy_only)
               ? 0
               : -1;
}

int drmGetCap(int fd, uint64_t capability, uint64_t *value)
{
    *value = capability == DRM_CAP_DUMB_BUFFER && !fake_card_of(fd)->render_only;
    return 0;
}

int drmIsMaster(int fd)
{
    return !fake_card_of(fd)->held_by_other;
}

drmModeResPtr drmModeGetResources(int fd)
{
    const struct fake_card *card = fake_card_of(fd);
    if (card->gone || card->render_only)
        return NULL;
    drmModeRes *resources = ANSWER(drmModeRes);
    resources->count_crtcs = 1;
    resources->crtcs = BEHIND(resources, 0);
    resources->crtcs[0] = FAKE_CRTC;
    resources->connectors = BEHIND(resources, 8);
    for (int i = 0; i < FAKE_CONNECTORS && card->connectors[i].type; i++)
        resources->connectors[resources->count_connectors++] = FAKE_CONNECTOR + (uint32_t)i;
    return resources;
}

drmModeConnectorPtr drmModeGetConnector(int fd, uint32_t id)
{
    const struct fake_connector *fake = &fake_card_of(fd)->connectors[id - FAKE_CONNECTOR];
    drmModeConnector *connector = ANSWER(drmModeConnector);
    *connector = (drmModeConnector){id,
                                    0,
                                    fake->type,
                                    1,
                                    fake->connection,
                                    (uint32_t)fake->width_mm,
                                    (uint32_t)fake->height_mm,
                                    .modes = BEHIND(connector, 8),
                                    .count_encoders = 1,
                                    .encoders = BEHIND(connector, 0)};
    connector->encoders[0] = FAKE_ENCODER;
    for (int i = 0;
         i < FAKE_MODES && fake->modes[i][0] && fake->connection != DRM_MODE_DISCONNECTED; i++)
        connector->modes[connector->count_modes++] = (drmModeModeInfo){
            .clock = 1,
            .hdisplay = (uint16_t)fake->modes[i][0],
            .htotal = 2000,
            .vdisplay = (uint16_t)fake->modes[i][1],
            .vtotal = 999,
            .vrefresh = 60,
            .type = i == 0 && !fake->own_mode_left_out ? DRM_MODE_TYPE_PREFERRED : 0};
    return connector;
}

drmModeEncoderPtr drmModeGetEncoder(int fd, uint32_t id)
{
    drmModeEncoder *encoder = ANSWER(drmModeEncoder);
    *encoder = (drmModeEncoder){id, .possible_crtcs = !fake_card_of(fd)->render_only};
    return encoder;
}

drmModePlaneResPtr drmModeGetPlaneResources(int fd)
{
    fake_card_of(fd);
    drmModePlaneRes *planes = ANSWER(drmModePlaneRes);
    *planes = (drmModePlaneRes){2, BEHIND(planes, 0)};
    planes->planes[0] = FAKE_CURSOR_PLANE;
    planes->planes[1] = FAKE_PLANE;
    return planes;
}

drmModePlanePtr drmModeGetPlane(int fd, uint32_t id)
{
    drmModePlane *plane = ANSWER(drmModePlane);
    *plane = (drmModePlane){fake_card_of(fd)->only_rgb565 ? 1 : 2, BEHIND(plane, 0), id,
                            .possible_crtcs = 1};
    plane->formats[0] = DRM_FORMAT_RGB565;
    plane->formats[1] = DRM_FORMAT_XRGB8888;
    return plane;
}

/* A property's id is its place here. */
static const char *const names[] = {"",
                                    "MODE_ID",
                                    "ACTIVE",
                                    "type",
                                    "FB_ID",
                                    "SRC_X",
                                    "SRC_Y",
                                    "SRC_W",
                                    "SRC_H",
                                    "CRTC_X",
                                    "CRTC_Y",
                                    "CRTC_W",
                                    "CRTC_H",
                                    "FB_DAMAGE_CLIPS",
                                    "rotation",
                                    "CRTC_ID",
                                    "DPMS",
                                    "link-status",
                                    "non-desktop",
                                    "EDID",
                                    "left margin",
                                    "right margin",
                                    "top margin",
                                    "bottom margin",
                                    "panel orientation"};
enum {
    FIRST_OF_PLANE = 3,
    CLIPS = 13,
    ROTATION,
    SHARED_CRTC_ID,
    LINK_STATUS = 17,
    NON_DESKTOP,
    EDID,
    FIRST_MARGIN,
    ORIENTATION = FIRST_MARGIN + 4
};

/* Not in the kernel's order: only the names are promised. */
static const char *const orientations[] = {"Left Side Up", "Normal", "Right Side Up",
                                           "Upside Down"};

const char *fake_property_name(const struct fake_card *card, uint32_t object, uint32_t property)
{
    bool has = property >= 1 && property < FIRST_OF_PLANE;
    if (object >= FAKE_CONNECTOR)
        has = property >= SHARED_CRTC_ID &&
              (property < ORIENTATION || card->connectors[object - FAKE_CONNECTOR].orientation);
    else if (object >= FAKE_PLANE)
        has = property >= FIRST_OF_PLANE && property <= SHARED_CRTC_ID &&
              (property != CLIPS || card->has_damage_clips) &&
              (property != ROTATION || card->rotation);
    return has && property < COUNT(names) ? names[property] : NULL;
}

uint64_t *fake_margin(struct fake_card *card, uint32_t object, uint32_t property)
{
    return property >= FIRST_MARGIN && property < ORIENTATION
               ? &card->connectors[object - FAKE_CONNECTOR].margins[property - FIRST_MARGIN]
               : NULL;
}

/* An EDID's blob has its connector's id. */
drmModePropertyBlobPtr drmModeGetPropertyBlob(int fd, uint32_t id)
{
    drmModePropertyBlobRes *blob = ANSWER(drmModePropertyBlobRes);
    *blob = (drmModePropertyBlobRes){id, FAKE_EDID_SIZE, BEHIND(blob, 0)};
    memcpy(blob->data, fake_card_of(fd)->connectors[id - FAKE_CONNECTOR].edid, FAKE_EDID_SIZE);
    return blob;
}

static uint64_t value_of(const struct fake_card *card, uint32_t object, uint32_t property)
{
    if (object < FAKE_CONNECTOR)
        return object == FAKE_PLANE ? DRM_PLANE_TYPE_PRIMARY : DRM_PLANE_TYPE_CURSOR;
    const struct fake_connector *connector = &card->connectors[object - FAKE_CONNECTOR];
    if (property == EDID)
        return connector->edid && connector->connection != DRM_MODE_DISCONNECTED ? object : 0;
    for (uint64_t i = 0; property == ORIENTATION && i < COUNT(orientations); i++)
        if (strcmp(orientations[i], connector->orientation) == 0)
            return i;
    return (property == LINK_STATUS && connector->link_bad) ||
           (property == NON_DESKTOP && connector->non_desktop);
}

drmModeObjectPropertiesPtr drmModeObjectGetProperties(int fd, uint32_t object, uint32_t type)
{
    const struct fake_card *card = fake_card_of(fd);
    assert_int_equal(type, object >= FAKE_CONNECTOR ? DRM_MODE_OBJECT_CONNECTOR
                           : object >= FAKE_PLANE   ? DRM_MODE_OBJECT_PLANE
                                                    : DRM_MODE_OBJECT_CRTC);
    drmModeObjectProperties *list = ANSWER(drmModeObjectProperties);
    *list = (drmModeObjectProperties){0, BEHIND(list, 0), BEHIND(list, 256)};
    for (uint32_t property = 1; property < COUNT(names); property++) {
        if (fake_property_name(card, object, property)) {
            list->prop_values[list->count_props] = value_of(card, object, property);
            list->props[list->count_props++] = property;
        }
    }
    return list;
}

drmModePropertyPtr drmModeGetProperty(int fd, uint32_t id)
{
    static const char *const links[] = {"Good", "Bad"};
    (void)fd;
    drmModePropertyRes *property = ANSWER(drmModePropertyRes);
    *property = (drmModePropertyRes){id,
                                     .count_enums = id == ORIENTATION   ? 4
                                                    : id == LINK_STATUS ? 2
                                                                        : 0,
                                     .enums = BEHIND(property, 0)};
    snprintf(property->name, sizeof(property->name), "%s", names[id]);
    for (int i = 0; i < property->count_enums; i++) {
        property->enums[i].value = (uint64_t)i;
        snprintf(property->enums[i].name, sizeof(property->enums[i].name), "%s",
                 id == ORIENTATION ? orientations[i] : links[i % 2]);
    }
    return property;
}
