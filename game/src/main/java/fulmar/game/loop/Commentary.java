package fulmar.game.loop;

import fulmar.ecs.Entity;
import fulmar.ecs.Query;
import fulmar.ecs.World;
import fulmar.systems.body.Motion;
import fulmar.systems.cabin.Cabin;
import fulmar.systems.control.Player;
import fulmar.systems.flight.Aircraft;
import fulmar.systems.flight.Instruments;
import fulmar.systems.ground.Logbook;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Session;
import java.util.function.Consumer;
import org.joml.Vector3f;

/** Tells, in a line each, when the player's aircraft takes off, lands or crashes, and of pauses. */
final class Commentary {
  /** Higher than a bounce, in metres. */
  private static final float AIRBORNE_HEIGHT = 10;

  /** Metres a second. The end of a landing's roll is slower than the logbook waits for. */
  private static final float PARKED_SPEED = 1;

  private static final float ROLLED_OUT_SPEED = 0.05f;

  private enum State {
    TITLE,
    READY,
    AIRBORNE,
    LANDED,
    CRASHED
  }

  private final World world;
  private final Query players;
  private final Consumer<String> listener;
  private final Session session;
  private final Vector3f velocity = new Vector3f();
  private final Screens screens;
  private State told;
  private boolean paused;
  private boolean frozen;

  Commentary(World world, Consumer<String> listener) {
    this.world = world;
    this.listener = listener;
    session = world.resource(Session.class);
    players = world.query();
    players.with(Player.PLAYER);
    players.with(Aircraft.AIRCRAFT);
    screens = world.resource(Screens.class);
    told = screens.isOpen(Screens.TITLE) ? State.TITLE : State.READY;
    tell();
  }

  void update() {
    if (session.paused() != paused) {
      paused = session.paused();
      listener.accept(paused ? "Paused." : "Resumed.");
    }
    if (session.frozen() != frozen) {
      frozen = session.frozen();
      listener.accept(frozen ? "Photo mode." : "Photo mode is over.");
    }
    long aircraft = players.first();
    State state = aircraft == Entity.NONE ? told : stateOf(aircraft);
    state = screens.isOpen(Screens.TITLE) ? State.TITLE : state;
    if (state != told) {
      told = state;
      tell();
    }
  }

  private void tell() {
    listener.accept(
        switch (told) {
          case TITLE -> "At the title.";
          case READY -> "Ready for take-off.";
          case AIRBORNE -> "Airborne.";
          case LANDED -> "Landed.";
          case CRASHED -> "Crashed.";
        });
  }

  private State stateOf(long aircraft) {
    if (world.has(aircraft, Aircraft.CRASHED)) {
      return State.CRASHED;
    }
    if (world.get(aircraft, Logbook.LANDED_AT) >= 0) {
      return State.LANDED;
    }
    if (world.get(aircraft, Instruments.HEIGHT) > AIRBORNE_HEIGHT) {
      return State.AIRBORNE;
    }
    float rest = world.get(aircraft, Cabin.FLOWN) == 0 ? PARKED_SPEED : ROLLED_OUT_SPEED;
    boolean parked =
        world.get(aircraft, Instruments.ON_GROUND) != 0
            && world.get(aircraft, Motion.VELOCITY, velocity).length() < rest;
    return parked || told == State.CRASHED ? State.READY : told;
  }
}
