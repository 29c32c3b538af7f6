/* request.h - the words that ask for a maze, read and written. */
#ifndef MW_WORDS_REQUEST_H
#define MW_WORDS_REQUEST_H

#include "blocks/shelf.h"
#include "maze/generator.h"
#include "words/line.h"

typedef enum { MW_SOLVE_AS_CONFIGURED, MW_SOLVE_ON, MW_SOLVE_OFF } mw_solving;

typedef struct {
    mw_recipe recipe;
    bool has_seed;
    mw_solving solving;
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
    char text[160];
} mw_request_words;

/* The words that read as this request. */
mw_request_words mw_request_spell(const mw_request *request);

int64_t mw_request_cells(const mw_request *request);

#endif
