package fulmar.assets.aircraft.internal;

import fulmar.assets.aircraft.Hull;
import fulmar.assets.aircraft.Hull.Section;
import java.util.Arrays;

/** How wide and how high a stretch of fuselage is at any point, from a table of its sections. */
public final class Girth {
  private static final int SECTIONS = 64;

  private final Section[] sections = new Section[SECTIONS];
  private final float front;
  private final float step;

  /** Measures between two values of z. */
  public Girth(Hull hull, float front, float back) {
    this.front = front;
    step = (back - front) / (SECTIONS - 1);
    Arrays.setAll(sections, i -> hull.section(hull.along(front + i * step)));
  }

  /** The x of the skin at a height; zero above and below the fuselage. */
  public float halfWidth(float y, float z) {
    float place = Math.clamp((z - front) / step, 0, SECTIONS - 1);
    // The sides of a section lie behind its centre line, so they belong to one further forward.
    float across = across(sections[Math.round(place)], y);
    for (int i = 0; i < 2; i++) {
      float shift = sections[Math.round(place)].wrap() * across * across;
      place = Math.clamp((z - shift - front) / step, 0, SECTIONS - 1);
      across = (across + across(sections[Math.round(place)], y)) / 2;
    }
    int first = Math.min((int) place, SECTIONS - 2);
    float before = x(sections[first], y);
    return before + (x(sections[first + 1], y) - before) * (place - first);
  }

  /** The y of the skin's upper side over a point of the plan. */
  public static float top(Section section, float x) {
    double across = Math.min(1, Math.abs(x) / section.halfWidth());
    return section.waist() + (section.top() - section.waist()) * arc(across, section.upperPower());
  }

  private static float x(Section section, float y) {
    float up = Math.max(0, (y - section.waist()) / (section.top() - section.waist()));
    return section.halfWidth() * across(section, y) * Math.max(0, 1 - section.lean() * up * up);
  }

  private static float across(Section section, float y) {
    boolean upper = y > section.waist();
    float reach = (upper ? section.top() : section.bottom()) - section.waist();
    return arc((y - section.waist()) / reach, upper ? section.upperPower() : section.lowerPower());
  }

  /** One coordinate of a unit superellipse, from the other. */
  public static float arc(double other, double power) {
    return other < 1 ? (float) StrictMath.pow(1 - StrictMath.pow(other, power), 1 / power) : 0;
  }
}
