#include <stdio.h>

#include "gltf.h"

typedef struct field field;

// Returns a new value, or NULL after an error.
typedef json_t *sifter(wnio_node node, const field *rule);

// A list of fields ends with a NULL key.
struct field {
    const char *key;
    sifter *sift;
    bool required;
    const char *list;     // At the root: the one that an index refers to.
    size_t count;         // Of numbers.
    const field *members; // Of an object.
};

static json_t *made(wnio_node node, json_t *value)
{
    if (!value)
        wnio_node_fail_memory(node);
    return value;
}

static json_t *expected(wnio_node node, const char *what)
{
    wnio_node_expected(node, what);
    return NULL;
}

static json_t *text(wnio_node node, const field *rule)
{
    (void)rule;
    return json_is_string(node.json) ? json_incref(node.json) : expected(node, "text in quotes");
}

static json_t *flag(wnio_node node, const field *rule)
{
    (void)rule;
    return json_is_boolean(node.json) ? json_incref(node.json) : expected(node, "true or false");
}

static json_t *number(wnio_node node, const field *rule)
{
    (void)rule;
    return json_is_number(node.json) ? json_incref(node.json) : expected(node, "a number");
}

static json_t *whole(wnio_node node, const field *rule)
{
    (void)rule;
    static const wnio_range range = {0, INT32_MAX, true, "a whole number from 0 to 2147483647"};
    int32_t value = 0;
    return wnio_read_int(node, &range, &value) ? made(node, json_integer(value)) : NULL;
}

static json_t *stride(wnio_node node, const field *rule)
{
    json_t *value = whole(node, rule);
    if (json_integer_value(value) <= 252 && json_integer_value(value) % 4 == 0)
        return value;
    json_decref(value);
    return expected(node, "a multiple of 4, up to 252");
}

static json_t *component(wnio_node node, const field *rule)
{
    json_t *value = whole(node, rule);
    if (!value || (json_integer_value(value) >= 5120 && json_integer_value(value) <= 5126 &&
                   json_integer_value(value) != 5124))
        return value;
    json_decref(value);
    return expected(node, "5120, 5121, 5122, 5123, 5125 or 5126");
}

static json_t *shape(wnio_node node, const field *rule)
{
    static const char *const types[] = {"SCALAR", "VEC2", "VEC3", "VEC4",
                                        "MAT2",   "MAT3", "MAT4", NULL};
    int32_t choice = 0;
    return wnio_read_choice(node, types, &choice) ? text(node, rule) : NULL;
}

static json_t *place(wnio_node node, const field *rule)
{
    size_t count = json_array_size(json_object_get(node.document->root, rule->list));
    json_t *value = whole(node, rule);
    if (!value || (size_t)json_integer_value(value) < count)
        return value;
    wnio_node_fail(node, "there is no %s[%d]: the file has %zu", rule->list,
                   (int)json_integer_value(value), count);
    json_decref(value);
    return NULL;
}

static json_t *each(wnio_node node, const field *rule, sifter *sift)
{
    json_t *list = json_is_array(node.json) ? made(node, json_array()) : expected(node, "a list");
    for (size_t i = 0; list && i < json_array_size(node.json); i++) {
        json_t *item = sift(wnio_item(&node, i), rule);
        if (!item || (json_array_append_new(list, item) != 0 && !wnio_node_fail_memory(node))) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static json_t *places(wnio_node node, const field *rule)
{
    return each(node, rule, place);
}

static json_t *numbers(wnio_node node, const field *rule)
{
    if (json_array_size(node.json) == rule->count)
        return each(node, rule, number);
    char what[32];
    (void)snprintf(what, sizeof what, "%zu numbers", rule->count);
    return expected(node, what);
}

static bool copy_member(const wnio_node *node, const field *rule, json_t *copy)
{
    wnio_node member = wnio_member(node, rule->key);
    if (!member.json)
        return !rule->required || wnio_node_fail(*node, "missing \"%s\"", rule->key);
    json_t *value = rule->sift(member, rule);
    return value &&
           (json_object_set_new(copy, rule->key, value) == 0 || wnio_node_fail_memory(member));
}

static json_t *object(wnio_node node, const field *rule)
{
    json_t *copy =
        json_is_object(node.json) ? made(node, json_object()) : expected(node, "an object in { }");
    for (const field *member = rule->members; copy && member->key; member++) {
        if (!copy_member(&node, member, copy)) {
            json_decref(copy);
            return NULL;
        }
    }
    return copy;
}

static json_t *objects(wnio_node node, const field *rule)
{
    return each(node, rule, object);
}

// A material is read only for `doubleSided`, and nothing that is wrong with one is an error.
static json_t *material(wnio_node node, const field *rule)
{
    (void)rule;
    return made(node, json_pack("{sb}", "doubleSided",
                                json_is_true(json_object_get(node.json, "doubleSided"))));
}

static json_t *materials(wnio_node node, const field *rule)
{
    return json_is_array(node.json) ? each(node, rule, material) : made(node, json_array());
}

static json_t *material_place(wnio_node node, const field *rule)
{
    double count = (double)json_array_size(json_object_get(node.document->root, rule->list));
    double index = json_is_number(node.json) ? json_number_value(node.json) : -1;
    return made(node, json_integer(index >= 0 && index < count ? (json_int_t)index : -1));
}

#define OPTIONAL(name, how) .key = (name), .sift = (how)
#define REQUIRED(name, how) .key = (name), .sift = (how), .required = true

static const field buffer[] = {{REQUIRED("byteLength", whole)}, {OPTIONAL("uri", text)}, {0}};

static const field buffer_view[] = {{REQUIRED("buffer", place), .list = "buffers"},
                                    {REQUIRED("byteLength", whole)},
                                    {OPTIONAL("byteOffset", whole)},
                                    {OPTIONAL("byteStride", stride)},
                                    {0}};

static const field sparse_indices[] = {{REQUIRED("bufferView", place), .list = "bufferViews"},
                                       {OPTIONAL("byteOffset", whole)},
                                       {REQUIRED("componentType", component)},
                                       {0}};

static const field sparse_values[] = {
    {REQUIRED("bufferView", place), .list = "bufferViews"}, {OPTIONAL("byteOffset", whole)}, {0}};

static const field sparse[] = {{REQUIRED("count", whole)},
                               {REQUIRED("indices", object), .members = sparse_indices},
                               {REQUIRED("values", object), .members = sparse_values},
                               {0}};

static const field accessor[] = {{OPTIONAL("bufferView", place), .list = "bufferViews"},
                                 {OPTIONAL("byteOffset", whole)},
                                 {REQUIRED("componentType", component)},
                                 {OPTIONAL("normalized", flag)},
                                 {REQUIRED("count", whole)},
                                 {REQUIRED("type", shape)},
                                 {OPTIONAL("sparse", object), .members = sparse},
                                 {0}};

static const field attributes[] = {{OPTIONAL("POSITION", place), .list = "accessors"}, {0}};

static const field primitive[] = {{REQUIRED("attributes", object), .members = attributes},
                                  {OPTIONAL("indices", place), .list = "accessors"},
                                  {OPTIONAL("mode", whole)},
                                  {OPTIONAL("material", material_place), .list = "materials"},
                                  {0}};

static const field mesh[] = {
    {OPTIONAL("name", text)}, {REQUIRED("primitives", objects), .members = primitive}, {0}};

static const field instance_attributes[] = {{OPTIONAL("TRANSLATION", place), .list = "accessors"},
                                            {OPTIONAL("ROTATION", place), .list = "accessors"},
                                            {OPTIONAL("SCALE", place), .list = "accessors"},
                                            {0}};

static const field instancing[] = {{REQUIRED("attributes", object), .members = instance_attributes},
                                   {0}};

static const field node_extensions[] = {
    {OPTIONAL("EXT_mesh_gpu_instancing", object), .members = instancing}, {0}};

static const field scene_node[] = {{OPTIONAL("name", text)},
                                   {OPTIONAL("mesh", place), .list = "meshes"},
                                   {OPTIONAL("children", places), .list = "nodes"},
                                   {OPTIONAL("matrix", numbers), .count = 16},
                                   {OPTIONAL("translation", numbers), .count = 3},
                                   {OPTIONAL("rotation", numbers), .count = 4},
                                   {OPTIONAL("scale", numbers), .count = 3},
                                   {OPTIONAL("extensions", object), .members = node_extensions},
                                   {0}};

static const field scene[] = {{OPTIONAL("nodes", places), .list = "nodes"}, {0}};

static const field asset[] = {{REQUIRED("version", text)}, {0}};

static const field file[] = {{REQUIRED("asset", object), .members = asset},
                             {OPTIONAL("buffers", objects), .members = buffer},
                             {OPTIONAL("bufferViews", objects), .members = buffer_view},
                             {OPTIONAL("accessors", objects), .members = accessor},
                             {OPTIONAL("materials", materials)},
                             {OPTIONAL("meshes", objects), .members = mesh},
                             {OPTIONAL("nodes", objects), .members = scene_node},
                             {OPTIONAL("scenes", objects), .members = scene},
                             {OPTIONAL("scene", place), .list = "scenes"},
                             {0}};

json_t *wnio_gltf_sift(const wnio_node *root)
{
    return object(*root, &(field){.members = file});
}
