cmake_minimum_required(VERSION 3.21)

include(cmake/WendVersion.cmake)
project(wend VERSION ${WEND_VERSION} DESCRIPTION "Click-to-move for 2D and 3D games" LANGUAGES C)

# Inside another project, only libwend is built unless more is asked for.
option(WEND_BUILD_IO "Build libwend-io and the wend command" ${PROJECT_IS_TOP_LEVEL})
option(WEND_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(WEND_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(WEND_BUILD_BENCH "Build the benchmark, which needs C++ and Recast" OFF)
option(WEND_WITH_THREADS "Let libwend start threads of its own" ON)
option(WEND_WITH_MODELS "Read OBJ and glTF, if tinyobjloader and tinygltf are there" ON)
option(WEND_WERROR "Treat warnings as errors" OFF)
option(WEND_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(WEND_SANITIZE_THREADS "Build with ThreadSanitizer" OFF)
option(WEND_FUZZ "Build the fuzz targets, which need clang" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

include(cmake/WendCompile.cmake)
include(cmake/WendFind.cmake)

file(GLOB wend_sources CONFIGURE_DEPENDS src/*/*.c)
add_library(wend ${wend_sources})
add_library(wend::wend ALIAS wend)
wend_strict(wend)
target_include_directories(wend PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> PRIVATE src)
target_link_libraries(wend PUBLIC ${WEND_LIBM})
if(WEND_WITH_THREADS)
    find_package(Threads)
endif()
if(WEND_WITH_THREADS AND Threads_FOUND)
    target_link_libraries(wend PRIVATE Threads::Threads)
else()
    target_compile_definitions(wend PRIVATE WEND_NO_THREADS)
endif()
set_target_properties(wend PROPERTIES
    C_VISIBILITY_PRESET hidden
    DEFINE_SYMBOL WEND_BUILD_SHARED
    POSITION_INDEPENDENT_CODE ON
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR})

if(WEND_BUILD_TESTS)
    enable_testing()
endif()

# The libraries for OBJ and glTF are C++. Each folder that links libwend-io must know the language.
if(WEND_BUILD_IO AND WEND_WITH_MODELS)
    include(CheckLanguage)
    if(NOT CMAKE_CXX_COMPILER)
        unset(CMAKE_CXX_COMPILER CACHE) # One may have been installed since the last look.
    endif()
    check_language(CXX)
    if(CMAKE_CXX_COMPILER)
        enable_language(CXX)
    endif()
endif()

if(WEND_BUILD_IO)
    add_subdirectory(io)
    add_subdirectory(cli)
endif()
if(WEND_BUILD_EXAMPLES)
    add_subdirectory(examples)
endif()
if(WEND_BUILD_TESTS)
    add_subdirectory(tests)
endif()
if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(tests/platforms)
endif()
if(WEND_BUILD_IO AND UNIX AND (WEND_BUILD_TESTS OR WEND_FUZZ))
    add_subdirectory(tests/fuzz)
endif()
if(WEND_BUILD_BENCH)
    add_subdirectory(bench)
endif()
