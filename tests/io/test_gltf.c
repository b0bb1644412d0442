#include <math.h>
#include <stdio.h>
#include <string.h>

#include "facets.h"

// The accessors of `a.bin`, by number.
#define CORNERS "0"
#define BYTES "1"
#define SHORTS "2"
#define WORDS "3"
#define QUANTISED "4"
#define NOT_FINITE "5"
#define OWN "6"

typedef struct parts {
    const char *top;       // More members of the root, each with a comma after it.
    const char *nodes;     // One node draws the mesh, unless given.
    const char *primitive; // The square [0,2] x [0,2], unless given.
    const char *accessor;  // OWN.
    const char *buffer;
} parts;

static void write_buffer(const char *path)
{
    static const struct {
        float corners[4][4];
        uint8_t bytes[8];
        uint16_t shorts[6];
        uint32_t words[6];
        int16_t quantised[4][4];
        float not_finite[9];
    } data = {{{7, 0, 0, 0}, {7, 0, 0, 2}, {7, 2, 0, 2}, {7, 2, 0, 0}},
              {0, 1, 2, 0, 2, 3, 3, 2},
              {0, 1, 3, 2, 9, 9},
              {0, 1, 2, 0, 2, 3},
              {{-32768, 0, -32767}, {-32767, 0, 32767}, {32767, 0, 32767}, {32767, 0, -32767}},
              {0, 0, NAN}};
    write_bytes(path, &data, sizeof data);
}

static const char *given_or(const char *given, const char *usual)
{
    return given ? given : usual;
}

static void write_gltf(parts file)
{
    char text[4096];
    (void)snprintf(
        text, sizeof text,
        "{%s 'asset': {'version': '2.0'}, 'nodes': [%s], 'meshes': [{'primitives': [%s]}], "
        "'buffers': [%s], 'bufferViews': ["
        "{'buffer': 0, 'byteLength': 64, 'byteStride': 16}, "
        "{'buffer': 0, 'byteOffset': 64, 'byteLength': 44}, "
        "{'buffer': 0, 'byteOffset': 108, 'byteLength': 32, 'byteStride': 8}, "
        "{'buffer': 0, 'byteOffset': 140, 'byteLength': 36}], 'accessors': ["
        "{'bufferView': 0, 'byteOffset': 4, 'componentType': 5126, 'count': 4, 'type': 'VEC3'}, "
        "{'bufferView': 1, 'componentType': 5121, 'count': 6, 'type': 'SCALAR'}, "
        "{'bufferView': 1, 'byteOffset': 8, 'componentType': 5123, 'count': 4, 'type': 'SCALAR'}, "
        "{'bufferView': 1, 'byteOffset': 20, 'componentType': 5125, 'count': 6, 'type': 'SCALAR'}, "
        "{'bufferView': 2, 'componentType': 5122, 'normalized': true, 'count': 4, 'type': 'VEC3'}, "
        "{'bufferView': 3, 'componentType': 5126, 'count': 3, 'type': 'VEC3'}%s%s]}",
        given_or(file.top, ""), given_or(file.nodes, "{'name': 'a', 'mesh': 0}"),
        given_or(file.primitive, "{'attributes': {'POSITION': " CORNERS "}, 'indices': " BYTES "}"),
        given_or(file.buffer, "{'uri': 'a.bin', 'byteLength': 176}"), file.accessor ? ", " : "",
        given_or(file.accessor, ""));
    write_buffer("a.bin");
    write_json("a", text);
}

static wend_level *load_gltf(parts file)
{
    write_gltf(file);
    return load_file("a");
}

static void assert_square(parts file)
{
    wend_level *level = load_gltf(file);
    assert_floor(level, NULL, 2, 4);
    assert_null(wend_level_warning(level, 0));
    wend_level_destroy(level);
}

static void test_each_container_gives_the_same_level(void **state)
{
    (void)state;
    static const char *const files[][2] = {{SAMPLE("steps.gltf"), "gltf"},
                                           {SAMPLE("steps-apart.gltf"), "gltf"},
                                           {SAMPLE("steps.glb"), "glb"}};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        wend_level *level = load_file(files[i][0]);
        assert_string_equal(wend_level_format(level), files[i][1]);
        assert_int_equal(wend_world_up(wend_level_world(level)), WEND_UP_Y);
        assert_floor(level, "low", 2, 4);
        assert_box(level, "low", (wend_vec){8, 0, 0}, (wend_vec){10, 0, 2});
        assert_floor(level, "middle", 2, 5);
        assert_box(level, "middle", (wend_vec){10, 0.25F, 0}, (wend_vec){12, 0.25F, 3});
        assert_floor(level, "high", 4, 8);
        assert_box(level, "high", (wend_vec){12, 0.5F, 0}, (wend_vec){16, 0.5F, 2});
        wend_level_destroy(level);
    }
}

static void test_a_node_scales_then_turns_then_moves_under_its_parent(void **state)
{
    (void)state;
    wend_level *level = load_gltf((parts){
        .nodes = "{'name': 'a', 'children': [1], 'matrix': [-2,0,0,0, 0,1,0,0, 0,0,1,0, 0,5,0,1]}, "
                 "{'mesh': 0, 'scale': [3,1,1], 'rotation': [0,0.707,0,0.707], "
                 "'translation': [10,0,0]}"});
    assert_box(level, "a", (wend_vec){-24, 5, -6}, (wend_vec){-20, 5, 0});
    assert_floor(level, "a", 2, 24);
    wend_level_destroy(level);
    assert_square((parts){.nodes = "{'children': [1], 'scale': [-1,1,1]}, "
                                   "{'mesh': 0, 'scale': [1,1,-1]}"});
}

// A tetrahedron whose top, at height 0, faces down.
static double top_of_mirrored_solid(const char *materials)
{
    static const float corners[] = {0, 0, 0, 0, 0, 9, 9, 0, 0, 0, -9, 0};
    static const int faces[] = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
    float points[12][3];
    for (int i = 0; i < 12; i++)
        memcpy(points[i], &corners[(size_t)faces[i] * 3], sizeof points[i]);
    write_bytes("b.bin", points, sizeof points);
    char text[1024];
    (void)snprintf(text, sizeof text,
                   "{'asset': {'version': '2.0'}, 'nodes': [{'mesh': 0, 'scale': [-1,1,1]}], "
                   "'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'material': 0}]}], "
                   "'buffers': [{'uri': 'b.bin', 'byteLength': 144}], 'materials': %s, "
                   "'bufferViews': [{'buffer': 0, 'byteLength': 144}], 'accessors': [{"
                   "'bufferView': 0, 'componentType': 5126, 'count': 12, 'type': 'VEC3'}]}",
                   materials);
    write_json("b", text);
    wend_level *level = load_file("b");
    wend_world_info info = WEND_WORLD_INFO_DEFAULTS;
    assert_int_equal(wend_world_measure(wend_level_world(level), 0, &info), WEND_OK);
    wend_level_destroy(level);
    return info.walkable_area;
}

static void test_mirrored_solid_that_is_inside_out_is_turned_if_double_sided(void **state)
{
    (void)state;
    assert_true(fabs(top_of_mirrored_solid("[{'doubleSided': true}]") - 40.5) < 0.1);
    assert_true(top_of_mirrored_solid("[{'doubleSided': false}]") == 0);
    assert_true(top_of_mirrored_solid("7") == 0);
}

static void test_only_the_default_scene_is_drawn(void **state)
{
    (void)state;
    const char *nodes = "{'mesh': 0}, {'mesh': 0, 'scale': [5,5,5]}";
    assert_square(
        (parts){"'scene': 1, 'scenes': [{'nodes': [1]}, {'nodes': [0]}],", .nodes = nodes});
    assert_square((parts){"'scenes': [{'nodes': [0]}, {'nodes': [1]}],", .nodes = nodes});
}

static void test_every_kind_of_primitive_gives_the_same_square(void **state)
{
    (void)state;
    static const char *const primitives[] = {
        "{'attributes': {'POSITION': " CORNERS "}, 'indices': " WORDS "}",
        "{'attributes': {'POSITION': " CORNERS "}, 'indices': " SHORTS ", 'mode': 5}",
        "{'attributes': {'POSITION': " CORNERS ", 'COLOR_0': 5}, 'mode': 6.0}",
        "{'attributes': {'POSITION': " QUANTISED "}, 'indices': " BYTES "}",
        ("{'attributes': {'POSITION': 0}, 'mode': 6}, {'attributes': {'POSITION': 0}, 'mode': 1}, "
         "{'attributes': {'POSITION': 0}, 'mode': 0}, {'attributes': {}}")};
    for (size_t i = 0; i < COUNT_OF(primitives); i++)
        assert_square((parts){.primitive = primitives[i]});
}

static void test_a_sparse_accessor_with_no_view_starts_from_zeros(void **state)
{
    (void)state;
    wend_level *level = load_gltf((parts){
        .primitive = "{'attributes': {'POSITION': " OWN "}}",
        .accessor = "{'componentType': 5126, 'count': 3, 'type': 'VEC3', 'sparse': {'count': 2, "
                    "'indices': {'bufferView': 1, 'byteOffset': 1, 'componentType': 5121}, "
                    "'values': {'bufferView': 0, 'byteOffset': 20}}}"});
    assert_floor(level, NULL, 1, 2);
    wend_level_destroy(level);
}

static void test_looks_are_ignored_and_their_files_never_opened(void **state)
{
    (void)state;
    assert_square((parts){
        .top = "'extensionsRequired': ['KHR_materials_unlit', 'KHR_texture_basisu', "
               "'KHR_lights_punctual', 'KHR_mesh_quantization'], "
               "'extensionsUsed': ['KHR_draco_mesh_compression'], 'materials': [7], "
               "'images': [{'uri': 'missing.png'}, {'bufferView': 99}], 'animations': [{}],"});
}

static void test_a_buffer_file_has_a_percent_encoded_name_and_may_be_padded(void **state)
{
    (void)state;
    write_buffer("b c+\xC3\xA9.bin");
    assert_square((parts){.buffer = "{'uri': 'b%20c+%C3%A9.bin', 'byteLength': 176}"});
    assert_square((parts){.buffer = "{'uri': './a.bin', 'byteLength': 108}, "
                                    "{'uri': 'data:other/type;base64,AAAAAA==', 'byteLength': 3}"});
}

static void test_bad_files_are_refused_by_place(void **state)
{
    (void)state;
    static const struct {
        parts file;
        const char *place, *cause;
    } cases[] = {
        {{.top = "'extensionsRequired': ['KHR_draco_mesh_compression'],"},
         "a: extensionsRequired[0]",
         "KHR_draco_mesh_compression"},
        {{.top = "'extensionsRequired': ['EXT_meshopt_compression'],"},
         "a: ",
         "EXT_meshopt_compression"},
        {{.top = "'scene': 0,"}, "a: scene", "no scenes[0]"},
        {{.top = "'scenes': [{'nodes': [0]}],", .nodes = "{'children': [0]}"},
         "nodes[0]",
         "its own ancestor"},
        {{.nodes = "{'mesh': 1}"}, "nodes[0].mesh", "no meshes[1]"},
        {{.nodes = "{'rotation': [0,0,0]}"}, "nodes[0].rotation", "4 numbers"},
        {{.nodes = "{'scale': [1,'2',1]}"}, "nodes[0].scale[1]", "a number"},
        {{.nodes = "{'mesh': 0, 'scale': [1e6,1,1]}"}, "nodes[0]", "within 1000000"},
        {{.primitive = "{}"}, "meshes[0].primitives[0]", "missing \"attributes\""},
        {{.primitive = "{'attributes': {'POSITION': 0}, 'mode': 7}"}, "primitives[0]", "mode"},
        {{.primitive = "{'attributes': {'POSITION': " NOT_FINITE "}}"}, "vertex 0", "finite"},
        {{.primitive = "{'attributes': {'POSITION': " BYTES "}}"}, "accessors[1]", "VEC3"},
        {{.primitive = "{'attributes': {'POSITION': 0}, 'indices': 0}"}, "accessors[0]", "SCALAR"},
        {{.primitive = "{'attributes': {'POSITION': 0}, 'indices': " OWN "}",
          .accessor = "{'bufferView': 1, 'byteOffset': 8, 'componentType': 5123, 'count': 6, "
                      "'type': 'SCALAR'}"},
         "primitives[0]",
         "vertex 9, but has only 4"},
        {{.primitive = "{'attributes': {'POSITION': " OWN "}}",
          .accessor = "{'bufferView': 0, 'componentType': 5126, 'count': 5, 'type': 'VEC3'}"},
         "accessors[6]",
         "past the end of bufferViews[0]"},
        {{.primitive = "{'attributes': {'POSITION': " OWN "}}",
          .accessor = "{'componentType': 5126, 'count': 2000000000, 'type': 'VEC3'}"},
         "nodes[0]",
         "limit of 10000000 triangles"},
        {{.primitive = "{'attributes': {'POSITION': " OWN "}}",
          .accessor = "{'componentType': 5126, 'count': 6, 'type': 'VEC3', 'sparse': {'count': 2, "
                      "'indices': {'bufferView': 1, 'byteOffset': 6, 'componentType': 5121}, "
                      "'values': {'bufferView': 3, 'byteOffset': 12}}}"},
         "accessors[6]",
         "must rise"},
        {{.buffer = "{'uri': 'a.bin', 'byteLength': 60}"}, "bufferViews[0]", "past the end"},
        {{.buffer = "{'uri': 'a.bin', 'byteLength': 180}"}, "buffers[0]", "a.bin has 176 bytes"},
        {{.buffer = "{'uri': 'a.bin', 'byteLength': 1e9}"}, "buffers[0]", "512 MiB"},
        {{.buffer = "{'uri': 'gone.bin', 'byteLength': 9}"}, "buffers[0]: gone.bin", "cannot open"},
        {{.buffer = "{'uri': '.', 'byteLength': 9}"}, "buffers[0]", "a folder"},
        {{.buffer = "{'uri': 'res://a.bin', 'byteLength': 9}"}, "buffers[0]", "not the address"},
        {{.buffer = "{'uri': 'data:;base64,AA*A', 'byteLength': 3}"}, "buffers[0]", "character 3"},
        {{.buffer = "{'byteLength': 9}"}, "buffers[0]", "no binary chunk"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_gltf(cases[i].file);
        assert_file_refused("a", cases[i].place, cases[i].cause);
    }
    write_json("a", "{'asset': {'version': '1.0'}, 'nodes': {}}");
    assert_file_refused("a", "asset.version", "only glTF 2");
}

static void test_a_glb_that_is_cut_off_anywhere_is_refused(void **state)
{
    (void)state;
    char bytes[4096], error[WEND_IO_ERROR_SIZE];
    FILE *file = fopen(SAMPLE("steps.glb"), "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    for (size_t kept = 4; kept < size; kept++) {
        assert_null(wend_level_load_memory(bytes, kept, "a.glb", NULL, error, sizeof error));
        assert_mentions(error, "a.glb: the file is cut off");
    }
    bytes[14] = 1;
    assert_null(wend_level_load_memory(bytes, size, "a.glb", NULL, error, sizeof error));
    assert_mentions(error, "byte 12: a chunk");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_container_gives_the_same_level),
        cmocka_unit_test(test_a_node_scales_then_turns_then_moves_under_its_parent),
        cmocka_unit_test(test_only_the_default_scene_is_drawn),
        cmocka_unit_test(test_mirrored_solid_that_is_inside_out_is_turned_if_double_sided),
        cmocka_unit_test(test_every_kind_of_primitive_gives_the_same_square),
        cmocka_unit_test(test_a_sparse_accessor_with_no_view_starts_from_zeros),
        cmocka_unit_test(test_looks_are_ignored_and_their_files_never_opened),
        cmocka_unit_test(test_a_buffer_file_has_a_percent_encoded_name_and_may_be_padded),
        cmocka_unit_test(test_bad_files_are_refused_by_place),
        cmocka_unit_test(test_a_glb_that_is_cut_off_anywhere_is_refused),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
