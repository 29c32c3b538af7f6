#include "cli/cli.h"

int main(int argc, char **argv)
{
    return mw_cli_run(argc, argv);
}
