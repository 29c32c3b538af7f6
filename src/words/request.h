/* request.h - the words that ask for a maze, read and written. */
#ifndef MW_WORDS_REQUEST_H
#define MW_WORDS_REQUEST_H

#include "blocks/layout.h"
#include "blocks/shelf.h"
#include "maze/generator.h"
#include "maze/solver.h"
#include "words/line.h"

enum { MW_MOST_COMPARED = 6, MW_USUAL_SPEED = 10, MW_TOP_SPEED = 1000 };

typedef enum { MW_SOLVE_AS_CONFIGURED, MW_SOLVE_ON, MW_SOLVE_OFF } mw_solving;

typedef struct {
    mw_recipe recipe;
    bool has_seed;
    const mw_generator *generators[MW_MOST_COMPARED]; /* those named; the recipe has the first */
    int generator_count;
    bool compare; /* a maze for each of them */
    mw_solving solving;
    const mw_solver *solver; /* NULL if none was named */
    mw_scale scale;
    bool loot, living, watch;
    int speed;                          /* steps a second; 0 if not given */
    char palette[MW_PALETTE_NAME_SIZE]; /* empty for the shape's usual one */
} mw_request;

typedef struct {
    int side, layers, cells; /* the most rows or columns, layers, and cells in all */
} mw_limits;

/* Reads the words from `first` on as the sizes and options of a shape. Without a shelf, any
 * palette name passes.
 *   MW_ERR_INPUT  err has the cause and a line that would work
 *   MW_ERR_RANGE  the same, for a size */
mw_status mw_request_read(const mw_shape *shape, const mw_line *line, int first, mw_limits limits,
                          const mw_shelf *shelf, mw_request *out, mw_error *err);

/* The same for a whole text that starts with the shape. */
mw_status mw_request_parse(const char *text, mw_limits limits, const mw_shelf *shelf,
                           mw_request *out, mw_error *err);

/* Whether a line that starts with a shape and fails to read was still meant as a request, and is
 * not ordinary chat such as "tower is tall". */
bool mw_request_is_meant(const mw_line *line, const mw_shelf *shelf);

typedef struct {
    char text[400];
} mw_request_words;

/* The words that read as this request. */
mw_request_words mw_request_spell(const mw_request *request);

mw_request mw_request_plain(const mw_shape *shape, mw_size asked);

/* Makes a seed from random bits, unless the request has one. */
void mw_request_choose_seed(mw_request *request, uint64_t chance);

/* The cells of one maze; and how many cells of the usual scale take as many blocks. */
int64_t mw_request_cells(const mw_request *request);
int64_t mw_request_bulk(const mw_request *request);

/* Whether it is small enough for its walls to be kept moving. */
bool mw_request_can_live(const mw_request *request);

/* Not yet placed. */
mw_layout mw_request_layout(const mw_request *request, int copies);
mw_recipe mw_request_recipe(const mw_request *request, int copy);

/* Each reads a name of up to three words, and returns how many it took: 0 if there is none. */
int mw_read_solver(const mw_line *line, int at, const mw_solver **out);
int mw_read_generator(const mw_line *line, int at, const mw_generator **out);

const mw_solver *mw_nearest_solver(const char *typed);

#endif
