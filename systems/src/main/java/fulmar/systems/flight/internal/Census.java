package fulmar.systems.flight.internal;

import fulmar.ecs.Component;
import fulmar.ecs.Query;
import fulmar.ecs.World;
import java.util.ArrayList;
import java.util.List;

/** Lists entities between ticks, so that they can be changed one by one. */
public final class Census {
  private Census() {}

  /** Returns those that have a component. */
  public static List<Long> of(World world, Component component) {
    List<Long> found = new ArrayList<>();
    Query query = world.query();
    try {
      query.with(component);
      query.forEach(
          rows -> {
            for (int i = 0; i < rows.count(); i++) {
              found.add(rows.entity(i));
            }
          });
    } finally {
      query.close();
    }
    return found;
  }
}
