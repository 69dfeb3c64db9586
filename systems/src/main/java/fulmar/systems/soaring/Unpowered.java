package fulmar.systems.soaring;

import fulmar.assets.content.Dimension;
import fulmar.assets.content.Table;
import fulmar.assets.mission.Spot;
import fulmar.assets.terrain.Terrain;
import fulmar.ecs.World;
import fulmar.systems.control.Controls;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.AirMass;
import fulmar.systems.flight.internal.Thermals;
import fulmar.systems.mission.Handle;
import fulmar.systems.mission.Measure;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Script;
import fulmar.systems.mission.Signal;
import fulmar.systems.mission.Step;
import fulmar.systems.mission.Variable;
import fulmar.systems.pilot.Guide;
import fulmar.systems.weather.Weather;
import java.util.List;

/** The step that stops the engine, counts any use of it, and shows the air. It is never done. */
final class Unpowered implements Step {
  /** The cells along each side of the square in which the best thermal is sought. */
  private static final int CHOICE = 16;

  /** Seconds after the start at which that one is to be at its best. */
  private static final double PRIME = 60;

  /** Metres above the ground under which a sinking pilot is reminded of the engine. */
  private static final double DESPERATE = 45;

  private final Terrain terrain;
  private final Flocks flocks;
  private final List<Spot> thermal;
  private final double allowance;
  private final Handle variometer;
  private final Variable wasOn;
  private final Measure engine;
  private final Signal started;

  Unpowered(Table table, Script script, int flockModel) {
    script.requireBeside(table);
    terrain = script.landscape().terrain();
    flocks = new Flocks(script, flockModel);
    thermal = table.has("thermal") ? List.of(script.place(table, "thermal")) : List.of();
    if (!thermal.isEmpty() && terrain.height(thermal.get(0).x(), thermal.get(0).z()) <= 0) {
      throw table.problem("thermal", "thermals rise only over land: move it");
    }
    allowance = table.quantity("allowance", Dimension.TIME, 0, 3600, 0);
    variometer = script.handle();
    wasOn = script.variable();
    engine = script.measure("engine", Measure.Unit.TIME);
    started = script.signal("engine-started");
  }

  @Override
  public void prepare(Run run) {
    thermal.forEach(spot -> bringThermal(run, spot));
  }

  /** Slides the whole mass of air, so that one of its widest and strongest thermals is there. */
  private void bringThermal(Run run, Spot spot) {
    var thermals = new Thermals(terrain, new AirMass());
    double then = run.world().ticks() * run.dt() + PRIME;
    double best = 0;
    for (int cell = 0; cell < CHOICE * CHOICE; cell++) {
      thermals.select(cell % CHOICE, cell / CHOICE);
      double worth = thermals.vigour(then) * thermals.radius();
      if (worth > best) {
        best = worth;
        run.world()
            .resource(Weather.class)
            .setDrift(
                Thermals.cloudDrift(spot.x() - thermals.x()),
                Thermals.cloudDrift(spot.z() - thermals.z()));
      }
    }
  }

  @Override
  public void start(Run run) {
    World world = run.world();
    world.set(run.aircraft(), Controls.ENGINES, 0);
    world.set(run.aircraft(), Aircraft.RUNNING, 0f);
    world.set(run.aircraft(), Aircraft.POWER, 0f);
    // With the lever open, the assists do not take a low glide for a landing and lower the gear.
    world.set(run.aircraft(), Controls.THROTTLE, 1f);
    wasOn.set(0);
    variometer.set(run.spawnForStep(Variometer.PREFAB));
    flocks.spawn(run);
  }

  @Override
  public boolean tick(Run run) {
    flocks.follow(run);
    Variometer.feel(run, variometer.get());
    boolean on = run.get(Controls.ENGINES) != 0;
    if (on && wasOn.get() == 0) {
      started.raise();
    }
    wasOn.set(on ? 1 : 0);
    engine.add(on ? run.dt() : 0);
    if (engine.get() > allowance) {
      run.fail("failure.engine-used");
    } else if (engine.get() > 0) {
      run.objective().gauge("soaring.engine-left", 1 - engine.get() / allowance, on);
    }
    boolean low = run.get(Instruments.HEIGHT) < DESPERATE && run.get(Instruments.CLIMB) < 0;
    if (on) {
      run.objective().prompt("soaring.stop-engine");
    } else if (low && allowance > 0) {
      run.objective().prompt("soaring.start-engine");
    }
    return false;
  }

  @Override
  public void guide(Run run, Guide guide) {
    guide.throttle(1);
  }
}
