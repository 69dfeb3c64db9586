package fulmar.assets.particles;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;
import static fulmar.assets.content.Dimension.SPEED;
import static fulmar.assets.content.Dimension.TIME;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.content.internal.Values;
import fulmar.assets.landmarks.Landmark;
import fulmar.assets.structures.Prop;
import fulmar.assets.world.Landscape;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Particles that the world itself gives off: from chimneys, a landmark, a point or an airway. */
public final class Plume {
  private static final List<String> ORIGINS = List.of("at", "landmark", "chimneys", "airway");

  /** Where a plume comes from. */
  public static final class Vent {
    private final Vector3dc position;
    private final Vector3dc velocity;
    private final double period;

    Vent(Vector3dc position, Vector3dc velocity, double period) {
      this.position = position;
      this.velocity = velocity;
      this.period = period;
    }

    Vent(double x, double y, double z) {
      this(new Vector3d(x, y, z), new Vector3d(), Double.POSITIVE_INFINITY);
    }

    /** Returns where it is when the game begins. */
    public Vector3dc position() {
      return position;
    }

    /** Returns its velocity, which is zero but on an airway. */
    public Vector3dc velocity() {
      return velocity;
    }

    /** Returns the seconds after which another passes the same place; infinite if it is fixed. */
    public double period() {
      return period;
    }
  }

  private final Id particles;
  private final float scale;
  private final Function<Landscape, List<Vent>> vents;

  private Plume(Id id, Table file, Catalog<ParticleKind> kinds, Mods mods) {
    particles = file.reference("particles", kinds, id.mod());
    scale = (float) file.number("scale", 0.01, 100, 1);
    List<String> given = ORIGINS.stream().filter(file::has).toList();
    if (given.size() != 1) {
      throw file.problem(
          given.isEmpty() ? "at" : given.getLast(),
          "give exactly one of at, landmark, [chimneys] and [airway]");
    }
    vents =
        switch (given.getFirst()) {
          case "at" -> point(Values.metres(file, "at", 3));
          case "landmark" ->
              landmark(
                  file.reference("landmark", ids(mods, "landmarks", "landmark"), id.mod()),
                  Values.metres(file, "offset", 3));
          case "chimneys" ->
              new Chimneys(file.table("chimneys"), ids(mods, "towns", "town"), id.mod())::find;
          default -> airway(file.table("airway"));
        };
  }

  /** Reads every mod's {@code plumes/} folder, or throws {@link ContentException}. */
  public static Catalog<Plume> load(Mods mods, Catalog<ParticleKind> kinds) {
    return Catalog.load(mods, "plumes", "plume", (id, file) -> new Plume(id, file, kinds, mods));
  }

  /** Returns the kind of particle. */
  public Id particles() {
    return particles;
  }

  /** Returns the factor on its sizes and speeds. */
  public float scale() {
    return scale;
  }

  /** Finds its vents. A landscape that lacks its landmark or its chimneys has none. */
  public List<Vent> vents(Landscape landscape) {
    return vents.apply(landscape);
  }

  private static Catalog<Id> ids(Mods mods, String folder, String noun) {
    var ids = new LinkedHashMap<Id, Id>();
    mods.files(folder).forEach(file -> ids.put(file.id(), file.id()));
    return Catalog.of(noun, ids);
  }

  private static Function<Landscape, List<Vent>> point(double[] at) {
    return _ -> List.of(new Vent(at[0], at[1], at[2]));
  }

  private static Function<Landscape, List<Vent>> landmark(Id id, double[] offset) {
    return landscape ->
        landscape.landmarks().find(id).flatMap(sight -> nearestProp(landscape, sight)).stream()
            .map(
                prop -> {
                  Vector3d turned = new Vector3d(offset).rotateY(-prop.heading());
                  return new Vent(prop.x() + turned.x, prop.y() + turned.y, prop.z() + turned.z);
                })
            .toList();
  }

  private static Optional<Prop> nearestProp(Landscape landscape, Landmark sight) {
    return landscape.props().stream()
        .min(Comparator.comparingDouble(p -> Math.hypot(p.x() - sight.x(), p.z() - sight.z())));
  }

  private static Function<Landscape, List<Vent>> airway(Table airway) {
    double[] through = Values.metres(airway, "through", 2);
    double height = airway.quantity("height", LENGTH, 100, 20_000);
    double heading = airway.quantity("heading", ANGLE, 0, Math.TAU);
    double speed = airway.quantity("speed", SPEED, 10, 600);
    var vent =
        new Vent(
            new Vector3d(through[0], height, through[1]),
            new Vector3d(Math.sin(heading), 0, -Math.cos(heading)).mul(speed),
            airway.quantity("every", TIME, 60, 86_400));
    return _ -> List.of(vent);
  }
}
