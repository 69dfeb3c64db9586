// Where the clouds are in this frame, from Layer.java.

layout(set = 1, binding = 1, std140) uniform Layer {
  vec4 unread;      // see Bindings.UNREAD_BYTES
  mat4x3 toLumps;   // from a position to the billows, large
  mat4x3 toFlorets; // and small
  vec4 cumulus;     // the camera's place in a pattern, and the pattern's share in one metre
  vec4 map;
  vec4 cirrus;
  float base;       // metres above the camera
  float thickness;
  float erosion;    // metres taken off every cumulus
  float deck;       // 0 where there is none, and 1 when it has closed
} layer;
