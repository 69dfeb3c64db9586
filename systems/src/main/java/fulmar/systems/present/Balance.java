package fulmar.systems.present;

import static fulmar.systems.present.SoundChannel.AMBIENCE;
import static fulmar.systems.present.SoundChannel.EFFECTS;
import static fulmar.systems.present.SoundChannel.MENU;

import fulmar.assets.content.Id;
import fulmar.assets.sound.Clip;
import fulmar.assets.sound.Sound;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** How loud each of the base game's sounds is, how far it carries, and what its subtitle says. */
final class Balance {
  /** Decibels on the clip's own level, and metres of reach. */
  private record Level(SoundChannel channel, double decibels, float reach) {}

  private Balance() {}

  static SoundKind of(Sound sound) {
    Level level = level(sound);
    String subtitle = subtitle(sound);
    return new SoundKind(
        Id.base(sound.id()),
        level.channel,
        (float) Math.pow(10, level.decibels / 20),
        level.reach,
        subtitle.isEmpty() ? "" : "subtitle." + subtitle,
        IntStream.range(0, sound.takes())
            .<Supplier<Clip>>mapToObj(take -> () -> sound.make(take))
            .toList());
  }

  private static Level level(Sound sound) {
    return switch (sound) {
      case WIND_SOFT, WIND_STRONG, BUFFET -> new Level(EFFECTS, -3, 30);
      case TYRES_PAVED, TYRES_GRASS, TYRES_GRAVEL, WATER_HISS -> new Level(EFFECTS, 0, 40);
      case SKID, SCRAPE, FIRE -> new Level(EFFECTS, 0, 40);
      case BRAKES, GEAR_MOTOR, FLAP_MOTOR -> new Level(EFFECTS, -7, 30);
      case STALL_HORN, STICK_SHAKER, OVERSPEED, WARNING -> new Level(EFFECTS, -3, 30);
      case VARIO_CLIMB, VARIO_SINK -> new Level(EFFECTS, -13, 30);
      case TYRE_CHIRP, TOUCHDOWN, WATER_SLAP -> new Level(EFFECTS, -3, 50);
      case GEAR_LOCK, DOOR_OPEN, DOOR_CLOSE -> new Level(EFFECTS, -5, 25);
      case SWITCH, BELT_BUCKLE -> new Level(EFFECTS, -12, 5);
      case CAUTION, AUTOPILOT_OFF, BELT_CHIME -> new Level(EFFECTS, -10, 30);
      case SPLASH, CATAPULT, WIRE -> new Level(EFFECTS, 0, 120);
      case BEEP -> new Level(EFFECTS, -16, 10);
      case FLARE -> new Level(EFFECTS, -1, 500);
      case CRASH, EXPLOSION -> new Level(EFFECTS, 0, 250);
      case STEP_PAVED, STEP_GRASS, STEP_GRAVEL, STEP_SAND, STEP_SNOW, STEP_WOOD ->
          new Level(EFFECTS, -14, 8);
      case SWIM, JUMP, LAND -> new Level(EFFECTS, -12, 8);
      case CHECKPOINT, COUNTDOWN, COIN, STAR -> new Level(EFFECTS, -8, 60);
      case RADIO -> new Level(EFFECTS, -14, 60);
      case MISSION_START, MISSION_COMPLETE, MISSION_FAILED -> new Level(EFFECTS, -6, 60);
      case MENU_MOVE, MENU_SELECT, MENU_BACK, MENU_REFUSE, MENU_TICK, SHUTTER ->
          new Level(MENU, -3, 5);
      case RAIN, RAIN_CANOPY -> new Level(AMBIENCE, -8, 30);
      case SURF -> new Level(AMBIENCE, 0, 24);
      case LAPPING -> new Level(AMBIENCE, -9, 15);
      case BREEZE -> new Level(AMBIENCE, -19, 30);
      case LEAVES -> new Level(AMBIENCE, -16, 30);
      case CRICKETS, FROGS -> new Level(AMBIENCE, -19, 60);
      case TOWN -> new Level(AMBIENCE, -13, 60);
      case CHEERING -> new Level(AMBIENCE, -2, 450);
      case SHIP_ENGINE -> new Level(AMBIENCE, -5, 35);
      case SHIP_HORN -> new Level(AMBIENCE, -3, 400);
      case THUNDER_NEAR, THUNDER_FAR -> new Level(AMBIENCE, -2, 4000);
      case BLACKBIRD, CHAFFINCH, GREAT_TIT, KISKADEE, BULBUL, WILLOW_WARBLER, REDWING ->
          new Level(AMBIENCE, -11, 30);
      case CUCKOO, DOVE, PARROT, RAVEN, WOODPECKER -> new Level(AMBIENCE, -16, 45);
      case GULL -> new Level(AMBIENCE, -19, 45);
      case TAWNY_OWL, BOREAL_OWL -> new Level(AMBIENCE, -12, 60);
      default -> new Level(EFFECTS, -8, 30);
    };
  }

  private static String subtitle(Sound sound) {
    return switch (sound) {
      case BLACKBIRD, CHAFFINCH, GREAT_TIT, KISKADEE, BULBUL, WILLOW_WARBLER, REDWING -> "birds";
      case TAWNY_OWL, BOREAL_OWL -> "owl";
      case THUNDER_NEAR, THUNDER_FAR -> "thunder";
      case RAIN, RAIN_CANOPY -> "rain";
      case STALL_HORN, STICK_SHAKER -> "stall";
      case WARNING, CAUTION -> "warning";
      case TYRE_CHIRP, SKID -> "tyres";
      case CHECKPOINT -> "ring";
      case CHEERING -> sound.id();
      case FLARE, ICE_CRACK -> sound.id();
      case CUCKOO, DOVE, PARROT, RAVEN, WOODPECKER, GULL, CRICKETS, FROGS, SURF -> sound.id();
      case OVERSPEED, AUTOPILOT_OFF, BELT_CHIME, VARIO_CLIMB -> sound.id();
      case GEAR_MOTOR, GEAR_LOCK, FLAP_MOTOR, DOOR_OPEN, DOOR_CLOSE, SCRAPE -> sound.id();
      case CRASH, EXPLOSION, SPLASH, FIRE, CATAPULT, WIRE, SHIP_HORN, SHIP_ENGINE -> sound.id();
      default -> "";
    };
  }
}
