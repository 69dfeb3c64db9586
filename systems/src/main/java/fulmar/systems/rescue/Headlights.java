package fulmar.systems.rescue;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Table;
import fulmar.assets.mesh.Color;
import fulmar.assets.mission.Place;
import fulmar.assets.terrain.Terrain;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.IntField;
import fulmar.ecs.Prefab;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.present.Lights;
import fulmar.systems.present.Visible;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** The step by which cars that are parked along a runway light it, one pair after another. */
final class Headlights implements Step {
  static final Component CAR = Component.named("fulmar:headlights");
  private static final IntField LIT = CAR.intField("lit", 0);
  private static final IntField NUMBER = CAR.intField("number", 0);
  private static final Prefab PREFAB =
      Visible.showing(Prefab.named("fulmar:headlights"), -1).with(CAR);
  private static final List<Color> PAINTS =
      Stream.of(0x9c2f24, 0x2f5d8a, 0xd8d2c0, 0x3d6b45, 0xc79a2a).map(Color::srgb).toList();
  private static final Color BEAM = new Color(1, 0.86f, 0.62f);
  private static final Color TAIL = new Color(1, 0.04f, 0.02f);

  /** Metres from the runway's edge, which leaves room for a wing. */
  private static final double VERGE = 11;

  /** Radians by which they turn in from along the runway, so as not to dazzle one who lands. */
  private static final double TOE_IN = 0.6;

  /** Seconds from one pair's lighting up to the next's. */
  private static final double RIPPLE = 0.45;

  private final Runway runway;
  private final Terrain terrain;
  private final Kit kit;
  private final List<Handle> cars;
  private final Variable seconds;
  private final Placer placer = new Placer();

  Headlights(Table table, Script script, Kit kit) {
    this.kit = kit;
    Airport airport = script.airport(table, "airport");
    if (airport.kind() != Airport.Kind.AIRPORT) {
      throw table.problem("airport", "cars cannot park at a dock or on a ship");
    }
    runway = Place.end(airport, Place.runway(table, airport));
    terrain = script.landscape().terrain();
    int pairs = table.integer("pairs", 6);
    if (pairs < 2 || pairs > 20) {
      throw table.problem("pairs", "give from 2 to 20");
    }
    cars = Stream.generate(script::handle).limit(2L * pairs).toList();
    seconds = script.variable();
  }

  @Override
  public void prepare(Run run) {
    for (int i = 0; i < cars.size(); i++) {
      int side = i % 2 == 0 ? -1 : 1;
      int pair = i / 2;
      double along = 0.85 * runway.length() * 2 * pair / cars.size();
      double x = runway.xAt(along, side * (runway.width() / 2 + VERGE));
      double z = runway.zAt(along, side * (runway.width() / 2 + VERGE));
      long car = run.spawn(PREFAB);
      run.world().set(car, Visible.MODEL, kit.car());
      run.world().set(car, NUMBER, i);
      placer.stand(run.world(), car, x, terrain.height(x, z), z, runway.heading() - side * TOE_IN);
      cars.get(i).set(car);
    }
  }

  @Override
  public boolean tick(Run run) {
    seconds.add(run.dt());
    int lit = Math.min(cars.size(), 2 + 2 * (int) (seconds.get() / RIPPLE));
    for (int i = 0; i < lit; i++) {
      run.world().set(cars.get(i).get(), LIT, 1);
    }
    return lit == cars.size();
  }

  /** Sets up the system that paints the cars and shows their lights. */
  static Body show(Access access) {
    Lights lights = access.writesResource(Lights.class);
    var lit = access.reads(LIT);
    var number = access.reads(NUMBER);
    var position = access.reads(Visible.POSITION);
    var orientation = access.reads(Visible.ORIENTATION);
    var channels = access.writes(Visible.CHANNELS);
    var car = new Vector3d();
    var at = new Vector3d();
    var ahead = new Vector3f();
    var attitude = new Quaternionf();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        Color paint = PAINTS.get(number.get(i) % PAINTS.size());
        channels.set(i, Props.PAINT, paint.red());
        channels.set(i, Props.PAINT + 1, paint.green());
        channels.set(i, Props.PAINT + 2, paint.blue());
        channels.set(i, Props.LAMPS, lit.get(i));
        if (lit.get(i) == 0) {
          continue;
        }
        position.get(i, car);
        orientation.get(i, attitude).transform(ahead.set(0, -0.04f, -1));
        for (int side = -1; side <= 1; side += 2) {
          attitude.transform(at.set(Props.HEADLAMP).mul(side, 1, 1.03)).add(car);
          lights.glow(at, BEAM, 6, 0.14f);
          lights.glow(attitude.transform(at.set(0.75 * side, 1, 2.4)).add(car), TAIL, 2, 0.08f);
        }
        attitude.transform(at.set(0, 2.5, -2.4)).add(car);
        lights.spot(at, ahead, 0.55f, BEAM, 4, 130);
      }
    };
  }
}
