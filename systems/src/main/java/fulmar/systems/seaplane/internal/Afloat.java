package fulmar.systems.seaplane.internal;

import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.Component;
import fulmar.systems.present.Visible;
import fulmar.systems.sea.Sea;

/** Has a marker ride the waves. It is only shown to, and its pose stays at the sea's level. */
public final class Afloat {
  /** Marks a visible entity that does. */
  public static final Component AFLOAT = Component.named("fulmar:afloat");

  private Afloat() {}

  /** Sets up the PRESENT system that lifts them, after they have been interpolated. */
  public static Body ride(Access access) {
    access.with(AFLOAT);
    Sea sea = access.resource(Sea.class);
    var shown = access.writes(Visible.POSITION);
    return rows -> {
      for (int i = 0; i < rows.count(); i++) {
        double swell = sea.height(shown.x(i), shown.z(i), rows.shownSeconds());
        shown.set(i, shown.x(i), shown.y(i) + swell, shown.z(i));
      }
    };
  }
}
