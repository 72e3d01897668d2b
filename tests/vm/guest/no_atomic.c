/* Preloaded into the kiosk, it makes a real driver look like one without atomic modesetting. */
#include <errno.h>
#include <sys/ioctl.h>
#include <xf86drm.h>

int drmSetClientCap(int fd, uint64_t capability, uint64_t value)
{
    if (capability != DRM_CLIENT_CAP_ATOMIC)
        return ioctl(fd, DRM_IOCTL_SET_CLIENT_CAP, &(struct drm_set_client_cap){capability, value});
    errno = EOPNOTSUPP;
    return -1;
}
