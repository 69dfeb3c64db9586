package fulmar.systems.flight;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.ecs.Editor;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.control.Controls;
import fulmar.systems.control.Player;
import fulmar.systems.flight.internal.Airstream;
import fulmar.systems.flight.internal.FlightModel;
import fulmar.systems.flight.internal.FlightModels;
import fulmar.systems.flight.internal.Floors;
import fulmar.systems.flight.internal.Rest;
import fulmar.systems.flight.internal.Trig;
import fulmar.systems.present.Visible;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** The resource that spawns aircraft, from a world between ticks or from a system's commands. */
public final class Fleet {
  /** Metres above the ground at which a glider comes off tow. */
  public static final double TOW_HEIGHT = 600;

  private final Catalog<AircraftSpec> types;
  private final FlightModels models;
  private final int[] looks;
  private final Floors floors;
  private final Wind wind;

  Fleet(Catalog<AircraftSpec> types, FlightModels models, int[] looks, Floors floors, Wind wind) {
    this.types = types;
    this.models = models;
    this.looks = looks;
    this.floors = floors;
    this.wind = wind;
  }

  /**
   * Spawns an aircraft with nobody at its controls, and its brakes on if it is on the ground. A
   * glider starts high above the place instead, as if off tow.
   */
  public long spawn(Editor editor, Id type, Start asked) {
    int index = types.indexOf(type);
    Start start = models.get(index).glider() && !asked.aloft() ? offTow(asked) : asked;
    long aircraft = editor.spawn(Aircraft.PREFAB);
    editor.set(aircraft, Aircraft.TYPE, index);
    editor.set(aircraft, Visible.MODEL, looks[index]);
    restartAt(editor, aircraft, start);
    place(editor, aircraft, index, start);
    return aircraft;
  }

  /** Sets where a {@link Aircraft#RESTART} puts an aircraft, in place of where it was spawned. */
  public void restartAt(Editor editor, long aircraft, Start start) {
    editor.set(aircraft, Aircraft.ORIGIN_POSITION, start.x(), start.y(), start.z());
    editor.set(aircraft, Aircraft.ORIGIN_HEADING, start.heading());
    editor.set(aircraft, Aircraft.ORIGIN_ALOFT, start.aloft() ? 1 : 0);
  }

  /** Spawns the aircraft that the player flies. */
  public long spawnPlayer(Editor editor, Id type, Start start) {
    long aircraft = spawn(editor, type, start);
    editor.add(aircraft, Player.PLAYER);
    return aircraft;
  }

  private Start offTow(Start start) {
    double ground = Math.max(0, floors.height(start.x(), Double.POSITIVE_INFINITY, start.z()));
    return Start.aloft(start.x(), ground + TOW_HEIGHT, start.z(), start.heading());
  }

  /** Puts an aircraft at a start, in equilibrium. */
  void place(Editor editor, long aircraft, int type, Start start) {
    FlightModel model = models.get(type);
    Vector3d position = new Vector3d(start.x(), start.y(), start.z());
    Quaterniond attitude = new Quaterniond();
    double above = start.aloft() ? start.y() : Double.POSITIVE_INFINITY;
    double ground = floors.height(start.x(), above, start.z());
    Trim trim =
        start.aloft()
            ? Trim.flying(model, start.y(), start.y() - Math.max(0, ground), wind.velocity())
            : Trim.parked(model, wind.velocity());
    Vector3d velocity = trim.velocity(start.heading());
    double pitch = trim.pitch();
    // JOML's own rotations use Math.sin, whose last bits differ between machines.
    attitude.mul(0, StrictMath.sin(-start.heading() / 2), 0, StrictMath.cos(start.heading() / 2));
    attitude.mul(StrictMath.sin(pitch / 2), 0, 0, StrictMath.cos(pitch / 2));
    double heading = start.heading();
    boolean afloat = false;
    if (!start.aloft()) {
      Rest rest = Rest.of(model, floors, start.x(), start.z(), start.heading());
      position = rest.position();
      attitude = rest.attitude();
      velocity = rest.velocity();
      heading = rest.heading();
      afloat = rest.afloat();
    }
    Pose.teleport(editor, aircraft, position, new Quaternionf(attitude));
    editor.set(
        aircraft, Motion.VELOCITY, (float) velocity.x, (float) velocity.y, (float) velocity.z);
    editor.set(aircraft, Motion.SPIN, 0, 0, 0);
    trim.set(editor, aircraft, model);

    double altitude = position.y - model.parkedHeight();
    editor.set(aircraft, Airstream.FLOOR, (float) Math.max(0, ground));
    editor.set(aircraft, Instruments.ALTITUDE, (float) altitude);
    editor.set(
        aircraft, Instruments.HEIGHT, start.aloft() ? (float) (altitude - Math.max(0, ground)) : 0);
    editor.set(aircraft, Instruments.HEADING, (float) (Math.PI + Trig.wrap(heading - Math.PI)));
    editor.set(aircraft, Instruments.ON_WATER, afloat ? 1 : 0);
    if (model.spec().retractable() && !start.aloft()) {
      editor.set(aircraft, Controls.GEAR, afloat ? 0 : 1);
      editor.set(aircraft, Aircraft.GEAR_POSITION, afloat ? 0 : 1);
    }
    editor.set(aircraft, Instruments.ON_GROUND, start.aloft() ? 0 : 1);
  }
}
