/* encoding.h - text files as editors save them. */
#ifndef MW_BASE_ENCODING_H
#define MW_BASE_ENCODING_H

#include "base/buffer.h"

/* Adds the file's text as UTF-8 with \n line ends and no BOM. Reads UTF-8 and UTF-16; a byte that
 * is not UTF-8 is taken as Latin-1, which is what an old Notepad means by it. */
void mw_decode_text(mw_bytes file, mw_buffer *out);

#endif
