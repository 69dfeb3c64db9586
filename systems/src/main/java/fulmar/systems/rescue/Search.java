package fulmar.systems.rescue;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.assets.vessels.VesselKind;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Radio;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The step of finding something that no marker shows. The clues are a circle on the maps, a radio
 * beacon whose bearing steadies as it strengthens, and flares.
 */
final class Search implements Step {
  /** Radians by which the needle wanders when the signal is at its faintest. */
  private static final double WANDER = 0.55;

  /** Radians to either side of the nose within which a pilot can see. */
  private static final double OUTLOOK = Math.toRadians(100);

  /** Radians to either side within which the needle counts as centred. */
  private static final double CENTRED = Math.toRadians(12);

  /** Metres along the needle for which a bot makes. */
  private static final double LOOK_AHEAD = 700;

  final @Nullable Boat boat;

  /** From 0, where nothing is heard, to 1. */
  final Variable strength;

  /** Radians to the right of the nose, from where the signal seems to come. */
  final Variable needle;

  private final Spot at;
  private final Spot area;
  private final double radius;
  private final double range;
  private final double sighting;
  private final double speed;
  private final Flares flares;
  private final Variable inRange;
  private final Measure seconds;
  private final Signal heard;
  private final Signal sighted;

  Search(Table table, Script script, Kit kit) {
    at = script.place(table, "at");
    area = script.place(table, "area");
    radius = table.quantity("radius", Dimension.LENGTH, 100, 20_000, 1500);
    range = table.quantity("range", Dimension.LENGTH, 100, 50_000, 1.5 * radius);
    sighting = table.quantity("sighting", Dimension.LENGTH, 50, 10_000, 400);
    speed = script.speed(table);
    double offCentre = area.distance(at.x(), at.z());
    if (offCentre > radius) {
      throw table.problem(
          "at", "it is " + Math.round(offCentre) + " m from the area's middle, so outside it");
    }
    if (offCentre > range) {
      throw table.problem(
          "range", "give " + Math.round(offCentre + 1) + " m or more, to reach the area's middle");
    }
    if (area.y() - at.y() >= sighting) {
      throw table.problem("area", "from this height nothing can be sighted: give a lower one");
    }
    boat = table.flag("boat", false) ? launch(table, script, kit) : null;
    flares = new Flares(table.quantity("flares", Dimension.LENGTH, 0, 20_000, 0), script, kit);
    strength = script.variable();
    needle = script.variable();
    inRange = script.variable();
    seconds = script.measure("search", Measure.Unit.TIME);
    heard = script.signal("heard");
    sighted = script.signal("sighted");
  }

  private Boat launch(Table table, Script script, Kit kit) {
    if (script.landscape().terrain().height(at.x(), at.z()) > -VesselKind.LAUNCH.draught()) {
      throw table.problem("at", "a boat would be aground here: move it out to sea");
    }
    var made = new Boat(at, script, kit);
    if (!script.shared(Boat.class, () -> made).equals(made)) {
      throw table.problem("boat", "a mission can have only one boat");
    }
    return made;
  }

  @Override
  public void prepare(Run run) {
    if (boat != null) {
      boat.launch(run);
    }
    flares.prepare(run);
  }

  @Override
  public boolean tick(Run run) {
    double x = boat == null ? at.x() : boat.x.get();
    double z = boat == null ? at.z() : boat.z.get();
    Vector3dc from = run.position();
    double distance = from.distance(x, at.y(), z);
    double bearing =
        Trig.wrap(Trig.atan2(x - from.x(), from.z() - z) - run.get(Instruments.HEADING));
    seconds.add(run.dt());
    listen(run, distance, bearing);
    flares.tick(run, x, at.y(), z, distance);
    run.objective().area(area.x(), area.z(), radius).task(task(run));
    if (strength.get() == 0) {
      run.objective().goal(area, 0);
    }
    if (distance > sighting || Math.abs(bearing) > OUTLOOK) {
      return false;
    }
    run.tell("notice.sighted", Radio.Tone.GOOD);
    sighted.raise();
    if (boat != null) {
      boat.hail(run, true);
    }
    return true;
  }

  private void listen(Run run, double distance, double bearing) {
    strength.set(Ramp.between(distance, range, 0));
    double noise = 0.6 * Trig.sin(0.9 * run.seconds()) + 0.4 * Trig.sin(2.3 * run.seconds() + 1);
    double faint = 1 - strength.get();
    boolean hears = strength.get() > 0;
    needle.set(hears ? Trig.wrap(bearing + WANDER * faint * faint * noise) : 0);
    if (hears && inRange.get() == 0) {
      run.tell("notice.signal", Radio.Tone.GOOD);
      heard.raise();
    } else if (!hears && inRange.get() != 0) {
      run.tell("notice.signal-lost", Radio.Tone.BAD);
    }
    inRange.set(hears ? 1 : 0);
  }

  private String task(Run run) {
    if (strength.get() == 0) {
      return "step.search";
    }
    if (run.position().y() - at.y() > 0.7 * sighting) {
      return "step.search-lower";
    }
    return "step.search-needle";
  }

  /** Whether the needle points near enough to straight ahead. */
  boolean centred() {
    return Math.abs(needle.get()) < CENTRED;
  }

  @Override
  public void stop(Run run) {
    flares.douse(run);
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.speed(speed);
    if (strength.get() == 0) {
      guide.flyTo(area.x(), area.y(), area.z());
      return;
    }
    double way = run.get(Instruments.HEADING) + needle.get();
    Vector3dc from = run.position();
    guide.flyTo(
        from.x() + LOOK_AHEAD * Trig.sin(way), area.y(), from.z() - LOOK_AHEAD * Trig.cos(way));
  }
}
