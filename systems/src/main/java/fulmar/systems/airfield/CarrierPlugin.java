package fulmar.systems.airfield;

import fulmar.assets.airports.Placement;
import fulmar.assets.airports.Ship;
import fulmar.assets.content.Id;
import fulmar.assets.structures.Prop;
import fulmar.assets.world.Landscape;
import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.DoubleField;
import fulmar.ecs.IntField;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.Prefab;
import fulmar.systems.present.Camera;
import fulmar.systems.present.Lights;
import fulmar.systems.present.Models;
import fulmar.systems.present.Visible;
import fulmar.systems.sea.Wakes;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/**
 * Shows each carrier where its course has it, with its wake, lamps, wires and steam. Add it after
 * the sea plugin and whatever moves the camera or the sun.
 */
public final class CarrierPlugin implements Plugin {
  private static final Component PIECE = Component.named("fulmar:carrier-piece").presentation();

  /** An index into the landscape's ships, and one into that ship's props. */
  private static final IntField SHIP = PIECE.intField("ship", 0);

  private static final IntField PROP = PIECE.intField("prop", 0);

  /** The time up to which the hull's wake has been laid. */
  private static final DoubleField LAID = PIECE.doubleField("laid", Double.NEGATIVE_INFINITY);

  private static final Prefab PREFAB =
      Prefab.named("fulmar:carrier-piece").presentation().with(Visible.LOOK, Visible.SHOWN, PIECE);

  // Metres, at the waterline.
  private static final float LENGTH = 290;
  private static final float BEAM = 37;

  /** So long a hull is slow for its length, but its screws still whiten the sea. */
  private static final float CHURN = 2.2f;

  /** The stretches in which a wake is laid when the time jumps. */
  private static final int STRETCHES = 30;

  /** Seconds before the present at which that ends, to give the newest point a true heading. */
  private static final double LAST_STRETCH = 0.05;

  /** Creates the plugin. */
  public CarrierPlugin() {}

  @Override
  public void build(App app) {
    Wakes.of(app);
    Lights.of(app);
    Camera.of(app);
    List<Ship> ships = app.resource(Landscape.class).ships();
    for (int ship = 0; ship < ships.size(); ship++) {
      for (int prop = 0; prop < ships.get(ship).props().size(); prop++) {
        launch(app, ships, ship, prop);
      }
    }
    app.system("fulmar:carriers", Phase.PRESENT, CarrierPlugin::show);
    app.system("fulmar:deck-lamps", Phase.PRESENT, DeckLamps::new);
    DeckWork.addTo(app);
  }

  private static void launch(App app, List<Ship> ships, int ship, int prop) {
    Id airport = ships.get(ship).airport().id();
    Id name = new Id(airport.mod(), "ship-" + airport.name() + "-" + prop);
    int model = Models.of(app).register(name, ships.get(ship).props().get(prop)::model);
    app.onStart(
        world -> {
          long piece = world.spawn(PREFAB);
          world.set(piece, Visible.MODEL, model);
          world.set(piece, SHIP, ship);
          world.set(piece, PROP, prop);
        });
  }

  private static Body show(Access access) {
    access.presentationOnly();
    List<Ship> ships = access.resource(Landscape.class).ships();
    var wakes = access.writesResource(Wakes.class);
    var whose = access.reads(SHIP);
    var which = access.reads(PROP);
    var laid = access.writes(LAID);
    var position = access.writes(Visible.POSITION);
    var orientation = access.writes(Visible.ORIENTATION);
    var channels = access.writes(Visible.CHANNELS);
    var placement = new Placement();
    var at = new Vector3d();
    var attitude = new Quaternionf();
    return rows -> {
      double now = rows.shownSeconds();
      for (int i = 0; i < rows.count(); i++) {
        Ship ship = ships.get(whose.get(i));
        Prop prop = ship.props().get(which.get(i));
        if (which.get(i) == 0 && ship.speed() > 0) {
          layWake(wakes, rows.entity(i), ship, laid.get(i), now, placement);
          laid.set(i, now);
        }
        ship.place(now, placement);
        position.set(i, placement.toWorld(at.set(prop.x(), prop.y(), prop.z())));
        orientation.set(i, attitude.rotationY((float) -(prop.heading() + placement.turn())));
        channels.set(i, Prop.CLOCK, Prop.channel(Prop.CLOCK, now));
      }
    };
  }

  private static void layWake(
      Wakes wakes, long hull, Ship ship, double before, double now, Placement scratch) {
    double lasting = Wakes.lasting(LENGTH);
    if (now < before || now > before + lasting / STRETCHES) {
      double from = now < before ? now - lasting : Math.max(before, now - lasting);
      for (int i = 0; i <= STRETCHES; i++) {
        lay(wakes, hull, ship, from + (now - LAST_STRETCH - from) * i / STRETCHES, scratch);
      }
    }
    lay(wakes, hull, ship, now, scratch);
  }

  private static void lay(Wakes wakes, long hull, Ship ship, double seconds, Placement scratch) {
    Prop prop = ship.props().getFirst();
    ship.place(seconds, scratch);
    double x = scratch.worldX(prop.x(), prop.z());
    wakes.lay(hull, seconds, x, scratch.worldZ(prop.x(), prop.z()), LENGTH, BEAM, CHURN);
  }
}
