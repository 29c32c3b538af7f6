/* The half of process.h that a child uses on itself. */
#include "base/process.h"

#include <errno.h>

#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#if defined __linux__ && (defined __x86_64__ || defined __aarch64__)
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#ifdef __x86_64__
#define ARCHITECTURE AUDIT_ARCH_X86_64
#else
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#endif
#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define REFUSE BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM)
#define ALLOW(call)                                                                                \
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 1),                                         \
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)

/* Memory, the clock, writing the result, and ending. */
static void allow_only_computing(void)
{
    struct sock_filter rules[] = {LOAD(arch),
                                  BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ARCHITECTURE, 1, 0),
                                  REFUSE,
                                  LOAD(nr),
                                  ALLOW(brk),
                                  ALLOW(mmap),
                                  ALLOW(munmap),
                                  ALLOW(mremap),
                                  ALLOW(mprotect),
                                  ALLOW(madvise),
                                  ALLOW(futex),
                                  ALLOW(clock_gettime),
                                  ALLOW(gettimeofday),
                                  ALLOW(sigaltstack),
                                  ALLOW(write),
                                  ALLOW(exit),
                                  ALLOW(exit_group),
                                  REFUSE};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0)
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER,
              &(struct sock_fprog){(unsigned short)MW_COUNT(rules), rules});
}
#else
static void allow_only_computing(void)
{
}
#endif

void mw_close_inherited(void)
{
    enum { PAST_THE_SERVERS_SOCKETS = 2048 };
    for (int file = STDERR_FILENO + 1; file < PAST_THE_SERVERS_SOCKETS; file++)
        close(file);
}

void mw_confine(int seconds)
{
    const struct rlimit none = {0, 0};
    setrlimit(RLIMIT_CPU, &(struct rlimit){(rlim_t)seconds, (rlim_t)seconds + 1});
    setrlimit(RLIMIT_NOFILE, &none);
    setrlimit(RLIMIT_NPROC, &none);
    setrlimit(RLIMIT_CORE, &none);
    allow_only_computing();
}

mw_millis mw_processor_time(void)
{
    return (mw_millis)clock() * 1000 / CLOCKS_PER_SEC;
}
