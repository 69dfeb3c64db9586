package fulmar.game.loop;

import fulmar.assets.content.Id;
import fulmar.ecs.World;
import fulmar.systems.assist.AssistLevel;
import fulmar.systems.assist.Assists;
import fulmar.systems.mission.Missions;
import fulmar.systems.mission.Run;
import fulmar.systems.pilot.Guide;
import fulmar.systems.pilot.Pilot;
import fulmar.systems.pilot.Skill;
import fulmar.systems.present.Input;
import java.util.function.Consumer;

/** A mission that one of the game's own pilots plays, on the arcade assists. */
public final class Attempt {
  /** Simulated seconds after which a pilot gives up. */
  public static final double PATIENCE = 600;

  private final World world;
  private final Input input;
  private final Run run;
  private final Pilot pilot;

  /** Begins the mission. */
  public Attempt(World world, Id mission, Skill skill) {
    this(world, mission, skill, _ -> {});
  }

  /** Begins the mission, with a last word on what the pilot is asked at each look. */
  public Attempt(World world, Id mission, Skill skill, Consumer<Guide> slip) {
    this.world = world;
    input = world.resource(Input.class);
    run = world.resource(Run.class);
    Missions missions = world.resource(Missions.class);
    world.resource(Assists.class).set(AssistLevel.ARCADE);
    long aircraft = missions.begin(world, mission);
    Consumer<Guide> source = missions::guide;
    pilot = new Pilot(world, aircraft, skill, source.andThen(slip));
  }

  /** The attempt's state. */
  public Run run() {
    return run;
  }

  /** Whether it is neither won, lost nor given up. */
  public boolean goesOn() {
    return run.underWay() && run.seconds() < PATIENCE;
  }

  /** Has the pilot work the controls for the coming tick, for a loop that runs ticks itself. */
  public void steer() {
    if (goesOn()) {
      pilot.tick();
    } else {
      pilot.leave();
    }
  }

  /** Runs one tick. */
  public void tick() {
    steer();
    input.beginTick();
    world.tick();
  }

  /** Plays to the end, and lets go of the controls. */
  public Run play() {
    while (goesOn()) {
      tick();
    }
    pilot.leave();
    return run;
  }
}
