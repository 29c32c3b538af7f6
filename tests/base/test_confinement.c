#include "support/test.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/process.h"

TEST(a_confined_process_opens_no_file_and_no_pipe)
{
    int inherited = open("/dev/null", O_WRONLY), status;
    pid_t child = fork();
    if (child == 0) {
        int ends[2];
        mw_close_inherited();
        mw_confine(10);
        _exit((open("/dev/null", O_RDONLY) >= 0) + 2 * (pipe(ends) == 0) +
              4 * (write(inherited, "x", 1) == 1) + 8);
    }
    waitpid(child, &status, 0);
    assert_int_equal(WEXITSTATUS(status), 8);
    close(inherited);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(a_confined_process_opens_no_file_and_no_pipe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
