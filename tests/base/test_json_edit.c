#include "support/test.h"

#include "base/json_edit.h"

TEST(one_value_changes_and_all_else_stays)
{
    static const char *const cases[][2] = {
        {"", "{\n  \"a_b\": 7\n}\n"},
        {"// none", "// none\n{\n  \"a_b\": 7\n}\n"},
        {"{}", "{\n  \"a_b\": 7\n}"},
        {"Title, 6b\n{\"A B\" : /* x */ 12 # y\n}", "Title, 6b\n{\"A B\" : /* x */ 7 # y\n}"},
        {"{\u201ca_b\u201d: {\"a_b\": [1, 2]}, \"c\": \"a_b\",}",
         "{\u201ca_b\u201d: 7, \"c\": \"a_b\",}"},
        {"{\"a_b\": 1, \"a_b\": true}", "{\"a_b\": 1, \"a_b\": 7}"},
        {"{\n  // \"a_b\": 1,\n  \"c\": \"},\" // last\n}\n",
         "{\n  // \"a_b\": 1,\n  \"c\": \"},\", // last\n  \"a_b\": 7\n}\n"},
        {"{\"c\": {\"a_b\": 1},\n}", "{\"c\": {\"a_b\": 1},\n  \"a_b\": 7\n}"},
    };
    for (int i = 0; i < MW_COUNT(cases); i++) {
        mw_buffer text = {0};
        mw_buffer_print(&text, "%s", cases[i][0]);
        mw_json_set(&text, "a_b", "7");
        assert_string_equal(text.data, cases[i][1]);
        mw_buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(one_value_changes_and_all_else_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
