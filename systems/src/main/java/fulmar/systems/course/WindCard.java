package fulmar.systems.course;

import fulmar.assets.airports.Runway;
import fulmar.ecs.Access;
import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.Wind;
import fulmar.systems.mission.internal.StepCard;
import fulmar.systems.present.Theme;
import org.joml.Vector3dc;

/**
 * Draws an airport's runways with their numbers, and a windsock over them, with the way ahead
 * upwards. Once the player has lined up, it splits the wind for that runway.
 */
final class WindCard extends StepCard<RunwayChoice> {
  private static final float HEIGHT = 270;
  private static final float RADIUS = 80;
  private static final float MIDDLE = TOP + 34 + RADIUS;

  // From the middle: to a runway's threshold, and to its number.
  private static final float THRESHOLD = 49;
  private static final float NUMBER = 65;

  private static final int STRIPES = 5;
  private static final int ORANGE = 0xFF7020FF;
  private static final int PAVED = 0x9AA4AEFF;
  private static final int UNPAVED = 0x78A860FF;

  /** Metres a second of wind in which the sock stands straight out. */
  private static final double STIFF = 12;

  private final Wind wind;
  private final FloatField.Lookup heading;
  private final IntField.Lookup onGround;

  WindCard(Access access) {
    super(access, RunwayChoice.class);
    wind = access.resource(Wind.class);
    heading = access.lookup(Instruments.HEADING);
    onGround = access.lookup(Instruments.ON_GROUND);
  }

  @Override
  protected void draw(RunwayChoice choice) {
    if (!heading.has(run.aircraft())) {
      return;
    }
    float up = heading.get(run.aircraft());
    float x = open("wind.title", HEIGHT);
    canvas.colour(Theme.INK, 0.7f).disc(x, MIDDLE, RADIUS);
    Runway chosen = choice.chosen();
    for (int i = 0; i < choice.ends.size(); i++) {
      Runway end = choice.ends.get(i).runway();
      runway(end, end.equals(chosen), x, up);
    }
    sock(x, up);
    float y = MIDDLE + RADIUS + 15;
    canvas.colour(Theme.TEXT).bold(true).size(19).box(WIDTH - 20, 1);
    canvas.arg(Math.floorMod(10 * Math.round(Math.toDegrees(choice.windFrom()) / 10) - 1, 360) + 1);
    units().speed(canvas, choice.windSpeed()).text("wind.report", x, y);
    canvas.bold(false).size(15).colour(Theme.LABEL);
    if (chosen == null) {
      canvas.box(WIDTH - 20, 2).text("wind.advice", x, y + 21);
    } else {
      split(choice, chosen, x, y + 22);
    }
  }

  private void split(RunwayChoice choice, Runway end, float x, float y) {
    double head = choice.windSpeed() * Math.cos(choice.windFrom() - end.heading());
    canvas.colour(head < 0 ? palette().caution() : Theme.LABEL);
    units().speed(canvas, Math.abs(head)).text(head < 0 ? "wind.tail" : "wind.head", x, y);
    boolean down = onGround.get(run.aircraft()) != 0;
    double across = choice.windSpeed() * Math.abs(Math.sin(choice.windFrom() - end.heading()));
    canvas.colour(across > head ? palette().caution() : Theme.LABEL);
    units().speed(canvas, down ? choice.crosswind.get() : across);
    canvas.text(down ? "wind.touch" : "wind.cross", x, y + 21);
  }

  /** Draws the half of a runway that lies before the middle, with its number at the threshold. */
  private void runway(Runway end, boolean chosen, float x, float up) {
    float right = (float) Math.sin(end.heading() - up);
    float down = (float) -Math.cos(end.heading() - up);
    canvas.colour(end.surface().sealed() ? PAVED : UNPAVED);
    canvas.line(x, MIDDLE, x - THRESHOLD * right, MIDDLE - THRESHOLD * down, 11);
    if (chosen) {
      canvas.colour(palette().goal()).disc(x - NUMBER * right, MIDDLE - NUMBER * down, 14);
    }
    canvas.colour(chosen ? Theme.INK : Theme.TEXT).bold(true).size(17).box(0, 1);
    canvas.number(end.number(), 2, 0, x - NUMBER * right, MIDDLE - NUMBER * down);
  }

  /** It streams from the middle towards the number of the runway that faces the wind best. */
  private void sock(float x, float up) {
    Vector3dc now = wind.velocity();
    double towards = Math.atan2(now.x(), -now.z()) - up;
    float stripe = (float) (6 + 4 * Math.min(1, now.length() / STIFF));
    float right = stripe * (float) Math.sin(towards);
    float down = stripe * (float) -Math.cos(towards);
    canvas.colour(Theme.INK).line(x, MIDDLE, x + STRIPES * right, MIDDLE + STRIPES * down, 11);
    for (int i = 0; i < STRIPES; i++) {
      canvas.colour(i % 2 == 0 ? ORANGE : Theme.TEXT);
      float next = i + 1;
      canvas.line(
          x + i * right, MIDDLE + i * down, x + next * right, MIDDLE + next * down, 19 - 2.5f * i);
    }
  }
}
