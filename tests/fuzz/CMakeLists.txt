# Each fuzz_NAME.c is the libFuzzer target NAME. Any other build compiles them without linking, so
# that they are kept in repair.
file(GLOB targets CONFIGURE_DEPENDS fuzz_*.c)
add_library(wend-fuzz-harness OBJECT bundle.c exercise.c)
wend_strict(wend-fuzz-harness)
target_link_libraries(wend-fuzz-harness PUBLIC wend-io)
target_compile_definitions(wend-fuzz-harness PUBLIC _XOPEN_SOURCE=700)
target_include_directories(wend-fuzz-harness PUBLIC ${PROJECT_SOURCE_DIR}/src)
if(NOT WEND_FUZZ)
    target_sources(wend-fuzz-harness PRIVATE ${targets})
    return()
endif()

# The readers see the files of the input, and never those on disk.
target_compile_definitions(wend-io PRIVATE $<$<COMPILE_LANGUAGE:C>:fopen=bundle_open>)

foreach(source ${targets})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    wend_strict(${name})
    target_link_libraries(${name} PRIVATE wend-fuzz-harness)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
