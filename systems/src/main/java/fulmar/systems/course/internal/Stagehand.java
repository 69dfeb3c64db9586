package fulmar.systems.course.internal;

import fulmar.systems.mission.Run;
import fulmar.systems.mission.Step;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a mission's steps for the systems that show them. It allocates nothing. */
public final class Stagehand {
  private Stagehand() {}

  /** Returns the mission's first step of a class, whether or not it runs, or null. */
  public static <T extends Step> @Nullable T first(Run run, Class<T> type) {
    return find(run, type, false);
  }

  /** Returns the step of a class that is running, or null. */
  public static <T extends Step> @Nullable T running(Run run, Class<T> type) {
    return find(run, type, true);
  }

  private static <T extends Step> @Nullable T find(Run run, Class<T> type, boolean running) {
    if (run.status() == Run.Status.NONE) {
      return null;
    }
    List<Step> steps = run.plan().steps();
    for (int i = 0; i < steps.size(); i++) {
      if (type.isInstance(steps.get(i)) && (!running || run.isRunning(steps.get(i)))) {
        return type.cast(steps.get(i));
      }
    }
    return null;
  }
}
