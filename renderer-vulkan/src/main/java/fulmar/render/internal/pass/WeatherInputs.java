package fulmar.render.internal.pass;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;

import fulmar.render.frame.WeatherParameters;
import fulmar.render.internal.device.Bindings;
import fulmar.render.internal.device.Buffer;
import fulmar.render.internal.device.Resources;
import java.nio.ByteBuffer;

/** The binding of {@code weather.glsl}. */
final class WeatherInputs implements SharedPart {
  private static final int BYTES = 96;

  private final Buffer values;

  WeatherInputs(Resources resources) {
    values = resources.perFrameBuffer(VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, BYTES);
  }

  @Override
  public String macro() {
    return "WEATHER_BINDING";
  }

  @Override
  public void bind(Bindings.Builder bindings) {
    bindings.uniform(values);
  }

  @Override
  public void write(FrameState frame) {
    WeatherParameters weather = frame.data().weather;
    ByteBuffer out = values.data();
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
