// What the sky pass works out for each frame. All of it is exposed.
struct SkyLight {
  vec4 light;        // the illuminance of frame.toLight, before clouds shadow it
  vec4 ambient;      // ambient light is linear in the normal
  vec4 ambientX;
  vec4 ambientY;
  vec4 ambientZ;
  vec4 air;          // the radiance that near haze tends to, away from the light
  vec4 airGlow;      // and what it gains towards the light
  vec4 fog;          // the same for fog
  vec4 fogGlow;      // alpha is the share of it that goes in every direction
  vec4 deck;         // the radiance of closed cloud from below; alpha is how far it hides the sky
  vec4 openSky;      // what white paint, facing up above the clouds, gives back of the sky
  vec4 openGround;   // the radiance that comes up to the clouds from land and sea
  vec4 sunAtBase;    // the sun's illuminance at the clouds' base, their top and CIRRUS_HEIGHT
  vec4 sunAtTop;
  vec4 sunAtCirrus;
  vec4 moonAtClouds;
  vec4 cirrus;       // sun and moon together at CIRRUS_HEIGHT, held back from burning out
};
