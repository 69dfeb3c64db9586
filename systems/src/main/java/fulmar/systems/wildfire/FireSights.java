package fulmar.systems.wildfire;

import fulmar.assets.mesh.Color;
import fulmar.assets.mission.Spot;
import fulmar.assets.sound.Sound;
import fulmar.ecs.Access;
import fulmar.ecs.Body;
import fulmar.ecs.FloatField;
import fulmar.ecs.Rows;
import fulmar.ecs.Vec3dField;
import fulmar.systems.camera.Cameras;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Instruments;
import fulmar.systems.flight.internal.Ramp;
import fulmar.systems.mission.Run;
import fulmar.systems.mission.Step;
import fulmar.systems.present.Nozzle;
import fulmar.systems.present.Particles;
import fulmar.systems.present.Sounds;
import fulmar.systems.present.Stains;
import fulmar.systems.present.Visible;
import java.util.List;

/** The system that shows fires, the ground that they leave, and the water on its way. */
final class FireSights implements Body {
  /** The shares of the burning cells that smoke, and of the quenched ones that steam. */
  private static final double SMOKING = 0.16;

  private static final double STEAMING = 0.22;

  // Seconds: in which flames take hold, and for which embers glow and a quenched cell steams.
  private static final double CATCHING = 3;
  private static final double GLOWING = 45;
  private static final double HISSING = 9;

  /** Metres above the ground at which the flames begin. They must show over the crowns. */
  private static final double CROWNS = 10;

  /** Flames take one of so many sizes, since each change costs the particles an emission. */
  private static final int SIZES = 3;

  private static final Color DAMP = new Color(0.012f, 0.03f, 0.035f);

  // Under so many metres, the camera of a scooping aircraft swings up and round by these radians.
  private static final float SKIMMING = 8;
  private static final float OVER_SPRAY = 0.24f;
  private static final float BESIDE_SPRAY = 0.45f;

  private final Cameras cameras;
  private final FloatField.Lookup height;
  private final Run run;
  private final Stains stains;
  private final Particles particles;
  private final Sounds sounds;
  private final Vec3dField.Reader position;
  private final int flames;
  private final int smoke;
  private final int steam;
  private final int water;

  FireSights(Access access) {
    access.with(Player.PLAYER);
    cameras = access.writesResource(Cameras.class);
    height = access.lookup(Instruments.HEIGHT);
    run = access.resource(Run.class);
    stains = access.writesResource(Stains.class);
    particles = access.writesResource(Particles.class);
    sounds = access.writesResource(Sounds.class);
    position = access.reads(Visible.POSITION);
    flames = particles.kind("wildfire");
    smoke = particles.kind("wildfire-smoke");
    steam = particles.kind("quenching");
    water = particles.kind("water-drop");
  }

  @Override
  public void run(Rows rows) {
    if (run.status() == Run.Status.NONE) {
      return;
    }
    List<Step> steps = run.plan().steps();
    double flow = 0;
    boolean scoops = false;
    for (int i = 0; i < steps.size(); i++) {
      if (steps.get(i) instanceof Fire fire && fire.blaze.area() > 0) {
        show(fire, i);
        flow = fire.tanks.flow.get();
      } else if (steps.get(i) instanceof Scoop scoop && run.isRunning(scoop)) {
        flow = scoop.tanks.flow.get();
        scoops = true;
      }
    }
    if (flow < 0) {
      particles
          .at(position.x(0), position.y(0) - 2, position.z(0))
          .aimed(0, -1, 0)
          .emit(water, run.aircraft(), 0);
    }
    // From dead astern, the hull's own spray would hide everything.
    if (scoops && height.has(rows.entity(0)) && height.get(rows.entity(0)) < SKIMMING) {
      cameras.lookDown(OVER_SPRAY);
      cameras.standOff(0, BESIDE_SPRAY);
    }
    if (flow != 0) {
      sounds.cue(Sound.WATER_HISS).pitch(flow < 0 ? 0.6 : 0.8).gain(1.5).loop(run.aircraft(), 2);
    }
  }

  private void show(Fire fire, int number) {
    Blaze blaze = fire.blaze;
    Spot centre = blaze.centre;
    stains.sheet(centre.x(), centre.z(), centre.heading(), Blaze.CELL, blaze.columns, blaze.rows);
    double over = blaze.secondsOver(run.seconds());
    for (int cell = 0; cell < blaze.columns * blaze.rows; cell++) {
      double burnt = blaze.secondsBurnt(cell);
      double wet = blaze.wetness(cell);
      int column = cell % blaze.columns;
      int row = cell / blaze.columns;
      if (burnt == 0) {
        stains.paint(column, row, DAMP, 0.6 * wet).burn(column, row, 0.3 * blaze.reached(cell), 0);
        continue;
      }
      double out = blaze.secondsOut(cell) + over;
      double embers = Ramp.between(out, GLOWING, 0) * Ramp.between(wet, Blaze.SOAKED, 0);
      stains.burn(column, row, 0.3 + 0.7 * Ramp.between(burnt, 0, Blaze.BURN / 3), embers);
      int emitter = number * Stains.MOST_CELLS + cell;
      if (blaze.burns(cell)) {
        flame(blaze, cell, emitter);
      } else if (burnt < Blaze.BURN && out < HISSING && Blaze.chance(cell) < STEAMING) {
        at(blaze, cell).emit(steam, run.aircraft(), emitter);
      }
    }
    if (blaze.alight() > 0) {
      int heart = fire.heart();
      sounds
          .cue(Sound.FIRE)
          .at(blaze.x(heart), blaze.y(heart), blaze.z(heart))
          .pitch(0.7)
          .reach(Math.sqrt(blaze.alight()))
          .loop(run.aircraft(), number);
    }
  }

  private void flame(Blaze blaze, int cell, int emitter) {
    double burnt = blaze.secondsBurnt(cell);
    double vigour = Math.min(burnt / CATCHING, Ramp.between(burnt, Blaze.BURN, Blaze.BURN / 2));
    double size = Math.ceil(SIZES * vigour) / SIZES * (0.75 + 0.5 * Blaze.chance(~cell));
    at(blaze, cell).scaled((float) (0.3 + 0.7 * size)).emit(flames, run.aircraft(), emitter);
    if (Blaze.chance(cell) < SMOKING) {
      // A cell that is first seen well alight has been smoking for some time.
      Nozzle nozzle = at(blaze, cell);
      (burnt > CATCHING ? nozzle.established() : nozzle).emit(smoke, run.aircraft(), emitter);
    }
  }

  /** Each cell's emitters stand somewhere of their own in it, so that no grid shows. */
  private Nozzle at(Blaze blaze, int cell) {
    return particles.at(
        blaze.x(cell) + Blaze.CELL * (Blaze.chance(3 * cell) - 0.5) / 1.5,
        blaze.y(cell) + CROWNS,
        blaze.z(cell) + Blaze.CELL * (Blaze.chance(7 * cell) - 0.5) / 1.5);
  }
}
