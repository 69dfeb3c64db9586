package fulmar.systems.airfield;

import fulmar.assets.aircraft.Airframe;
import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Runway;
import fulmar.assets.airports.Ship;
import fulmar.assets.content.Id;
import fulmar.assets.mesh.Color;
import fulmar.assets.mesh.Material;
import fulmar.assets.mesh.MeshBuilder;
import fulmar.assets.mesh.Model;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Phase;
import fulmar.ecs.Prefab;
import fulmar.ecs.QuatField;
import fulmar.ecs.Query;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.ecs.World;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.ground.Logbook;
import fulmar.systems.ground.Tailhook;
import fulmar.systems.present.Models;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Visible;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The system that shows a caught wire drawn out to the hook, and the steam of a catapult. */
final class DeckWork implements Body {
  private static final Component CABLE = Component.named("fulmar:cable").presentation();

  /** An index into the landscape's ships. */
  private static final IntField SHIP = CABLE.intField("ship", 0);

  /** -1 for the wire's port half, and 1 for the other. */
  private static final IntField SIDE = CABLE.intField("side", 0);

  private static final Prefab PREFAB =
      Prefab.named("fulmar:cable").presentation().with(Visible.LOOK, Visible.SHOWN, CABLE);

  /** The model is scaled to its length, so it thickens as it runs out, and stays in sight. */
  private static final float THICKNESS = 0.0007f;

  // Metres: from the centreline to a wire's sheave, and from the deck to the wire.
  private static final double HALF_WIRE = 15.5;
  private static final double LIFT = 0.12;

  /** The share of a launch's steam that seeps out while an aircraft is held back. */
  private static final float SEEPING = 0.15f;

  /** Its nozzle is well clear of the aircraft's own. */
  private static final int NOZZLE = 48;

  /** A ship's landing area, with its direction worked out once. */
  private record Area(Ship ship, double east, double south) {}

  private final List<Area> areas;
  private final int cable;
  private final FlightModels models;
  private final Floors floors;
  private final Particles particles;
  private final int steam;
  private final IntField.Reader whose;
  private final IntField.Reader side;
  private final IntField.Writer model;
  private final FloatField.Writer scale;
  private final Vec3dField.Writer position;
  private final QuatField.Writer orientation;
  private final Query aircraft;
  private final IntField.Reader state;
  private final IntField.Reader wire;
  private final IntField.Reader type;
  private final Vec3dField.Reader shownAt;
  private final QuatField.Reader shownAttitude;
  private final Body scan = this::scan;
  private final Placement placement = new Placement();
  private final Quaternionf attitude = new Quaternionf();
  private final Vector3d hook = new Vector3d();
  private final Vector3d at = new Vector3d();
  private final Vector3d way = new Vector3d();
  private final Vector3f drift = new Vector3f();

  /** The wire that is caught in this frame, from 1; 0 if none is. */
  private int caught;

  private DeckWork(Access access, int cable) {
    this.cable = cable;
    access.presentationOnly();
    areas =
        access.resource(Landscape.class).ships().stream()
            .map(s -> new Area(s, s.landingArea().directionX(), s.landingArea().directionZ()))
            .toList();
    models = access.resource(FlightModels.class);
    floors = access.resource(Floors.class);
    particles = access.writesResource(Particles.class);
    steam = particles.kind("catapult-steam");
    whose = access.reads(SHIP);
    side = access.reads(SIDE);
    model = access.writes(Visible.MODEL);
    scale = access.writes(Visible.SCALE);
    position = access.writes(Visible.POSITION);
    orientation = access.writes(Visible.ORIENTATION);
    aircraft = access.query();
    aircraft.without(Aircraft.CRASHED);
    state = aircraft.reads(Tailhook.STATE);
    wire = aircraft.reads(Logbook.WIRE);
    type = aircraft.reads(Aircraft.TYPE);
    shownAt = aircraft.reads(Visible.POSITION);
    shownAttitude = aircraft.reads(Visible.ORIENTATION);
  }

  static void addTo(App app) {
    Particles.of(app);
    int cable = Models.of(app).register(Id.base("arresting-wire"), DeckWork::model);
    app.onStart(DeckWork::rig);
    app.system("fulmar:deck-work", Phase.PRESENT, access -> new DeckWork(access, cable));
  }

  private static Model model() {
    var rod =
        new MeshBuilder().cylinder(new Vector3f(), THICKNESS, new Vector3f(0, 0, -1), THICKNESS, 6);
    return Model.of("wire", rod.build(), Material.matte(Color.grey(0.45f)));
  }

  private static void rig(World world) {
    for (int half = 0; half < 2 * world.resource(Landscape.class).ships().size(); half++) {
      long entity = world.spawn(PREFAB);
      world.set(entity, SHIP, half / 2);
      world.set(entity, SIDE, half % 2 * 2 - 1);
    }
  }

  @Override
  public void run(Rows rows) {
    caught = 0;
    aircraft.forEach(scan);
    for (int i = 0; i < rows.count(); i++) {
      model.set(i, -1);
      if (caught > 0) {
        stretch(i, areas.get(whose.get(i)), rows.shownSeconds());
      }
    }
  }

  private void stretch(int row, Area area, double seconds) {
    Runway runway = area.ship.landingArea();
    double along = area.ship.wires().get(Math.min(caught, area.ship.wires().size()) - 1);
    double across = side.get(row) * HALF_WIRE;
    at.set(runway.x(), runway.elevation() + LIFT, runway.z())
        .add(along * area.east - across * area.south, 0, along * area.south + across * area.east);
    area.ship.place(seconds, placement).toWorld(at);
    way.set(hook.x, Math.max(hook.y, at.y), hook.z).sub(at);
    if (way.length() < runway.length()) {
      model.set(row, cable);
      scale.set(row, (float) way.length());
      position.set(row, at);
      orientation.set(
          row, attitude.rotationTo(0, 0, -1, (float) way.x, (float) way.y, (float) way.z));
    }
  }

  private void scan(Rows rows) {
    for (int i = 0; i < rows.count(); i++) {
      if (state.get(i) == Tailhook.FREE) {
        continue;
      }
      Airframe airframe = models.get(type.get(i)).airframe();
      shownAttitude.get(i, attitude);
      shownAt.get(i, way);
      if (state.get(i) == Tailhook.CAUGHT) {
        caught = wire.get(i);
        attitude.transform(hook.set(airframe.hook().orElseThrow())).add(way);
      } else if (state.get(i) == Tailhook.HELD || state.get(i) == Tailhook.LAUNCHING) {
        attitude.transform(at.set(airframe.wheels().getFirst().contact())).add(way);
        particles
            .at(at)
            .moving(drift.set(floors.velocity(way.x, way.y, way.z, way)))
            .strength(state.get(i) == Tailhook.HELD ? SEEPING : 1)
            .emit(steam, rows.entity(i), NOZZLE);
      }
    }
  }
}
