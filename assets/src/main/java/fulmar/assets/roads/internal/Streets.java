package fulmar.assets.roads.internal;

import static fulmar.assets.internal.Curves.mix;

import fulmar.assets.internal.Curves;
import fulmar.assets.internal.Field;
import fulmar.assets.internal.Workers;
import fulmar.assets.roads.Road;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;

/** Grades towns' streets into ground that already has roads on it. */
public final class Streets {
  /** The deepest cutting or highest bank that a street is worth, in metres. */
  private static final double DEEPEST = 6;

  /** Metres above the sea. */
  private static final double DRY = 0.9;

  /** What is left of a street that had to be cut has at least this many pieces. */
  private static final int SHORTEST = 3;

  private Streets() {}

  /**
   * Grades streets into the heights, in place. The ground under roads, pads and paving stays as it
   * is.
   *
   * @param built the roads that the heights are graded for already
   * @param streets of which only the kinds and the places of the nodes on the map are read
   * @return the streets in order, on the finished ground, less any stretch that is in the water or
   *     cannot be brought within its gradient
   */
  public static List<Road> grade(
      Field heights, List<Road> built, List<Road> streets, Survey survey, Workers workers) {
    var reserve = new Reserve(survey, built);
    List<Line> lines =
        workers.map(streets, street -> fitted(street, heights, reserve)).stream()
            .flatMap(List::stream)
            .toList();
    Grading.shape(lines, heights, reserve, workers);
    Settling.settle(lines, heights, reserve);
    return lines.stream()
        .flatMap(
            line ->
                parts(line, i -> !line.tooSteep(i) && Math.min(line.y[i], line.y[i + 1]) > DRY)
                    .stream())
        .map(Line::road)
        .toList();
  }

  private static List<Line> fitted(Road street, Field heights, Reserve reserve) {
    Line whole = divided(street);
    var fitted = new ArrayList<Line>();
    IntPredicate dry = i -> heights.faceted(whole.x[i], whole.z[i]) > DRY;
    for (Line line : parts(whole, i -> dry.test(i) && dry.test(i + 1))) {
      Profile profile = fit(line, heights, reserve);
      for (Line part : parts(line, i -> Math.abs(profile.above(i)) < DEEPEST)) {
        fit(part, heights, reserve);
        fitted.add(part);
      }
    }
    return fitted;
  }

  /** All streets aim at one blurred surface, so two that cross are at nearly one level there. */
  private static Profile fit(Line line, Field heights, Reserve reserve) {
    for (int i = 0; i < line.size(); i++) {
      double sum = 0;
      for (int south = -1; south <= 1; south++) {
        for (int east = -1; east <= 1; east++) {
          sum +=
              Math.max(
                  heights.linear(line.x[i] + 12 * east, line.z[i] + 12 * south), Profile.LOWEST);
        }
      }
      line.y[i] = sum / 9;
    }
    var profile = new Profile(line, heights, reserve);
    profile.fit(0);
    return profile;
  }

  private static Line divided(Road street) {
    var nodes = new ArrayList<>(List.of(street.nodes().getFirst()));
    for (Road.Node to : street.nodes()) {
      Road.Node from = nodes.getLast();
      double length = Curves.length(to.x() - from.x(), to.z() - from.z());
      int parts = length < 0.5 ? 0 : (int) Math.ceil(length / Line.SPACING);
      for (int part = 1; part <= parts; part++) {
        double t = (double) part / parts;
        nodes.add(new Road.Node(mix(from.x(), to.x(), t), 0, mix(from.z(), to.z(), t), false));
      }
    }
    var line = new Line(street.kind(), nodes.size());
    Arrays.setAll(line.x, i -> nodes.get(i).x());
    Arrays.setAll(line.z, i -> nodes.get(i).z());
    return line;
  }

  /** Returns the stretches of a line whose pieces are all sound. */
  private static List<Line> parts(Line line, IntPredicate sound) {
    var parts = new ArrayList<Line>();
    int from = 0;
    for (int i = 0; i <= line.pieces(); i++) {
      if (i == line.pieces() || !sound.test(i)) {
        if (i > from && i - from >= Math.min(SHORTEST, line.pieces())) {
          parts.add(line.part(from, i));
        }
        from = i + 1;
      }
    }
    return parts;
  }
}
