package fulmar.ecs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The systems of one phase, in order, with the edges that keep conflicting ones apart. */
final class JobGraph {
  final Job[] jobs;
  final Job[] deferring;

  /** For each job, the earlier ones that it waits for directly. */
  private final List<List<Schedule.Wait>> waits = new ArrayList<>();

  /** Whether two workers could ever be busy at once. */
  final boolean hasConcurrency;

  JobGraph(List<Job> ordered) {
    jobs = ordered.toArray(Job[]::new);
    deferring = ordered.stream().filter(job -> job.defers).toArray(Job[]::new);
    BitSet[] ancestors = new BitSet[jobs.length];
    boolean concurrent = false;
    for (int i = 0; i < jobs.length; i++) {
      Job job = jobs[i];
      job.index = i;
      job.dependants = new Job[0];
      ancestors[i] = new BitSet();
      List<Schedule.Wait> direct = new ArrayList<>();
      // Nearest first, so that an edge which others already imply is left out.
      for (int j = i - 1; j >= 0; j--) {
        Job earlier = jobs[j];
        String reason = ancestors[i].get(j) ? null : whyWaits(job, earlier);
        if (reason != null) {
          ancestors[i].set(j);
          ancestors[i].or(ancestors[j]);
          direct.addFirst(new Schedule.Wait(earlier.spec.id, reason));
          earlier.dependants = Arrays.copyOf(earlier.dependants, earlier.dependants.length + 1);
          earlier.dependants[earlier.dependants.length - 1] = job;
        }
      }
      job.dependencies = direct.size();
      waits.add(List.copyOf(direct));
      concurrent |= job.spec.parallel || ancestors[i].cardinality() < i;
    }
    hasConcurrency = concurrent;
  }

  List<Schedule.Wait> waitsOf(Job job) {
    return waits.get(job.index);
  }

  static String nameOf(Object access) {
    return access instanceof Class<?> resource ? resource.getSimpleName() : access.toString();
  }

  private static @Nullable String whyWaits(Job job, Job earlier) {
    Owner own = job.instances[0].owner;
    Owner other = earlier.instances[0].owner;
    for (Object written : other.writes) {
      if (own.writes.contains(written)) {
        return "both write " + nameOf(written);
      }
      if (own.reads.contains(written)) {
        return "reads " + nameOf(written) + ", which that writes";
      }
    }
    for (Object written : own.writes) {
      if (other.reads.contains(written)) {
        return "writes " + nameOf(written) + ", which that reads";
      }
    }
    return job.spec.after.contains(earlier.spec.id) || earlier.spec.before.contains(job.spec.id)
        ? "ordered after it"
        : null;
  }
}
