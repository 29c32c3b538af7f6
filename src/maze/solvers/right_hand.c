#include "maze/solvers/hand.h"

static mw_outcome solve(mw_walker *walker)
{
    return mw_follow_wall(walker, MW_RIGHT);
}

static const char pseudocode[] = "|Until you are at the exit:\n"
                                 "cf|  Go right if you can; else ahead; else left; else back.\n"
                                 "d|  Coming back rules out a dead end.\n";

const mw_solver mw_right_hand = {
    {"right-hand", "right righthandrule ",
     "Put your right hand on the wall and walk, and never let go. You explore the dead ends on the "
     "other side "
     "of the path from the left hand. Which hand is quicker is pure luck.",
     "that the two hands together walk every corridor of a maze without loops twice", pseudocode},
    solve};
