package fulmar.systems.saves;

/** The profile that the list hands to the screen that names or deletes it. */
final class Pick {
  /** Its id, or nothing for one that is yet to be made. */
  String id = "";

  String name = "";
}
