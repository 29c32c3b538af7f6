/* The commands that find, move and talk to players and animals. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "sim/command.h"

typedef struct {
    char kind; /* a, e or s */
    char name[sizeof(sim_word)];
    char mode[16];
    bool has_box, no_players, only_stands;
    mw_pos corner, span;
} selector;

static const char *read_value(const char *at, char *out)
{
    bool quoted = *at == '"';
    for (at += quoted; *at && (quoted ? *at != '"' : *at != ',' && *at != ']'); at++) {
        at += quoted && *at == '\\' && at[1];
        *out++ = *at;
    }
    *out = '\0';
    return at + (quoted && *at);
}

static bool apply_filter(const sim_game *game, selector *s, const char *key, const char *value)
{
    static const char *const keys[] = {"x", "y", "z", "dx", "dy", "dz"};
    int *numbers[] = {&s->corner.x, &s->corner.y, &s->corner.z, &s->span.x, &s->span.y, &s->span.z};
    for (int i = 0; i < MW_COUNT(keys); i++)
        if (mw_same(key, keys[i])) {
            double number = sim_coordinate(game, value, i % 3);
            *numbers[i] = number == HUGE_VAL ? 0 : (int)floor(number);
            return s->has_box = number != HUGE_VAL;
        }
    if (mw_same(key, "name"))
        return mw_copy(s->name, sizeof s->name, value);
    if (mw_same(key, "m"))
        return mw_copy(s->mode, sizeof s->mode, value);
    if (mw_same(key, "type") && mw_same(value, "armor_stand"))
        return s->only_stands = true;
    s->no_players |= mw_same(value, "!player");
    return (mw_same(key, "type") || mw_same(key, "family")) && value[0] == '!';
}

static selector next_selector(sim_command *command)
{
    sim_word word = sim_next_word(command);
    selector s = {0};
    if (word.text[0] != '@' || !word.text[1] || !strchr("aes", word.text[1])) {
        command->malformed = true;
        return s;
    }
    s.kind = word.text[1];
    const char *at = word.text + 2;
    while ((*at == '[' || *at == ',') && strchr(at, '=')) {
        sim_word key, value;
        mw_format(key.text, sizeof key.text, "%.*s", (int)strcspn(at + 1, "="), at + 1);
        at = read_value(strchr(at, '=') + 1, value.text);
        command->malformed |= !apply_filter(command->game, &s, key.text, value.text);
    }
    command->malformed |= *at && !mw_same(at, "]");
    return s;
}

static bool selects(const sim_game *game, const selector *s, const sim_entity *entity)
{
    mw_pos pos = {(int)floor(entity->x), (int)floor(entity->y), (int)floor(entity->z)};
    bool is_player = entity->name[0];
    if (s->kind == 's')
        return entity == game->entities;
    if (is_player ? s->no_players : s->kind == 'a' || !sim_game_is_loaded(game, (mw_box){pos, pos}))
        return false;
    if ((s->only_stands && !entity->label[0]) ||
        (s->mode[0] && !mw_same(s->mode, entity->mode ? entity->mode : "creative")))
        return false;
    return (!s->name[0] || mw_same(s->name, is_player ? entity->name : entity->label)) &&
           (!s->has_box || mw_box_holds((mw_box){s->corner, mw_pos_add(s->corner, s->span)}, pos));
}

/* Fills `out` and ends it with NULL. Returns the command's status so far. */
static int select_all(sim_command *command, const selector *s, sim_entity **out)
{
    int count = 0;
    for (int i = 0; sim_is_well_formed(command) && i < command->game->entity_count; i++)
        if (selects(command->game, s, &command->game->entities[i]))
            out[count++] = &command->game->entities[i];
    out[count] = NULL;
    return count ? SIM_DONE : sim_is_well_formed(command) ? SIM_NO_TARGET : SIM_SYNTAX;
}

static unsigned id_of(const sim_entity *entity)
{
    unsigned id = 0;
    for (const char *at = entity->name; *at; at++)
        id = id * 257 + (unsigned char)*at;
    return id;
}

int sim_querytarget(sim_command *command)
{
    selector s = next_selector(command);
    sim_entity *found[SIM_MAX_ENTITIES + 1];
    int code = select_all(command, &s, found);
    mw_buffer details = {0};
    for (sim_entity **one = found; *one; one++)
        mw_buffer_print(
            &details,
            "%s{\"dimension\" : %d, \"position\" : {\"x\" : %.5f, \"y\" : %.5f, \"z\" : %.5f}, "
            "\"uniqueId\" : \"%08x\", \"yRot\" : %.2f}%s",
            one == found ? "[" : "", (*one)->dimension, (*one)->x, (*one)->y + 1.62001, (*one)->z,
            id_of(*one), (*one)->yaw, one[1] ? ",\n" : "]\n");
    if (code == SIM_DONE)
        cJSON_AddStringToObject(command->body, "details", mw_buffer_text(&details));
    mw_buffer_free(&details);
    return code;
}

int sim_tp(sim_command *command)
{
    selector s = next_selector(command);
    double x = sim_next_coordinate(command, 0), y = sim_next_coordinate(command, 1),
           z = sim_next_coordinate(command, 2);
    if (sim_take_word(command, "facing"))
        sim_next_pos(command);
    sim_entity *found[SIM_MAX_ENTITIES + 1];
    int code = select_all(command, &s, found);
    for (sim_entity **one = found; *one; one++) {
        (*one)->x = x;
        (*one)->y = y;
        (*one)->z = z;
    }
    return code;
}

static int show(sim_command *command, bool in_chat)
{
    sim_game *game = command->game;
    selector s = next_selector(command);
    command->malformed |=
        !in_chat && !sim_take_word(command, "actionbar") && !sim_take_word(command, "title");
    const char *json = command->rest;
    cJSON *root = cJSON_ParseWithOpts(json, NULL, true);
    const char *text = cJSON_GetStringValue(
        cJSON_GetObjectItem(cJSON_GetArrayItem(cJSON_GetObjectItem(root, "rawtext"), 0), "text"));
    command->malformed |= !text;
    command->rest = "";
    sim_entity *found[SIM_MAX_ENTITIES + 1];
    int code = select_all(command, &s, found);
    for (sim_entity **one = found; *one; one++) {
        mw_buffer_print(in_chat ? &game->chat : &game->captions, "[%s] %s\n", (*one)->name, text);
        /* The real game echoes the JSON; the bare text is more tempting to mistake for an order. */
        if (in_chat)
            sim_game_chat(game, "tell", game->entities[0].name, text);
    }
    cJSON_Delete(root);
    return code;
}

int sim_tellraw(sim_command *command)
{
    return show(command, true);
}

int sim_titleraw(sim_command *command)
{
    return show(command, false);
}

int sim_list(sim_command *command)
{
    mw_buffer names = {0};
    for (int i = 0; i < command->game->entity_count; i++)
        if (command->game->entities[i].name[0])
            mw_buffer_print(&names, "%s%s", i ? ", " : "", command->game->entities[i].name);
    cJSON_AddStringToObject(command->body, "players", mw_buffer_text(&names));
    mw_buffer_free(&names);
    return SIM_DONE;
}

int sim_getlocalplayername(sim_command *command)
{
    cJSON_AddStringToObject(command->body, "localplayername", command->game->entities[0].name);
    return SIM_DONE;
}

int sim_testfor(sim_command *command)
{
    selector s = next_selector(command);
    sim_entity *found[SIM_MAX_ENTITIES + 1];
    return select_all(command, &s, found);
}

int sim_gamemode(sim_command *command)
{
    static const char *const modes[] = {"creative", "survival", "adventure", "spectator"};
    int mode = 0;
    while (mode < MW_COUNT(modes) && !sim_take_word(command, modes[mode]))
        mode++;
    if (mode == MW_COUNT(modes))
        return SIM_SYNTAX;
    selector s = next_selector(command);
    sim_entity *found[SIM_MAX_ENTITIES + 1];
    int code = select_all(command, &s, found);
    for (sim_entity **one = found; *one; one++)
        (*one)->mode = modes[mode];
    return code;
}

int sim_summon(sim_command *command)
{
    command->malformed |= !sim_take_word(command, "armor_stand");
    sim_word quoted = sim_next_word(command), name;
    command->malformed |= quoted.text[0] != '"' || *read_value(quoted.text, name.text);
    double x = sim_next_coordinate(command, 0), y = sim_next_coordinate(command, 1),
           z = sim_next_coordinate(command, 2);
    if (!sim_is_well_formed(command))
        return SIM_SYNTAX;
    mw_pos pos = {(int)floor(x), (int)floor(y), (int)floor(z)};
    if (command->game->entity_count == SIM_MAX_ENTITIES ||
        !sim_game_is_loaded(command->game, (mw_box){pos, pos}))
        return SIM_FAILED;
    sim_entity *stand = sim_game_add(command->game, "", x, y, z);
    mw_copy(stand->label, sizeof stand->label, name.text);
    return SIM_DONE;
}

int sim_kill(sim_command *command)
{
    sim_game *game = command->game;
    selector s = next_selector(command);
    if (!sim_is_well_formed(command) || !s.only_stands || !s.name[0])
        return sim_fault(command, "kills more than our own armour stand");
    int before = game->entity_count;
    game->entity_count = 0;
    for (int i = 0; i < before; i++)
        if (!selects(game, &s, &game->entities[i]))
            game->entities[game->entity_count++] = game->entities[i];
    return game->entity_count < before ? SIM_DONE : SIM_NO_TARGET;
}

int sim_playsound(sim_command *command)
{
    sim_next_word(command);
    selector s = next_selector(command);
    sim_entity *found[SIM_MAX_ENTITIES + 1];
    sim_next_pos(command);
    sim_next_number(command);
    command->game->sounds++;
    return select_all(command, &s, found);
}
