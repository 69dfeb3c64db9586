package fulmar.systems.passengers;

import fulmar.ecs.Access;
import fulmar.systems.mission.internal.StepCard;

/** Draws the drink in a glass cup, seen from behind and a little above, and what has been spilt. */
final class DrinkCard extends StepCard<Drink> {
  private static final float HEIGHT = 244;
  private static final float RADIUS = 60;
  private static final float RIM = TOP + 66;
  private static final float BASE = RIM + (float) (Slosh.DEPTH + Slosh.FREEBOARD) * RADIUS;

  /** The height of a level circle, over its width. */
  private static final float SQUASH = 0.26f;

  private static final int SIDES = 32;
  private static final float SEAM = 4;
  private static final int DRIPS = 5;
  private static final int TEA = 0xB0601CFF;
  private static final int SURFACE = 0xE8A452FF;
  private static final int CHINA = 0xEEF2F4FF;

  /** The share of the room under the rim from which the rim warns. */
  private static final double BRIMMING = 0.7;

  DrinkCard(Access access) {
    super(access, Drink.class);
  }

  @Override
  protected void draw(Drink drink) {
    float x = open(drink.label, HEIGHT) - 6;
    Slosh slosh = drink.slosh;
    canvas.colour(CHINA).rectangle(x - 88, BASE - 4, 176, 30, 15);
    float puddle = 62 + 22 * (float) Math.sqrt(drink.spilt.get());
    if (drink.spilt.get() > 0) {
      canvas.colour(SURFACE).rectangle(x - puddle, BASE, 2 * puddle, 22, 11);
    }
    canvas.colour(CHINA).arc(x + RADIUS, RIM + 46, 26, 7, 0, (float) Math.PI);
    double brim = slosh.slope() / slosh.room();
    int rim = brim > 1 ? palette().danger() : brim > BRIMMING ? palette().caution() : CHINA;
    canvas.colour(rim);
    hoop(x, RIM, SIDES / 2, SIDES);
    pour(slosh, x);
    canvas.colour(CHINA).line(x - RADIUS, RIM, x - RADIUS, BASE, 3);
    canvas.line(x + RADIUS, RIM, x + RADIUS, BASE, 3);
    hoop(x, BASE, 0, SIDES / 2);
    canvas.colour(CHINA, 0.3f).line(x - 42, RIM + 30, x - 42, BASE - 4, 6);
    canvas.colour(rim);
    hoop(x, RIM, 0, SIDES / 2);
    drip(drink, x);
    canvas.colour(drink.spilt.get() > 0 ? palette().caution() : palette().good());
    canvas.bold(true).size(20).arg(Math.ceil(100 * drink.spilt.get()));
    canvas.text(drink.spilt.get() > 0 ? "drink.spilt" : "drink.full", x + 6, TOP + HEIGHT - 26);
  }

  /** The first half of the sides are the near ones, from the right. */
  private static float across(int side) {
    return (float) Math.cos(Math.TAU * side / SIDES);
  }

  private static float near(int side) {
    return (float) Math.sin(Math.TAU * side / SIDES);
  }

  private void hoop(float x, float y, int from, int to) {
    for (int side = from; side < to; side++) {
      canvas.line(
          x + RADIUS * across(side),
          y + RADIUS * SQUASH * near(side),
          x + RADIUS * across(side + 1),
          y + RADIUS * SQUASH * near(side + 1),
          3);
    }
  }

  /** The y at which the drink meets the glass. */
  private static float edge(Slosh slosh, int side) {
    double under = slosh.room() - slosh.right() * across(side) + slosh.forward() * near(side);
    return RIM + RADIUS * (SQUASH * near(side) + (float) Math.clamp(under, 0, Slosh.DEPTH));
  }

  /** Fills the drink in upright strips: its surface, and then its near side. */
  private void pour(Slosh slosh, float x) {
    canvas.colour(SURFACE);
    for (int side = 0; side < SIDES / 2; side++) {
      strip(x, side, edge(slosh, SIDES - side), edge(slosh, SIDES - side - 1));
    }
    canvas.colour(TEA);
    for (int side = 0; side < SIDES / 2; side++) {
      strip(x, side, edge(slosh, side), edge(slosh, side + 1));
    }
  }

  /** Fills down to the foot of a near side. Lines cover the seams between its triangles. */
  private void strip(float x, int side, float rightTop, float leftTop) {
    float right = x + RADIUS * across(side);
    float left = x + RADIUS * across(side + 1);
    float rightFoot = BASE + RADIUS * SQUASH * near(side);
    float leftFoot = BASE + RADIUS * SQUASH * near(side + 1);
    canvas.triangle(left, leftTop, right, rightTop, right, rightFoot);
    canvas.triangle(left, leftTop, right, rightFoot, left, leftFoot);
    canvas.line(left, leftTop + 1, right, rightFoot, SEAM);
    canvas.line(right, rightTop + 1, right, rightFoot, SEAM);
  }

  private void drip(Drink drink, float x) {
    float wet = (float) drink.dripping(run.seconds());
    for (int i = 0; wet > 0 && i < 2 * DRIPS; i++) {
      float fallen = (float) ((1.6 * run.seconds() + 0.37 * i) % 1);
      float out = RADIUS + 4 + (4 + 3 * (i % DRIPS)) * fallen;
      float y = RIM + (BASE - RIM) * fallen * fallen;
      canvas.colour(SURFACE, wet).disc(x + (i < DRIPS ? out : -out), y, 4.5f - 0.4f * (i % DRIPS));
    }
  }
}
