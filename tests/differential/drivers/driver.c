
/* This is appended to a C or C++ sample. Each board runs in its own process, which resets the globals. */
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

static void print_board_(int k_, int side_, int row_, int col_) {
    $CALL
    int printed_side_ = $CAPACITY ? $CAPACITY : side_;
    if (printed_side_ > 2 * side_ + 2) printed_side_ = 2 * side_ + 2;
    for (int i_ = 0; i_ < printed_side_; i_++) {
        for (int j_ = 0; j_ < printed_side_; j_++) printf("%d ", $BOARD[i_][j_]);
        printf(";");
    }
    printf("\n");
    fflush(stdout);
}

/* `--wrap=main` makes this the entry point. */
#ifdef __cplusplus
extern "C"
#endif
int __wrap_main(void) {
    for (int k = 1; k <= 4; k++) {
        for (int side = 1 << k, index = 0; index < side * side; index++) {
            if (fork() == 0) {
                print_board_(k, side, index / side, index % side);
                _exit(0);
            }
            int status;
            wait(&status);
            if (status == 0) continue;
            /* Any failure other than a stack overflow or a timeout comes from a sanitizer. */
            int signal_number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
            if (signal_number != SIGSEGV && signal_number != SIGXCPU && signal_number != SIGKILL) puts("undefined");
            return 1;
        }
    }
    return 0;
}
