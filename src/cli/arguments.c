#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "cli/cli.h"
#include "cli/progress.h"
#include "formats/pdf.h"
#include "mazewright/version.h"
#include "puzzles/blind.h"

static const mw_subcommand *const subcommands[] = {&mw_serve,
                                                   &mw_demo,
                                                   &mw_generate_command,
                                                   &mw_convert,
                                                   &mw_solve_subcommand,
                                                   &mw_check,
                                                   &mw_play_subcommand,
                                                   &mw_challenge_subcommand,
                                                   &mw_piston_subcommand,
                                                   &mw_doctor};

static const struct {
    const char *name, *value, *summary;
    int most; /* for a number, which is at least 1 */
} flags[MW_FLAG_COUNT] = {
    [MW_FLAG_PORT] = {"--port", "NUMBER", "the port to listen on (3000)", UINT16_MAX},
    [MW_FLAG_DATA] = {"--data", "DIR", "the folder for settings, palettes and the database", 0},
    [MW_FLAG_CONFIG] = {"--config", "FILE", "the settings, if not mazewright.json in that folder",
                        0},
    [MW_FLAG_LAN] = {"--lan", NULL, "let other devices connect, with a code", 0},
    [MW_FLAG_RECORD] = {"--record", "FILE", "add all messages to a file, without names or chat", 0},
    [MW_FLAG_NO_OPEN] = {"--no-open", NULL, "do not open the page in a browser", 0},
    [MW_FLAG_PLAYER] = {"--player", "NAME", "whose time in a level it is (your login name)", 0},
    [MW_FLAG_MAZE] = {"--maze", "FILE", "the maze for the players, in place of the usual six", 0},
    [MW_FLAG_HEIGHT] = {"--height", "NUMBER", "the rows of a challenge's maze (50)",
                        MW_MAX_BLIND_CELLS},
    [MW_FLAG_SEED] = {"--seed", "SEED", "the seed of a challenge's maze", 0},
    [MW_FLAG_LOOP] = {"--loop", NULL, "read seeds until an empty line", 0},
    [MW_FLAG_BOARD] = {"--board", "BOARD", "a board such as x.oo/..../@oo./o.o.", 0},
    [MW_FLAG_RANDOM] = {"--random", NULL, "make a puzzle", 0},
    [MW_FLAG_MOVES] = {"--moves", "NUMBER", "the fewest moves of that puzzle, up to 35", 0},
    [MW_FLAG_CENSUS] = {"--census", NULL, "count the seeds by their fewest moves", 0},
    [MW_FLAG_STATS] = {"--stats", NULL, "print the figures in place of the maze", 0},
    [MW_FLAG_JSON] = {"--json", NULL, "print figures as JSON", 0},
    [MW_FLAG_OUTPUT] = {"-o", "FILE", "where the maze goes; the ending implies the format", 0},
    [MW_FLAG_FORMAT] = {"--format", "NAME", "one of the formats below", 0},
    [MW_FLAG_FROM] = {"--from", "FILE", "an A-Maze-ing config, in place of words", 0},
    [MW_FLAG_SOLUTION] = {"--solution", NULL, "show the way through", 0},
    [MW_FLAG_HEAT] = {"--heat", NULL, "colour a picture by the distance from the entry", 0},
    [MW_FLAG_SHEETS] = {"--count", "NUMBER", "make that many worksheets, and their answers",
                        MW_MAX_WORKSHEETS},
    [MW_FLAG_PAPER] = {"--paper", "a4|letter", "the size of a PDF's pages (a4)", 0},
    [MW_FLAG_WITH] = {"--with", "SOLVER", "such as left-hand or astar (bfs)", 0},
    [MW_FLAG_WIDTH] = {"--width", "NUMBER",
                       "the columns of a challenge's maze (100), or of a cells file",
                       MW_MAX_FILE_CELLS},
};

static int print_help(void)
{
    printf("Mazewright builds mazes in Minecraft Bedrock and Education.\n\nUsage:\n");
    for (int i = 0; i < MW_COUNT(subcommands); i++) {
        const mw_subcommand *one = subcommands[i];
        printf(i == 0 ? "  mazewright [%s]" : "  mazewright %s", one->name);
        for (int flag = 0; flag < MW_FLAG_COUNT; flag++)
            if (one->flags >> flag & 1)
                printf(" [%s%s%s]", flags[flag].name, flags[flag].value ? " " : "",
                       flags[flag].value ? flags[flag].value : "");
        printf("%s%s\n      %s\n", one->words ? " " : "", one->words ? one->words : "",
               one->summary);
    }
    printf("\nFlags:\n");
    for (int flag = 0; flag < MW_FLAG_COUNT; flag++)
        printf("  %-10s %s\n", flags[flag].name, flags[flag].summary);
    printf("  --help     this text\n  --version  the release\n\nFormats (* can be read too; - is "
           "standard input or output):\n");
    for (int i = 0; mw_file_formats[i]; i++)
        printf("%c %-12s %s\n", mw_file_formats[i]->read ? '*' : ' ', mw_file_formats[i]->name,
               mw_file_formats[i]->summary);
    printf("\nIn the game, type /connect localhost:3000 and then: maze help\n");
    return MW_EXIT_OK;
}

static mw_status read_number(int flag, mw_arguments *out, mw_error *err)
{
    int64_t number;
    if (!mw_read_integer(out->flags[flag], &number) || number < 1 || number > flags[flag].most)
        return mw_fail(err, MW_ERR_INPUT, "%s needs a number from 1 to %d, not \"%.40s\".",
                       flags[flag].name, flags[flag].most, out->flags[flag]);
    out->numbers[flag] = (int)number;
    return MW_OK;
}

/* Reads "--flag value" or "--flag=value" at argv[*at], and moves *at to the last word of it. */
static mw_status read_flag(const mw_subcommand *subcommand, char **argv, int *at, mw_arguments *out,
                           mw_error *err)
{
    char name[64];
    const char *equals = strchr(argv[*at], '=');
    mw_format(name, sizeof name, mw_same(argv[*at], "-loop") ? "-%.*s" : "%.*s",
              (int)strcspn(argv[*at], "="), argv[*at]);
    mw_nearest nearest = mw_nearest_to(name);
    for (int flag = 0; flag < MW_FLAG_COUNT; flag++) {
        if (!(subcommand->flags >> flag & 1))
            continue;
        mw_nearest_offer(&nearest, flags[flag].name);
        if (!mw_same(name, flags[flag].name))
            continue;
        const char *value = equals ? equals + 1 : flags[flag].value ? argv[++*at] : "";
        if (!flags[flag].value && equals)
            return mw_fail(err, MW_ERR_INPUT, "%s takes no value.", name);
        if (flags[flag].value && (!value || !*value || mw_starts_with(value, "--")))
            return mw_fail(err, MW_ERR_INPUT, "%s needs a value: %s %s.", name, name,
                           flags[flag].value);
        out->flags[flag] = value;
        return flags[flag].most ? read_number(flag, out, err) : MW_OK;
    }
    if (mw_nearest_is_close(&nearest))
        return mw_fail(err, MW_ERR_INPUT, "there is no flag %s. Did you mean %s?", name,
                       nearest.best);
    return mw_fail(err, MW_ERR_INPUT, "%s has no flag %s.", subcommand->name, name);
}

static mw_status explain_word(const char *word, mw_error *err)
{
    mw_nearest nearest = mw_nearest_to(word);
    for (int i = 0; i < MW_COUNT(subcommands); i++)
        mw_nearest_offer(&nearest, subcommands[i]->name);
    if (mw_shape_named(word))
        return mw_fail(
            err, MW_ERR_INPUT,
            "\"%s\" is typed in the game's chat. Without the game, try: mazewright generate %s.",
            word, mw_shape_named(word)->example);
    if (mw_nearest_is_close(&nearest) && nearest.slips > 0)
        return mw_fail(err, MW_ERR_INPUT, "there is no command \"%s\". Did you mean %s?", word,
                       nearest.best);
    return mw_fail(err, MW_ERR_INPUT, "\"%.80s\" is not expected here.", word);
}

static mw_status read_arguments(const mw_subcommand *subcommand, char **argv, mw_arguments *out,
                                mw_error *err)
{
    *out = (mw_arguments){.words = argv};
    for (int at = 0; argv[at]; at++) {
        bool is_word = argv[at][0] != '-' || !argv[at][1] || mw_is_digit(argv[at][1]);
        if (is_word && !subcommand->words)
            return explain_word(argv[at], err);
        if (is_word)
            out->words[out->word_count++] = argv[at];
        else if (read_flag(subcommand, argv, &at, out, err) != MW_OK)
            return MW_ERR_INPUT;
    }

    return MW_OK;
}

int mw_cli_run(int argc, char **argv)
{
    if (argc == 2 && mw_same(argv[1], MW_BLIND_SUBCOMMAND)) {
        mw_run_player_process();
        return MW_EXIT_FAILED;
    }
    for (int i = 1; i < argc; i++) {
        if (mw_same(argv[i], "--help") || mw_same(argv[i], "-h") ||
            (i == 1 && mw_same(argv[i], "help")))
            return print_help();
        if (mw_same(argv[i], "--version"))
            return printf("mazewright %s\n", MW_VERSION) < 0;
    }
    const mw_subcommand *subcommand = subcommands[0];
    int first = 1;
    for (int i = 0; argc > 1 && i < MW_COUNT(subcommands); i++)
        if (mw_same(argv[1], subcommands[i]->name)) {
            subcommand = subcommands[i];
            first = 2;
        }
    mw_arguments arguments;
    mw_error err;
    if (read_arguments(subcommand, argv + mw_min(first, argc), &arguments, &err) != MW_OK)
        return mw_complain(MW_EXIT_USAGE, "%s See mazewright --help.", err.text);
    int code = subcommand->run(&arguments);
    mw_progress_end();
    if (fflush(stdout) != 0 || ferror(stdout))
        return mw_complain(MW_EXIT_FAILED,
                           "the output could not be written whole. Is the disk full?");
    return code;
}

mw_status mw_open_config(const mw_arguments *arguments, mw_config *config, int *port, bool *lan,
                         mw_error *err)
{
    mw_status status = mw_config_open(config, arguments->flags[MW_FLAG_DATA],
                                      arguments->flags[MW_FLAG_CONFIG], err);
    *port =
        arguments->flags[MW_FLAG_PORT] ? arguments->numbers[MW_FLAG_PORT] : config->settings.port;
    *lan = arguments->flags[MW_FLAG_LAN] || config->settings.lan;
    return status;
}

int mw_with_config(const mw_arguments *arguments,
                   int (*work)(const mw_arguments *, const mw_config *))
{
    mw_config config;
    mw_error err;
    mw_status status = mw_config_open(&config, arguments->flags[MW_FLAG_DATA],
                                      arguments->flags[MW_FLAG_CONFIG], &err);
    int code =
        status == MW_OK ? work(arguments, &config) : mw_complain(MW_EXIT_FAILED, "%s", err.text);
    mw_config_close(&config);
    return code;
}
