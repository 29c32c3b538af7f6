/* archive.h - a zip file in memory, made by libzip. */
#ifndef MW_FORMATS_ARCHIVE_H
#define MW_FORMATS_ARCHIVE_H

#include "base/buffer.h"

/* After a failure, additions do nothing and closing reports it. */
typedef struct {
    struct zip *zip;
    struct zip_source *memory;
    uint64_t hash; /* of all that was added */
    bool failed;
} mw_archive;

mw_archive mw_archive_open(void);

/* Takes the buffer's content, and leaves it empty. */
void mw_archive_add(mw_archive *archive, const char *name, mw_buffer *content);

/* Adds the zip file to `out`. False if memory ran out at any point. */
bool mw_archive_close(mw_archive *archive, mw_buffer *out);

#endif
