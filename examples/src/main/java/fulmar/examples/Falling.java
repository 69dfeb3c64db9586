package fulmar.examples;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.ecs.FloatField;
import fulmar.ecs.Phase;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;

/** Components hold numbers in columns, and a system is a loop over them. */
public final class Falling {
  static final Component BALL = Component.named("demo:ball");
  static final FloatField HEIGHT = BALL.floatField("height", 100f);
  static final FloatField SPEED = BALL.floatField("speed", 0f);

  private Falling() {}

  // Runs once, at start-up. The lambda runs every tick, once for each chunk of balls.
  static Body fall(Access access) {
    var height = access.writes(HEIGHT);
    var speed = access.writes(SPEED);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        speed.set(i, speed.get(i) + 9.81f * rows.dt());
        height.set(i, height.get(i) - speed.get(i) * rows.dt());
      }
    };
  }

  /** Drops a million balls for two seconds. */
  public static void main(String[] args) {
    App app = new App();
    app.system("demo:fall", Phase.SIMULATE, Falling::fall).parallel();
    try (World world = app.start()) {
      long[] balls = world.spawn(Prefab.named("demo:ball").with(BALL), 1_000_000);
      for (int tick = 0; tick < 240; tick++) {
        world.tick();
      }
      System.out.println(Math.round(world.get(balls[0], HEIGHT)) + " m up");
    }
  }
}
