package fulmar.game.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.aircraft.Channels;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.ecs.Query;
import fulmar.game.extract.Extractor;
import fulmar.systems.camera.CameraActions;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Start;
import fulmar.systems.hud.HudActions;
import fulmar.systems.mission.Missions;
import fulmar.systems.navigation.Markers;
import fulmar.systems.present.Action;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Lights;
import fulmar.systems.present.Palette;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Visible;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.walker.WalkingActions;
import fulmar.systems.weather.Lightning;
import fulmar.systems.weather.Weather;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The settings that make the picture easier to bear, and to read. */
class ComfortTest {
  /** Machado, Oliveira and Fernandes (2009), at full severity: protanopia, then deuteranopia. */
  private static final double[][] DICHROMATS = {
    {0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052},
    {0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969}
  };

  private static Vector3d seen(int rgba, double[] eye) {
    Color light = Color.srgb(rgba >>> 8);
    var seen = new Vector3d();
    for (int i = 0; i < 3; i++) {
      double linear =
          eye[3 * i] * light.red() + eye[3 * i + 1] * light.green() + eye[3 * i + 2] * light.blue();
      seen.setComponent(i, Math.pow(Math.clamp(linear, 0, 1), 1 / 2.2));
    }
    return seen;
  }

  private static double leastContrast(Palette palette) {
    int[][] pairs = {
      {palette.good(), palette.caution()},
      {palette.good(), palette.danger()},
      {palette.caution(), palette.danger()},
      {palette.goal(), palette.waypoint()},
      {palette.good(), Theme.LABEL}
    };
    double least = Double.POSITIVE_INFINITY;
    for (double[] eye : DICHROMATS) {
      for (int[] pair : pairs) {
        least = Math.min(least, seen(pair[0], eye).distance(seen(pair[1], eye)));
      }
    }
    return least;
  }

  @Test
  void theSafeColoursDifferToEyesThatConfuseTheUsualOnes() {
    assertTrue(leastContrast(Palette.USUAL) < 0.15);
    assertTrue(leastContrast(Palette.SAFE) > 0.25, () -> "" + leastContrast(Palette.SAFE));
  }

  @Test
  void safeColoursReachTheHudTheMarkersAndTheRingsAtOnceAndLeaveTheStateAlone() {
    try (var seat = new Seat()) {
      seat.world.resource(Missions.class).begin(seat.world, Id.base("circuit"));
      seat.world.resource(Markers.class).setWaypoint(0, 0, 0);
      seat.play(0.2);
      long hash = seat.world.stateHash();
      List<Float> usualRings = channel(seat, 1);
      assertFalse(seat.marks(mark -> mark.colour == Palette.USUAL.waypoint()).isEmpty());
      seat.settings.set(GameSettings.SAFE_COLOURS, true);
      seat.frame(0);
      List<Integer> unsafe =
          List.of(Theme.ACCENT, Theme.DANGER, Palette.USUAL.goal(), Palette.USUAL.waypoint());
      assertEquals(0, seat.marks(mark -> unsafe.contains(mark.colour)).size());
      assertNotEquals(usualRings, channel(seat, 1));
      assertEquals(hash, seat.world.stateHash());
    }
  }

  private static List<Float> channel(Seat seat, int channel) {
    List<Float> values = new ArrayList<>();
    Query shown = seat.world.query();
    var channels = shown.reads(Visible.CHANNELS);
    shown.forEach(
        rows ->
            IntStream.range(0, rows.count()).forEach(i -> values.add(channels.get(i, channel))));
    return values;
  }

  @ParameterizedTest
  @CsvSource({"2.2, very-low", "2.67, low", "3, on-path", "3.33, high", "4, very-high"})
  void withSafeColoursTheGlidePathsLightsAreToldInShapesAndWords(double degrees, String word) {
    Runway runway = Seat.STAGE.landscape().airports().get("aloe").runways().getFirst();
    double along = runway.aimingPoint() - 3000;
    double y = runway.elevation() + 3000 * Math.tan(Math.toRadians(degrees));
    Start start = Start.aloft(runway.xAt(along, 0), y, runway.zAt(along, 0), runway.heading());
    try (var seat = new Seat("wren", start)) {
      assertFalse(seat.shows("glide." + word));
      seat.settings.set(GameSettings.SAFE_COLOURS, true);
      seat.frame(0);
      assertTrue(seat.shows("glide." + word));
      seat.assertFits();
    }
  }

  @Test
  void theFieldOfViewWidensTheChaseTheCockpitAndTheWalkAtOnce() {
    try (var seat = new Seat("wren", Start.parked(0, 0, 0))) {
      Camera camera = seat.world.resource(Camera.class);
      for (Action next : List.of(HudActions.CONTROLS, CameraActions.NEXT, WalkingActions.BOARD)) {
        seat.settings.reset(GameSettings.FIELD_OF_VIEW);
        seat.tap(next);
        seat.play(3);
        double usual = Math.tan(camera.verticalFov() / 2);
        seat.settings.set(GameSettings.FIELD_OF_VIEW, 90);
        seat.frame(0);
        seat.frame(0);
        assertEquals(
            usual / Math.tan(Math.toRadians(27.5)), Math.tan(camera.verticalFov() / 2), 1e-4);
      }
    }
  }

  /**
   * The greatest changes from one frame to the next, in a storm and a dive, and the state after.
   */
  private record Flashes(
      double lightning, double strobes, double beacon, double warning, double blast, long hash) {}

  private static Flashes flashes(boolean steady) {
    try (var seat = new Seat("wren", Start.aloft(0, 140, 0, 0))) {
      seat.settings.set(GameSettings.NO_FLASHING, steady);
      seat.input.set(FlyingActions.PITCH, -1);
      seat.world.resource(Weather.class).strike();
      double[] last = new double[4];
      double[] most = new double[5];
      Arrays.fill(last, Double.NaN);
      for (int frame = 0; frame < 12 * 60; frame++) {
        seat.game.lockstep(2);
        boolean crashed = seat.world.has(seat.player, Aircraft.CRASHED);
        double[] now = {
          seat.world.resource(Lightning.class).flash(),
          channel(seat, Channels.STROBES).getFirst(),
          crashed ? Double.NaN : channel(seat, Channels.BEACON).getFirst(),
          seat.marks(mark -> mark.colour >>> 8 == Theme.DANGER >>> 8 && mark.anchorY == 0).stream()
              .filter(_ -> !crashed)
              .mapToDouble(mark -> (mark.colour & 0xFF) / 255.0)
              .findFirst()
              .orElse(Double.NaN)
        };
        for (int i = 0; i < now.length; i++) {
          most[i] = Math.abs(now[i] - last[i]) > most[i] ? Math.abs(now[i] - last[i]) : most[i];
        }
        last = now;
        Lights lights = seat.world.resource(Lights.class);
        for (int i = 0; crashed && i < lights.count(); i++) {
          most[4] = Math.max(most[4], lights.get(i).strength());
        }
      }
      assertEquals(steady, new Extractor(seat.world, seat.ui).extract(0, 64, 64).steadyLamps);
      return new Flashes(most[0], most[1], most[2], most[3], most[4], seat.world.stateHash());
    }
  }

  @Test
  void noFlashingSteadiesLightningLightsWarningsAndTheBlastAndChangesNoState() {
    Flashes usual = flashes(false);
    assertTrue(usual.lightning > 0.1 && usual.strobes == 1, usual::toString);
    assertTrue(usual.beacon > 0.02 && usual.warning > 0.01, usual::toString);
    Flashes steady = flashes(true);
    assertEquals(0, steady.strobes + steady.beacon + steady.warning, steady::toString);
    assertTrue(steady.lightning < 0.005 && steady.blast < usual.blast, steady + " " + usual);
    assertEquals(usual.hash, steady.hash);
  }
}
