// wend bake
#include "invoke.h"

static void test_the_commands_read_what_bake_writes(void **state)
{
    (void)state;
    write_json("a.json", FIELD ", 'agents': [{'position': [0,5], 'target': [8,5]}]}");
    assert_true(number_at(wend_json("bake a.json -o a.wend --json"), "bytes") > 0);
    assert_string_equal(text_at(wend_json("info a.wend --json"), "format"), "wend");
    assert_near(number_at(wend_json("path a.wend --from 0,1 --to 3,5 --json"), "length"), 5, 1e-6);
    json_t *agent = item_at(wend_json("run a.wend --json"), "agents", 0);
    assert_string_equal(text_at(agent, "state"), "arrived");
}

static void test_bake_says_what_it_leaves_out_or_cannot_do(void **state)
{
    (void)state;
    write_json("b.json", FIELD ", 'agents': [{'position': [0,5]}], "
                               "'script': [{'at': 1, 'agent': 0, 'target': [8,5]}]}");
    assert_mentions(wend("bake b.json -o b.wend")->err, "its script is not baked");
    assert_fails("bake b.json -o b.json", 1, "not a baked level");
    assert_fails("bake b.json -o missing/b.wend", 1, "missing/b.wend");
}

static void test_bake_stores_the_index_if_asked(void **state)
{
    (void)state;
    write_json("c.json", FIELD ", 'obstacles': [{'circle': {'center': [5,5], 'radius': 1}}]}");
    wend("bake c.json -o plain.wend");
    wend("bake c.json -o fast.wend --optimize");
    double plain = number_at(wend_json("info plain.wend --json"), "bytes");
    assert_true(number_at(wend_json("info fast.wend --json"), "bytes") > plain + 24 * 128);
    double length = number_at(wend_json("path plain.wend --from 1,5 --to 9,5 --json"), "length");
    assert_near(number_at(wend_json("path fast.wend --from 1,5 --to 9,5 --json"), "length"), length,
                1e-5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_commands_read_what_bake_writes),
        cmocka_unit_test(test_bake_stores_the_index_if_asked),
        cmocka_unit_test(test_bake_says_what_it_leaves_out_or_cannot_do),
    };
    return cmocka_run_group_tests(tests, scratch_enter, invoke_leave);
}
