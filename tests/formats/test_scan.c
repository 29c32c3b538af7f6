/* Pictures as other programs draw them. */
#include "formats/files.h"
#include "formats/scan.h"

typedef struct {
    double wall, pitch;
    int margin;
    bool inverted, titled;
} style;

static int spot_at(double at, style s)
{
    int cell = (int)(at / s.pitch);
    return at < 0 ? -1 : 2 * cell + (at - cell * s.pitch >= s.wall);
}

/* Four samples for each pixel smooth the edges. */
static mw_colour paint(const char *text, mw_size size, style s, int x, int y)
{
    int dark = 0;
    for (int i = 0; i < 4; i++) {
        int across = spot_at(x - s.margin + (i % 2 ? 0.75 : 0.25), s),
            down = spot_at(y - s.margin + (i > 1 ? 0.75 : 0.25), s);
        dark += across >= 0 && down >= 0 && across <= 2 * size.columns && down <= 2 * size.rows &&
                text[down * (2 * size.columns + 2) + across] == '#';
    }
    dark = s.titled && y > 2 && y < 9 && (x * 7 + y * 3) % 5 < 2 ? 4 : dark;
    uint8_t level = (uint8_t)(20 + 55 * (s.inverted ? dark : 4 - dark));
    return (mw_colour){level, level, level};
}

TEST(thin_thick_scaled_inverted_and_titled_pictures_are_read)
{
    static const style styles[] = {{1, 2, 0},        {10, 20, 0},
                                   {10, 20, 10},     {2, 16, 1},
                                   {1, 10, 7},       {2.6, 17.3, 5},
                                   {7.4, 14.8, 3},   {2, 16, 4, true},
                                   {8, 16, 8, true}, {2, 14, 20, false, true}};
    for (int i = 0; i < MW_COUNT(styles) * 6; i++) {
        style s = styles[i / 6];
        mw_maze *maze = generate(i % 3 == 0   ? "maze 4 3"
                                 : i % 3 == 1 ? "maze 12 17"
                                              : "maze 20 9 binary-tree",
                                 i);
        mw_buffer text = written(maze, &mw_text_format, false);
        int width = (int)(maze->size.columns * s.pitch + s.wall + 0.99) + 2 * s.margin,
            height = (int)(maze->size.rows * s.pitch + s.wall + 0.99) + 2 * s.margin;
        mw_colour *pixels = malloc((size_t)width * (size_t)height * sizeof *pixels);
        for (int at = 0; at < width * height; at++)
            pixels[at] = paint(text.data, maze->size, s, at % width, at / width);
        mw_import import = {.format = &mw_png_format};
        if (mw_scan(&import, pixels, width, height, NULL) != MW_OK ||
            memcmp(&import.maze->size, &maze->size, sizeof maze->size) != 0 ||
            memcmp(import.maze->cells, maze->cells, (size_t)mw_maze_cell_count(maze)) != 0)
            fail_msg("style %d, %s", i / 6, maze->words);
        assert_int_equal(import.maze->exit.cell, maze->exit.cell);
        mw_import_free(&import);
        mw_buffer_free(&text);
        mw_maze_free(maze);
        free(pixels);
    }
}

TEST(noise_and_blank_paper_are_no_maze)
{
    enum { SIDE = 90 };
    for (int kind = 0; kind < 3; kind++) {
        static mw_colour pixels[SIDE * SIDE];
        mw_rng rng = {1};
        for (int at = 0; at < SIDE * SIDE; at++) {
            uint8_t level = kind == 0   ? 255
                            : kind == 1 ? (uint8_t)mw_rng_next(&rng)
                                        : (at % SIDE / 10 + at / SIDE / 10) % 2 * 255;
            pixels[at] = (mw_colour){level, level, level};
        }
        mw_import import = {.format = &mw_png_format};
        assert_int_equal(mw_scan(&import, pixels, SIDE, SIDE, NULL), MW_ERR_INPUT);
        mw_import_free(&import);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CASE(thin_thick_scaled_inverted_and_titled_pictures_are_read),
        CASE(noise_and_blank_paper_are_no_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
