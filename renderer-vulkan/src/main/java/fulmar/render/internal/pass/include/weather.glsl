// The frame's WeatherParameters, which say what each value means.

layout(set = 0, binding = WEATHER_BINDING, std140) uniform Weather {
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
} weather;
