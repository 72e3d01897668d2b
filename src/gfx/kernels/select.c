#include "gfx/kernels/kernels.h"

#ifdef __arm__
#include <sys/auxv.h>
#endif

const struct kernels *kernels_available(int index)
{
    const struct kernels *tables[3];
    int count = 0;
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2"))
        tables[count++] = &avx2_kernels;
    tables[count++] = &sse2_kernels;
#elif defined(__wasm__)
    tables[count++] = &sse2_kernels;
#elif defined(__aarch64__)
    tables[count++] = &neon_kernels;
#elif defined(__arm__) && defined(__ARM_PCS_VFP)
    if (getauxval(AT_HWCAP) & HWCAP_ARM_NEON)
        tables[count++] = &neon_kernels;
#endif
    tables[count++] = &scalar_kernels;
    return index < count ? tables[index] : NULL;
}
