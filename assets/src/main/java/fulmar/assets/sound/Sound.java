package fulmar.assets.sound;

import java.util.Locale;
import java.util.Objects;

/** The sounds of the base game, engines apart. One that is heard often has several takes. */
public enum Sound {
  /** The slipstream at 30 m/s. */
  WIND_SOFT(true, 1),
  /** The slipstream at 100 m/s. */
  WIND_STRONG(true, 1),
  /** A stalled wing's wake, shaking the airframe. */
  BUFFET(true, 1),
  /** Gusts over open ground. */
  BREEZE(true, 1),
  LEAVES(true, 1),
  /** Like the other tyres, made for 20 m/s. */
  TYRES_PAVED(true, 1),
  TYRES_GRASS(true, 1),
  TYRES_GRAVEL(true, 1),
  BRAKES(true, 1),
  SKID(true, 1),
  /** Spray under a hull or floats. */
  WATER_HISS(true, 1),
  /** A belly or a wing tip on the ground. */
  SCRAPE(true, 1),
  GEAR_MOTOR(true, 1),
  FLAP_MOTOR(true, 1),
  STALL_HORN(true, 1),
  STICK_SHAKER(true, 1),
  /** A clacker. */
  OVERSPEED(true, 1),
  /** A repeated chime. */
  WARNING(true, 1),
  /** A variometer's pips, which quicken as they are played higher. */
  VARIO_CLIMB(true, 1),
  VARIO_SINK(true, 1),
  RAIN(true, 1),
  /** Rain heard from inside. */
  RAIN_CANOPY(true, 1),
  SURF(true, 1),
  /** Ripples on a calm shore. */
  LAPPING(true, 1),
  CRICKETS(true, 1),
  FROGS(true, 1),
  TOWN(true, 1),
  CHEERING(true, 1),
  SHIP_ENGINE(true, 1),
  FIRE(true, 1),
  /** Still tyres meeting a runway. */
  TYRE_CHIRP(false, 3),
  /** The thud of the legs. */
  TOUCHDOWN(false, 2),
  WATER_SLAP(false, 3),
  SPLASH(false, 2),
  GEAR_LOCK(false, 1),
  DOOR_OPEN(false, 1),
  DOOR_CLOSE(false, 1),
  SWITCH(false, 2),
  /** A double chime. */
  CAUTION(false, 1),
  AUTOPILOT_OFF(false, 1),
  /** A beacon's, or a heart monitor's. */
  BEEP(false, 1),
  /** A distress rocket. */
  FLARE(false, 1),
  ICE_CRACK(false, 1),
  BELT_CHIME(false, 1),
  BELT_BUCKLE(false, 1),
  CRASH(false, 2),
  EXPLOSION(false, 1),
  CATAPULT(false, 1),
  /** An arrested landing. */
  WIRE(false, 1),
  STEP_PAVED(false, 4),
  STEP_GRASS(false, 4),
  STEP_GRAVEL(false, 4),
  STEP_SNOW(false, 4),
  STEP_SAND(false, 4),
  STEP_WOOD(false, 4),
  SWIM(false, 3),
  JUMP(false, 1),
  /** The end of a jump. */
  LAND(false, 1),
  THUNDER_NEAR(false, 2),
  THUNDER_FAR(false, 3),
  BLACKBIRD(false, 4),
  CHAFFINCH(false, 3),
  GREAT_TIT(false, 3),
  CUCKOO(false, 2),
  KISKADEE(false, 3),
  BULBUL(false, 4),
  DOVE(false, 2),
  PARROT(false, 3),
  WILLOW_WARBLER(false, 3),
  REDWING(false, 3),
  RAVEN(false, 3),
  WOODPECKER(false, 2),
  GULL(false, 4),
  TAWNY_OWL(false, 3),
  BOREAL_OWL(false, 2),
  SHIP_HORN(false, 1),
  MENU_MOVE(false, 1),
  MENU_SELECT(false, 1),
  MENU_BACK(false, 1),
  MENU_REFUSE(false, 1),
  /** One step of a slider. */
  MENU_TICK(false, 1),
  /** A camera's. */
  SHUTTER(false, 1),
  CHECKPOINT(false, 1),
  /** One second of it. */
  COUNTDOWN(false, 1),
  /** A call in no language. */
  RADIO(false, 4),
  MISSION_START(false, 1),
  MISSION_COMPLETE(false, 1),
  MISSION_FAILED(false, 1),
  COIN(false, 1),
  STAR(false, 1);

  private final boolean loops;
  private final int takes;

  Sound(boolean loops, int takes) {
    this.loops = loops;
    this.takes = takes;
  }

  /** Returns its name in files, such as {@code tyre-chirp}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Whether it is played round and round, for as long as its cause lasts. */
  public boolean loops() {
    return loops;
  }

  /** Returns the number of versions, among which a player should vary. */
  public int takes() {
    return takes;
  }

  /** Synthesises a take, counted from zero. Nothing is cached. */
  public Clip make(int take) {
    Objects.checkIndex(take, takes);
    return Recipes.make(this, take);
  }
}
