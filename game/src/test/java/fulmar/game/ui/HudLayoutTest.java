package fulmar.game.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.systems.autopilot.HoldActions;
import fulmar.systems.body.Motion;
import fulmar.systems.camera.CameraActions;
import fulmar.systems.control.FlyingActions;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Start;
import fulmar.systems.hud.HudActions;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.mission.Missions;
import fulmar.systems.navigation.Markers;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Icon;
import fulmar.systems.present.Pictures;
import fulmar.systems.present.Units;
import fulmar.systems.present.internal.Mark;
import fulmar.systems.settings.GameSettings;
import fulmar.systems.walker.WalkingActions;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class HudLayoutTest {
  private static final Start NORTHWARDS = Start.aloft(0, 600, 0, 0);

  private static Mark icon(Seat seat, Icon icon, float anchorY) {
    return seat.marks(mark -> mark.name.equals(icon.name()) && mark.anchorY == anchorY).getFirst();
  }

  @Test
  void theBusiestHudFitsEveryCanvasInEachUnitAndViewAndAllocatesNothing() {
    try (var seat = new Seat("condor", Start.aloft(0, 9000, 0, 0))) {
      seat.world.resource(Pictures.class).paint();
      seat.world.resource(Markers.class).setWaypoint(3000, 0, 9000);
      seat.tap(FlyingActions.DOORS, FlyingActions.BELTS, FlyingActions.LIGHTS);
      seat.tap(FlyingActions.SPOILERS, FlyingActions.FLAPS, FlyingActions.ASSISTS);
      seat.tap(HoldActions.ALTITUDE, HoldActions.HEADING, HoldActions.SPEED);
      seat.world.set(seat.player, Aircraft.FAILED_ENGINES, 0b110);
      seat.world.set(seat.player, Aircraft.ICE, 0.4f);
      seat.world.set(seat.player, Aircraft.FUEL, 50);
      seat.play(1);
      seat.assertFits();
      seat.assertAllocatesNothing();
      seat.settings.set(GameSettings.UNITS, "metric");
      seat.settings.set(GameSettings.SAFE_COLOURS, true);
      seat.assertFits();
      seat.tap(CameraActions.NEXT);
      seat.assertFits();
      seat.assertAllocatesNothing();
      seat.tap(HudActions.CONTROLS);
      seat.assertFits();
      seat.assertAllocatesNothing();
    }
  }

  @Test
  void aMissionAndAWalkFitEveryCanvas() {
    try (var seat = new Seat()) {
      seat.world.resource(Missions.class).begin(seat.world, Id.base("circuit"));
      seat.play(0.5);
      assertTrue(seat.shows("step.rings") && seat.shows("hint.throttle"));
      seat.assertFits();
      seat.assertAllocatesNothing();
    }
    try (var seat = new Seat("wren", Start.parked(0, 0, 0))) {
      seat.play(1);
      seat.tap(WalkingActions.BOARD);
      seat.play(3);
      assertTrue(seat.shows("action.walk") && seat.shows("walker.board"));
      seat.assertFits();
      seat.assertAllocatesNothing();
    }
  }

  @Test
  void metricLeavesNoKnotOrFootAnywhere() {
    try (var seat = new Seat("wren", NORTHWARDS)) {
      seat.world.resource(Markers.class).setWaypoint(0, 600, -5000);
      seat.settings.set(GameSettings.UNITS, "metric");
      seat.tap(HoldActions.SPEED, HoldActions.ALTITUDE);
      List<Mark> dials = seat.marks(mark -> mark.kind == Mark.Kind.NUMBER);
      assertEquals(
          3.6 * seat.world.get(seat.player, Instruments.AIRSPEED), dials.get(0).numbers[0], 0.01);
      assertEquals(600, dials.get(1).numbers[0], 3);
      assertEquals(600, seat.text("hud.held-altitude").numbers[0], 1e-3);
      Set<String> units =
          seat.marks(mark -> mark.argumentCount > 0 && mark.keys[0].startsWith("unit.")).stream()
              .map(mark -> mark.keys[0])
              .collect(Collectors.toSet());
      assertEquals(
          Set.of(
              "unit.kilometres-an-hour", "unit.metres", "unit.metres-a-second", "unit.kilometres"),
          units);
      assertFalse(seat.shows("hud.knots") || seat.shows("hud.feet"));
    }
  }

  @Test
  void thePathMarkerLiesOverWhereTheAircraftIsGoingAtAnyScaleAndFieldOfView() {
    try (var seat = new Seat("wren", NORTHWARDS)) {
      seat.settings.set(GameSettings.UI_SCALE, 125);
      seat.settings.set(GameSettings.FIELD_OF_VIEW, 75);
      seat.game.fit(1600, 1000);
      seat.input.set(FlyingActions.ROLL, 1);
      seat.input.set(FlyingActions.PITCH, 0.6f);
      seat.play(2);
      Camera camera = seat.world.resource(Camera.class);
      Vector3f far = seat.world.get(seat.player, Motion.VELOCITY, new Vector3f()).mul(100);
      new Matrix4f()
          .perspective(camera.verticalFov(), 1.6f, 1, 1e5f)
          .rotate(new Quaternionf(camera.orientation()).conjugate())
          .transformProject(far);
      Mark ring = seat.marks(mark -> mark.kind == Mark.Kind.ARC && mark.anchorY == 0.5f).getFirst();
      assertTrue(Math.abs(ring.x) + Math.abs(ring.y) > 20, "it is off the middle in a turn");
      assertEquals(far.x * seat.canvas.width() / 2, ring.x, 0.5);
      assertEquals(-far.y * seat.canvas.height() / 2, ring.y, 0.5);

      Mark horizon =
          seat.marks(mark -> mark.kind == Mark.Kind.LINE && mark.values[2] == 2.2f).getFirst();
      assertTrue(
          horizon.values[0] > 0 && horizon.values[1] < -10, "the ball tilts against the bank");
    }
  }

  @Test
  void theWaypointIsPointedOutInTheWorldOnTheCompassAndOnTheMinimap() {
    try (var seat = new Seat("wren", NORTHWARDS)) {
      Markers markers = seat.world.resource(Markers.class);
      assertFalse(seat.shows(Icon.PIN.name()));
      markers.setWaypoint(1000, 600, -9000);
      seat.frame(0);
      assertEquals(9000 / 1852.0, seat.text(Units.ALONE).numbers[0], 0.05);
      double focal = 540 / Math.tan(seat.world.resource(Camera.class).verticalFov() / 2);
      assertEquals(focal / 9, icon(seat, Icon.PIN, 0.5f).x, 4);
      assertEquals(3.2 * Math.toDegrees(Math.atan(1 / 9.0)), icon(seat, Icon.PIN, 0).x, 1);

      markers.setWaypoint(-2000, 600, 9000);
      seat.frame(0);
      assertTrue(icon(seat, Icon.PIN, 0.5f).x < -500, "behind and to the left is a turn left");
      assertTrue(icon(seat, Icon.CHEVRON, 0).x < -200);
      Mark own = icon(seat, Icon.ARROW, 0);
      Mark charted = icon(seat, Icon.PIN, 0);
      assertTrue(charted.x < own.x && charted.y > own.y + 80);
    }
  }

  @Test
  void theSettingsThinTheHudDownToNothing() {
    try (var seat = new Seat("wren", Start.parked(0, 0, 0))) {
      assertTrue(seat.shows("hint.throttle") && seat.shows(Icon.ARROW.name()));
      seat.settings.set(GameSettings.GUIDE, false);
      seat.frame(0);
      assertFalse(seat.shows("hint.throttle") || seat.shows("action.pitch"));
      int withMinimap = seat.marks(mark -> mark.name.equals(Icon.ARROW.name())).size();
      seat.settings.set(GameSettings.MINIMAP, false);
      seat.frame(0);
      assertEquals(withMinimap - 2, seat.marks(mark -> mark.name.equals(Icon.ARROW.name())).size());
      seat.settings.set(GameSettings.HUD, "minimal");
      seat.frame(0);
      assertTrue(seat.shows("hud.knots") && seat.shows("hud.feet"));
      assertFalse(seat.shows("hud.throttle") || seat.shows("hud.heading"));
      seat.settings.set(GameSettings.HUD, "off");
      seat.frame(0);
      assertEquals(0, seat.canvas.markCount());
    }
  }

  @Test
  void aCrashOffersItsReportWhichCanTakeTheFlightBack() {
    try (var seat = new Seat("wren", Start.aloft(0, 60, 0, 0))) {
      seat.input.set(FlyingActions.PITCH, -1);
      for (int i = 0; i < 200 && !seat.shows("hud.crashed"); i++) {
        seat.frame(0.1);
      }
      seat.input.set(FlyingActions.PITCH, 0);
      seat.play(0.5);
      seat.assertFits();
      seat.click("report.open", 0, 0);
      assertTrue(seat.text("report.degrees").numbers[0] < -5, "the nose was down");
      seat.assertFits();
      seat.assertAllocatesNothing();
      seat.tap(MenuActions.DOWN, MenuActions.SELECT);
      seat.frame(0);
      assertFalse(seat.world.has(seat.player, Aircraft.CRASHED) || seat.shows("hud.crashed"));
    }
  }

  @Test
  void aLandingsCardAndReportFitEveryCanvas() {
    Runway runway = Seat.STAGE.landscape().airports().get("aloe").runways().getFirst();
    try (var seat =
        new Seat(
            "wren", Start.aloft(runway.xAt(-150, 0), 14, runway.zAt(-150, 0), runway.heading()))) {
      seat.input.set(FlyingActions.THROTTLE, -1);
      seat.tap(FlyingActions.BELTS);
      for (int i = 0; i < 900 && !seat.shows("report.open"); i++) {
        seat.input.set(FlyingActions.BRAKES, seat.world.get(seat.player, Instruments.ON_GROUND));
        seat.frame(0.1);
      }
      seat.play(1);
      seat.assertFits();
      seat.assertAllocatesNothing();
      seat.tap(HudActions.CONTROLS);
      assertTrue(seat.shows("report.length"));
      seat.assertFits();
      seat.assertAllocatesNothing();
      seat.click("report.watch", 10, 0);
      seat.frame(0);
      assertTrue(seat.shows("replay.title"));
    }
  }
}
