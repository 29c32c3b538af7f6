#include "maze/solvers/hand.h"

static mw_outcome solve(mw_walker *walker)
{
    return mw_follow_wall(walker, MW_LEFT);
}

static const char pseudocode[] = "|Until you are at the exit:\n"
                                 "cf|  Go left if you can; else ahead; else right; else back.\n"
                                 "d|  Coming back rules out a dead end.\n";

const mw_solver mw_left_hand = {
    {"left-hand", "left wallfollower lefthandrule ",
     "Put your left hand on the wall and walk, and never let go. You go into dead ends, but the "
     "wall leads "
     "you out again. It fails only if the exit is not on the wall that you are touching.",
     "that it circles for ever round an exit in the centre of a braid maze", pseudocode},
    solve};
