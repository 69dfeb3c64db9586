package fulmar.render.internal.pass.lamps;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.render.frame.RenderFrame;
import org.junit.jupiter.api.Test;

class DuskTest {
  private final RenderFrame frame = new RenderFrame();

  private Dusk at(double degrees) {
    frame.sunDirection.set(Math.cos(Math.toRadians(degrees)), Math.sin(Math.toRadians(degrees)), 0);
    var dusk = new Dusk();
    dusk.update(frame);
    return dusk;
  }

  @Test
  void lampsComeOnWithoutAStepAsTheSunSinks() {
    assertEquals(0, at(10).progress());
    assertEquals(0, at(10).power());
    for (double degrees = 10; degrees > -10; degrees -= 0.1) {
      assertEquals(0.01, at(degrees - 0.1).progress() - at(degrees).progress(), 0.0101);
      assertEquals(0.015, at(degrees - 0.1).power() - at(degrees).power(), 0.0151);
    }
    assertEquals(1, at(-10).progress());
    assertEquals(1, at(-10).power());
  }

  @Test
  void aStormBringsThemOnAtNoonButFairWeatherCloudsDoNot() {
    frame.weather.cloudCover = 0.4f;
    frame.weather.cloudDarkness = 0.3f;
    assertEquals(0, at(50).progress());

    frame.weather.cloudCover = 1;
    frame.weather.cloudDarkness = 1;
    assertTrue(at(50).progress() > 0.4 && at(50).power() < 0.3);
  }
}
