package fulmar.game.extract;

import fulmar.assets.weather.Conditions;
import fulmar.assets.weather.Element;
import fulmar.ecs.World;
import fulmar.render.frame.RenderFrame;
import fulmar.render.frame.WeatherParameters;
import fulmar.systems.flight.Wind;
import fulmar.systems.present.Staging;
import fulmar.systems.weather.Lightning;
import fulmar.systems.weather.Weather;

/** Copies the weather that the physics has just used into the frame. */
final class WeatherExtractor {
  private final RenderFrame frame;
  private final Weather weather;
  private final Staging staging;
  private final Wind wind;
  private final Lightning lightning;

  WeatherExtractor(World world, RenderFrame frame) {
    this.frame = frame;
    weather = world.resource(Weather.class);
    staging = world.resource(Staging.class);
    wind = world.resource(Wind.class);
    lightning = world.resource(Lightning.class);
  }

  void extract() {
    WeatherParameters out = frame.weather;
    float from = get(Element.WIND_FROM);
    out.wind.set(wind.velocity().x(), wind.velocity().z());
    out.meanWind.set(-Math.sin(from), Math.cos(from)).mul(get(Element.WIND_SPEED));
    out.drift.set(weather.driftX(), weather.driftZ());
    out.cloudCover = get(Element.CLOUD_COVER);
    out.cloudBase = get(Element.CLOUD_BASE);
    out.cloudTop = get(Element.CLOUD_TOP);
    out.cloudDarkness = get(Element.CLOUD_DARKNESS);
    out.cirrus = get(Element.CIRRUS);
    out.haze = get(Element.HAZE);
    out.fog = get(Element.FOG);
    out.fogTop = get(Element.FOG_TOP);
    out.rain = get(Element.RAIN);
    out.snow = get(Element.SNOW);
    out.wetness = (float) weather.wetness();
    out.snowCover = (float) weather.snowCover();
    out.waves = get(Element.WAVES);
    out.flash = lightning.flash();
    out.stroke.set(lightning.x() - frame.camera.x, lightning.z() - frame.camera.z);
    out.strokeSeed = lightning.count();
    if (staging.weather() != null) {
      out.wind.set(out.meanWind);
      out.wetness = (float) Weather.coverUnder(out.rain);
      out.snowCover = (float) Weather.coverUnder(out.snow);
      out.flash = 0;
    }
  }

  private float get(Element element) {
    Conditions staged = staging.weather();
    return (float) (staged == null ? weather.get(element) : staged.get(element));
  }
}
