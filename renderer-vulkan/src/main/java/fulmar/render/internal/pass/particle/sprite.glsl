// What a particle's vertices tell its fragments. PASSED is "out" or "in".
// Centroids keep the light of a sliver from being extrapolated to a spark.
#include "shapes.glsl"

layout(location = 0) PASSED vec4 places;  // on the picture, from -1 to 1, and on the grain
layout(location = 1) centroid PASSED vec4 sun;     // its light as seen, and the density
layout(location = 2) centroid PASSED vec4 ambient; // the same of sky and lamps, and the height in radii
layout(location = 3) centroid PASSED vec4 haze;    // the air's own light, and the share of the life spent
layout(location = 4) centroid PASSED vec4 glow;    // the brightness as seen, and the heat
layout(location = 5) centroid PASSED vec4 body;    // the position from the eye, and half the thickness
layout(location = 6) centroid PASSED vec4 light;   // its direction on the picture, and the share that shows
layout(location = 7) flat PASSED vec4 look; // up on the picture, the picture's layer, the shape
layout(location = 8) flat PASSED vec3 glowColour;

// The layers of Puffs.
const float FIRST_WISP = 4.0;
const float FIRST_SPRAY = 6.0;
const float GRAIN = 8.0;
