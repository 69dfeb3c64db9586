package fulmar.systems.race;

import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Dial;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Terrain;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;
import fulmar.systems.course.internal.Marks;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Run;
import fulmar.systems.present.Models;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Vector3f;

/**
 * The gates that are seen: two inflatable cones, with a string of flags between their tips. They
 * are blown up a few gates ahead, the next one glows, and one that is struck loses its top.
 */
final class Pylons {
  /** The gates that stand, from the next one on. */
  static final int AHEAD = 4;

  private static final Component PYLON = Component.named("fulmar:pylon");

  /** How many gates after the next one its own is; negative once that is behind. */
  private static final IntField TURN = PYLON.intField("turn", AHEAD);

  private static final IntField BURST = PYLON.intField("burst", 0);
  private static final Prefab PREFAB =
      Visible.showing(Prefab.named("fulmar:pylon"), -1).with(PYLON);

  // Channels, each from 0 to 1.
  private static final int INFLATED = 0;
  private static final int FLAT = 1;
  private static final int TORN = 2;
  private static final int LIT = 3;

  private static final double INFLATING_SECONDS = 1.2;
  private static final double TEARING_SECONDS = 0.35;

  // A pylon's model is 1 high: its radii at the foot and the tip, and where it tears.
  private static final float FOOT = 0.1f;
  private static final float TIP = 0.022f;
  private static final int BANDS = 10;
  private static final int SEAM = 4;
  private static final int SIDES = 16;
  private static final int FLAGS = 13;

  private static final Color WHITE = Color.grey(0.8f);
  private static final Color RED = Color.srgb(0xE8201C);
  private static final Color GOLD = Color.srgb(0xFFC010);
  private static final Color BLACK = Color.grey(0.02f);

  /** A gate's entities. */
  record Pair(Handle left, Handle right, Handle flags) {}

  private record Look(int pylon, int flags) {}

  private final Look plain;
  private final Look gold;
  private final Look chequered;

  Pylons(Models models) {
    plain = register(models, "plain", RED, (band, _) -> band < SEAM || band == 7 ? WHITE : RED);
    gold = register(models, "gold", GOLD, (band, _) -> band % 4 == 2 ? BLACK : GOLD);
    chequered =
        register(
            models, "chequered", WHITE, (band, side) -> (band + side / 2) % 2 == 0 ? WHITE : BLACK);
  }

  private interface Pattern {
    Color at(int band, int side);
  }

  private static Look register(Models models, String name, Color flag, Pattern pattern) {
    return new Look(
        models.register(Id.base("pylon-" + name), () -> pylon("pylon-" + name, pattern)),
        models.register(Id.base("flags-" + name), () -> flags("flags-" + name, flag)));
  }

  private static Model pylon(String name, Pattern pattern) {
    var foot = new Vector3f();
    Mesh raft =
        new MeshBuilder()
            .cylinder(new Vector3f(0, -0.05f, 0), 0.15f, new Vector3f(0, 0.025f, 0), 0.14f, 8)
            .build();
    Material cloth = Material.glow(Color.WHITE, 0.55f).withRoughness(0.6f);
    var tear = new Joint.Shrink(TORN, 0, 1, new Vector3f(0, (float) SEAM / BANDS, 0));
    return new Model(
        name,
        List.of(
            new Part(
                "raft",
                raft,
                Material.matte(Color.grey(0.06f)),
                Part.NO_PARENT,
                new Joint.Shrink(FLAT, 0, 1, foot)),
            new Part("skirt", cone(0, SEAM, pattern), cloth, 0, Joint.FIXED)
                .withDial(new Dial.Brightness(LIT)),
            new Part("top", cone(SEAM, BANDS, pattern), cloth, 1, tear)
                .withDial(new Dial.Brightness(LIT))));
  }

  private static Mesh cone(int from, int to, Pattern pattern) {
    var mesh = new MeshBuilder();
    for (int band = from; band < to; band++) {
      for (int side = 0; side < SIDES; side++) {
        mesh.color(pattern.at(band, side));
        mesh.quad(
            corner(mesh, band, side),
            corner(mesh, band + 1, side),
            corner(mesh, band + 1, side + 1),
            corner(mesh, band, side + 1));
      }
    }
    float top = (float) to / BANDS;
    return mesh.sphere(new Vector3f(0, top, 0), 0.97f * radius(top), SIDES).build();
  }

  private static int corner(MeshBuilder mesh, int band, int side) {
    float y = (float) band / BANDS;
    float x = (float) Trig.cos(Math.TAU * side / SIDES);
    float z = (float) Trig.sin(Math.TAU * side / SIDES);
    return mesh.vertex(x * radius(y), y, z * radius(y), x, FOOT - TIP, z, 0, 0);
  }

  private static float radius(float height) {
    return FOOT + height * (TIP - FOOT);
  }

  /** The model is 1 wide. */
  private static Model flags(String name, Color colour) {
    var mesh = new MeshBuilder();
    mesh.cylinder(new Vector3f(-0.5f, 0, 0), 0.003f, new Vector3f(0.5f, 0, 0), 0.003f, 5);
    for (int i = 0; i < FLAGS; i++) {
      var left = new Vector3f((i + 0.1f) / FLAGS - 0.5f, 0, 0);
      var right = new Vector3f((i + 0.9f) / FLAGS - 0.5f, 0, 0);
      var point = new Vector3f((i + 0.5f) / FLAGS - 0.5f, -0.06f, 0);
      mesh.color(i % 2 == 0 ? colour : WHITE).face(left, point, right).face(right, point, left);
    }
    var furl = new Joint.Shrink(FLAT, 0, 0.3f, new Vector3f());
    return new Model(
        name,
        List.of(
            new Part("flags", mesh.build(), Material.glow(Color.WHITE, 1), Part.NO_PARENT, furl)
                .withDial(new Dial.Brightness(LIT))));
  }

  /** Sets out a gate, with each pylon on its own ground. They stand until the mission goes. */
  void pitch(Run run, Pair pair, Gate gate, boolean end, Terrain terrain) {
    Look look = gate.bonus() > 0 ? gold : end ? chequered : plain;
    pair.left.set(stand(run, look, gate, -1, terrain));
    pair.right.set(stand(run, look, gate, 1, terrain));
    pair.flags.set(spawn(run, look.flags, gate.centre().moved(0, 0, Gate.HEADROOM), gate.width()));
  }

  private static long stand(Run run, Look look, Gate gate, int side, Terrain terrain) {
    Spot at = gate.centre().moved(0, side * gate.width() / 2, 0);
    double ground = Math.clamp(terrain.height(at.x(), at.z()), 0, at.y());
    return spawn(run, look.pylon, at.moved(0, 0, ground - at.y()), gate.top() - ground);
  }

  private static long spawn(Run run, int model, Spot at, double size) {
    long entity = run.spawn(PREFAB);
    Marks.put(run.world(), entity, model, at, size);
    return entity;
  }

  static void show(World world, Pair pair, int turn) {
    world.set(pair.left.get(), TURN, turn);
    world.set(pair.right.get(), TURN, turn);
    world.set(pair.flags.get(), TURN, turn);
  }

  static void burst(World world, Pair pair, boolean left) {
    world.set(left ? pair.left.get() : pair.right.get(), BURST, 1);
  }

  /** Sets up the system that blows them up, lets them down and lights them. */
  static Body inflate(Access access) {
    var turn = access.reads(TURN);
    var burst = access.reads(BURST);
    var channels = access.writes(Visible.CHANNELS);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        boolean stands = turn.get(i) >= -1 && turn.get(i) < AHEAD;
        // The next one is whole at once, as it must be at the start and after a checkpoint.
        double step = turn.get(i) == 0 ? 1 : rows.dt() / INFLATING_SECONDS;
        float inflated = (float) Ramp.towards(channels.get(i, INFLATED), stands ? 1 : 0, step);
        double torn =
            Ramp.towards(channels.get(i, TORN), burst.get(i), rows.dt() / TEARING_SECONDS);
        channels.set(i, INFLATED, inflated);
        channels.set(i, FLAT, 1 - inflated);
        channels.set(i, TORN, (float) torn);
        channels.set(i, LIT, turn.get(i) == 0 ? 1 : 0.15f);
      }
    };
  }
}
