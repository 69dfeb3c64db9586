package fulmar.examples;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.Phase;
import fulmar.ecs.Plugin;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;

/**
 * A plugin extends another's prefab, takes its place in the order, and changes things by command.
 */
public final class Fuel implements Plugin {
  // What some other plugin declares.
  static final Component RUNNING = Component.named("cars:running").sparse();
  static final FloatField ODOMETER = Component.named("cars:car").floatField("odometer", 0f);
  static final Prefab CAR = Prefab.named("cars:car").set(ODOMETER, 0f).with(RUNNING);

  static final Component TANK = Component.named("fuel:tank");
  static final FloatField LITRES = TANK.floatField("litres", 2f);

  private Fuel() {}

  @Override
  public void build(App app) {
    app.extend(CAR).with(TANK);
    app.system("fuel:burn", Phase.SIMULATE, Fuel::burn).before("cars:drive").parallel();
  }

  static Body burn(Access access) {
    var litres = access.writes(LITRES);
    var commands = access.commands();
    access.with(RUNNING);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        litres.set(i, Math.max(0f, litres.get(i) - 0.5f * rows.dt()));
        if (litres.get(i) == 0f) {
          commands.remove(rows.entity(i), RUNNING);
        }
      }
    };
  }

  static Body drive(Access access) {
    var odometer = access.writes(ODOMETER);
    access.with(RUNNING);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        odometer.set(i, odometer.get(i) + 20f * rows.dt());
      }
    };
  }

  /** Drives a car until it runs dry. */
  public static void main(String[] args) {
    App app = new App();
    app.system("cars:drive", Phase.SIMULATE, Fuel::drive);
    try (World world = app.add(new Fuel()).start()) {
      long car = world.spawn(CAR);
      while (world.has(car, RUNNING)) {
        world.tick();
      }
      System.out.println("Dry after " + Math.round(world.get(car, ODOMETER)) + " m");
    }
  }
}
