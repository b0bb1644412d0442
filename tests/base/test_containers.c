// The sort, the heap, the ids and the arrays.
#include "base/heap.h"
#include "base/ids.h"
#include "support/stage.h"

#include <math.h>

static keyed_list random_list(memory *account, dice *rolls, uint32_t count)
{
    keyed_list list = {0};
    uint64_t mask = dice_chance(rolls, 0.5) ? 0xF0000000000F0u : UINT64_MAX;
    for (uint32_t i = 0; i < count; i++)
        assert_true(array_push(account, &list, (keyed){dice_bits(rolls) & mask, i}));
    return list;
}

static void test_sort_orders_by_key_and_keeps_ties_in_order(void **state)
{
    (void)state;
    memory account = {0};
    dice rolls = {1};
    for (uint32_t count = 0; count < 300; count += 7) {
        keyed_list list = random_list(&account, &rolls, count);
        assert_true(wn_sort(&account, &list));
        uint32_t values = 0;
        for (uint32_t i = 0; i < count; i++) {
            keyed item = list.items[i], before = list.items[i - (i > 0)];
            assert_true(i == 0 || before.key < item.key ||
                        (before.key == item.key && before.value < item.value));
            values += item.value + 1;
        }
        assert_int_equal(values, count * (count + 1) / 2);
        array_free(&account, &list);
    }
    assert_int_equal(account.bytes, 0);
}

static void test_heap_yields_keys_in_order(void **state)
{
    (void)state;
    memory account = {0};
    dice rolls = {2};
    for (uint32_t count = 1; count < 100; count++) {
        keyed_list list = random_list(&account, &rolls, count), heap = {0};
        for (uint32_t i = 0; i < list.count; i++)
            assert_true(heap_push(&account, &heap, list.items[i]));
        assert_true(wn_sort(&account, &list));
        for (uint32_t i = 0; heap.count > 0; i++)
            assert_int_equal(heap_pop(&heap).key, list.items[i].key);
        array_free(&account, &list);
        array_free(&account, &heap);
    }
}

static void test_keys_rise_with_their_numbers_and_give_them_back(void **state)
{
    (void)state;
    const double numbers[] = {-INFINITY, -1e9, -1, -1e-300, 0, 1e-300, 0.5, 3, INFINITY};
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
        assert_true(number_of_key(sort_key(numbers[i])) == numbers[i]);
        assert_true(i == 0 || sort_key(numbers[i - 1]) < sort_key(numbers[i]));
    }
}

static void test_reused_slot_does_not_answer_to_its_old_id(void **state)
{
    (void)state;
    memory account = {0};
    id_pool pool = {0};
    assert_true(wn_ids_reserve(&pool, &account, 1));
    wend_id old = wn_ids_take(&pool, ID_AGENT);
    wn_ids_give_back(&pool, old);
    assert_false(ids_contain(&pool, old));
    wend_id fresh = wn_ids_take(&pool, ID_AGENT);
    assert_int_equal(id_slot_of(fresh), id_slot_of(old));
    assert_true(ids_contain(&pool, fresh));
    assert_false(ids_contain(&pool, old));
    array_free(&account, &pool.slots);
}

static void test_array_too_long_to_index_is_refused_and_kept(void **state)
{
    (void)state;
    memory account = {0};
    index_list list = {0};
    assert_true(array_push(&account, &list, 7));
    assert_false(array_reserve(&account, &list, (size_t)1 << 31));
    assert_int_equal(list.count, 1);
    assert_true(list.items && list.items[0] == 7);
    array_free(&account, &list);
}

static void test_array_keeps_its_items_as_it_is_extended_padded_and_trimmed(void **state)
{
    (void)state;
    const uint32_t expected[] = {3, 1, 4, 3, 1, 0, 0};
    memory account = {0};
    index_list list = {0};
    assert_true(array_extend(&account, &list, expected, 3));
    assert_true(array_extend(&account, &list, expected, 3));
    assert_true(array_resize(&account, &list, 5));
    assert_true(array_pad(&account, &list, 7));
    assert_true(array_pad(&account, &list, 2));
    assert_false(array_pad(&account, &list, 1u << 31));
    assert_false(array_extend(&account, &list, expected, 1u << 31));
    array_trim(&account, &list);
    assert_int_equal(list.count, 7);
    assert_int_equal(account.bytes, sizeof expected);
    assert_memory_equal(list.items, expected, sizeof expected);
    array_free(&account, &list);
    assert_int_equal(account.bytes, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_sort_orders_by_key_and_keeps_ties_in_order),
        cmocka_unit_test(test_heap_yields_keys_in_order),
        cmocka_unit_test(test_keys_rise_with_their_numbers_and_give_them_back),
        cmocka_unit_test(test_reused_slot_does_not_answer_to_its_old_id),
        cmocka_unit_test(test_array_too_long_to_index_is_refused_and_kept),
        cmocka_unit_test(test_array_keeps_its_items_as_it_is_extended_padded_and_trimmed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
