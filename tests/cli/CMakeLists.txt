wend_add_test(test_cli_print test_print.c ${PROJECT_SOURCE_DIR}/cli/print.c)
target_include_directories(test_cli_print PRIVATE ${PROJECT_SOURCE_DIR}/cli)
target_link_libraries(test_cli_print PRIVATE wend-test-scratch)

# The rest run the real command on scenes, and parse what it prints.
if(NOT TARGET wend::jansson)
    return()
endif()

add_library(wend-test-invoke STATIC invoke.c)
wend_strict(wend-test-invoke)
target_compile_definitions(wend-test-invoke PRIVATE WEND_COMMAND="$<TARGET_FILE:wend-cli>")
target_link_libraries(wend-test-invoke PUBLIC wend::jansson wend-test-scratch)
add_dependencies(wend-test-invoke wend-cli)

set(topics bake info path ray run usage)
if(TARGET wend::tinyobjloader)
    list(APPEND topics 3d)
endif()
foreach(topic ${topics})
    wend_add_test(test_cli_${topic} test_${topic}.c)
    target_link_libraries(test_cli_${topic} PRIVATE wend-test-invoke)
endforeach()

wend_add_test(test_cli_progress test_progress.c)
target_compile_definitions(test_cli_progress PRIVATE WEND_COMMAND="$<TARGET_FILE:wend-cli>")
target_link_libraries(test_cli_progress PRIVATE wend-test-invoke)

# wend_add_drawing_test(TOPIC sources...): the system's font and window libraries keep memory for ever.
function(wend_add_drawing_test topic)
    wend_add_test(test_cli_${topic} test_${topic}.c ${ARGN})
    target_include_directories(test_cli_${topic} PRIVATE ${PROJECT_SOURCE_DIR}/cli)
    target_link_libraries(test_cli_${topic} PRIVATE wend-test-invoke)
    set_tests_properties(test_cli_${topic} PROPERTIES ENVIRONMENT
        "LSAN_OPTIONS=suppressions='${CMAKE_CURRENT_SOURCE_DIR}/leaks.supp':print_suppressions=0")
endfunction()

if(TARGET wend::cairo AND TARGET wend::gif AND WEND_WITH_PICTURES)
    wend_add_drawing_test(draw)
    target_link_libraries(test_cli_draw PRIVATE wend::cairo wend::gif)
endif()

find_program(WEND_XVFB Xvfb)
wend_find_library(x11 X11/Xlib.h X11 "")
wend_find_library(xtest X11/extensions/XTest.h Xtst "")
if(TARGET wend::sdl AND TARGET wend::x11 AND TARGET wend::xtest AND WEND_XVFB)
    wend_add_drawing_test(play desktop.c)
    target_compile_definitions(test_cli_play PRIVATE
        WEND_COMMAND="$<TARGET_FILE:wend-cli>" WEND_XVFB="${WEND_XVFB}")
    target_link_libraries(test_cli_play PRIVATE wend::x11 wend::xtest)
else()
    message(STATUS "wend: without SDL2, Xvfb and XTest, the window's tests are off")
endif()
