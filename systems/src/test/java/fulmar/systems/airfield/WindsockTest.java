package fulmar.systems.airfield;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.Airport;
import fulmar.assets.mesh.Model;
import fulmar.assets.terrain.Terrain;
import fulmar.assets.world.Landscape;
import fulmar.ecs.App;
import fulmar.ecs.Query;
import fulmar.ecs.World;
import fulmar.systems.body.BodyPlugin;
import fulmar.systems.control.ControlPlugin;
import fulmar.systems.flight.FlightPlugin;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.Wind;
import fulmar.systems.present.PresentPlugin;
import fulmar.systems.present.Visible;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindsockTest {
  /** Returns where the tip of a sock is, from its swivel, after ten seconds in a wind. */
  private static Vector3f tip(double fromDegrees, double knots) {
    Airport field = Rig.CONTENT.world().airports().get("skerry");
    App app =
        new App()
            .add(new BodyPlugin())
            .add(new PresentPlugin())
            .add(new ControlPlugin())
            .add(new FlightPlugin(Rig.CONTENT, Landscape.of(Terrain.flat(1), field)))
            .add(new WindsockPlugin());
    try (World world = app.start()) {
      world.resource(Wind.class).set(Math.toRadians(fromDegrees), knots * Rig.KNOT);
      for (int frame = 0; frame < 300; frame++) {
        world.present(1 / 30f, 0);
      }
      var channels = new float[Model.CHANNELS];
      Query socks = world.query();
      var shown = socks.reads(Visible.CHANNELS);
      socks.forEach(
          rows -> IntStream.range(0, channels.length).forEach(c -> channels[c] = shown.get(0, c)));
      Model model = WindsockPlugin.model();
      var parts = new Matrix4f[model.parts().size()];
      Arrays.setAll(parts, _ -> new Matrix4f());
      model.pose(channels, parts);
      return parts[parts.length - 1].transformPosition(new Vector3f(0, 0, -4.25f));
    }
  }

  @ParameterizedTest
  @CsvSource({"270, 1, 0", "0, 0, 1", "135, -0.707, -0.707"})
  void aStrongWindStretchesItOutDownwind(double from, float east, float south) {
    assertEquals(0, tip(from, 16).distance(4.25f * east, 0, 4.25f * south), 0.5);
  }

  @Test
  void itHangsLowerTheLighterTheWind() {
    assertTrue(tip(90, 0).y < -3);
    assertTrue(tip(90, 0).y < tip(90, 6).y - 0.5);
    assertTrue(tip(90, 6).y < tip(90, 12).y - 0.5);
  }
}
