#include "desktop/platform/job.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ebbing::desktop {

void release_freed_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

} // namespace ebbing::desktop
