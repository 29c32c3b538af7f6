#include "api/house.h"

#include <stdlib.h>

#include "base/text.h"

static mw_status run_solver(const mw_solver *solver, const mw_course *courses, mw_entrant *out,
                            mw_error *err)
{
    mw_status status = MW_OK;
    mw_copy(out->name, sizeof out->name, solver->lesson.name);
    out->is_house = true;
    for (int i = 0; i < MW_USUAL_COURSES && status == MW_OK; i++) {
        mw_attempt attempt;
        status = mw_attempt_solver(solver, &courses[i], &attempt, err);
        out->moves[i] = attempt.correct ? attempt.moves : -1;
        mw_attempt_free(&attempt);
    }
    return status;
}

mw_status mw_house_new(mw_house **out, mw_error *err)
{
    mw_house *house = *out = calloc(1, sizeof *house);
    if (!house)
        return mw_fail_memory(err);
    mw_status status = MW_OK;
    for (int i = 0; i < MW_USUAL_COURSES && status == MW_OK; i++)
        status = mw_course_usual(i, &house->courses[i], err);
    for (int i = 0; i < MW_HOUSE_PLAYERS && status == MW_OK; i++)
        status = run_solver(mw_house_players[i], house->courses, &house->players[i], err);
    return status;
}

void mw_house_free(mw_house *house)
{
    for (int i = 0; house && i < MW_USUAL_COURSES; i++)
        mw_maze_free(house->courses[i].maze);
    free(house);
}
