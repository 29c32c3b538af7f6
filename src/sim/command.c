#include "sim/command.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "base/text.h"

sim_word sim_next_word(sim_command *command)
{
    const char *end = command->rest;
    for (int quoted = 0, depth = 0; *end && (*end != ' ' || quoted || depth > 0); end++) {
        if (quoted && *end == '\\' && end[1])
            end++;
        else if (*end == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += (*end == '[') - (*end == ']');
    }
    sim_word word;
    mw_format(word.text, sizeof word.text, "%.*s", (int)(end - command->rest), command->rest);
    command->malformed |= end == command->rest;
    command->rest = end + strspn(end, " ");
    return word;
}

bool sim_take_word(sim_command *command, const char *wanted)
{
    sim_command ahead = *command;
    bool found = mw_same(sim_next_word(&ahead).text, wanted);
    if (found)
        *command = ahead;
    return found;
}

double sim_coordinate(const sim_game *game, const char *text, int axis)
{
    const double origin[] = {game->entities[0].x, game->entities[0].y, game->entities[0].z};
    bool relative = *text == '~';
    char *end;
    double number = strtod(text + relative, &end) + (relative ? origin[axis] : 0);
    return !*end && fabs(number) < 3e7 && (!relative || game->runs_function) ? number : HUGE_VAL;
}

double sim_next_coordinate(sim_command *command, int axis)
{
    double number = sim_coordinate(command->game, sim_next_word(command).text, axis);
    command->malformed |= number == HUGE_VAL;
    return number == HUGE_VAL ? 0 : number;
}

double sim_next_number(sim_command *command)
{
    command->malformed |= *command->rest == '~';
    return sim_next_coordinate(command, 0);
}

mw_pos sim_next_pos(sim_command *command)
{
    mw_pos pos;
    pos.x = (int)floor(sim_next_coordinate(command, 0));
    pos.y = (int)floor(sim_next_coordinate(command, 1));
    pos.z = (int)floor(sim_next_coordinate(command, 2));
    return pos;
}

mw_box sim_next_box(sim_command *command)
{
    mw_pos first = sim_next_pos(command);
    return mw_box_between(first, sim_next_pos(command));
}

static bool is_mojangs(const char *name)
{
    size_t length = strlen(name);
    for (const char *line = mw_embedded_blocks[0].text; *line; line = strchr(line, '\n') + 1)
        if (strncmp(line, name, length) == 0 && line[length] <= ' ')
            return true;
    return false;
}

sim_block sim_next_block(sim_command *command)
{
    sim_word name = sim_next_word(command), states = {""};
    if (*command->rest == '[') {
        states = sim_next_word(command);
        command->malformed |= states.text[1] != '"' || !strstr(states.text, "\"=");
    }
    command->malformed |= !is_mojangs(name.text);
    char text[sizeof((sim_block_kind *)0)->text];
    mw_format(text, sizeof text, "%s%s", name.text, states.text);
    return command->malformed ? SIM_AIR : sim_block_named(command->game->world, text);
}

bool sim_is_well_formed(const sim_command *command)
{
    return !command->malformed && !*command->rest;
}

int sim_fault(sim_command *command, const char *what)
{
    mw_buffer_print(&command->game->faults, "%s: %s\n", what, command->line);
    return SIM_FAILED;
}

static const struct {
    const char *name;
    sim_verb *run;
    bool polls; /* a server may send it while it has nothing to do */
} verbs[] = {
    {"fill", sim_fill, false},
    {"setblock", sim_setblock, false},
    {"clone", sim_clone, false},
    {"testforblock", sim_testforblock, false},
    {"testforblocks", sim_testforblocks, false},
    {"replaceitem", sim_replaceitem, false},
    {"structure", sim_structure_command, false},
    {"tickingarea", sim_tickingarea, false},
    {"tp", sim_tp, false},
    {"tellraw", sim_tellraw, false},
    {"playsound", sim_playsound, false},
    {"testfor", sim_testfor, false},
    {"gamemode", sim_gamemode, false},
    {"summon", sim_summon, false},
    {"kill", sim_kill, false},
    {"getlocalplayername", sim_getlocalplayername, false},
    {"querytarget", sim_querytarget, true},
    {"titleraw", sim_titleraw, true},
    {"list", sim_list, true},
};

int sim_game_run(sim_game *game, const char *line, cJSON *body)
{
    sim_command command = {.game = game, .body = body, .line = line, .rest = line};
    game->tally.commands++;
    for (int i = 0; i < MW_COUNT(verbs); i++) {
        if (!sim_take_word(&command, verbs[i].name))
            continue;
        if (!verbs[i].polls)
            game->tally.last_work = game->tick;
        if (game->quirks.refuses && strstr(line, game->quirks.refuses))
            return game->quirks.refusal;
        int code = verbs[i].run(&command);
        /* Asking whether the game knows a block is the one honest way to a syntax error. */
        if (code == SIM_SYNTAX && verbs[i].run != sim_testforblock)
            sim_fault(&command, "bad syntax");
        return code;
    }
    sim_fault(&command, "unknown command");
    return SIM_SYNTAX;
}
