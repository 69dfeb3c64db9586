package fulmar.game.ui;

import fulmar.systems.present.Icon;

/** The drawing of each {@link Icon}, in a square from -50 to 50. */
final class Icons {
  /** The side of that square. */
  static final float SIDE = 100;

  private Icons() {}

  static Outline draw(Icon icon) {
    Outline pen = new Outline();
    return switch (icon) {
      case COIN ->
          star(pen.circle(0, 0, 47).fill().circle(0, 0, 38).cut().circle(0, 0, 33).fill(), 25, 1)
              .cut();
      case STAR -> star(pen, 52, 4).fill();
      case EMPTY_STAR -> star(star(pen, 52, 4).fill(), 35, 4).cut();
      case LOCK -> lock(pen);
      case TICK -> pen.stroke(16, -36, 4, -12, 28, 38, -28);
      case CROSS -> pen.stroke(15, -30, -30, 30, 30).stroke(15, -30, 30, 30, -30);
      case PLUS -> pen.stroke(15, -36, 0, 36, 0).stroke(15, 0, -36, 0, 36);
      case WARNING -> warning(pen);
      case PLANE -> plane(pen);
      case PIN -> pen.arc(0, -16, 33, -120, 120).to(0, 50).fill().circle(0, -16, 13).cut();
      case FLAG -> flag(pen);
      case ANCHOR -> anchor(pen);
      case FEATHER -> feather(pen);
      case ARROW -> pen.through(0, -48, 38, 44, 0, 22, -38, 44).fill();
      case CHEVRON -> pen.stroke(16, -34, 17, 0, -17, 34, 17);
      case PERSON -> person(pen);
      case CLOCK -> pen.band(0, 0, 42, 10, 0, 360).stroke(9, 0, -25, 0, 2, 18, 13);
      case CAMERA -> camera(pen);
      case SPEAKER -> speaker(pen);
      case PLAY -> pen.through(-30, -42, 42, 0, -30, 42).fill();
      case PAUSE -> pen.box(-33, -40, -9, 40, 5).fill().box(9, -40, 33, 40, 5).fill();
      case SLIDERS -> sliders(pen);
      case HOME -> home(pen);
      case RESTART -> pen.band(0, 3, 35, 12, -5, 285).through(-1, -53, -1, -11, -27, -32).fill();
      case SUN -> rays(pen.circle(0, 0, 23).fill(), 8, 35, 45);
      case MOON -> pen.arc(0, 0, 44, 100, 350).arc(20, -20, 36.1, 310, 140).fill();
      case CLOUD -> cloud(pen, 0);
      case RAIN ->
          cloud(pen, -17)
              .stroke(8, -20, 26, -27, 43)
              .stroke(8, 3, 26, -4, 43)
              .stroke(8, 26, 26, 19, 43);
      case LIGHTNING -> pen.through(14, -50, -32, 9, -4, 9, -14, 50, 32, -11, 4, -11).fill();
      case FOG ->
          pen.stroke(10, -30, -30, 40, -30)
              .stroke(10, -43, -10, 27, -10)
              .stroke(10, -27, 10, 43, 10)
              .stroke(10, -40, 30, 30, 30);
      case SNOW -> snow(pen);
    };
  }

  private static Outline star(Outline pen, double radius, double y) {
    for (int i = 0; i < 10; i++) {
      double reach = i % 2 == 0 ? radius : 0.47 * radius;
      pen.to(reach * Math.sin(i * Math.PI / 5), y - reach * Math.cos(i * Math.PI / 5));
    }
    return pen;
  }

  private static Outline rays(Outline pen, int count, double from, double to) {
    for (int i = 0; i < count; i++) {
      double x = Math.sin(i * Math.TAU / count);
      double y = Math.cos(i * Math.TAU / count);
      pen.stroke(9, from * x, from * y, to * x, to * y);
    }
    return pen;
  }

  private static Outline lock(Outline pen) {
    pen.box(-36, -8, 36, 47, 9).fill().capsule(12, 0, 13, 0, 27).cut();
    pen.to(-27, -8).arc(0, -21, 27, -90, 90).through(27, -8, 16, -8);
    return pen.arc(0, -21, 16, 90, -90).to(-16, -8).fill();
  }

  private static Outline warning(Outline pen) {
    pen.arc(0, -37, 8, -60, 60).arc(41, 35, 8, 60, 180).arc(-41, 35, 8, 180, 300).fill();
    return pen.capsule(11, 0, -16, 0, 9).cut().circle(0, 27, 6.5).cut();
  }

  private static Outline plane(Outline pen) {
    pen.to(0, -50)
        .curve(8, -48, 8, -34)
        .through(8, -16, 49, 8, 49, 19, 8, 7, 6, 31, 19, 41, 19, 49);
    pen.through(0, 44, -19, 49, -19, 41, -6, 31, -8, 7, -49, 19, -49, 8, -8, -16, -8, -34);
    return pen.curve(-8, -48, 0, -50).fill();
  }

  private static Outline flag(Outline pen) {
    pen.stroke(9, -33, -43, -33, 44).to(-30, -40).curve(-12, -50, 5, -40).curve(22, -30, 40, -40);
    return pen.to(40, 6).curve(22, 16, 5, 6).curve(-12, -4, -30, 6).fill();
  }

  private static Outline feather(Outline pen) {
    pen.to(-28, 28).curve(-38, -14, -6, -32).to(-4, -18).to(4, -37).curve(24, -46, 46, -46);
    pen.curve(46, -22, 33, 0).to(16, 3).to(26, 11).curve(8, 33, -28, 28).fill();
    return pen.capsule(5, -16, 16, 24, -24).cut().capsule(8, -44, 44, -22, 22).fill();
  }

  private static Outline anchor(Outline pen) {
    pen.band(0, -35, 10, 8, 0, 360).stroke(10, 0, -22, 0, 38).stroke(9, -19, -11, 19, -11);
    pen.band(0, 6, 37, 10, 105, 255);
    return pen.through(-42, 2, -22, 18, -47, 26).fill().through(42, 2, 22, 18, 47, 26).fill();
  }

  private static Outline person(Outline pen) {
    pen.circle(0, -23, 22).fill();
    return pen.to(-40, 45).curve(-40, 7, 0, 7).curve(40, 7, 40, 45).fill();
  }

  private static Outline camera(Outline pen) {
    pen.box(-48, -26, 48, 38, 9).fill().through(-22, -26, -14, -39, 14, -39, 22, -26).fill();
    return pen.circle(0, 6, 22).cut().circle(0, 6, 14).fill();
  }

  private static Outline speaker(Outline pen) {
    pen.through(-47, -16, -27, -16, -2, -39, -2, 39, -27, 16, -47, 16).fill();
    return pen.band(-2, 0, 23, 9, 48, 132).band(-2, 0, 43, 9, 45, 135);
  }

  private static Outline sliders(Outline pen) {
    pen.stroke(8, -42, -30, 42, -30).stroke(8, -42, 0, 42, 0).stroke(8, -42, 30, 42, 30);
    return pen.circle(-17, -30, 12).fill().circle(19, 0, 12).fill().circle(-7, 30, 12).fill();
  }

  private static Outline home(Outline pen) {
    pen.through(0, -46, 49, 1, 35, 1, 35, 43, 10, 43, 10, 14, -10, 14, -10, 43, -35, 43, -35, 1);
    return pen.to(-49, 1).fill();
  }

  private static Outline cloud(Outline pen, double y) {
    pen.arc(-28, y + 10, 20, 180, 355).arc(-2, y - 4, 28.4, 282, 440);
    return pen.arc(29, y + 10.5, 19.5, -9, 180).fill();
  }

  private static Outline snow(Outline pen) {
    for (int i = 0; i < 6; i++) {
      double x = Math.sin(i * Math.PI / 3);
      double y = Math.cos(i * Math.PI / 3);
      pen.stroke(8, 0, 0, 45 * x, 45 * y);
      pen.stroke(
          7, 38 * x - 13 * y, 38 * y + 13 * x, 26 * x, 26 * y, 38 * x + 13 * y, 38 * y - 13 * x);
    }
    return pen;
  }
}
