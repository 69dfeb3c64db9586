package fulmar.game.ui;

/** A drawing that controls are shown with, in hundredths of a keycap's height about its centre. */
enum Symbol {
  CROSS,
  CIRCLE,
  SQUARE,
  TRIANGLE,
  PLUS,
  MINUS,
  MENU,
  VIEW,
  CREATE,
  /** It points up. */
  ARROW,
  UP_AND_DOWN,
  DPAD,
  DPAD_FACE,
  /** The upper one. */
  DPAD_ARM,
  LEFT_BUMPER,
  LEFT_BUMPER_FACE,
  RIGHT_BUMPER,
  RIGHT_BUMPER_FACE,
  TRIGGER,
  TRIGGER_FACE,
  MOUSE,
  MOUSE_FACE,
  MOUSE_LEFT,
  MOUSE_RIGHT,
  MOUSE_WHEEL;

  /** The width of the light edge round a dark button. */
  static final float RIM = 6;

  Outline draw() {
    Outline pen = new Outline();
    return switch (this) {
      case CROSS -> pen.stroke(9, -19, -19, 19, 19).stroke(9, -19, 19, 19, -19);
      case CIRCLE -> pen.circle(0, 0, 28).fill().circle(0, 0, 19).cut();
      case SQUARE -> pen.box(-24, -24, 24, 24, 3).fill().box(-15.5, -15.5, 15.5, 15.5, 1).cut();
      case TRIANGLE ->
          pen.through(0, -32, 30, 20, -30, 20).fill().through(0, -15, 15, 11.5, -15, 11.5).cut();
      case PLUS -> pen.stroke(12, -21, 0, 21, 0).stroke(12, 0, -21, 0, 21);
      case MINUS -> pen.stroke(12, -21, 0, 21, 0);
      case MENU ->
          pen.stroke(8, -19, -16, 19, -16).stroke(8, -19, 0, 19, 0).stroke(8, -19, 16, 19, 16);
      case VIEW -> view(pen);
      case CREATE ->
          pen.stroke(8, 0, -20, 0, 16).stroke(8, -25, -12, -15, 16).stroke(8, 25, -12, 15, 16);
      case ARROW -> pen.stroke(10, 0, -22, 0, 24).stroke(10, -18, -5, 0, -23, 18, -5);
      case UP_AND_DOWN ->
          pen.through(0, -31, 19, -6, -19, -6).fill().through(0, 31, 19, 6, -19, 6).fill();
      case DPAD -> dpad(pen, 0);
      case DPAD_FACE -> dpad(pen, RIM);
      case DPAD_ARM -> pen.through(-15, -47, 15, -47, 15, -17, 0, -4, -15, -17).fill();
      case LEFT_BUMPER -> bumper(pen, 0);
      case LEFT_BUMPER_FACE -> bumper(pen, RIM);
      case RIGHT_BUMPER -> pen.add(LEFT_BUMPER.draw(), -1, 1, 0, 0);
      case RIGHT_BUMPER_FACE -> pen.add(LEFT_BUMPER_FACE.draw(), -1, 1, 0, 0);
      case TRIGGER -> trigger(pen, 0);
      case TRIGGER_FACE -> trigger(pen, RIM);
      case MOUSE -> pen.box(-37, -50, 37, 50, 34).fill();
      case MOUSE_FACE -> mouseFace(pen);
      case MOUSE_LEFT -> pen.arc(-3, -16, 28, 270, 360).through(-3, -3, -31, -3).fill();
      case MOUSE_RIGHT -> pen.add(MOUSE_LEFT.draw(), -1, 1, 0, 0);
      case MOUSE_WHEEL -> pen.stroke(17, 0, -30, 0, -14);
    };
  }

  private static Outline view(Outline pen) {
    pen.box(-9, -7, 26, 22, 3).fill().box(-2, 0, 19, 15, 1).cut();
    return pen.stroke(7, -16, 5, -23, 5, -23, -18, 7, -18, 7, -14);
  }

  private static Outline dpad(Outline pen, double inset) {
    double arm = 20 - inset;
    double reach = 50 - inset;
    double radius = 8 - inset;
    pen.box(-arm, -reach, arm, reach, radius).fill();
    return pen.box(-reach, -arm, reach, arm, radius).fill();
  }

  /** Its outer shoulder falls away. */
  private static Outline bumper(Outline pen, double inset) {
    pen.arc(-22, 8, 50 - inset, 270, 360).arc(60, -30, 12 - inset, 0, 90);
    return pen.arc(60, 30, 12 - inset, 90, 180).arc(-60, 30, 12 - inset, 180, 270).fill();
  }

  private static Outline trigger(Outline pen, double inset) {
    pen.arc(-14, -8, 42 - inset, 270, 360).arc(14, -8, 42 - inset, 0, 90);
    return pen.arc(44, 38, 12 - inset, 90, 180).arc(-44, 38, 12 - inset, 180, 270).fill();
  }

  private static Outline mouseFace(Outline pen) {
    pen.add(MOUSE_LEFT.draw(), 1, 1, 0, 0).add(MOUSE_RIGHT.draw(), 1, 1, 0, 0);
    return pen.through(-31, 3, 31, 3).arc(3, 16, 28, 90, 180).arc(-3, 16, 28, 180, 270).fill();
  }
}
