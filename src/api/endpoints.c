#include "api/endpoints.h"

const mw_endpoint mw_endpoints[] = {
    {"/api/catalogue", MW_NO_BODY, MW_FOR_ANYONE, mw_get_catalogue},
    {"/api/blocks", MW_NO_BODY, MW_FOR_ANYONE, mw_get_blocks},
    {"/api/maze", MW_LARGE_JSON, MW_FOR_ANYONE, mw_post_maze},
    {"/api/export", MW_LARGE_JSON, MW_FOR_ANYONE, mw_post_export},
    {"/api/read", MW_UPLOAD, MW_FOR_ANYONE, mw_post_read},
    {"/api/trace", MW_SMALL_JSON, MW_FOR_ANYONE, mw_post_trace},
    {"/api/chart", MW_SMALL_JSON, MW_FOR_ANYONE, mw_post_chart},
    {"/api/games", MW_NO_BODY, MW_FOR_TEACHER, mw_get_games},
    {"/api/games/command", MW_LARGE_JSON, MW_FOR_TEACHER, mw_post_command},
    {"/api/lan", MW_SMALL_JSON, MW_FOR_TEACHER, mw_post_lan},
    {"/api/race", MW_NO_BODY, MW_FOR_ANYONE, mw_get_race},
    {"/api/settings", MW_NO_BODY, MW_FOR_TEACHER, mw_get_settings},
    {"/api/settings/change", MW_SMALL_JSON, MW_FOR_TEACHER, mw_post_settings},
    {"/api/palettes/save", MW_SMALL_JSON, MW_FOR_TEACHER, mw_post_palette},
    {"/api/me", MW_NO_BODY, MW_FOR_ANYONE, mw_get_me},
    {"/api/sign-up", MW_SMALL_JSON, MW_FOR_ANYONE, mw_post_sign_up},
    {"/api/sign-in", MW_SMALL_JSON, MW_FOR_ANYONE, mw_post_sign_in},
    {"/api/sign-out", MW_SMALL_JSON, MW_FOR_ANYONE, mw_post_sign_out},
    {"/api/players", MW_NO_BODY, MW_FOR_TEACHER, mw_get_players},
    {"/api/players/password", MW_SMALL_JSON, MW_FOR_TEACHER, mw_post_password},
    {"/api/players/delete", MW_SMALL_JSON, MW_FOR_TEACHER, mw_post_delete_player},
    {"/api/runs/new", MW_LARGE_JSON, MW_FOR_ANYONE, mw_post_run},
    {"/api/runs/go", MW_SMALL_JSON, MW_FOR_ANYONE, mw_post_run_go},
    {"/api/runs/finish", MW_LARGE_JSON, MW_FOR_ANYONE, mw_post_run_finish},
    {"/api/runs/give-up", MW_SMALL_JSON, MW_FOR_ANYONE, mw_post_run_give_up},
    {"/api/times", MW_NO_BODY, MW_FOR_ANYONE, mw_get_times},
    {"/api/times.csv", MW_NO_BODY, MW_FOR_TEACHER, mw_get_times_csv},
    {"/api/challenge/run", MW_LARGE_JSON, MW_FOR_ANYONE, mw_post_challenge_run},
    {"/api/challenge/enter", MW_LARGE_JSON, MW_FOR_ANYONE, mw_post_challenge_enter},
    {"/api/challenge/ranking", MW_NO_BODY, MW_FOR_ANYONE, mw_get_challenge_ranking},
    {"/api/piston", MW_SMALL_JSON, MW_FOR_ANYONE, mw_post_piston},
    {"/api/piston/results", MW_NO_BODY, MW_FOR_ANYONE, mw_get_piston_results},
    {NULL, MW_NO_BODY, MW_FOR_ANYONE, NULL},
};

const mw_endpoint *mw_endpoint_at(const char *path)
{
    static const mw_endpoint page = {"", MW_NO_BODY, MW_FOR_ANYONE, mw_get_page};
    for (const mw_endpoint *row = mw_endpoints; row->path; row++)
        if (mw_same(row->path, path))
            return row;
    return mw_is_page(path) ? &page : NULL;
}
