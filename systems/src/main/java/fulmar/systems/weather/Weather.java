package fulmar.systems.weather;

import fulmar.assets.content.Id;
import fulmar.assets.weather.Conditions;
import fulmar.assets.weather.Element;
import fulmar.ecs.App;
import fulmar.ecs.Stateful;
import fulmar.systems.flight.Wind;
import fulmar.systems.flight.internal.Trig;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The resource that holds the weather, which is the same all over the world. It starts calm. */
public final class Weather implements Stateful {
  // Seconds in which a downpour soaks the ground, and in which it dries.
  private static final double SOAKING_SECONDS = 25;
  private static final double DRYING_SECONDS = 150;

  // The same for a blizzard's snow.
  private static final double SETTLING_SECONDS = 90;
  private static final double THAWING_SECONDS = 200;

  /** Rain or snow of this strength covers the ground wholly, given time. */
  private static final double COVERING_FALL = 0.5;

  /** Clouds ride a wind that is this much faster than the one at the ground. */
  private static final double WIND_ALOFT = 1.6;

  private final List<Element> elements = List.of(Element.values());
  private final Map<Element, Integer> places = new EnumMap<>(Element.class);
  private final double[] before = new double[elements.size()];
  private final double[] after = new double[elements.size()];
  private final double[] now = new double[elements.size()];
  private Id conditions;
  private double blendSeconds;
  private double age;
  private double wetness;
  private double snowCover;
  private double driftX;
  private double driftZ;
  private boolean changeable;
  private int strokes;

  private Weather() {
    elements.forEach(element -> places.put(element, places.size()));
    Conditions calm = Conditions.calm();
    conditions = calm.id();
    set(calm);
  }

  /** The application's weather. */
  public static Weather of(App app) {
    return app.resource(Weather.class, Weather::new);
  }

  /** Sets the weather at once, with the ground as if it had lasted for hours. */
  public void set(Conditions next) {
    blendTo(next, 0);
    wetness = covering(Element.RAIN);
    snowCover = covering(Element.SNOW);
  }

  /** Changes from the weather as it is now to another, over so many simulated seconds. */
  public void blendTo(Conditions next, double seconds) {
    if (!(seconds >= 0) || Double.isInfinite(seconds)) {
      throw new IllegalArgumentException(
          "The weather needs zero or more seconds to change in, not " + seconds + ".");
    }
    for (int i = 0; i < now.length; i++) {
      before[i] = now[i];
      after[i] = next.get(elements.get(i));
    }
    conditions = next.id();
    blendSeconds = seconds;
    age = 0;
    blend();
  }

  /** The kind of weather that it is, or is turning into. */
  public Id conditions() {
    return conditions;
  }

  /** One of its measures, now. */
  public double get(Element element) {
    return now[Objects.requireNonNull(places.get(element))];
  }

  /** How wet the ground is, from 0 to 1. It lags behind the rain. */
  public double wetness() {
    return wetness;
  }

  /** How much fresh snow lies, from 0 to 1. It lags behind the snowfall. */
  public double snowCover() {
    return snowCover;
  }

  /**
   * The {@link #wetness} or the {@link #snowCover} that a fall of some strength leaves in the end.
   */
  public static double coverUnder(double fall) {
    return Math.min(1, fall / COVERING_FALL);
  }

  /** The metres that the clouds have drifted east. */
  public double driftX() {
    return driftX;
  }

  /** The metres that the clouds have drifted south. */
  public double driftZ() {
    return driftZ;
  }

  /** Puts the clouds, and the thermals under them, where such a drift leaves them. */
  public void setDrift(double east, double south) {
    driftX = east;
    driftZ = south;
  }

  /** Whether it changes by itself, every few minutes. At first it does not. */
  public boolean changeable() {
    return changeable;
  }

  /** Lets it change by itself, or holds it. */
  public void setChangeable(boolean changeable) {
    this.changeable = changeable;
  }

  /** Makes a stroke of lightning, whatever the weather. */
  public void strike() {
    strokes++;
  }

  int strokes() {
    return strokes;
  }

  /** The seconds since the last change was complete; negative while one goes on. */
  double settledSeconds() {
    return age - blendSeconds;
  }

  void advance(double seconds) {
    boolean blending = age < blendSeconds;
    age += seconds;
    if (blending) {
      blend();
    }
    wetness = follow(wetness, Element.RAIN, seconds / SOAKING_SECONDS, seconds / DRYING_SECONDS);
    snowCover =
        follow(snowCover, Element.SNOW, seconds / SETTLING_SECONDS, seconds / THAWING_SECONDS);
  }

  /** Moves the clouds on: with a steady wind if one is set, and otherwise with no gusts. */
  void drift(Wind wind, double seconds) {
    if (wind.steady()) {
      driftX += WIND_ALOFT * wind.velocity().x() * seconds;
      driftZ += WIND_ALOFT * wind.velocity().z() * seconds;
      return;
    }
    double blown = WIND_ALOFT * get(Element.WIND_SPEED) * seconds;
    driftX -= blown * Trig.sin(get(Element.WIND_FROM));
    driftZ += blown * Trig.cos(get(Element.WIND_FROM));
  }

  private double covering(Element fall) {
    return coverUnder(get(fall));
  }

  private double follow(double cover, Element fall, double mostGain, double mostLoss) {
    return cover + Math.clamp(covering(fall) - cover, -mostLoss, mostGain);
  }

  private void blend() {
    if (age >= blendSeconds) {
      System.arraycopy(after, 0, now, 0, now.length);
      return;
    }
    double part = age / blendSeconds;
    double eased = part * part * (3 - 2 * part);
    for (int i = 0; i < now.length; i++) {
      now[i] = between(elements.get(i), before[i], after[i], eased);
    }
  }

  private static double between(Element element, double from, double to, double part) {
    if (element == Element.WIND_FROM) {
      double turned = from + Trig.wrap(to - from) * part;
      return turned - Math.TAU * Math.floor(turned / Math.TAU);
    }
    // A little fog hides much, and rain needs its clouds first: these come late and leave early.
    boolean late =
        element == Element.FOG
            || element == Element.RAIN
            || element == Element.SNOW
            || element == Element.LIGHTNING;
    if (!late) {
      return from + (to - from) * part;
    }
    double more = to > from ? part : 1 - part;
    return Math.min(from, to) + Math.abs(to - from) * more * more * more;
  }

  @Override
  public void write(DataOutput out) throws IOException {
    out.writeUTF(conditions.mod());
    out.writeUTF(conditions.name());
    out.writeInt(now.length);
    for (int i = 0; i < now.length; i++) {
      out.writeDouble(before[i]);
      out.writeDouble(after[i]);
    }
    out.writeDouble(blendSeconds);
    out.writeDouble(age);
    out.writeDouble(wetness);
    out.writeDouble(snowCover);
    out.writeDouble(driftX);
    out.writeDouble(driftZ);
    out.writeBoolean(changeable);
    out.writeInt(strokes);
  }

  @Override
  public void read(DataInput in) throws IOException {
    conditions = new Id(in.readUTF(), in.readUTF());
    // Elements are only ever added at the end, so an older state holds the first of them.
    int stored = in.readInt();
    if (stored > now.length) {
      throw new IOException("This weather is from a later version, with " + stored + " elements.");
    }
    for (int i = 0; i < stored; i++) {
      before[i] = in.readDouble();
      after[i] = in.readDouble();
    }
    blendSeconds = in.readDouble();
    age = in.readDouble();
    wetness = in.readDouble();
    snowCover = in.readDouble();
    driftX = in.readDouble();
    driftZ = in.readDouble();
    changeable = in.readBoolean();
    strokes = in.readInt();
    blend();
  }
}
