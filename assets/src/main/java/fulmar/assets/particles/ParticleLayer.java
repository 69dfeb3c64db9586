package fulmar.assets.particles;

import static fulmar.assets.content.Dimension.ANGLE;
import static fulmar.assets.content.Dimension.LENGTH;
import static fulmar.assets.content.Dimension.SPEED;
import static fulmar.assets.content.Dimension.TIME;

import fulmar.assets.content.Table;
import fulmar.assets.content.internal.Values;
import fulmar.assets.mesh.Color;

/** Particles that look and move alike. Lengths and speeds are those at a scale of 1. */
public final class ParticleLayer {
  /** The most seconds that a particle may last. */
  public static final float LONGEST_LIFE = 120;

  /** The most particles that one layer of one emitter or burst may have alive. */
  public static final int MOST_ALIVE = 2000;

  static final Color FIRE = Color.srgb(0xff9a2e);

  /** How a particle is drawn. More may be added. */
  public enum Shape {
    /** A dense, lumpy cloud: smoke or steam. */
    BILLOW,
    /** A thin, torn cloud: dust or vapour. */
    WISP,
    /** A cluster of droplets, drawn out along its path. */
    SPRAY,
    /** An upright tongue of fire. */
    FLAME,
    /** One small thing, blurred by its motion: an ember, a drop or a clod. */
    SPECK,
    /** An unbroken trail through the particles. */
    RIBBON
  }

  private final Shape shape;
  private final float life;
  private final float rate;
  private final int count;
  private final float size;
  private final float finalSize;
  private final float spread;
  private final float speed;
  private final float cone;
  private final float inherit;
  private final float settle;
  private final float rise;
  private final float wander;
  private final Color colour;
  private final float opacity;
  private final float fadeIn;
  private final float glow;
  private final Color glowColour;
  private final float cooling;

  ParticleLayer(Table table) {
    shape = table.choice("shape", Shape.class);
    life = (float) table.quantity("life", TIME, 0.05, LONGEST_LIFE);
    size = (float) table.quantity("size", LENGTH, 0.005, 500);
    finalSize = (float) table.quantity("final_size", LENGTH, 0.005, 500, size);
    spread = (float) table.quantity("spread", LENGTH, 0, 500, 0);
    speed = (float) table.quantity("speed", SPEED, 0, 200, 0);
    cone = (float) table.quantity("cone", ANGLE, 0, Math.PI, 0);
    inherit = (float) table.number("inherit", 0, 1, 0);
    settle = (float) table.quantity("settle", TIME, 0.01, 60, 1);
    rise = (float) table.quantity("rise", SPEED, -100, 100, 0);
    wander = (float) table.number("wander", 0, 100, 0.3);
    colour = Values.colour(table, "colour", Color.grey(0.85f));
    opacity = (float) table.number("opacity", 0, 1, 0.5);
    fadeIn = (float) table.quantity("fade_in", TIME, 0, life, life / 50);
    glow = (float) table.number("glow", 0, 50, 0);
    glowColour = Values.colour(table, "glow_colour", FIRE);
    cooling = (float) table.quantity("cooling", TIME, 0.01, 10 * LONGEST_LIFE, life);

    int given = table.integer("count", 0);
    if (table.has("count") && (given < 1 || given > MOST_ALIVE)) {
      throw table.problem("count", "give a number from 1 to " + MOST_ALIVE);
    }
    if (!table.has("per_second") && given == 0) {
      throw table.problem("per_second", "add it for an emitter, or add count for a burst");
    }
    rate = (float) table.number("per_second", 0.01, 2000, given / life);
    if (table.has("per_second") && rate * life > MOST_ALIVE) {
      throw table.problem(
          "per_second",
          "that keeps over " + MOST_ALIVE + " particles alive: lower it, or shorten the life");
    }
    count = given > 0 ? given : (int) Math.ceil(rate);
  }

  /** Returns how each is drawn. */
  public Shape shape() {
    return shape;
  }

  /** Returns the most seconds that one lasts. */
  public float life() {
    return life;
  }

  /** Returns how many an emitter makes in a second. */
  public float rate() {
    return rate;
  }

  /** Returns how many a burst makes. */
  public int count() {
    return count;
  }

  /** Returns the metres across one at its birth. */
  public float size() {
    return size;
  }

  /** Returns the metres across one at its end. */
  public float finalSize() {
    return finalSize;
  }

  /** Returns the radius of the level disc on which they are born. */
  public float spread() {
    return spread;
  }

  /** Returns the most metres a second at which they are thrown. */
  public float speed() {
    return speed;
  }

  /** Returns the most radians by which a throw strays from the emitter's aim. */
  public float cone() {
    return cone;
  }

  /** Returns the largest share of the emitter's velocity that one starts with. */
  public float inherit() {
    return inherit;
  }

  /** Returns the time constant, in seconds, with which they take on the wind and their rise. */
  public float settle() {
    return settle;
  }

  /** Returns the metres a second at which they climb once settled; negative if they fall. */
  public float rise() {
    return rise;
  }

  /** Returns how far eddies push them about, in their own sizes. */
  public float wander() {
    return wander;
  }

  /** Returns their albedo. */
  public Color colour() {
    return colour;
  }

  /** Returns how much a young one hides of what is behind it, from 0 to 1. */
  public float opacity() {
    return opacity;
  }

  /** Returns the seconds in which one appears. */
  public float fadeIn() {
    return fadeIn;
  }

  /** Returns how brightly a young one shines; sunlit white paint is about 1. */
  public float glow() {
    return glow;
  }

  /** Returns the colour of that, which deepens as it cools. */
  public Color glowColour() {
    return glowColour;
  }

  /** Returns the seconds in which its glow dies. */
  public float cooling() {
    return cooling;
  }
}
