#include "gfx/kernels/kernels.h"

const struct kernels *kernels_available(int index)
{
    const struct kernels *tables[3];
    int count = 0;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2"))
        tables[count++] = &avx2_kernels;
    tables[count++] = &sse2_kernels;
#endif
    tables[count++] = &scalar_kernels;
    return index < count ? tables[index] : NULL;
}
