package fulmar.systems.mission;

import fulmar.systems.present.Action;
import fulmar.systems.present.InputContext;
import fulmar.systems.present.Key;
import fulmar.systems.present.PadButton;

/** What a player can ask of a mission. */
public final class MissionActions {
  /**
   * Works whatever the aircraft carries: a parcel, a spray, water, smoke, a banner or a camera. It
   * shares its controls with the door, which opens only at rest.
   */
  public static final Action RELEASE =
      Action.hold("fulmar:release", InputContext.FLYING).bind(Key.ENTER).bind(PadButton.EAST);

  private MissionActions() {}
}
