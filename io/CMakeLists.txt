add_library(wend-io
    blueprint.c build.c dictionary.c edit.c faces.c file.c formats.c half_edges.c level.c list.c
    movingai_map.c movingai_scen.c names.c number.c orders.c polyanya_mesh.c pose.c query_list.c
    rehearsal.c report.c save.c scan.c script.c stage.c text.c trips.c)
target_sources(wend-io PRIVATE editor.c words.c)
target_sources(wend-io PRIVATE bake.c baked.c labels.c)
target_sources(wend-io PRIVATE export.c footing.c obj/vet.c weld.c)
add_library(wend::io ALIAS wend-io)
wend_strict(wend-io)
target_include_directories(wend-io PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(wend-io PUBLIC wend)
set_target_properties(wend-io PROPERTIES
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    C_VISIBILITY_PRESET hidden
    DEFINE_SYMBOL WEND_BUILD_SHARED
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    POSITION_INDEPENDENT_CODE ON
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR})

# Jansson and not cJSON: it gives the line and column of an error, and refuses a repeated key.
wend_find_library(jansson jansson.h jansson "")
if(TARGET wend::jansson)
    target_sources(wend-io PRIVATE
        cast.c keys.c node.c scene.c scene_agent.c scene_camera.c scene_change.c scene_group.c
        scene_link.c scene_mesh.c scene_order.c scene_script.c scene_shape.c scene_terrain.c
        scene_value.c)
    target_compile_definitions(wend-io PRIVATE WNIO_HAS_JANSSON)
    target_link_libraries(wend-io PRIVATE wend::jansson)
else()
    message(STATUS "wend: Jansson was not found, so scene files are off")
endif()

if(TARGET wend::jansson)
    target_sources(wend-io PRIVATE ldtk.c ldtk_layer.c)
endif()

target_sources(wend-io PRIVATE mask.c mask_pgm.c mask_png.c)
option(WEND_WITH_PNG "Read PNG masks, if libpng is there" ON)
wend_find_library(png png.h png "")
if(TARGET wend::png AND WEND_WITH_PNG)
    target_compile_definitions(wend-io PRIVATE WNIO_HAS_PNG)
    target_link_libraries(wend-io PRIVATE wend::png)
else()
    message(STATUS "wend: without libpng, PNG masks are off")
endif()

# Finds a library that one kind of file needs. Without it, such a file is refused by name.
function(wend_io_option name header library feature)
    wend_find_library(${name} ${header} ${library} "")
    if(TARGET wend::${name})
        string(TOUPPER ${name} upper)
        target_compile_definitions(wend-io PRIVATE WNIO_HAS_${upper})
        target_link_libraries(wend-io PRIVATE wend::${name})
    else()
        message(STATUS "wend: ${name} was not found, so ${feature} are off")
    endif()
endfunction()

if(TARGET wend::jansson)
    target_sources(wend-io PRIVATE
        tiled/cover.c tiled/data.c tiled/figure.c tiled/files.c tiled/lattice.c tiled/layers.c
        tiled/map.c tiled/obstacle.c tiled/place.c tiled/tileset.c tiled/value.c tiled/verdict.c
        tiled/xml.c)
    wend_io_option(expat expat.h expat "Tiled's XML files")
    wend_io_option(zlib zlib.h z "Tiled's zlib and gzip layers")
    wend_io_option(zstd zstd.h zstd "Tiled's zstd layers")
endif()

# These two and not Assimp: they are small, hand over a file's triangles and names as they are
# written, and open no file unless they are asked to.
if(WEND_WITH_MODELS AND CMAKE_CXX_COMPILER_LOADED)
    wend_io_option(tinyobjloader tiny_obj_loader.h tinyobjloader "OBJ levels")
    if(TARGET wend::jansson)
        wend_io_option(tinygltf tiny_gltf.h tinygltf "glTF levels")
    endif()
elseif(WEND_WITH_MODELS)
    message(STATUS "wend: no C++ compiler was found, so OBJ and glTF levels are off")
endif()
if(TARGET wend::tinyobjloader OR TARGET wend::tinygltf)
    target_sources(wend-io PRIVATE model/model.c model/skip.c model/solids.c)
    set_target_properties(wend-io PROPERTIES
        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endif()
if(TARGET wend::tinyobjloader)
    target_sources(wend-io PRIVATE obj/library.cpp obj/polygon.c obj/read.c)
endif()
if(TARGET wend::tinygltf)
    target_sources(wend-io PRIVATE
        gltf/accessor.cpp gltf/buffers.c gltf/glb.c gltf/library.cpp gltf/nodes.cpp gltf/read.c
        gltf/sift.c gltf/transform.cpp gltf/triangles.cpp)
endif()

target_sources(wend-io PRIVATE reference.c)
# A fuzz target's files are not on disk.
if(UNIX AND NOT WEND_FUZZ)
    target_compile_definitions(wend-io PRIVATE WNIO_HAS_POSIX _XOPEN_SOURCE=700)
endif()

# C alone cannot replace a file safely, so saving needs POSIX as well.
if(TARGET wend::jansson AND UNIX)
    target_sources(wend-io PRIVATE
        destination.c json_text.c numeral.c paths.c replace.c scene_edits.c shape_json.c)
    target_compile_definitions(wend-io PRIVATE WNIO_CAN_SAVE _XOPEN_SOURCE=700)
endif()
