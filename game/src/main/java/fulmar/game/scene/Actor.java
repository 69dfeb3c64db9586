package fulmar.game.scene;

import fulmar.assets.content.Id;
import fulmar.ecs.World;
import fulmar.game.loop.Game;
import fulmar.systems.present.Action;
import fulmar.systems.present.Input;
import org.joml.Vector3dc;

/** Plays a game in a player's place. */
public final class Actor {
  /** In ticks. */
  static final int SECOND = 120;

  final Game game;
  final World world;
  final Input input;
  final Id aircraft;
  final Vector3dc place;
  final double heading;

  private Runnable afterFrame = () -> {};

  /** One whose flights are in this type of aircraft, and begin at this place and heading. */
  public Actor(Game game, Id aircraft, Vector3dc place, double heading) {
    this.game = game;
    this.aircraft = aircraft;
    this.place = place;
    this.heading = heading;
    world = game.world();
    input = world.resource(Input.class);
  }

  /** Draws a frame in which no time passes. */
  public void redraw() {
    game.advance(0);
    afterFrame.run();
  }

  /** Has something that is no system draw on each {@link #redraw}. */
  void afterFrame(Runnable drawing) {
    afterFrame = drawing;
  }

  /** Presses each action in turn, with a tick and a frame after it. */
  void press(Action... actions) {
    for (Action action : actions) {
      input.tap(action);
      game.lockstep(1);
    }
  }

  /** Lets so many seconds pass, at sixty frames in each. */
  void play(int seconds) {
    for (int tick = 0; tick < seconds * SECOND; tick += 2) {
      game.lockstep(2);
    }
  }

  /** Lets so many slow frames pass, for whatever eases into place. */
  void settle(int frames) {
    for (int frame = 0; frame < frames; frame++) {
      game.advance(0.2);
    }
  }
}
