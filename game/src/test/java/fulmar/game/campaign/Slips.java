package fulmar.game.campaign;

import java.util.ArrayList;
import java.util.List;

/** A {@link Slip} for each measure that a star is set on. */
final class Slips {
  private Slips() {}

  static List<Slip> all() {
    var all = new ArrayList<Slip>();
    // Courses.

    // Lessons.
    all.addAll(LessonSlips.all());

    // Loads that are let go.
    all.addAll(LoadSlips.all());

    // Sport.
    all.addAll(SportSlips.all());

    // Rescues.
    all.addAll(RescueSlips.all());

    // Airliners.
    all.addAll(LinerSlips.all());

    // Side missions.
    all.addAll(SideSlips.all());

    return all;
  }
}
