package fulmar.systems.flight.internal;

import fulmar.ecs.FloatField;
import fulmar.ecs.IntField;
import fulmar.ecs.Selection;
import fulmar.ecs.Vec3Field;
import fulmar.systems.control.Controls;

/** Loads a row's state into a {@link Configuration}. */
public final class ConfigurationReader {
  /** The fields of an aircraft that hold its configuration. {@link FlightModels} has them. */
  public record Fields(
      Vec3Field wind,
      FloatField height,
      FloatField mass,
      FloatField flaps,
      FloatField gear,
      FloatField spoilers,
      FloatField doors,
      FloatField ice,
      FloatField power,
      FloatField running,
      FloatField reverser,
      IntField failed) {}

  private final Vec3Field.Reader wind;
  private final FloatField.Reader swirl;
  private final FloatField.Reader rain;
  private final FloatField.Reader trim;
  private final FloatField.Reader height;
  private final FloatField.Reader mass;
  private final FloatField.Reader flaps;
  private final FloatField.Reader gear;
  private final FloatField.Reader spoilers;
  private final FloatField.Reader doors;
  private final FloatField.Reader ice;
  private final FloatField.Reader power;
  private final FloatField.Reader running;
  private final FloatField.Reader reverser;
  private final IntField.Reader failed;

  /** Declares that a selection reads them. */
  public ConfigurationReader(Selection selection, Fields fields) {
    swirl = selection.reads(Airstream.SWIRL);
    rain = selection.reads(Airstream.RAIN);
    trim = selection.reads(Controls.TRIM);
    wind = selection.reads(fields.wind);
    height = selection.reads(fields.height);
    mass = selection.reads(fields.mass);
    flaps = selection.reads(fields.flaps);
    gear = selection.reads(fields.gear);
    spoilers = selection.reads(fields.spoilers);
    doors = selection.reads(fields.doors);
    ice = selection.reads(fields.ice);
    power = selection.reads(fields.power);
    running = selection.reads(fields.running);
    reverser = selection.reads(fields.reverser);
    failed = selection.reads(fields.failed);
  }

  /** Loads a row. */
  public void load(int row, Configuration state) {
    state.wind.set(wind.x(row), wind.y(row), wind.z(row));
    state.trim = Ramp.stick(trim.get(row));
    state.ice = Ramp.clamp(ice.get(row), 0, 1);
    state.swirl = swirl.get(row);
    state.rain = rain.get(row);
    state.height = height.get(row);
    state.mass = mass.get(row);
    state.flaps = flaps.get(row);
    state.gear = gear.get(row);
    state.spoilers = spoilers.get(row);
    state.doors = doors.get(row);
    state.power = power.get(row);
    state.running = running.get(row);
    state.reverser = reverser.get(row);
    state.failed = failed.get(row);
  }
}
