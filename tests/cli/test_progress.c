// The level comes through a named pipe, so loading lasts exactly as long as a test wants.
#include <fcntl.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "invoke.h"

#define CLEAR "\033[K"

static const char good_level[] = "P2 2 1 1 0 1";

static pid_t start_loading(const char *errors_path)
{
    unlink("pipe");
    assert_int_equal(mkfifo("pipe", 0600), 0);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 1, "stdout", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_addopen(&files, 2, errors_path, O_WRONLY | O_CREAT | O_NOCTTY, 0600);
    char *words[] = {WEND_COMMAND, "info", "pipe", "--json", NULL};
    char *environment[] = {"TERM=xterm", NULL};
    pid_t child = 0;
    assert_int_equal(posix_spawn(&child, words[0], &files, NULL, words, environment), 0);
    posix_spawn_file_actions_destroy(&files);
    return child;
}

static void finish_loading(pid_t child, const char *level, int expected)
{
    write_text("pipe", level);
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(WEXITSTATUS(status), expected);
}

// Returns what the terminal got after the last progress line.
static const char *watch_terminal(const char *level, int status)
{
    static char shown[65536];
    memset(shown, 0, sizeof shown);
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    if (terminal < 0)
        skip(); // A bare chroot has no terminals to hand out.
    assert_true(grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    pid_t child = start_loading(ptsname(terminal));

    bool finished = false;
    ssize_t count = 0;
    for (size_t used = 0; (count = read(terminal, shown + used, sizeof shown - 1 - used)) > 0;) {
        used += (size_t)count;
        if (!finished)
            finish_loading(child, level, status);
        finished = true;
    }
    close(terminal);
    assert_mentions(shown, "Loading the level");
    const char *rest = shown;
    for (const char *end; (end = strstr(rest, " s" CLEAR "\r"));)
        rest = end + strlen(" s" CLEAR "\r");
    return rest;
}

static void test_slow_work_shows_a_line_and_clears_it(void **state)
{
    (void)state;
    assert_string_equal(watch_terminal(good_level, 0), CLEAR);
    json_t *info = json_load_file("stdout", 0, NULL);
    assert_near(number_at(info, "walkable_area"), 1, 1e-6);
    json_decref(info);
}

static void test_error_starts_on_a_clear_line(void **state)
{
    (void)state;
    assert_mentions(watch_terminal("P2", 1), CLEAR "wend: pipe");
}

static void test_log_file_gets_no_line(void **state)
{
    (void)state;
    pid_t child = start_loading("log");
    sleep(2);
    finish_loading(child, good_level, 0);
    char *log = read_text("log");
    assert_string_equal(log, "");
    free(log);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_slow_work_shows_a_line_and_clears_it),
        cmocka_unit_test(test_error_starts_on_a_clear_line),
        cmocka_unit_test(test_log_file_gets_no_line),
    };
    return cmocka_run_group_tests(tests, scratch_enter, invoke_leave);
}
