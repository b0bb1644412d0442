// The two programs that draw a 3D level.
#ifndef CLI_VIEW_GL_SHADERS_H
#define CLI_VIEW_GL_SHADERS_H

// Plain triangles and lines between the heights of `slab`. They are raised by `lift` along the line
// of sight, which changes what they hide but not where they are in the picture. Positions and
// heights count from `centre`.
static const char plain_vertex_shader[] =
    "uniform mat4 to_screen;\n"
    "uniform vec3 centre;\n"
    "uniform vec4 eye;\n"
    "uniform vec2 slab;\n"
    "uniform float lift;\n"
    "in vec3 position;\n"
    "in vec4 ink;\n"
    "out vec4 shown;\n"
    "void main() {\n"
    "    vec3 at = position - centre;\n"
    "    gl_ClipDistance[0] = at.z - slab.x;\n"
    "    gl_ClipDistance[1] = slab.y - at.z;\n"
    "    vec3 back = eye.xyz - eye.w * at;\n"
    "    if (lift != 0.0)\n"
    "        at += back * lift / max(back.z, 2.0 * abs(lift) * eye.w);\n"
    "    gl_Position = to_screen * vec4(at, 1.0);\n"
    "    shown = ink;\n"
    "}\n";

static const char plain_fragment_shader[] = "in vec4 shown;\n"
                                            "void main() { gl_FragColor = shown; }\n";

static const char finish_vertex_shader[] = "in vec3 position;\n"
                                           "void main() { gl_Position = vec4(position, 1.0); }\n";

// Tints what faces up, and darkens edges, which is all that tells two untextured walls apart.
// Across a plane the depth changes evenly, so its second difference finds them, and over a wider
// reach it finds the corners that lie in shade (Luft, Colditz and Deussen, "Image Enhancement by
// Unsharp Masking the Depth Buffer", 2006). `pixel_depth` turns it into pixels. The tint is closed
// over hairlines, where two triangles of the walkable surface meet at slightly different heights.
static const char finish_fragment_shader[] =
    "uniform sampler2D level, tints, depths;\n"
    "uniform int reach;\n"
    "uniform vec2 pixel_depth;\n"
    "ivec2 here, last;\n"
    "float depth_at(ivec2 step) {\n"
    "    return texelFetch(depths, clamp(here + step, ivec2(0), last), 0).r;\n"
    "}\n"
    "vec4 tint_at(int down) {\n"
    "    return texelFetch(tints, clamp(here + ivec2(0, down), ivec2(0), last), 0);\n"
    "}\n"
    "vec2 bends(float depth, ivec2 step) {\n"
    "    ivec2 across = ivec2(-step.y, step.x);\n"
    "    vec2 sums = vec2(depth_at(step) + depth_at(-step), depth_at(across) + "
    "depth_at(-across));\n"
    "    return (2.0 * depth - sums) / max(pixel_depth.x + pixel_depth.y * depth, 1e-6);\n"
    "}\n"
    "void main() {\n"
    "    here = ivec2(gl_FragCoord.xy);\n"
    "    last = textureSize(depths, 0) - 1;\n"
    "    vec4 base = texelFetch(level, here, 0), tint = texelFetch(tints, here, 0);\n"
    "    if (tint.a == 0.0) {\n"
    "        vec4 over = tint_at(-reach), under = tint_at(reach);\n"
    "        tint = over.a < under.a ? over : under;\n"
    "    }\n"
    "    float depth = depth_at(ivec2(0));\n"
    "    vec3 shown = mix(base.rgb, tint.rgb * base.g * 1.07, tint.a * base.a);\n"
    "    vec2 near = bends(depth, ivec2(reach, 0)), far = bends(depth, ivec2(3 * reach));\n"
    "    float edge = smoothstep(0.2, 3.0, max(near.x, near.y));\n"
    "    float shade = dot(clamp(far / 14.0, 0.0, 1.0), vec2(0.5)) * float(depth < 1.0);\n"
    "    gl_FragColor = vec4(mix(shown, vec3(0.13, 0.17, 0.24), 0.36 * edge + 0.12 * shade), "
    "1.0);\n"
    "}\n";

#endif
