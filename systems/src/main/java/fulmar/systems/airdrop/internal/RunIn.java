package fulmar.systems.airdrop.internal;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Terrain;
import fulmar.systems.flight.internal.Atmosphere;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.pilot.Guide;
import org.joml.Vector2d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;

/**
 * Leads a pilot along a low line over a place, and round again from beyond it, clear of the land.
 * Where the aircraft is and which way it goes say which leg it is on, so nothing is remembered.
 */
public final class RunIn {
  /** Metres kept above land, for its trees, and above water. */
  private static final double OVER_LAND = 38;

  private static final double OVER_WATER = 12;

  // It looks so many seconds ahead, and in a turn along so many lines to each side, so many radians
  // apart. It counts on this gradient.
  private static final double LOOKOUT = 30;
  private static final int FAN = 3;
  private static final double ASIDE = 0.3;
  private static final double CLIMB = 0.08;

  /** The seconds beyond the place to which it looks on its way in. It can turn away after that. */
  private static final double PAST = 5;

  // The metres below and above the aircraft that it asks for at most, in seconds of flight.
  private static final double DIVE = 0.24;
  private static final double ZOOM = 0.4;

  /** The seconds of straight flight that each second of a pilot's lag adds to a run. */
  private static final double SETTLING = 14;

  // It turns back from so many radii beside the line, towards so many radians off its heading.
  private static final double WIDE = 1.6;
  private static final double BASE = 1.2;

  /** The usual speed, as a multiple of the stall speed. */
  private static final double OVER_STALL = 1.7;

  // Radians of bank, and the kilograms from which an aircraft takes the gentler.
  private static final double NIMBLE_BANK = 1;
  private static final double HEAVY_BANK = 0.7;
  private static final double HEAVY = 10_000;

  // A heavy aircraft that is within this cosine of the line banks no more than this, or it weaves.
  private static final double LINED = 0.96;
  private static final double STEADY_BANK = 0.25;

  // From so many kilograms, it needs so many seconds more to settle on the line.
  private static final double PONDEROUS = 30_000;
  private static final double PONDEROUS_SECONDS = 20;

  private final Terrain terrain;
  private final double speed;
  private final double bank;
  private final double seconds;

  /** Reads a step's {@code speed}, for a pass with so many straight seconds before its place. */
  public RunIn(Table table, Script script, FlightModels fleet, double seconds) {
    FlightModel model = fleet.get(script.content().aircraft().indexOf(script.spec().aircraft()));
    terrain = script.landscape().terrain();
    speed = table.quantity("speed", Dimension.SPEED, 10, 300, OVER_STALL * model.cleanStallSpeed());
    bank = model.mass() < HEAVY ? NIMBLE_BANK : HEAVY_BANK;
    this.seconds = seconds + (model.mass() < PONDEROUS ? 0 : PONDEROUS_SECONDS);
  }

  /** Returns what {@link Spot#east} does, without the array that its sine allocates. */
  public static double east(Spot place) {
    return Trig.sin(place.heading());
  }

  /** The same for {@link Spot#south}. */
  public static double south(Spot place) {
    return -Trig.cos(place.heading());
  }

  /** Returns the metres by which a point is beyond a place, along its heading. */
  public static double along(Spot place, Vector3dc point) {
    return (point.x() - place.x()) * east(place) + (point.z() - place.z()) * south(place);
  }

  /** Returns the metres by which a point is to the right of a place. */
  public static double across(Spot place, Vector3dc point) {
    return (point.z() - place.z()) * east(place) - (point.x() - place.x()) * south(place);
  }

  /** Returns the cosine of the angle between the aircraft's track and a place's heading. */
  public static double facing(Run run, Spot place) {
    Vector3fc velocity = run.velocity();
    return (velocity.x() * east(place) + velocity.z() * south(place))
        / Math.max(1, Vector2d.length(velocity.x(), velocity.z()));
  }

  /**
   * Leads over a place, and returns whether the aircraft is on its way in.
   *
   * @param right metres by which the line lies to the right of the place
   * @param up metres above the place
   * @param beyond metres past the place at which it goes round
   */
  public boolean lead(Run run, Guide guide, Spot place, double right, double up, double beyond) {
    double radius = speed * speed * Trig.cos(bank) / (Atmosphere.GRAVITY * Trig.sin(bank));
    double length = speed * (seconds + SETTLING * guide.lag());
    double along = along(place, run.position());
    double off = across(place, run.position()) - right;
    double facing = facing(run, place);
    Vector3fc velocity = run.velocity();
    boolean closing = off * (velocity.z() * east(place) - velocity.x() * south(place)) < 0;
    boolean room = along < -length && (closing || Math.abs(off) > WIDE * radius);
    boolean inbound = facing > 0 ? along < beyond : room;
    boolean lined = inbound && facing > LINED && Math.abs(off) < radius / 2;
    double sight = lined && along < 0 ? Math.min(PAST - along / speed, LOOKOUT) : LOOKOUT;
    double y = height(run, guide, place.y() + up, sight, lined ? 0 : FAN);
    guide.speed(speed).bank(lined && bank == HEAVY_BANK ? STEADY_BANK : bank);
    if (inbound && facing < 0) {
      // It turns towards the line, even if the other way round is shorter.
      double base = place.heading() - Math.copySign(BASE, off);
      guide.follow(run.position().x(), y, run.position().z(), base, 0);
    } else {
      double side = Math.abs(off) > radius / 2 ? Math.signum(off) : lowerSide(place, radius);
      double aside = inbound ? right : right + 2 * radius * side;
      double heading = place.heading() + (inbound ? 0 : Math.PI);
      guide.follow(
          place.x() - aside * south(place), y, place.z() + aside * east(place), heading, 0);
    }
    return inbound;
  }

  /** Returns 1 if the land is lower to the right of the line, and -1 if to the left. */
  private int lowerSide(Spot place, double radius) {
    double rise = 0;
    for (int i = -3; i <= 1; i++) {
      double x = place.x() + i * radius * east(place);
      double z = place.z() + i * radius * south(place);
      for (double out = radius; out < 2.5 * radius; out += radius) {
        rise += Math.max(0, terrain.height(x - out * south(place), z + out * east(place)));
        rise -= Math.max(0, terrain.height(x + out * south(place), z - out * east(place)));
      }
    }
    return rise < 0 ? 1 : -1;
  }

  private double height(Run run, Guide guide, double wanted, double sight, int fan) {
    Vector3dc at = run.position();
    double track = Trig.atan2(run.velocity().x(), -run.velocity().z());
    double least = wanted;
    for (int side = -fan; side <= fan; side++) {
      double east = Trig.sin(track + side * ASIDE);
      double south = -Trig.cos(track + side * ASIDE);
      for (int ahead = 0;
          ahead <= (side == 0 ? sight : sight / (1 + Math.abs(side) / 2.0));
          ahead++) {
        double ground =
            terrain.height(at.x() + ahead * speed * east, at.z() + ahead * speed * south);
        double top = ground > 0 ? ground + OVER_LAND : Math.min(OVER_WATER, wanted);
        least = Math.max(least, top - CLIMB * speed * Math.max(0, ahead - 1));
      }
    }
    double reach = speed * (1 + 2 * guide.lag());
    return Ramp.clamp(least, at.y() - DIVE * reach, at.y() + ZOOM * reach);
  }
}
