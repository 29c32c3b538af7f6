#include "base/os.h"
#include "cli/cli.h"

int main(int argc, char **argv)
{
    return mw_run_program(argc, argv, mw_cli_run);
}
