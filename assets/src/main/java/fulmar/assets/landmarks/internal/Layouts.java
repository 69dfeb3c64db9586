package fulmar.assets.landmarks.internal;

import static fulmar.assets.terrain.Yard.Kind.CAR_PARK;
import static fulmar.assets.terrain.Yard.Kind.CONCRETE;
import static fulmar.assets.terrain.Yard.Kind.EARTH;
import static fulmar.assets.terrain.Yard.Kind.GRAVEL;
import static fulmar.assets.terrain.Yard.Kind.PITCH;
import static fulmar.assets.terrain.Yard.Kind.SQUARE;

import fulmar.assets.plots.internal.Claims;

/** The ground plan of each kind of landmark, in the axes of its model. */
final class Layouts {
  private Layouts() {}

  static Claims claims(Site site) {
    Claims all = draw(site.kind(), new Plan(site)).claims();
    for (int i = 1; i < site.count(); i++) {
      var plan = new Plan(site.member(i));
      if (site.kind() == Kind.WIND_FARM) {
        draw(Kind.WIND_FARM, plan);
      } else if (i < site.count() - 1) {
        plan.glade(0, 16);
      } else {
        plan.level(-8, -6, 8, 14).glade(4, 30).take(-12, -110, 12, 0);
      }
      all = all.and(plan.claims());
    }
    return all;
  }

  private static Plan draw(Kind kind, Plan plan) {
    return switch (kind) {
      case ABBEY ->
          plan.level(-50, -52, 26, 52)
              .glade(18, 78)
              .take(-56, -58, 32, 58)
              .mow(-56, -58, 32, 58)
              .lay(GRAVEL, -2, -60, 2, 40)
              .forecourt(GRAVEL, -60, 26, 22);
      case CABLE_CAR ->
          plan.level(-16, -18, 16, 10)
              .take(-18, -20, 18, 130)
              .lay(SQUARE, -18, -22, 18, 10)
              .forecourt(CAR_PARK, -22, 40, 32);
      case CASTLE ->
          plan.level(-52, -62, 52, 62)
              .glade(24, 96)
              .take(-60, -70, 60, 70)
              .mow(-40, -50, 40, 50)
              .lay(GRAVEL, -3, -72, 3, 6)
              .lay(GRAVEL, -26, -14, 26, 6)
              .forecourt(GRAVEL, -72, 34, 26);
      case FAIRGROUND -> fairground(plan);
      case LIGHTHOUSE ->
          plan.level(-24, -32, 24, 12)
              .glade(24, 58)
              .take(-28, -34, 28, 16)
              .mow(-24, -32, 24, 12)
              .lay(GRAVEL, -1.5, -34, 1.5, -4)
              .lay(GRAVEL, -9, -22, 11, -16)
              .forecourt(GRAVEL, -34, 20, 20);
      case OBSERVATORY -> plan.level(-8, -18, 8, 12).glade(4, 40).forecourt(GRAVEL, -36, 18, 18);
      case OIL_RIG -> plan.glade(0, 90);
      case RADAR_STATION -> plan.level(-9, -22, 9, 22).glade(4, 46).forecourt(GRAVEL, -42, 18, 18);
      case RADIO_MAST -> plan.level(-10, -16, 10, 6).glade(0, 40).forecourt(GRAVEL, -40, 18, 18);
      case SEA_ARCH -> plan.take(-135, -48, 135, 48);
      case SHIPWRECK -> plan.take(-30, -75, 30, 75);
      case SKI_JUMP ->
          plan.level(-34, -96, 34, -10)
              .take(-42, -100, 42, 10)
              .take(-36, 0, 36, 250)
              .forecourt(CAR_PARK, -102, 60, 32);
      case STADIUM ->
          plan.level(-92, -112, 92, 112)
              .take(-96, -116, 96, 116)
              .lay(SQUARE, -96, -118, 96, 116)
              .mow(-44, -62, 44, 62)
              .lay(PITCH, -36, -54, 36, 54)
              .forecourt(CAR_PARK, -118, 150, 48);
      case STANDING_STONES ->
          plan.level(-26, -26, 26, 26).glade(10, 100).forecourt(GRAVEL, -90, 18, 18);
      case STAVE_CHURCH ->
          plan.level(-22, -30, 22, 26)
              .glade(18, 52)
              .take(-26, -34, 26, 30)
              .mow(-22, -30, 22, 26)
              .lay(GRAVEL, -1.2, -34, 1.2, -12)
              .forecourt(GRAVEL, -34, 18, 18);
      case SUGAR_MILL ->
          plan.level(-38, -30, 38, 30)
              .glade(22, 58)
              .take(-44, -36, 44, 36)
              .mow(-38, -30, 38, 30)
              .lay(EARTH, -3, -36, 3, -4)
              .lay(EARTH, -14, -16, 34, 6)
              .forecourt(EARTH, -36, 20, 20);
      case SUMMIT_CAIRN -> plan.glade(0, 16);
      case WIND_FARM -> plan.glade(0, 20).lay(GRAVEL, -9, -20, 9, 9).forecourt(GRAVEL, -20, 18, 20);
    };
  }

  private static Plan fairground(Plan plan) {
    plan.level(-125, -120, 125, 120).mow(-125, -120, 125, 120);
    // The fence keeps all else out. Within it only what is built is taken, so the lawns have trees.
    plan.take(-130, -124, 130, -116).take(-130, 116, 130, 126);
    plan.take(-130, -124, -121, 126).take(121, -124, 130, 126);
    plan.take(-15, -124, 15, 70)
        .take(26, -11, 112, 11)
        .take(41, 34, 119, 103)
        .take(36, -115, 76, -75);
    plan.lay(GRAVEL, -120, -108, -52, 110).take(-122, -110, -50, 112);
    plan.lay(CONCRETE, 92, -112, 120, -92).take(92, -112, 120, -92);
    double[][] paths = {
      {-8, -126, 8, 70},
      {-26, -126, 26, -96},
      {-26, -26, 26, 26},
      {-52, -5, 112, 5},
      {-40, 64, 40, 108},
      {76, -72, 84, 36},
      {8, -72, 84, -64},
      {52, -95, 60, -72},
      {41, -64, 47, -5},
      {84, -45, 105, -39},
      {42, 5, 48, 36},
      {-36, -48, -30, 44}
    };
    for (double[] path : paths) {
      plan.lay(SQUARE, path[0], path[1], path[2], path[3]).take(path[0], path[1], path[2], path[3]);
    }
    double[][] pitches = {
      {44, -42, 16}, {105, -42, 15}, {45, 36, 13}, {-33, 44, 13}, {-33, -48, 10}
    };
    for (double[] pitch : pitches) {
      plan.take(pitch[0] - pitch[2], pitch[1] - pitch[2], pitch[0] + pitch[2], pitch[1] + pitch[2]);
    }
    return plan.grove(-50, -116, 116, 110)
        .avenue(-136, -120, -136, 132)
        .avenue(-127, 132, 127, 132)
        .avenue(136, 132, 136, -120)
        .forecourt(CAR_PARK, -126, 160, 48);
  }
}
