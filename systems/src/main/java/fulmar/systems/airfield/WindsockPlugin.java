package fulmar.systems.airfield;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Windsock;
import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Joint;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.Mesh;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.mesh.Part;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.Prefab;
import fulmar.ecs.Vec3dField;
import fulmar.ecs.World;
import fulmar.systems.flight.Airports;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Models;
import fulmar.systems.present.Visible;
import java.util.ArrayList;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Turns and fills every airport's windsocks with the {@link Wind}. Add it after the flight plugin.
 */
public final class WindsockPlugin implements Plugin {
  /** The sock's bands. Each stands out in another 3 knots of wind, so all do in 15. */
  static final int BANDS = 5;

  /** The channel of the radians clockwise from north towards which the sock points. */
  static final int SWING = 0;

  /** The first of the channels of the radians by which each band hangs below the one before. */
  static final int DROOP = 1;

  /** Metres a second. */
  private static final double WIND_TO_A_BAND = 3 * 1852 / 3600.0;

  private static final float BAND_LENGTH = 0.75f;
  private static final float MOUTH = 0.46f;
  private static final float TAPER = 0.05f;
  private static final double LIMP = 1.35;
  private static final double SWING_SECONDS = 0.8;

  // How far it flutters, in radians, and how often, in radians a second.
  private static final double FLUTTER = 0.06;
  private static final double FLUTTER_RATE = 5;

  private static final Component SOCK = Component.named("fulmar:windsock").presentation();
  private static final FloatField PHASE = SOCK.floatField("phase", 0);

  /** Its airport's index, and where the landscape charts it. */
  private static final IntField AIRPORT = SOCK.intField("airport", 0);

  private static final Vec3dField CHARTED = SOCK.vec3dField("charted");
  private static final Prefab PREFAB =
      Prefab.named("fulmar:windsock").presentation().with(Visible.LOOK, Visible.SHOWN, SOCK);

  /** Creates the plugin. */
  public WindsockPlugin() {}

  @Override
  public void build(App app) {
    int model = Models.of(app).register(Id.base("windsock"), WindsockPlugin::model);
    app.onStart(world -> hoist(world, model));
    app.system("fulmar:windsocks", Phase.PRESENT, WindsockPlugin::blow);
  }

  private static void hoist(World world, int model) {
    Landscape landscape = world.resource(Landscape.class);
    for (Airport airport : landscape.airports().values()) {
      for (Windsock mast : airport.windsocks()) {
        double foot = Math.max(mast.y(), landscape.terrain().height(mast.x(), mast.z()));
        long sock = world.spawn(PREFAB);
        world.set(sock, Visible.MODEL, model);
        world.set(sock, Visible.POSITION, mast.x(), foot + Windsock.HEIGHT, mast.z());
        world.set(sock, CHARTED, mast.x(), foot + Windsock.HEIGHT, mast.z());
        world.set(sock, AIRPORT, landscape.airports().indexOf(airport.id()));
        world.set(sock, PHASE, (float) Trig.wrap(mast.x()));
      }
    }
  }

  private static Body blow(Access access) {
    var wind = access.resource(Wind.class);
    var phase = access.writes(PHASE);
    var channels = access.writes(Visible.CHANNELS);
    var airports = access.resource(Airports.class);
    var airport = access.reads(AIRPORT);
    var charted = access.reads(CHARTED);
    var position = access.writes(Visible.POSITION);
    var at = new Vector3d();
    var air = new Vector3d();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        // On a ship it goes along, and shows the wind over the deck.
        Placement placement = airports.placement(airport.get(i));
        placement.toWorld(charted.get(i, at));
        placement.velocityAt(at.x, at.z, air);
        position.set(i, at.fma(rows.shownSeconds() - airports.seconds(), air));
        double speed = air.negate().add(wind.velocity()).length();
        double downwind = Trig.atan2(air.x, -air.z);
        double filled = speed / WIND_TO_A_BAND;
        double flutter = FLUTTER * Math.min(filled, 1);
        phase.set(i, (float) Trig.wrap(phase.get(i) + FLUTTER_RATE * rows.dt()));
        double swing = channels.get(i, SWING);
        double error =
            speed == 0 ? 0 : Trig.wrap(downwind + flutter * Trig.sin(phase.get(i)) - swing);
        channels.set(
            i, SWING, (float) Trig.wrap(swing + error * Math.min(rows.dt() / SWING_SECONDS, 1)));
        double before = 0;
        for (int band = 0; band < BANDS; band++) {
          double hang =
              LIMP * Ramp.between(band + 1 - filled, 0, 1.5)
                  + flutter * Trig.sin(phase.get(i) - 1.3 * band);
          channels.set(i, DROOP + band, (float) (hang - before));
          before = hang;
        }
      }
    };
  }

  /** A hoop that turns on the mast, and bands that each hang from the one before. */
  static Model model() {
    var parts = new ArrayList<Part>();
    var hoop =
        new MeshBuilder()
            .transform(new Matrix4f().translate(0, 0, -0.5f))
            .torus(MOUTH, 0.03f, 16, 4);
    hoop.cylinder(new Vector3f(0, MOUTH, 0), 0.03f, new Vector3f(0, MOUTH, 0.5f), 0.03f, 4);
    hoop.cylinder(new Vector3f(0, -MOUTH, 0), 0.03f, new Vector3f(0, -MOUTH, 0.5f), 0.03f, 4);
    var swivel = new Joint.Hinge(SWING, new Vector3f(), new Vector3f(0, -1, 0), 1);
    parts.add(
        new Part("hoop", hoop.build(), Material.matte(Color.grey(0.5f)), Part.NO_PARENT, swivel));
    for (int band = 0; band < BANDS; band++) {
      var from = new Vector3f(0, 0, -0.5f - band * BAND_LENGTH);
      float radius = MOUTH - band * TAPER;
      // The ball at its root closes the gap that opens when it bends.
      Mesh cloth =
          new MeshBuilder()
              .sphere(from, 0.98f * radius, 12)
              .cylinder(from, radius, new Vector3f(from).sub(0, 0, BAND_LENGTH), radius - TAPER, 12)
              .build();
      Color colour = band % 2 == 0 ? new Color(0.85f, 0.17f, 0.02f) : Color.grey(0.78f);
      var hinge = new Joint.Hinge(DROOP + band, from, new Vector3f(-1, 0, 0), 1);
      parts.add(new Part("band " + band, cloth, Material.matte(colour), band, hinge));
    }
    return new Model("windsock", parts);
  }
}
