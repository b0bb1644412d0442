# The shared libraries, and what `cmake --install` and CPack do.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Makes a shared twin of a library. Only Windows needs its sources compiled again, to export them.
function(wend_add_twin name original)
    if(WIN32)
        add_library(${name} SHARED $<TARGET_PROPERTY:${original},SOURCES>)
        target_include_directories(${name} PRIVATE $<TARGET_PROPERTY:${original},INCLUDE_DIRECTORIES>)
        target_compile_definitions(${name} PRIVATE $<TARGET_PROPERTY:${original},COMPILE_DEFINITIONS>)
    else()
        add_library(${name} SHARED $<TARGET_OBJECTS:${original}>)
        add_dependencies(${name} ${original})
    endif()
    wend_strict(${name})
    get_target_property(libraries ${original} LINK_LIBRARIES)
    if(libraries)
        list(REMOVE_ITEM libraries wend)
        target_link_libraries(${name} PRIVATE ${libraries})
    endif()
    set_target_properties(${name} PROPERTIES
        OUTPUT_NAME ${original}
        ARCHIVE_OUTPUT_NAME ${name}
        DEFINE_SYMBOL WEND_BUILD_SHARED
        VERSION ${PROJECT_VERSION}
        SOVERSION ${PROJECT_VERSION_MAJOR})
    if(WIN32)
        set_target_properties(${name} PROPERTIES PREFIX "")
    endif()
endfunction()

set(installed wend)
if(NOT BUILD_SHARED_LIBS)
    wend_add_twin(wend-shared wend)
    set_target_properties(wend-shared PROPERTIES EXPORT_NAME shared)
    target_include_directories(wend-shared INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    add_library(wend::shared ALIAS wend-shared)
    list(APPEND installed wend-shared)
endif()

# libwend-io is installed as a shared library alone, so that its users need not find what it links.
if(TARGET wend-io)
    if(BUILD_SHARED_LIBS)
        set(io wend-io)
    else()
        set(io wend-io-shared)
        wend_add_twin(wend-io-shared wend-io)
        target_link_libraries(wend-io-shared PUBLIC wend-shared)
        if(CMAKE_CXX_COMPILER_LOADED)
            set_target_properties(wend-io-shared PROPERTIES LINKER_LANGUAGE CXX)
        endif()
    endif()
    if(APPLE)
        set(origin @loader_path)
    else()
        set(origin $ORIGIN)
        target_link_options(${io} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/exports.map)
    endif()
    set_target_properties(${io} PROPERTIES EXPORT_NAME io INSTALL_RPATH ${origin})
    set_target_properties(wend-cli PROPERTIES INSTALL_RPATH ${origin}/../${CMAKE_INSTALL_LIBDIR})
    list(APPEND installed ${io})
    install(TARGETS wend-cli)
    install(DIRECTORY io/include/ TYPE INCLUDE)
endif()

install(TARGETS ${installed} EXPORT wend INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/ TYPE INCLUDE)
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/wend)
install(EXPORT wend NAMESPACE wend:: FILE wend-targets.cmake DESTINATION ${config_folder})
# No release breaks a program that was written for an earlier one.
write_basic_package_version_file(wend-config-version.cmake COMPATIBILITY AnyNewerVersion)
configure_file(cmake/wend-config.cmake.in wend-config.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/wend-config.cmake ${PROJECT_BINARY_DIR}/wend-config-version.cmake
        DESTINATION ${config_folder})

# Relative to the file itself, so that an archive can be unpacked anywhere.
file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM WEND_LIBM PREPEND -l OUTPUT_VARIABLE pc_libm)
configure_file(cmake/wend.pc.in wend.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/wend.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    if(WIN32)
        set(CPACK_GENERATOR ZIP)
    endif()
    set(CPACK_PACKAGE_FILE_NAME wend-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
    set(CPACK_STRIP_FILES ON)
    include(CPack)
endif()
