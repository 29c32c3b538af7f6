#include "words/request.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { SMALLEST = 2, USUAL_SIDE = 5, USUAL_LAYERS = 3, HUGE_SIZE = 100000 };

/* Reading goes on after a mistake and mends it, so that the reply can offer a line that works. */
typedef struct {
    mw_request *request;
    int sizes[MW_MAX_WORDS], size_count;
    char palette[MW_MAX_LINE];
    mw_status status;
    mw_error cause; /* of the first mistake */
} reading;

static void mistake(reading *r, mw_status status, const char *format, ...) MW_PRINTF(3, 4);
static void mistake(reading *r, mw_status status, const char *format, ...)
{
    if (r->status != MW_OK)
        return;
    r->status = status;
    va_list args;
    va_start(args, format);
    mw_vformat(r->cause.text, sizeof r->cause.text, format, args);
    va_end(args);
}

static void read_seed(reading *r, const char *value)
{
    r->request->has_seed = true;
    if (mw_read_integer(value, &r->request->recipe.seed))
        return;
    r->request->recipe.seed = 7;
    mistake(r, MW_ERR_INPUT, "A seed is a whole number of up to 18 digits.");
}

static void read_solve(reading *r, const char *value)
{
    static const char *const yes[] = {"on", "yes", "true", "1", "left-hand"};
    static const char *const no[] = {"off", "no", "false", "0", "none"};
    for (int i = 0; i < MW_COUNT(yes); i++)
        if (mw_same(value, yes[i]) || mw_same(value, no[i])) {
            r->request->solving = mw_same(value, yes[i]) ? MW_SOLVE_ON : MW_SOLVE_OFF;
            return;
        }
    r->request->solving = MW_SOLVE_OFF;
    mistake(r, MW_ERR_INPUT, "solve can be on or off.");
}

static const struct {
    const char *key;
    void (*read)(reading *r, const char *value);
} options[] = {{"seed", read_seed}, {"solve", read_solve}};

static void read_option(reading *r, const char *word)
{
    char key[MW_WORD_SIZE];
    size_t length = strcspn(word, "=");
    mw_format(key, sizeof key, "%.*s", (int)length, word);
    mw_nearest nearest = mw_nearest_to(key);
    for (int i = 0; i < MW_COUNT(options); i++)
        mw_nearest_offer(&nearest, options[i].key);
    if (nearest.slips > 0)
        mistake(r, MW_ERR_INPUT, "I do not know \"%.24s=\".", key);
    for (int i = 0; i < MW_COUNT(options); i++)
        if (mw_same(nearest.best, options[i].key) && mw_nearest_is_close(&nearest))
            options[i].read(r, word + length + 1);
}

static bool is_option_key(const char *word)
{
    for (int i = 0; i < MW_COUNT(options); i++)
        if (mw_same(word, options[i].key))
            return true;
    return false;
}

static void read_size(reading *r, const char *word)
{
    char *end;
    long long number = strtoll(word, &end, 10);
    if (*end)
        mistake(r, MW_ERR_INPUT, "\"%.24s\" is not a whole number.", word);
    r->sizes[r->size_count++] = number < 0 ? 0 : number > HUGE_SIZE ? HUGE_SIZE : (int)number;
}

static void read_words(reading *r, const mw_line *line, int first)
{
    if (line->too_long)
        mistake(r, MW_ERR_INPUT, "That line is too long.");
    for (int i = first; i < line->count; i++) {
        const char *word = line->words[i];
        size_t used = strlen(r->palette);
        if (strchr(word, '=')) {
            read_option(r, word);
        } else if (is_option_key(word) && i + 1 < line->count) {
            char joined[2 * MW_WORD_SIZE];
            mw_format(joined, sizeof joined, "%s=%s", word, line->words[++i]);
            read_option(r, joined);
        } else if (mw_looks_like_number(word)) {
            read_size(r, word);
        } else {
            mw_format(r->palette + used, sizeof r->palette - used, used ? " %s" : "%s", word);
        }
    }
}

static void assign_sizes(reading *r)
{
    mw_recipe *recipe = &r->request->recipe;
    const mw_shape *shape = recipe->shape;
    int wanted = 2 * shape->takes_sides + shape->takes_layers;
    bool square = wanted == 2 && r->size_count == 1;
    if (r->size_count != wanted && !square)
        mistake(r, MW_ERR_INPUT, "A %s needs %d number%s: %s.", shape->name, wanted,
                mw_plural(wanted), shape->summary);
    if (wanted == 2 && r->size_count == 3)
        shape = recipe->shape = mw_shape_named("tower");
    int first = r->size_count > 0 ? r->sizes[0] : USUAL_SIDE;
    if (shape->takes_sides)
        recipe->asked = (mw_size){first, r->size_count > 1 ? r->sizes[1] : first, 1};
    if (shape->takes_layers)
        recipe->asked.layers = !shape->takes_sides ? first
                               : r->size_count > 2 ? r->sizes[2]
                                                   : USUAL_LAYERS;
}

static void keep_within(reading *r, int *size, int most, const char *what)
{
    const char *name = r->request->recipe.shape->name;
    if (*size < SMALLEST)
        mistake(r, MW_ERR_RANGE, "A %s needs at least %d %s.", name, SMALLEST, what);
    if (*size > most)
        mistake(r, MW_ERR_RANGE, "A %s can have at most %d %s.", name, most, what);
    *size = mw_max(SMALLEST, mw_min(*size, most));
}

/* Takes one off the largest number. False if all are as small as can be. */
static bool shrink(mw_size *asked)
{
    int *largest = asked->rows > asked->columns ? &asked->rows : &asked->columns;
    if (asked->layers > *largest)
        largest = &asked->layers;
    if (*largest <= SMALLEST)
        return false;
    --*largest;
    return true;
}

static void check_sizes(reading *r, mw_limits limits)
{
    mw_recipe *recipe = &r->request->recipe;
    if (recipe->shape->takes_sides) {
        keep_within(r, &recipe->asked.rows, limits.side, "rows");
        keep_within(r, &recipe->asked.columns, limits.side, "columns");
    }
    if (recipe->shape->takes_layers)
        keep_within(r, &recipe->asked.layers, limits.layers, "layers");
    do {
        int side = recipe->shape->grid(recipe->asked).rows;
        int64_t cells = mw_request_cells(r->request);
        if (side <= limits.side && cells <= limits.cells)
            return;
        if (side > limits.side)
            mistake(r, MW_ERR_RANGE, "That %s would be %d cells wide, and the most is %d.",
                    recipe->shape->name, side, limits.side);
        mistake(r, MW_ERR_RANGE, "That is %" PRId64 " cells, and the most is %d.", cells,
                limits.cells);
    } while (shrink(&recipe->asked));
}

static void choose_palette(reading *r, const mw_shelf *shelf)
{
    char *name = r->request->palette;
    mw_fold_name(name, MW_PALETTE_NAME_SIZE, r->palette);
    mw_palette palette;
    mw_error problem;
    mw_status status = *name && shelf ? mw_shelf_choose(shelf, name, &palette, &problem) : MW_OK;
    if (status == MW_OK)
        return;
    *name = '\0';
    if (status != MW_ERR_MISSING)
        mistake(r, MW_ERR_INPUT, "%s", problem.text);
    else if (!problem.text[0])
        mistake(r, MW_ERR_INPUT, "I do not know \"%.24s\". \"maze palettes\" lists the looks.",
                r->palette);
    else if (mw_shelf_choose(shelf, problem.text, &palette, NULL) == MW_OK)
        mw_copy(name, MW_PALETTE_NAME_SIZE, problem.text);
    mistake(r, MW_ERR_INPUT, "I do not know \"%.24s\".", r->palette);
}

mw_status mw_request_read(const mw_shape *shape, const mw_line *line, int first, mw_limits limits,
                          const mw_shelf *shelf, mw_request *out, mw_error *err)
{
    *out = (mw_request){.recipe = {.shape = shape, .generator = mw_generators[0]}};
    reading r = {.request = out};
    read_words(&r, line, first);
    assign_sizes(&r);
    check_sizes(&r, limits);
    choose_palette(&r, shelf);
    if (r.status == MW_OK)
        return MW_OK;
    /* Where even the smallest of this shape is past the limits, offer what always works. */
    if (out->recipe.shape->grid(out->recipe.asked).rows > limits.side ||
        mw_request_cells(out) > limits.cells) {
        out->recipe.shape = &mw_shapes[0];
        out->recipe.asked = (mw_size){SMALLEST, SMALLEST, 1};
    }
    return mw_fail(err, r.status, "%s Try: %s", r.cause.text, mw_request_spell(out).text);
}

mw_status mw_request_parse(const char *text, mw_limits limits, const mw_shelf *shelf,
                           mw_request *out, mw_error *err)
{
    mw_line line;
    mw_line_split(text, &line);
    const mw_shape *shape = mw_shape_named(mw_line_word(&line, 0));
    if (!shape)
        return mw_fail(err, MW_ERR_INPUT, "Start with a shape. Try: %s", mw_shapes[0].example);
    return mw_request_read(shape, &line, 1, limits, shelf, out, err);
}

bool mw_request_is_meant(const mw_line *line, const mw_shelf *shelf)
{
    /* The sizes may follow a palette, even a mistyped one. */
    mw_nearest nearest = mw_nearest_to(mw_line_word(line, 1));
    mw_shelf_offer_names(shelf, &nearest);
    bool after_palette =
        nearest.slips == 0 || (strlen(nearest.word) > 3 && mw_nearest_is_close(&nearest));
    const char *word = mw_line_word(line, 1 + after_palette);
    return line->addressed || mw_looks_like_number(word) || strchr(word, '=');
}

mw_request_words mw_request_spell(const mw_request *request)
{
    static const char *const solving[] = {"", " solve=on", " solve=off"};
    const mw_recipe *recipe = &request->recipe;
    char sides[32] = "", layers[16] = "", seed[32] = "";
    if (recipe->shape->takes_sides)
        mw_format(sides, sizeof sides, " %d %d", recipe->asked.rows, recipe->asked.columns);
    if (recipe->shape->takes_layers)
        mw_format(layers, sizeof layers, " %d", recipe->asked.layers);
    if (request->has_seed)
        mw_format(seed, sizeof seed, " seed=%" PRId64, recipe->seed);
    mw_request_words words;
    mw_format(words.text, sizeof words.text, "%s%s%s%s%s%s%s", recipe->shape->name, sides, layers,
              request->palette[0] ? " " : "", request->palette, seed, solving[request->solving]);
    return words;
}

int64_t mw_request_cells(const mw_request *request)
{
    const mw_shape *shape = request->recipe.shape;
    return mw_shape_cell_count(shape, shape->grid(request->recipe.asked));
}
