/* wide.h - between our UTF-8 and the UTF-16 of Windows. */
#ifndef MW_BASE_WINDOWS_WIDE_H
#define MW_BASE_WINDOWS_WIDE_H

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "base/files.h"

typedef struct {
    wchar_t text[sizeof(mw_path)];
} mw_wide;

/* Each is empty if the text is too long. */
static inline mw_wide mw_widen(const char *text)
{
    mw_wide wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, MW_COUNT(wide.text)))
        wide.text[0] = 0;
    return wide;
}

static inline mw_path mw_narrow(const wchar_t *text)
{
    mw_path narrow;
    if (!text ||
        !WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow.text, sizeof narrow.text, NULL, NULL))
        narrow.text[0] = '\0';
    return narrow;
}

#endif
