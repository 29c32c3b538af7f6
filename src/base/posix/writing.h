/* writing.h - bytes to a pipe or a terminal, which may take only some at a time. */
#ifndef MW_BASE_POSIX_WRITING_H
#define MW_BASE_POSIX_WRITING_H

#include <errno.h>
#include <unistd.h>

#include "base/buffer.h"

/* Stops at an error. A signal handler may call it. */
static inline void mw_write_all(int descriptor, mw_bytes bytes)
{
    for (size_t done = 0; done < bytes.size;) {
        ssize_t written = write(descriptor, bytes.data + done, bytes.size - done);
        if (written < 0 && errno != EINTR)
            return;
        done += written > 0 ? (size_t)written : 0;
    }
}

#endif
