#include "platform/sound/sndfile_library.h"

#include <dlfcn.h>
#include <pthread.h>

static void *handle;
static struct sndfile_library library;

static void load(void)
{
    handle = dlopen("libsndfile.so.1", RTLD_NOW);
    if (!handle)
        return;
#define FIND(name) *(void **)&library.name = dlsym(handle, "sf_" #name);
    SNDFILE_FUNCTIONS(FIND)
}

const struct sndfile_library *sndfile(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
    return handle ? &library : NULL;
}
