package fulmar.systems.control;

import fulmar.ecs.Component;
import fulmar.ecs.Vec3Field;

/** Marks the one body that has the player's input, an aircraft or the pilot on foot. */
public final class Player {
  /** The player's body. */
  public static final Component PLAYER = Component.named("fulmar:player");

  /** Pitch, roll and yaw as the player asks for them, with keys ramped, before any assist. */
  public static final Vec3Field STICK = PLAYER.vec3Field("stick");

  private Player() {}
}
