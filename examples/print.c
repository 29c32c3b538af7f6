/* Prints a maze with its solution: print "maze 5 8 wilson seed=1" */
#include <mazewright/mazewright.h>
#include <stdio.h>

int main(int argc, char **argv)
{
    mw_maze *maze;
    mw_file file;
    mw_error err;
    if (mw_maze_generate(argc > 1 ? argv[1] : "maze 5 8", &maze, &err) != MW_OK ||
        mw_maze_write(maze, "text", MW_WITH_SOLUTION, &file, &err) != MW_OK) {
        fprintf(stderr, "%s\n", err.text);
        mw_maze_free(maze);
        return 1;
    }
    printf("%s\n%s", mw_maze_words(maze), file.bytes);
    mw_free(file.bytes);
    mw_free(file.notes);
    mw_maze_free(maze);
    return 0;
}
