package fulmar.examples;

import fulmar.ecs.Access;
import fulmar.ecs.App;
import fulmar.ecs.Body;
import fulmar.ecs.Phase;
import fulmar.ecs.Prefab;
import fulmar.ecs.World;
import java.util.List;

/** Your own records are components too, and a child goes wherever its parent does: away. */
public final class Errands {
  record Route(String courier, List<String> stops) {}

  private Errands() {}

  static Body travel(Access access) {
    var routes = access.writesObjects(Route.class);
    var commands = access.commands();
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        Route route = routes.get(i);
        System.out.println(route.courier() + " is at the " + route.stops().getFirst());
        routes.set(i, new Route(route.courier(), route.stops().stream().skip(1).toList()));
        if (route.stops().size() == 1) {
          commands.despawn(rows.entity(i));
        }
      }
    };
  }

  /** Sends a courier, with a parcel, to two stops. */
  public static void main(String[] args) {
    App app = new App();
    app.system("errands:travel", Phase.SIMULATE, Errands::travel).every(120);
    try (World world = app.start()) {
      long courier = world.spawn(Prefab.named("errands:courier"));
      world.put(courier, new Route("Wren", List.of("dock", "lighthouse")));
      world.setParent(world.spawn(Prefab.named("errands:parcel")), courier);
      while (world.isAlive(courier)) {
        world.tick();
      }
      System.out.println(world.entityCount() + " entities are left");
    }
  }
}
