package fulmar.systems.soaring;

import fulmar.assets.mesh.Color;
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
import fulmar.ecs.Prefab;
import fulmar.ecs.Vec3Field;
import fulmar.ecs.World;
import fulmar.systems.body.Pose;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.AirMass;
import fulmar.systems.flight.internal.AirProbe;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Visible;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Streamers on masts along a slope, which the air there lifts, and the mist that it carries up. */
final class Streamers {
  private static final Component STREAMER = Component.named("fulmar:streamer");

  /** The air's velocity at the masthead. */
  private static final Vec3Field AIR = STREAMER.vec3Field("air");

  private static final Prefab PREFAB =
      Visible.showing(Prefab.named("fulmar:streamer"), -1).with(STREAMER);

  // Metres.
  private static final double SPACING = 110;
  private static final float MAST = 42;
  private static final float LINK = 7;
  private static final float BREADTH = 2.2f;

  private static final int LINKS = 6;

  // Channels: radians clockwise from north, then the radians by which each link rises.
  private static final int SWING = 0;
  private static final int RISE = 1;

  // How far each link flutters, in radians, and how fast, in radians a second.
  private static final double FLUTTER = 0.2;
  private static final double FLUTTER_RATE = 4;

  /** Metres a second of wind that hold one straight out, and of lift that raise the most mist. */
  private static final double FRESH = 4;

  /** Seconds upwind of a mast at which its mist forms. */
  private static final double UPWIND = 12;

  private final int model;
  private final List<Spot> feet = new ArrayList<>();
  private final List<Handle> masts = new ArrayList<>();
  private final AirProbe probe;
  private final Vector3d head = new Vector3d();
  private final Vector3d across = new Vector3d(1, 0, 0);

  Streamers(Script script, List<Spot> slope, int model) {
    this.model = model;
    Terrain terrain = script.landscape().terrain();
    // Smooth air: a streamer shows the slope's own lift, and flutters by itself.
    probe = new AirProbe(terrain, new AirMass());
    for (int i = 1; i < slope.size(); i++) {
      Spot from = slope.get(i - 1).facing(slope.get(i - 1).bearing(slope.get(i)));
      double length = from.distance(slope.get(i).x(), slope.get(i).z());
      long count = Math.max(1, Math.round(length / SPACING));
      for (int k = i == 1 ? 0 : 1; k <= count; k++) {
        Spot at = from.moved(length * k / count, 0, 0);
        feet.add(new Spot(at.x(), Math.max(0, terrain.height(at.x(), at.z())), at.z(), 0));
        masts.add(script.handle());
      }
    }
  }

  void plant(Run run) {
    for (int i = 0; i < feet.size(); i++) {
      long mast = run.spawn(PREFAB);
      masts.get(i).set(mast);
      run.world().set(mast, Visible.MODEL, model);
      run.world().set(mast, Pose.POSITION, feet.get(i).x(), feet.get(i).y(), feet.get(i).z());
      blow(run.world(), i);
    }
  }

  /** Gives one of them, in turn, the air as it is now. */
  void blow(Run run) {
    blow(run.world(), (int) (run.world().ticks() % feet.size()));
  }

  private void blow(World world, int index) {
    Spot foot = feet.get(index);
    head.set(foot.x(), foot.y() + MAST, foot.z());
    probe.probe(world.resource(Wind.class).velocity(), head, across, MAST, 0);
    Vector3dc air = probe.wind;
    world.set(masts.get(index).get(), AIR, (float) air.x(), (float) air.y(), (float) air.z());
  }

  /** Sets up the system that flies them. */
  static Body flutter(Access access) {
    Particles particles = access.writesResource(Particles.class);
    int mist = particles.kind("slope-lift");
    var air = access.reads(AIR);
    var position = access.reads(Visible.POSITION);
    var channels = access.writes(Visible.CHANNELS);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        double level = Vector2f.length(air.x(i), air.z(i));
        double rise = Trig.atan2(air.y(i), level) - Math.PI / 2 * Ramp.between(level, FRESH, 0);
        channels.set(i, SWING, (float) Trig.atan2(air.x(i), -air.z(i)));
        double before = 0;
        for (int link = 0; link < LINKS; link++) {
          double angle = rise + FLUTTER * Trig.sin(FLUTTER_RATE * rows.shownSeconds() - link + i);
          channels.set(i, RISE + link, (float) (angle - before));
          before = angle;
        }
        particles
            .at(
                position.x(i) - UPWIND * air.x(i),
                position.y(i) + MAST / 2,
                position.z(i) - UPWIND * air.z(i))
            .strength((float) Ramp.between(air.y(i), 0, FRESH))
            .established()
            .emit(mist, rows.entity(i), 0);
      }
    };
  }

  static Model model() {
    var head = new Vector3f(0, MAST, 0);
    var parts = new ArrayList<Part>();
    Mesh mast =
        new MeshBuilder()
            .cylinder(new Vector3f(0, -2, 0), 0.6f, head, 0.35f, 8)
            .sphere(head, BREADTH, 10)
            .build();
    var swivel = new Joint.Hinge(SWING, head, new Vector3f(0, -1, 0), 1);
    parts.add(new Part("mast", mast, Material.matte(Color.grey(0.75f)), Part.NO_PARENT, swivel));
    for (int link = 0; link < LINKS; link++) {
      var from = new Vector3f(0, MAST, -link * LINK);
      var to = new Vector3f(from).sub(0, 0, LINK);
      float radius = BREADTH * (1 - (float) link / (LINKS + 1));
      Mesh cloth =
          new MeshBuilder()
              .sphere(from, 0.98f * radius, 8)
              .cylinder(from, radius, to, radius - BREADTH / (LINKS + 1), 8)
              .build();
      Color colour = Color.srgb(link % 2 == 0 ? 0xFF5A10 : 0xFFE040);
      var hinge = new Joint.Hinge(RISE + link, from, new Vector3f(1, 0, 0), 1);
      parts.add(new Part("link " + link, cloth, Material.glow(colour, 0.35f), link, hinge));
    }
    return new Model("streamer", parts);
  }
}
