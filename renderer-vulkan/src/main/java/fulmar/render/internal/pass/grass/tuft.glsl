// What the sowing hands to the drawing. Lengths are metres, and positions are from the camera.

// How a tuft's ribbons are shaped.
const float FORM_BLADE = 0.0;  // tapering, with a head on some
const float FORM_FLOWER = 1.0; // the same, with a round head
const float FORM_LEAF = 2.0;   // broad in the middle
const float FORM_FROND = 3.0;  // the same, cut into pinnae
const float FORM_STONE = 4.0;  // the gores of one dome

struct Tuft {
  vec3 foot;
  float seed;
  vec3 colour;
  float height;
  vec3 headColour;
  float headWidth;
  vec2 slope;
  float spread; // the radius within which its blades stand
  float width;
  float lean; // of a tip, as a share of the height
  float form;
  float heads; // the share of blades that have one
  float openness;
  vec2 facing; // the ground's normal, east and south
  float gust;
  float grown; // from 0 to 1, as it comes into reach
};
