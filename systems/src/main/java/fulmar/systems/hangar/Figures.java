package fulmar.systems.hangar;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.systems.autopilot.FieldFit;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.freeflight.internal.Exhibit;
import fulmar.systems.present.Align;
import fulmar.systems.present.Anchor;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Theme;
import fulmar.systems.present.Units;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Each aircraft's figures, from its flight model, and how they compare with the others'. */
final class Figures {
  /** The share of its bar that the least of a figure fills. */
  private static final float SHORTEST_BAR = 0.06f;

  /** The best climb is sought at so many speeds, from just over the stall upwards. */
  private static final int CLIMB_SPEEDS = 30;

  /** In a kilogram. */
  private static final double POUNDS = 1 / 0.45359237;

  private enum Figure {
    CRUISE,
    STALL,
    CLIMB,
    RUN,
    SPAN,
    MASS;

    final String key = "hangar." + name().toLowerCase(Locale.ROOT);
  }

  private static final List<Figure> FIGURES = List.of(Figure.values());

  /** The rows that {@link #draw} takes. */
  static final int ROWS = FIGURES.size() + 1;

  private final List<Exhibit> exhibits;
  private final double[][] values;
  private final float[][] shares;

  /** The bars as they are drawn, on their way to their lengths. */
  private final float[] shown = new float[FIGURES.size()];

  Figures(List<Exhibit> exhibits) {
    this.exhibits = exhibits;
    values = new double[FIGURES.size()][];
    shares = new float[FIGURES.size()][exhibits.size()];
    for (int row = 0; row < values.length; row++) {
      Figure figure = FIGURES.get(row);
      values[row] = exhibits.stream().mapToDouble(each -> value(figure, each.model())).toArray();
      var known = Arrays.stream(values[row]).filter(Figures::isKnown).summaryStatistics();
      // The heaviest is several hundred times the lightest, so the bars are logarithmic.
      double range = Math.max(Math.log(known.getMax() / known.getMin()), 1e-9);
      for (int i = 0; i < exhibits.size(); i++) {
        double share = Math.log(values[row][i] / known.getMin()) / range;
        shares[row][i] =
            isKnown(values[row][i]) ? SHORTEST_BAR + (1 - SHORTEST_BAR) * (float) share : 0;
      }
    }
  }

  private static boolean isKnown(double value) {
    return value > 0 && Double.isFinite(value);
  }

  private static double value(Figure figure, FlightModel model) {
    return switch (figure) {
      case CRUISE -> model.cruiseSpeed();
      case STALL -> model.flapStallSpeed();
      case CLIMB -> model.glider() ? 0 : bestClimb(model);
      case RUN -> model.glider() ? 0 : FieldFit.takeOffRun(model);
      case SPAN -> model.spec().span();
      case MASS -> model.mass();
    };
  }

  /** Returns metres a second, by the sea, from the power that level flight leaves over. */
  static double bestClimb(FlightModel model) {
    double air = Atmosphere.SEA_LEVEL_DENSITY;
    double best = 0;
    for (int i = 0; i < CLIMB_SPEEDS; i++) {
      double speed = model.cleanStallSpeed() * (1.15 + 0.05 * i);
      double spare = model.powerplant().thrust(speed, air) - model.levelDrag(speed, air);
      best = Math.max(best, speed * Math.min(1, spare / model.weight()));
    }
    return best;
  }

  /** Moves the bars towards an aircraft's, by a share of the way. */
  void ease(int place, float share) {
    for (int row = 0; row < shown.length; row++) {
      shown[row] += (shares[row][place] - shown[row]) * Math.min(1, share);
    }
  }

  /** Draws one aircraft's, with a notch in each bar at another's. */
  void draw(
      Canvas canvas,
      int place,
      int other,
      Units units,
      float x,
      float top,
      float width,
      float pitch) {
    for (int row = 0; row < shown.length; row++) {
      float y = top + row * pitch;
      name(canvas, FIGURES.get(row).key, x, y, width);
      double value = values[row][place];
      switch (FIGURES.get(row)) {
        case CRUISE, STALL -> units.speed(canvas, value);
        case CLIMB -> units.climb(canvas, value);
        case RUN -> units.height(canvas, round(value, units.height(1)));
        case SPAN -> units.height(canvas, value);
        case MASS -> units.mass(canvas, round(value, units == Units.METRIC ? 1 : POUNDS));
      }
      canvas.text(isKnown(value) ? Units.ALONE : "hangar.none", x + width, y);
      canvas.colour(Theme.TRACK).rectangle(x, y + 17, width, 5, 2.5f);
      canvas.colour(Theme.ACCENT).rectangle(x, y + 17, width * shown[row], 5, 2.5f);
      if (other != place) {
        canvas.colour(Theme.TEXT).rectangle(x + (width - 3) * shares[row][other], y + 14, 3, 11, 1);
      }
    }
    float y = top + shown.length * pitch;
    AircraftSpec.Engines engines = exhibits.get(place).model().spec().engines();
    name(canvas, "hangar.engines", x, y, width);
    String key =
        switch (engines.kind()) {
          case PISTON -> "hangar.pistons";
          case TURBOPROP -> "hangar.turboprops";
          case JET -> "hangar.jets";
          case NONE -> "hangar.none";
        };
    canvas.arg(engines.count()).text(key, x + width, y);
  }

  /** Rounds a value to what is three figures, and whole tens, in the player's unit. */
  private static double round(double value, double inUnit) {
    double step = Math.max(10, Math.pow(10, Math.floor(Math.log10(value * inUnit)) - 2));
    return step * Math.rint(value * inUnit / step) / inUnit;
  }

  /** Leaves the canvas in the style of the value. */
  private static void name(Canvas canvas, String key, float x, float y, float width) {
    canvas.at(Anchor.TOP_LEFT).colour(Theme.LABEL).size(20).box(width / 2, 1).text(key, x, y);
    canvas.colour(Theme.TEXT).bold(true).size(22).align(Align.RIGHT);
  }
}
