package fulmar.systems.passengers;

/** What a passenger's face shows. */
enum Mood {
  CONTENT,
  CHEERING,
  /** Tired of the belt, or of the flight. */
  GLUM,
  UNEASY,
  FRIGHTENED,
  SICK
}
