// Roads and yards, painted onto the terrain itself so that nothing can z-fight.
#include "ground.glsl"

// Paints them over the ground's colour, and returns how much they cover it.
float paintRoads(inout vec3 albedo, vec3 position, Grains grains) {
  return 0.0;
}
