package fulmar.assets.aircraft.loft;

import fulmar.assets.aircraft.AircraftSpec.WingPosition;
import fulmar.assets.aircraft.Airframe.Engine;
import fulmar.assets.aircraft.Airframe.Mount;
import fulmar.assets.aircraft.Hull.Family;
import fulmar.assets.aircraft.loft.Assembly.Side;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Part;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The intakes, exhausts and cylinders on the cowling of an engine that turns a propeller. */
final class Breathing {
  private static final int CYLINDERS = 9;
  private static final int STACKS = 6;

  /** Watts above which a turboprop has one jet pipe, and not a stub each side. */
  private static final double JET_PIPE_WATTS = 1_100_000;

  /** A pipe on the right, from within the cowling to its mouth. */
  private record Pipe(Vector3fc root, Vector3fc mouth, float radius) {}

  private final Assembly assembly;
  private final Engine engine;
  private final Cowl cowl;
  private final Vector3fc hub;
  private final float girth;
  private final MeshBuilder scoops = new MeshBuilder();

  Breathing(Assembly assembly, Engine engine, Cowl cowl) {
    this.assembly = assembly;
    this.engine = engine;
    this.cowl = cowl;
    hub = engine.position();
    girth = engine.girth();
  }

  /** The mouth of the last pipe on the side away from the fuselage. */
  Vector3fc outlet() {
    Vector3fc mouth = pipes().getLast().mouth;
    return hub.x() < 0 ? twin(mouth) : mouth;
  }

  void build() {
    MeshBuilder exhausts = new MeshBuilder();
    Lathe tube = Lathe.pipe(12);
    for (Pipe pipe : pipes()) {
      tube.addTo(exhausts, Lathe.between(pipe.mouth, pipe.root, pipe.radius));
      if (pipe.mouth.x() != hub.x()) {
        tube.addTo(exhausts, Lathe.between(twin(pipe.mouth), twin(pipe.root), pipe.radius));
      }
    }
    assembly.add("exhausts", exhausts.build(), Paints.BURNT);
    switch (engine.cowling()) {
      case RADIAL -> {
        cylinders();
        scoop(0.3f, 0.26f, 0.12f, 1);
      }
      case FLAT -> {
        cheeks();
        scoop(0.34f, 0.3f, 0.09f, 0.6f);
      }
      case INLINE -> scoop(0.42f, 0.46f, 0.17f, 0.75f);
      case TURBINE -> scoop(engine.mount() == Mount.NOSE ? 0.3f : 0.1f, 0.52f, 0.27f, 0.9f);
      case NONE, DUCT -> {}
    }
    assembly.add(
        engine.mount() == Mount.NOSE
            ? new Part("intakes", scoops.build(), assembly.paints.base)
                .withDecals(assembly.paintwork())
            : new Part("intakes", scoops.build(), cowl.paint()));
  }

  private List<Pipe> pipes() {
    boolean small = assembly.airframe.hull().family() == Family.GLIDER;
    return switch (engine.cowling()) {
      case INLINE -> small ? List.of(stub(0.9f, 150, 0.07f, 0.2f, 0.3f)) : stacks();
      case RADIAL -> List.of(stub(0.8f, 128, 0.1f, 0.2f, 0.75f));
      case TURBINE ->
          List.of(
              engine.mount() == Mount.WING && assembly.spec.engines().power() > JET_PIPE_WATTS
                  ? jetPipe()
                  : stub(0.36f, 98, 0.2f, 0.34f, 0.7f));
      case FLAT, NONE, DUCT -> List.of(stub(0.85f, 152, 0.065f, 0.18f, 0.25f));
    };
  }

  private List<Pipe> stacks() {
    List<Pipe> stacks = new ArrayList<>();
    for (int i = 0; i < STACKS; i++) {
      stacks.add(stub(0.3f + 0.075f * i, 74, 0.085f, 0.15f, 0.32f));
    }
    return stacks;
  }

  /** Sizes are in girths. */
  private Pipe stub(float along, float degrees, float radius, float out, float aft) {
    Vector3f skin = cowl.point(along, degrees);
    float angle = Curves.radians(degrees);
    Vector3f way = new Vector3f(out * Curves.sin(angle), out * Curves.cos(angle), aft).mul(girth);
    return new Pipe(new Vector3f(skin).fma(-0.9f, way), skin.add(way), radius * girth);
  }

  private Pipe jetPipe() {
    boolean under = assembly.spec.wing() == WingPosition.HIGH;
    float y = (under ? -0.62f : 0.35f) * girth;
    Vector3f root = new Vector3f(hub).add(0, y, 0.6f * engine.length());
    Vector3f mouth = new Vector3f(hub).add(0, y, 0.93f * engine.length());
    return new Pipe(root, mouth, 0.38f * girth);
  }

  private Vector3f twin(Vector3fc point) {
    return new Vector3f(2 * hub.x() - point.x(), point.y(), point.z());
  }

  /** A scoop under the chin. Its half sizes are in girths, and its length in cowlings. */
  private void scoop(float along, float wide, float high, float length) {
    Vector3f mouth = cowl.point(along, 180);
    Vector3f middle = cowl.point(along + 0.4f * length, 180);
    Vector3f end = cowl.point(along + length, 180);
    float x = wide * girth;
    float y = high * girth;
    float lip = Math.min(mouth.y - 0.75f * y, middle.y + 1.3f * y);
    Blisters.scoop(
        scoops,
        0.3f * y,
        2.6f,
        new float[] {hub.x(), lip, mouth.z, x, y},
        new float[] {hub.x(), Math.min(lip, middle.y + 0.5f * y), middle.z, 1.5f * x, 1.9f * y},
        new float[] {hub.x(), end.y + 1.2f * y, end.z, 0.7f * x, 0.9f * y});
  }

  /** An inlet each side of the spinner, ahead of each bank of cylinders. */
  private void cheeks() {
    Vector3f side = cowl.point(0.4f, 90);
    float room = side.x - hub.x() - cowl.front();
    Lathe inlet =
        new Lathe(20)
            .paint(Paints.SOOT)
            .to(0, 0.015f, 0.74f, 0.015f, 0.78f, -0.012f)
            .paint(Color.WHITE)
            .to(0.87f, -0.024f, 0.97f, -0.012f, 1.08f, 0.04f, 1.16f, 0.14f, 1.08f, 0.36f, 0, 0.7f);
    for (Side each : Side.values()) {
      float x = each.sign * (cowl.front() + 0.45f * room);
      Matrix4f place = new Matrix4f().translation(hub).translate(x, -0.05f * girth, cowl.gap);
      inlet.addTo(scoops, place.scale(0.42f * room, 0.19f * girth, cowl.length));
    }
  }

  private void cylinders() {
    float drum = cowl.front() / Cowl.MOUTH;
    Matrix4f place = new Matrix4f().translation(hub).translate(0, 0, cowl.gap).scale(drum);
    Lathe finned = new Lathe(8).paint(Color.grey(0.12f)).to(0, 0, 0.7f, 0);
    for (int fin = 1; fin <= 4; fin++) {
      finned.to(1, 0.22f * fin - 0.06f, 0.74f, 0.22f * fin);
    }
    var foot = new Vector3f(0, 0.28f, 0.3f);
    Mesh barrel = finned.to(0, 1).at(Lathe.between(foot, new Vector3f(0, 0.8f, 0.3f), 0.15f));
    MeshBuilder one = new MeshBuilder().add(barrel).color(Color.grey(0.8f));
    for (Side side : Side.values()) {
      var head = new Vector3f(side.sign * 0.07f, 0.74f, 0.13f);
      one.cylinder(new Vector3f(side.sign * 0.03f, 0.25f, 0.1f), 0.013f, head, 0.013f, 4);
    }
    Mesh cylinder = one.build();
    MeshBuilder mesh = new MeshBuilder();
    for (int i = 0; i < CYLINDERS; i++) {
      mesh.transform(new Matrix4f(place).rotateZ(2 * Curves.PI * i / CYLINDERS)).add(cylinder);
    }
    new Lathe(20)
        .paint(Color.grey(0.3f))
        .to(
            0,
            -0.05f,
            0.14f,
            -0.05f,
            0.24f,
            0.02f,
            0.31f,
            0.12f,
            0.33f,
            Cowl.RECESS,
            0,
            Cowl.RECESS)
        .addTo(mesh, place);
    assembly.add("cylinders", mesh.build(), new Material(Color.WHITE, 0.45f, 0.5f, 0, 0, 1));
  }
}
