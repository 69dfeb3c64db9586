package fulmar.systems.jobs;

import fulmar.assets.airports.Airport;
import fulmar.assets.airports.Runway;
import fulmar.assets.content.Id;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Errand;
import fulmar.assets.mission.MissionSpec;
import fulmar.systems.autopilot.Itinerary;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One flight for pay, which writes itself out as a mission's file.
 *
 * @param number its place among all the jobs of its first field
 * @param passengers 0 for cargo
 * @param payload kilograms
 * @param minute of the day
 * @param windFrom degrees
 * @param windKnots of a steady wind
 */
record Job(
    Id id,
    int number,
    Errand errand,
    Id aircraft,
    Airport from,
    Airport to,
    Itinerary route,
    int passengers,
    int payload,
    int minute,
    Id weather,
    int windFrom,
    int windKnots,
    int coins)
    implements MissionSpec.Source {
  // A time limit is the planned time by a factor, and so many seconds for the ground at both ends.
  private static final double PUNCTUAL = 1.2;
  private static final double DEADLINE = 1.7;
  private static final double ON_THE_GROUND = 60;
  private static final int ROUND_SECONDS = 15;

  // What earns the other tips.
  private static final double COMFORT = 0.6;
  private static final double LANDING = 0.7;
  private static final double SINK = 1.5;

  /** The share of the runway's width, to each side. */
  private static final double CENTRELINE = 0.22;

  /** Returns the seconds after which an urgent job fails. */
  int deadline() {
    return allowance(DEADLINE);
  }

  /** Returns the limit on a tip's measure, in SI. */
  double limit(Errand.Tip tip) {
    return switch (tip) {
      case TIME -> allowance(PUNCTUAL);
      case COMFORT -> COMFORT;
      case LANDING -> LANDING;
      case SINK -> SINK;
      case CENTRELINE -> Math.rint(CENTRELINE * route.landing().width());
    };
  }

  private int allowance(double factor) {
    double seconds = factor * route.seconds() + ON_THE_GROUND;
    return ROUND_SECONDS * (int) Math.ceil(seconds / ROUND_SECONDS);
  }

  @Override
  public <T> T read(Function<Table, T> reader) {
    return Table.parse(id.qualified(), head() + steps() + tips(), reader);
  }

  @Override
  public String textKey(Id mission, String name) {
    return Errand.textKey(errand.id(), name);
  }

  private String head() {
    return format(
        """
        kind = "job"
        order = %d
        aircraft = "%s"
        coins = %d
        start = { airport = "%s" }
        time = "%02d:%02d"
        weather = "%s"
        wind_from = "%d deg"
        wind_speed = "%d kt"
        payload = "%d kg"
        """,
        number,
        aircraft.qualified(),
        coins,
        from.id().qualified(),
        minute / 60,
        minute % 60,
        weather.qualified(),
        windFrom,
        windKnots,
        passengers > 0 ? 0 : payload);
  }

  private String steps() {
    String landing =
        format(
            """
            [[step]]
            do = "take-off"
            say = ["%s"]

            [[step]]
            do = "land"
            airport = "%s"
            runway = %d
            via = [%s]
            """,
            errand.line(),
            to.id().qualified(),
            route.landing().number(),
            route.fixes().stream().map(this::place).collect(Collectors.joining(", ")));
    String timer =
        format(
            """
            [[on]]
            do = "timer"
            limit = "%d s"
            reason = "jobs.late"
            """,
            deadline());
    String cabin =
        passengers == 0
            ? ""
            : format(
                """
                [[on]]
                do = "passengers"
                count = %d
                each = "%d kg"
                """,
                passengers, payload / passengers);
    return landing + cabin + (errand.urgent() ? timer : "");
  }

  private String place(Itinerary.Fix fix) {
    Runway origin = from.runways().getFirst();
    return format(
        "{ airport = \"%s\", east = \"%.0f m\", north = \"%.0f m\", altitude = \"%.0f m\","
            + " speed = \"%.0f m/s\" }",
        from.id().qualified(), fix.x() - origin.x(), origin.z() - fix.z(), fix.y(), fix.speed());
  }

  private String tips() {
    return errand.tips().stream().map(this::star).collect(Collectors.joining());
  }

  private String star(Errand.Tip tip) {
    String limit =
        switch (tip) {
          case TIME -> "at_most = \"%.0f s\"";
          case COMFORT, LANDING -> "at_least = %.2f";
          case SINK -> "at_most = \"%.1f m/s\"";
          case CENTRELINE -> "at_most = \"%.0f m\"";
        };
    return "[[star]]\nmeasure = \"" + tip.measure() + "\"\n" + format(limit, limit(tip)) + "\n";
  }

  @SuppressWarnings("AnnotateFormatMethod") // One caller chooses among formats.
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
