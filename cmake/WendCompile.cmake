# How all of wend's own targets are compiled.

if(UNIX)
    set(WEND_LIBM m)
endif()

# Gives a target the project's language standard, warnings, floating-point rules and sanitizers.
function(wend_strict target)
    set_target_properties(${target} PROPERTIES
        C_STANDARD 17
        C_STANDARD_REQUIRED ON
        C_EXTENSIONS OFF
        CXX_STANDARD 17
        CXX_STANDARD_REQUIRED ON
        CXX_EXTENSIONS OFF)

    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /fp:precise $<$<BOOL:${WEND_WERROR}>:/WX>)
        return()
    endif()

    # A variable may be named for its type, as in `const mesh *mesh`, which GCC's -Wshadow forbids.
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wconversion -Wvla
        $<IF:$<C_COMPILER_ID:GNU>,-Wshadow=local,-Wshadow>
        "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
        $<$<BOOL:${WEND_WERROR}>:-Werror>)

    # MinGW's isfinite and signbit have a branch for floats, which this warns of.
    if(MINGW)
        target_compile_options(${target} PRIVATE -Wno-float-conversion)
    endif()

    # A fused multiply-add rounds differently, which would break the exact predicates and the
    # promise of the same bits on every platform. Without errno, sqrt is one instruction.
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno)

    # GCC's vectorizer fuses all the same, if something like -march=native gives it the means.
    if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86|AMD64|amd64|i.86")
        target_compile_options(${target} PRIVATE -mno-fma -mno-fma4 -mno-avx512f)
    endif()

    # With these GCC branches less, and does not stall on reading two numbers at once that it has
    # just written apart.
    target_compile_options(${target} PRIVATE
        "$<$<C_COMPILER_ID:GNU>:-fno-trapping-math;-fno-tree-slp-vectorize>")

    if(WEND_SANITIZE)
        set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    elseif(WEND_SANITIZE_THREADS)
        set(sanitizers -fsanitize=thread)
    endif()
    if(WEND_FUZZ)
        list(APPEND sanitizers -fsanitize=fuzzer-no-link)
    endif()
    if(WEND_FUZZ OR WEND_SANITIZE OR WEND_SANITIZE_THREADS)
        target_compile_options(${target} PRIVATE ${sanitizers} -fno-omit-frame-pointer)
        # Public, because whatever links a sanitized library needs the runtime too.
        target_link_options(${target} PUBLIC ${sanitizers})
    endif()
endfunction()
