package fulmar.systems.present;

/** Something physical that a player presses or moves. */
public sealed interface Control permits Key, PadButton, PadAxis {}
