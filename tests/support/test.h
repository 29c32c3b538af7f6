/* test.h - cmocka, with the headers that it needs first. */
#ifndef MW_TESTS_SUPPORT_TEST_H
#define MW_TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/text.h"

#define TEST(name) static void name(void **state __attribute__((unused)))
#define CASE cmocka_unit_test

#define assert_has(text, part)                                                                     \
    do {                                                                                           \
        const char *whole_ = (text);                                                               \
        if (!strstr(whole_, part))                                                                 \
            fail_msg("\"%s\" is not in: %s", part, whole_);                                        \
    } while (0)

#define assert_lacks(text, part) assert_null(strstr(text, part))

static inline mw_bytes bytes_of(const char *text)
{
    return (mw_bytes){text, strlen(text)};
}

#endif
