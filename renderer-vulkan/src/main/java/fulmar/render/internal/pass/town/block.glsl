// What both stages know of a block. In its own axes y is up from its floor and its ridge runs
// along x. Its sides are numbered from 0 at -z, through +x and +z, to 3 at -x.
#include "view.glsl"

// What a face is.
const uint WALL = 0u;
const uint SLOPE = 1u;
const uint DECK = 2u;    // a flat roof, with the top of its parapet
const uint TRIM = 3u;    // a soffit, a fascia or a barge board
const uint PARAPET = 4u; // its inner face
const uint GLAZING = 5u; // the steep side of a sawtooth

// Metres.
const float PARAPET_WIDTH = 0.4;

// The fields of the word that PackedBlock writes.
uint shapeOf(uint codes) {
  return codes & 15u;
}

uint facadeOf(uint codes) {
  return codes >> 4 & 31u;
}

bool isEntrance(uint codes, uint side) {
  return (codes >> 9 & 7u) == (side | 4u);
}

// A bit for each side that is a party wall.
uint blindSides(uint codes) {
  return codes >> 12 & 15u;
}

uint seedOf(uint codes) {
  return codes >> 16;
}
