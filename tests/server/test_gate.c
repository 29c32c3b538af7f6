#include "support/test.h"

#include "server/gate.h"

static mw_verdict visit(mw_gate *gate, const char *address, const char *path, mw_millis now)
{
    mw_visitor visitor = {.path = path};
    mw_copy(visitor.address.text, sizeof visitor.address.text, address);
    return mw_gate_judge(gate, &visitor, now);
}

TEST(other_devices_need_the_code)
{
    mw_gate gate = {.code = "bcd234"};
    assert_int_equal(visit(&gate, "127.0.0.1", "//", 0), MW_ADMIT_LOCAL);
    assert_int_equal(visit(&gate, "::1", "/", 0), MW_ADMIT_LOCAL);
    assert_int_equal(visit(&gate, "192.0.2.7", "/", 0), MW_REFUSE_CODE);
    assert_int_equal(visit(&gate, "192.0.2.7", "/bcd2345", 0), MW_REFUSE_CODE);
    assert_int_equal(visit(&gate, "192.0.2.7", "//BCD234/", 0), MW_ADMIT_REMOTE);
    assert_int_equal(visit(&gate, "127.0.0.1", "/bcd234", 0), MW_ADMIT_REMOTE);
}

TEST(guessing_is_slowed_for_the_guesser_alone)
{
    mw_gate gate = {.code = "bcd234"};
    int guesses = 0;
    for (mw_millis now = 0; now < 600000; now += 10)
        guesses += visit(&gate, "192.0.2.7", "/wrong", now) == MW_REFUSE_CODE;
    assert_in_range(guesses, 5, 30);
    assert_int_equal(visit(&gate, "192.0.2.7", "/bcd234", 600000), MW_REFUSE_BARRED);
    assert_int_equal(visit(&gate, "192.0.2.8", "/bcd234", 600000), MW_ADMIT_REMOTE);
    assert_int_equal(visit(&gate, "192.0.2.7", "/bcd234", 640000), MW_ADMIT_REMOTE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(other_devices_need_the_code),
        CASE(guessing_is_slowed_for_the_guesser_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
