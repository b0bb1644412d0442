# wend_add_example(NAME arguments...): the arguments are for its run as a test.
function(wend_add_example name)
    add_executable(wend-${name} ${name}.c)
    wend_strict(wend-${name})
    target_link_libraries(wend-${name} PRIVATE wend::wend)

    if(WEND_BUILD_TESTS)
        add_test(NAME example_${name} COMMAND wend-${name} ${ARGN})
        set_tests_properties(example_${name} PROPERTIES TIMEOUT 120 ENVIRONMENT
                             "SDL_VIDEODRIVER=dummy;SDL_RENDER_DRIVER=software")
    endif()
endfunction()

foreach(example hello doors crowd floors server rollback)
    wend_add_example(${example})
endforeach()

if(NOT TARGET wend::sdl)
    wend_find_library(sdl SDL.h SDL2 SDL2)
endif()
if(TARGET wend::sdl)
    wend_add_example(sdl2 --demo)
    target_link_libraries(wend-sdl2 PRIVATE wend::sdl)
else()
    message(STATUS "wend: without SDL2, its example is off")
endif()
