#include "chat/report.h"

#include <inttypes.h>
#include <string.h>

#include "chat/design.h"

void mw_say_solution(mw_job *job)
{
    const mw_design *design = job->design;
    const mw_route *route = &design->drafts[0].route;
    const char *markers =
        strstr(job->palette.blocks[MW_MARKER].name, "torch") ? "torches" : "markers";
    int count = design->markers / design->brief.layout.copies;
    mw_job_say(job, "The %s solver ", design->brief.solver->lesson.name);
    if (route->outcome == MW_NO_WAY) {
        mw_job_say(job, "found no way to the exit, because there is none. So nothing is marked.");
        return;
    }
    if (route->outcome == MW_SOLVED) {
        mw_job_say(
            job, "took %" PRId64 " steps. Without dead ends its path is %d long, marked by %d %s.",
            route->steps, route->length, count, markers);
        return;
    }
    if (route->outcome == MW_CIRCLED)
        mw_job_say(job,
                   "is circling an island: after %" PRId64
                   " steps it was back where it began, because "
                   "the exit is not on the wall that it follows.",
                   route->steps);
    else
        mw_job_say(job, "gave up after %" PRId64 " steps.", route->steps);
    mw_job_say(job, " So the %d %s take the shortest path, which is %d long.", count, markers,
               route->length);
}

void mw_say_generator_table(mw_job *job)
{
    const mw_design *design = job->design;
    mw_job_say(job, "From left to right: dead ends | junctions | longest corridor | solution");
    for (int copy = design->draft_count - 1; copy >= 0; copy--) {
        mw_stats stats = design->drafts[copy].stats;
        mw_job_say(job, "\n%s: %d | %d | %d | %d",
                   mw_request_of_copy(&job->request, copy).recipe.generator->lesson.name,
                   stats.dead_ends, stats.junctions, stats.longest_corridor, stats.path_length);
    }
}

void mw_say_solver_table(mw_job *job)
{
    const mw_design *design = job->design;
    if (design->drafts[0].stats.path_length == MW_UNREACHED) {
        mw_job_say(job, "No solver can reach the exit of %s: there is no way.", job->build->words);
        return;
    }
    mw_job_say(job, "On %s, whose shortest path is %d: steps | path", job->build->words,
               design->drafts[0].stats.path_length);
    for (int i = 0; i < design->brief.rival_count; i++) {
        const mw_route *route = &design->rival_routes[i];
        mw_job_say(job, "\n%s: %" PRId64 " | ", design->brief.rivals[i]->lesson.name, route->steps);
        if (route->outcome == MW_SOLVED)
            mw_job_say(job, "%d", route->length);
        else
            mw_job_say(job, route->outcome == MW_CIRCLED ? "circles an island" : "gave up");
    }
}
