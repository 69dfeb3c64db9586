package fulmar.ecs;

/** When a system runs. Commands and events take effect at the end of each phase. */
public enum Phase {
  /** First in a tick: players, pilots and replays decide. */
  CONTROL,
  /** Second in a tick: the world moves. */
  SIMULATE,
  /** Last in a tick: rules respond to what happened. */
  REACT,
  /** Once a frame, for what is seen and heard. It reads the simulation and cannot change it. */
  PRESENT
}
