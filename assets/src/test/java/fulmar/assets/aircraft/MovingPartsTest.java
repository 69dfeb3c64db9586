package fulmar.assets.aircraft;

import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.aircraft.loft.Loft;
import fulmar.assets.content.Mods;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MovingPartsTest {
  static Stream<Named<AircraftSpec>> fleet() {
    var fleet = Content.load(Mods.base()).aircraft();
    return fleet.ids().stream().map(fleet::get).map(spec -> Named.of(spec.name(), spec));
  }

  @ParameterizedTest
  @MethodSource("fleet")
  void everySurfaceMovesTheWayThatItShould(AircraftSpec spec) {
    Model model = Loft.model(spec);
    Airframe airframe = Airframe.of(spec);
    float least = 0.04f * airframe.wing().meanChord();

    assertTrue(shift(model, "right aileron", Channels.AILERONS).y > least);
    assertTrue(shift(model, "left aileron", Channels.AILERONS).y < -least);
    assertTrue(shift(model, "rudder", Channels.RUDDER).x > least);
    if (airframe.finOffset() > 0) {
      assertTrue(shift(model, "left rudder", Channels.RUDDER).x > least);
    }
    for (String side : List.of("left ", "right ")) {
      assertTrue(shift(model, side + "elevator", Channels.ELEVATOR).y > least);
      assertTrue(shift(model, side + "flap", Channels.FLAPS).y < -least);
      assertTrue(shift(model, side + "spoiler", Channels.SPOILERS).y > least);
    }
    if (airframe.hull().doorway().head() > 0) {
      assertTrue(shift(model, "left door", Channels.DOORS).x < -0.2);
    } else {
      Vector3f hood = shift(model, "canopy", Channels.DOORS);
      assertTrue(hood.y > 0 && hood.length() > 0.2, "the canopy moves by " + hood);
    }
  }

  @ParameterizedTest
  @MethodSource("fleet")
  void parkedWithEverythingOpenNoSurfaceReachesTheGround(AircraftSpec spec) {
    Airframe airframe = Airframe.of(spec);
    float[] channels = new float[Model.CHANNELS];
    channels[Channels.FLAPS] = 1;
    channels[Channels.DOORS] = 1;
    channels[Channels.ELEVATOR] = -1;
    for (Part part : Loft.model(spec).parts()) {
      if (part.name()
          .matches("fuselage|fairings|ramp|spray booms|rudder|(left|right) (door|flap|elevator)")) {
        var pose =
            new Matrix4f()
                .translation(0, airframe.parkedHeight(), 0)
                .rotateX(airframe.parkedPitch());
        part.joint().apply(channels, pose);
        float[] at = part.mesh().positions();
        float lowest = Float.POSITIVE_INFINITY;
        for (int i = 0; i < at.length; i += 3) {
          lowest =
              Math.min(
                  lowest, pose.transformPosition(at[i], at[i + 1], at[i + 2], new Vector3f()).y);
        }
        assertTrue(lowest > 0.08, part.name() + " is " + lowest + " m up");
      }
    }
  }

  /** The greatest move that a point of a part makes when a channel goes to 1. */
  private static Vector3f shift(Model model, String name, int channel) {
    Part part =
        model.parts().stream().filter(each -> each.name().equals(name)).findAny().orElseThrow();
    float[] channels = new float[Model.CHANNELS];
    channels[channel] = 1;
    Matrix4f pose = new Matrix4f();
    part.joint().apply(channels, pose);
    Vector3f greatest = new Vector3f();
    float[] positions = part.mesh().positions();
    for (int at = 0; at < positions.length; at += 3) {
      var point = new Vector3f(positions[at], positions[at + 1], positions[at + 2]);
      Vector3f moved = pose.transformPosition(point, new Vector3f()).sub(point);
      greatest = moved.length() > greatest.length() ? moved : greatest;
    }
    return greatest;
  }
}
