// What SharedValues holds for each frame. Every position is relative to the camera, along the
// world's axes. Set 0 is shared; a pass's own bindings are set 1.

struct View {
  mat4 viewProjection;
  vec3 position;
  float pixelSize; // a pixel's width at one metre; in a cascade, a texel's width
  vec3 right;
  float halfWidth;
  vec3 up;
  float halfHeight;
  vec3 forward;
};

struct Frame {
  vec3 camera;        // in the world, rounded: for heights and maps, never for geometry
  float seconds;      // modulo WRAP_SECONDS
  vec3 wrappedCamera; // modulo WRAP_METRES, so precise anywhere
  vec2 size;          // of the picture, in pixels
  vec2 inverseSize;
  vec3 toSun;
  float sunIlluminance; // above the air, as exposed
  vec3 toMoon;
  float moonIlluminance;
  vec3 toLight;       // whichever of the two casts shadows
  float night;        // 0 by day, 1 at night
  vec3 shadowAcross;
  float shadowTexels;
  vec3 shadowAlong;
  float shadowReach;
  vec4 cascades[4];   // the centre along the light's axes, and the radius
  vec3 land;          // the camera's place on the maps of the land, and their share in one metre
};

// The frame's WeatherParameters, which say what each value means.
struct Weather {
  vec2 wind;
  vec2 meanWind;
  vec2 drift; // modulo WRAP_METRES
  vec2 stroke;
  float cloudCover;
  float cloudBase;
  float cloudTop;
  float cloudDarkness;
  float cirrus;
  float haze;
  float fog;
  float fogTop;
  float rain;
  float snow;
  float wetness;
  float snowCover;
  float waves;
  float flash;
};

// Two unit vectors across the light, each with the metres that fill the middle half of the map of
// the clouds' shadow.
struct CloudAxes {
  vec4 across;
  vec4 along;
};

struct Caster {
  vec3 position;
  float falloff; // one over the square of its reach
  vec3 colour;   // of white paint close by
  vec4 aim;      // and the cosine at its edge
};

struct LampFrame {
  vec3 camera;   // from the north-west corner of the grid and the map, at sea level
  float perMetre; // squares of the grid
  ivec2 squares;
  int fixedCount;
  int casterCount;
  float dusk;    // lamps and windows come on as this runs from 0 to 1
  float power;   // how much lamplight counts against daylight: 0 by day, 1 at night
  float glare;   // the same for a lamp's own lens
  float steady;  // 1 if flashing lamps are to shine steadily
  vec3 pilot;    // from the camera: for whom a PAPI takes its colours
  Caster casters[16];
};

struct StainRing {
  vec2 centre;
  float inner;
  float outer;
  vec3 colour;
};

struct StainSheet {
  vec2 centre;
  vec2 across; // the way of its columns, over the side of a cell
  ivec2 size;
  int first;
  float cell;
};

struct StainFrame {
  int ringCount;
  int sheetCount;
  StainRing rings[16];
  StainSheet sheets[4];
};

layout(set = 0, binding = 0, std140) uniform Shared {
  vec4 unread; // see Bindings.UNREAD_BYTES
  View views[2];
  Frame frame;
  Weather weather;
  vec4 landBlend; // the weight of each moment of the mountains' shadow
  CloudAxes cloudAxes;
  LampFrame lamps;
  StainFrame stainFrame;
};
