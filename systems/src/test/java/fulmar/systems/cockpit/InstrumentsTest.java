package fulmar.systems.cockpit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.aircraft.cockpit.Cockpit;
import fulmar.assets.aircraft.cockpit.Speeds;
import fulmar.assets.aircraft.internal.Strokes;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.ecs.FloatField;
import fulmar.ecs.Query;
import fulmar.systems.body.Motion;
import fulmar.systems.camera.Cameras;
import fulmar.systems.camera.Studio;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Rig;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.present.Visible;
import java.util.Comparator;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Reads the instruments as a pilot does: by where their parts are, in the model that is shown. */
class InstrumentsTest {
  private static final float FOOT = 0.3048f;

  /** One aircraft, from its seat. */
  private static final class Seat implements AutoCloseable {
    final Studio studio;
    final Speeds speeds;
    final Model model;
    final float[] channels = new float[Model.CHANNELS];

    Seat(String type) {
      studio = new Studio(Rig.PLAIN, type);
      studio.cameras.setView(Cameras.View.COCKPIT);
      FlightModel flight = FlightModel.of(Rig.CONTENT.aircraft().get(type));
      speeds = Panel.speeds(flight);
      model = new Cockpit(flight.spec(), flight.airframe()).model(speeds);
    }

    void set(FloatField field, float value) {
      studio.world.set(studio.aircraft, field, value);
    }

    void settle() {
      studio.frames(150);
      Query query = studio.world.query();
      query.with(CockpitPlugin.INTERIOR);
      var shown = query.reads(Visible.CHANNELS);
      query.forEach(
          _ -> {
            for (int i = 0; i < channels.length; i++) {
              channels[i] = shown.get(0, i);
            }
          });
      query.close();
    }

    Part part(String name) {
      return model.parts().stream()
          .filter(part -> part.name().equals(name))
          .findFirst()
          .orElseThrow();
    }

    /** What carries a part or, on a display, its markings. */
    Matrix4f motion(String name) {
      var motion = new Matrix4f();
      part(name).joint().apply(channels, motion);
      if (part(name).dial() instanceof Dial.Display display) {
        display.motion().forEach(joint -> joint.apply(channels, motion));
      }
      return motion;
    }

    /** The degrees by which it has turned clockwise, from 0 to 360. */
    double turned(String name) {
      Vector3f up = motion(name).transformDirection(new Vector3f(0, 1, 0));
      return (Math.toDegrees(Math.atan2(up.x, up.y)) + 360) % 360;
    }

    Vector3f middle(String name) {
      float[] points = part(name).mesh().positions();
      var sum = new Vector3f();
      for (int at = 0; at < points.length; at += 3) {
        sum.add(points[at], points[at + 1], points[at + 2]);
      }
      return sum.div(points.length / 3f);
    }

    Vector3f moved(String name) {
      return motion(name).transformPosition(middle(name)).sub(middle(name));
    }

    /** How many strokes the marking has that is now nearest the middle of a display's window. */
    int strokesIn(String name) {
      Vector3f at = motion(name).invert().transformPosition(middle(name));
      return part(name).decals().stream()
          .min(
              Comparator.comparingDouble(
                  decal ->
                      Math.abs(
                          decal.edges().stream()
                              .mapToDouble(edge -> edge.fromV() - at.y)
                              .average()
                              .orElseThrow())))
          .orElseThrow()
          .edges()
          .size();
    }

    float lamp(String name) {
      return channels[((Dial.Brightness) part(name).dial()).channel()];
    }

    @Override
    public void close() {
      studio.close();
    }
  }

  private static int strokes(String text) {
    return text.chars()
        .flatMap(c -> Strokes.of((char) c).stream().mapToInt(s -> s.length() / 2 - 1))
        .sum();
  }

  @Test
  void needlesFollowTheReadings() {
    try (var seat = new Seat("wren")) {
      seat.set(Instruments.AIRSPEED, 90 * Panel.KNOT);
      seat.set(Instruments.ALTITUDE, 3250 * FOOT);
      seat.set(Instruments.CLIMB, 1000 * FOOT / 60);
      seat.set(Instruments.HEADING, (float) Math.toRadians(60));
      seat.set(Instruments.SIDESLIP, 0.1f);
      seat.set(Aircraft.POWER, 0.6f);
      seat.set(Aircraft.FUEL, seat.studio.world.get(seat.studio.aircraft, Aircraft.FUEL) / 2);
      seat.studio.world.set(seat.studio.aircraft, Motion.SPIN, 0, (float) Math.toRadians(-3), 0);
      seat.studio.pose(new Vector3d(0, 300, 0), new Quaternionf());
      seat.settle();
      assertEquals(330.0 * 90 / seat.speeds.fullScale(), seat.turned("airspeed"), 0.1);
      assertEquals(90, seat.turned("hundreds"), 0.1);
      assertEquals(117, seat.turned("thousands"), 0.1);
      assertEquals(165 / 2.0, seat.turned("climb"), 0.1);
      assertEquals(300, seat.turned("heading"), 0.1, "the card turns against the aircraft");
      assertEquals(20, seat.turned("turn"), 0.1, "a standard turn to the right");
      assertEquals(150, seat.turned("power 1"), 0.1);
      assertEquals(70, seat.turned("fuel"), 0.1);
      assertTrue(seat.moved("slip").x > 0.005, "the ball is on the side of the wind");
    }
  }

  @Test
  void theHorizonStaysWithTheWorld() {
    for (String type : List.of("merlin", "crane")) {
      try (var seat = new Seat(type)) {
        seat.studio.pose(new Vector3d(0, 300, 0), new Quaternionf().rotationYXZ(1, 0.2f, -0.5f));
        seat.settle();
        assertEquals(360 - Math.toDegrees(0.5), seat.turned("horizon"), 0.1, "banked right");
        assertTrue(seat.moved("horizon").y < -0.008, "nose up");
      }
    }
  }

  @Test
  void displaysShowTheReadingsAndAFailedEngine() {
    try (var seat = new Seat("swan")) {
      seat.set(Instruments.AIRSPEED, 287 * Panel.KNOT);
      seat.set(Instruments.ALTITUDE, 14_620 * FOOT);
      seat.set(Aircraft.POWER, 0.8f);
      // The first of the airframe's is the inner left one.
      seat.studio.world.set(seat.studio.aircraft, Aircraft.FAILED_ENGINES, 1);
      seat.settle();
      assertEquals(strokes("28"), seat.strokesIn("airspeed tens"));
      assertEquals(strokes("7"), seat.strokesIn("airspeed units"));
      assertEquals(strokes("14"), seat.strokesIn("thousands"));
      assertEquals(strokes("620"), seat.strokesIn("hundreds"));
      assertEquals(200, seat.turned("power 1"), 0.1);
      assertEquals(0, seat.turned("power 2"), 0.1);
    }
  }

  @Test
  void controlsMoveAndLampsLight() {
    try (var seat = new Seat("heron")) {
      seat.settle();
      assertEquals(0, seat.lamp("gear lamp") + seat.lamp("flaps lamp") + seat.lamp("stall lamp"));
      seat.set(Controls.PITCH, 1);
      seat.set(Controls.ROLL, 1);
      seat.set(Controls.YAW, 1);
      seat.set(Controls.THROTTLE, 1);
      seat.set(Aircraft.FLAP_POSITION, 1);
      seat.set(Aircraft.GEAR_POSITION, 0.5f);
      seat.studio.world.set(seat.studio.aircraft, Instruments.STALL_WARNING, 1);
      seat.settle();
      assertTrue(seat.moved("column").z > 0.01);
      assertEquals(55, seat.turned("yoke"), 0.1);
      assertTrue(seat.moved("right pedal").z < -0.03 && seat.moved("left pedal").z > 0.03);
      assertTrue(seat.moved("throttle").z < -0.03);
      assertEquals(
          3, seat.lamp("gear moving lamp") + seat.lamp("flaps lamp") + seat.lamp("stall lamp"));
      assertEquals(0, seat.lamp("gear lamp"));
      seat.set(Aircraft.GEAR_POSITION, 1);
      seat.settle();
      assertEquals(1, seat.lamp("gear lamp") - seat.lamp("gear moving lamp"));
    }
  }
}
