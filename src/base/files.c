#include "base/files.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

mw_path mw_path_join(const char *folder, const char *name)
{
    mw_path path;
    const char *slash = mw_ends_with(folder, "/") ? "" : "/";
    if (!mw_format(path.text, sizeof path.text, "%s%s%s", folder, slash, name))
        path.text[0] = '\0';
    return path;
}

const char *mw_path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *mw_path_extension(const char *path)
{
    const char *name = mw_path_name(path), *dot = strrchr(name, '.');
    return dot && dot > name ? dot : name + strlen(name);
}

mw_path mw_path_with_extension(const char *path, const char *extension)
{
    mw_path changed;
    mw_format(changed.text, sizeof changed.text, "%.*s%s", (int)(mw_path_extension(path) - path),
              path, extension);
    return changed;
}

static const char *environment(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value && *value ? value : otherwise;
}

mw_path mw_usual_data_folder(void)
{
#ifdef __APPLE__
    return mw_path_join(environment("HOME", "."), "Library/Application Support/Mazewright");
#else
    mw_path usual = mw_path_join(environment("HOME", "."), ".local/share");
    return mw_path_join(environment("XDG_DATA_HOME", usual.text), "mazewright");
#endif
}

bool mw_file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool mw_file_is_plain(const char *path)
{
    struct stat facts;
    return lstat(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

bool mw_is_same_file(const char *a, const char *b)
{
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && S_ISREG(first.st_mode) &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static mw_status refused(mw_error *err, const char *verb, const char *path)
{
    mw_status status = errno == ENOENT ? MW_ERR_MISSING : MW_ERR_SYSTEM;
    return mw_fail(err, status, "Cannot %s %s: %s.", verb, path, strerror(errno));
}

static mw_status too_large(const char *name, size_t limit, mw_error *err)
{
    bool megabytes = limit >> 20 > 0;
    return mw_fail(err, MW_ERR_RANGE, "%s is larger than %zu %s. Is it the right file?", name,
                   limit >> (megabytes ? 20 : 10), megabytes ? "MB" : "KB");
}

mw_status mw_stream_read(FILE *stream, const char *name, size_t limit, mw_buffer *out,
                         mw_error *err)
{
    struct stat facts;
    if (fstat(fileno(stream), &facts) == 0 && S_ISREG(facts.st_mode) &&
        (uint64_t)facts.st_size > limit)
        return too_large(name, limit, err);
    char piece[16384];
    size_t total = 0;
    for (size_t size; total <= limit && (size = fread(piece, 1, sizeof piece, stream));
         total += size)
        mw_buffer_add(out, piece, size);
    if (total > limit)
        return too_large(name, limit, err);
    if (out->failed)
        return mw_fail_memory(err);
    return ferror(stream) ? refused(err, "read", name) : MW_OK;
}

mw_status mw_file_read(const char *path, size_t limit, mw_buffer *out, mw_error *err)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return refused(err, "read", path);
    mw_status status = mw_stream_read(file, path, limit, out, err);
    fclose(file);
    return status;
}

static bool write_through(const char *path, mw_bytes content)
{
    FILE *file = fopen(path, "wb");
    bool whole = file && fwrite(content.data, 1, content.size, file) == content.size;
    return file && fclose(file) == 0 && whole;
}

mw_status mw_file_write(const char *path, mw_bytes content, mw_error *err)
{
    struct stat facts;
    bool exists = stat(path, &facts) == 0;
    /* A device or a pipe must not be replaced by a file. */
    if (exists && !S_ISREG(facts.st_mode))
        return write_through(path, content) ? MW_OK : refused(err, "write", path);
    if (exists && access(path, W_OK) != 0)
        return refused(err, "write", path);
    /* A link stays, and what it leads to is replaced. */
    char real[PATH_MAX], draft[PATH_MAX + 32];
    const char *target = exists && realpath(path, real) ? real : path;
    mw_format(draft, sizeof draft, "%s.%ld.tmp", target, (long)getpid());
    if (write_through(draft, content) &&
        (!exists || chmod(draft, facts.st_mode) == 0 || errno == EPERM) &&
        rename(draft, target) == 0)
        return MW_OK;
    mw_status status = refused(err, "write", path);
    remove(draft);
    return status;
}

mw_status mw_file_create(const char *path, mw_bytes content, mw_error *err)
{
    FILE *claim = fopen(path, "wbx");
    if (claim && fclose(claim) == 0 && mw_file_write(path, content, NULL) == MW_OK)
        return MW_OK;
    mw_status status = refused(err, "write", mw_path_name(path));
    if (claim)
        remove(path);
    return status;
}

mw_status mw_folder_make(const char *path, mw_error *err)
{
    mw_path parent = mw_path_join(path, "");
    int cause = ENAMETOOLONG;
    for (char *slash = parent.text; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        cause = mkdir(parent.text, 0777) == 0 ? 0 : errno;
        *slash = '/';
    }
    struct stat facts;
    if (stat(path, &facts) == 0 && S_ISDIR(facts.st_mode))
        return MW_OK;
    errno = cause;
    return refused(err, "make the folder", path);
}

mw_status mw_folder_make_temporary(mw_path *out, mw_error *err)
{
    *out = mw_path_join(environment("TMPDIR", "/tmp"), "mazewright-XXXXXX");
    return mkdtemp(out->text) ? MW_OK : refused(err, "make the folder", out->text);
}

static int by_bytes(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

void mw_folder_list(const char *path, void (*visit)(void *context, const char *name), void *context)
{
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, NULL, by_bytes);
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.')
            visit(context, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
}

static int remove_entry(const char *path, const struct stat *facts, int kind, struct FTW *walk)
{
    (void)facts, (void)kind, (void)walk;
    return remove(path);
}

void mw_folder_remove(const char *path)
{
    nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

/* Windows keeps these for devices, whatever the extension. */
static bool is_device(const char *name)
{
    bool numbered = strlen(name) == 4 && mw_is_digit(name[3]) &&
                    (mw_starts_with(name, "com") || mw_starts_with(name, "lpt"));
    return numbered || mw_same(name, "con") || mw_same(name, "prn") || mw_same(name, "aux") ||
           mw_same(name, "nul");
}

bool mw_is_safe_name(const char *name)
{
    for (const char *at = name; *at;) {
        uint32_t character = mw_utf8_next(&at);
        if (character == MW_BAD_CHARACTER ||
            (character < 0xC0 && !strchr("abcdefghijklmnopqrstuvwxyz0123456789_", (int)character)))
            return false;
    }
    return *name && strlen(name) <= MW_LONGEST_SAFE_NAME && !is_device(name);
}
