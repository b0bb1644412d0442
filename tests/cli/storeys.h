// A 3D level for the tests of pictures and the window.
#ifndef TESTS_CLI_STOREYS_H
#define TESTS_CLI_STOREYS_H

#define QUAD(a, b, c, d) \
    "{'mesh': {'vertices': [" a "," b "," c "," d "], 'triangles': [[0,1,2], [0,2,3]]}}"

// The ground is [0,30] x [0,20]. A deck at height 4 covers [10,20] x [5,15], and a ramp leads up to
// it from x = 2.
#define STOREYS_GROUND                                                                         \
    QUAD("[0,0,0]", "[30,0,0]", "[30,20,0]", "[0,20,0]")                                       \
    "," QUAD("[10,5,4]", "[20,5,4]", "[20,15,4]", "[10,15,4]") "," QUAD("[2,8,0]", "[10,8,4]", \
                                                                        "[10,12,4]", "[2,12,0]")

// The start of a scene. Close it with "}".
#define STOREYS "{'wend': 1, 'ground': [" STOREYS_GROUND "]"

// The same under a ceiling that faces down, as a closed map's does.
#define CLOSED_STOREYS                       \
    "{'wend': 1, 'ground': [" STOREYS_GROUND \
    "," QUAD("[0,0,9]", "[0,20,9]", "[30,20,9]", "[30,0,9]") "]"

#endif
