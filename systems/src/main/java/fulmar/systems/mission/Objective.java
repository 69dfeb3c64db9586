package fulmar.systems.mission;

import fulmar.assets.mission.Spot;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What the player is shown of a mission. It is wiped before each tick's steps, which fill it in
 * again. Every text is a translation key.
 */
public final class Objective {
  private static final int MOST_GAUGES = 3;
  private static final int MOST_PINS = 24;

  /** A bar with a label, such as a tank or a patient's comfort. */
  public static final class Gauge {
    private String label = "";
    private double share;
    private boolean alarming;

    private Gauge() {}

    /** Its label, whose argument is the share as a percentage. */
    public String label() {
      return label;
    }

    /** How full it is, from 0 to 1. */
    public double share() {
      return share;
    }

    /** Whether it needs the player's attention. */
    public boolean alarming() {
      return alarming;
    }
  }

  private final Gauge[] gauges =
      Stream.generate(Gauge::new).limit(MOST_GAUGES).toArray(Gauge[]::new);
  private final Vector3d[] pins =
      Stream.generate(Vector3d::new).limit(MOST_PINS).toArray(Vector3d[]::new);
  private final Vector3d goal = new Vector3d();
  private final Vector3d area = new Vector3d();
  private String task = "";
  private String prompt = "";
  private String advice = "";
  private int done;
  private int total;
  private double goalRadius = -1;
  private double areaRadius;
  private double secondsLeft = Double.NaN;
  private int gaugeCount;
  private int pinCount;

  Objective() {}

  void wipe() {
    wipeTask();
    prompt = "";
    advice = "";
    secondsLeft = Double.NaN;
    gaugeCount = 0;
    pinCount = 0;
  }

  /** Forgets what a step that has just been done put here. */
  void wipeTask() {
    task = "";
    done = 0;
    total = 0;
    goalRadius = -1;
    areaRadius = 0;
  }

  /** Says what to do. The text's arguments are the number in hand, from 1, and the total. */
  public Objective task(String text) {
    task = text;
    return this;
  }

  /** What to do; empty if no step has said. */
  public String task() {
    return task;
  }

  /** Says how many of the task's parts are behind. */
  public Objective progress(int parts, int of) {
    done = parts;
    total = of;
    return this;
  }

  /** The parts that are behind. */
  public int done() {
    return done;
  }

  /** All the task's parts; 0 if it has none. */
  public int total() {
    return total;
  }

  /** Calls for an action at this moment, in large letters, such as "Drop!" with its key. */
  public Objective prompt(String text) {
    prompt = text;
    return this;
  }

  /** The call for an action; empty if there is none. */
  public String prompt() {
    return prompt;
  }

  /** Gives a quiet line of advice in place of the HUD's own guide. A prompt hides it. */
  public Objective advise(String text) {
    advice = text;
    return this;
  }

  /** That advice; empty if there is none. */
  public String advice() {
    return advice;
  }

  /** Has the HUD and the maps lead to a thing of a radius, which may be 0. */
  public Objective goal(double x, double y, double z, double radius) {
    goal.set(x, y, z);
    goalRadius = radius;
    return this;
  }

  /** Leads to a spot. */
  public Objective goal(Spot spot, double radius) {
    return goal(spot.x(), spot.y(), spot.z(), radius);
  }

  /** Where they lead. */
  public Vector3dc goal() {
    return goal;
  }

  /** The radius of what they lead to; negative if there is nothing. */
  public double goalRadius() {
    return goalRadius;
  }

  /** Draws a circle on the maps, within which something is to be found. */
  public Objective area(double x, double z, double radius) {
    area.set(x, 0, z);
    areaRadius = radius;
    return this;
  }

  /** That circle's centre. */
  public Vector3dc area() {
    return area;
  }

  /** Its radius; 0 if there is none. */
  public double areaRadius() {
    return areaRadius;
  }

  /** Marks another place on the maps. Those beyond 24 are left out. */
  public Objective pin(double x, double y, double z) {
    if (pinCount < MOST_PINS) {
      pins[pinCount++].set(x, y, z);
    }
    return this;
  }

  /** One of those places. */
  public Vector3dc pin(int index) {
    return pins[Objects.checkIndex(index, pinCount)];
  }

  /** How many there are. */
  public int pins() {
    return pinCount;
  }

  /** Shows a bar. Those beyond three are left out. */
  public Objective gauge(String label, double share, boolean alarming) {
    if (gaugeCount < MOST_GAUGES) {
      Gauge gauge = gauges[gaugeCount++];
      gauge.label = label;
      gauge.share = Math.clamp(share, 0, 1);
      gauge.alarming = alarming;
    }
    return this;
  }

  /** One of the bars. */
  public Gauge gauge(int index) {
    return gauges[Objects.checkIndex(index, gaugeCount)];
  }

  /** How many there are. */
  public int gauges() {
    return gaugeCount;
  }

  /** Shows a clock that counts down. The one that runs out first is shown. */
  public Objective countdown(double seconds) {
    secondsLeft = secondsLeft < seconds ? secondsLeft : Math.max(0, seconds);
    return this;
  }

  /** The seconds on that clock, or NaN. */
  public double countdown() {
    return secondsLeft;
  }
}
