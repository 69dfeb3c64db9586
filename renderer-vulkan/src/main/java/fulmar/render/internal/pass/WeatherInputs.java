package fulmar.render.internal.pass;

import fulmar.render.frame.WeatherParameters;
import java.nio.ByteBuffer;

/** The {@code Weather} of {@code shared.glsl}. */
final class WeatherInputs {
  private WeatherInputs() {}

  static void write(WeatherParameters weather, ByteBuffer out) {
    out.putFloat(weather.wind.x).putFloat(weather.wind.y);
    out.putFloat(weather.meanWind.x).putFloat(weather.meanWind.y);
    out.putFloat(SharedInputs.wrapMetres(weather.drift.x));
    out.putFloat(SharedInputs.wrapMetres(weather.drift.y));
    out.putFloat(weather.stroke.x).putFloat(weather.stroke.y);
    out.putFloat(weather.cloudCover).putFloat(weather.cloudBase).putFloat(weather.cloudTop);
    out.putFloat(weather.cloudDarkness).putFloat(weather.cirrus);
    out.putFloat(weather.haze).putFloat(weather.fog).putFloat(weather.fogTop);
    out.putFloat(weather.rain).putFloat(weather.snow);
    out.putFloat(weather.wetness).putFloat(weather.snowCover);
    out.putFloat(weather.waves).putFloat(weather.flash);
  }
}
