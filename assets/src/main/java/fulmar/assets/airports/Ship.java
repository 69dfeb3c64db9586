package fulmar.assets.airports;

import fulmar.assets.structures.Prop;
import java.util.List;
import java.util.Optional;

/**
 * A carrier. All that it has is charted where it is when the game starts, and its {@link Placement}
 * takes that to where it is at any other time.
 */
public final class Ship {
  private final Airport airport;
  private final Optional<Course> course;
  private final List<Prop> props;
  private final List<Double> wires;

  /**
   * Makes one, which lies at anchor if it has no course.
   *
   * @param wires the metres from the landing area's threshold to each arresting wire, in order
   */
  public Ship(Airport airport, Optional<Course> course, List<Prop> props, List<Double> wires) {
    this.airport = airport;
    this.course = course;
    this.props = List.copyOf(props);
    this.wires = List.copyOf(wires);
  }

  /** Returns its runways, stands and deck. */
  public Airport airport() {
    return airport;
  }

  /** Returns its models, the hull first. */
  public List<Prop> props() {
    return props;
  }

  /** Returns the runway that its wires lie across. */
  public Runway landingArea() {
    return airport.runways().getLast();
  }

  /** Returns the metres from the landing area's threshold to each wire, in order. */
  public List<Double> wires() {
    return wires;
  }

  /** Returns metres a second; 0 for a ship at anchor. */
  public double speed() {
    return course.isPresent() ? course.get().route().speed() : 0;
  }

  /** Returns the seconds that it takes once round its course; 0 for a ship at anchor. */
  public double lap() {
    return course.map(way -> way.route().length() / way.route().speed()).orElse(0.0);
  }

  /** Stores where it is at a simulated time in {@code dest}, and returns it. */
  public Placement place(double seconds, Placement dest) {
    if (course.isEmpty()) {
      dest.reset();
    } else {
      dest.follow(course.get(), seconds);
    }
    return dest;
  }
}
