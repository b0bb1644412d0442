# It needs no cmocka, so that it can be built for any platform. See scripts/test-platforms.
add_executable(wend-hashes hashes.c)
wend_strict(wend-hashes)
target_link_libraries(wend-hashes PRIVATE wend)

if(WEND_BUILD_TESTS)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS hashes.txt)
    file(READ hashes.txt expected)
    add_test(NAME test_platforms_hashes COMMAND wend-hashes)
    set_tests_properties(test_platforms_hashes PROPERTIES PASS_REGULAR_EXPRESSION "^${expected}$")
else()
    set_target_properties(wend-hashes PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
