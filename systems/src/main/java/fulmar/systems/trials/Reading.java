package fulmar.systems.trials;

import java.util.List;

/**
 * What one test card measured, in SI.
 *
 * @param value the card's result
 * @param at the point of the trace that gave it
 * @param trace what was recorded on the way; {@link Trials} says along which axes
 */
public record Reading(double value, Point at, List<Point> trace) {
  /** One point of a trace. */
  public record Point(double x, double y) {}

  /** Keeps a copy of the trace. */
  public Reading {
    trace = List.copyOf(trace);
  }
}
