package fulmar.assets.sound;

import fulmar.assets.sound.internal.Curve;
import fulmar.assets.sound.internal.Dice;
import fulmar.assets.sound.internal.Wave;

/** Says which model makes each sound, and brings them all to common levels. */
final class Recipes {
  private static final double LOOP_RMS = 0.1;
  private static final double SHOT_PEAK = 0.8;
  private static final double LOWEST_HERTZ = 22;

  /** The share of a one-shot's length over which its end is faded. */
  private static final double FADED_SHARE = 0.12;

  private Recipes() {}

  static Clip make(Sound sound, int take) {
    Wave wave = model(sound, take, dice(sound.id(), take)).high(LOWEST_HERTZ);
    if (wave.loops()) {
      return clip(wave.level(LOOP_RMS).limit());
    }
    wave.times(Curve.gate(0, 0.001, wave.seconds(), FADED_SHARE * wave.seconds()));
    return clip(wave.peak(peak(sound)));
  }

  static Clip make(EngineVoice voice, EngineVoice.Layer layer) {
    return clip(EngineModel.of(voice.type()).make(voice, layer, dice(voice.id(layer), 0)).limit());
  }

  private static Dice dice(String id, int take) {
    return new Dice(((long) id.hashCode() << 8) | take);
  }

  /** Menu sounds are all played at one gain, so the frequent ones are made quieter. */
  private static double peak(Sound sound) {
    return switch (sound) {
      case MENU_MOVE, MENU_TICK -> 0.3;
      case MENU_SELECT, MENU_BACK, MENU_REFUSE -> 0.5;
      default -> SHOT_PEAK;
    };
  }

  private static Clip clip(Wave wave) {
    return new Clip(wave.quantised(), wave.rate(), wave.loops());
  }

  private static Wave model(Sound sound, int take, Dice dice) {
    return switch (sound) {
      case WIND_SOFT -> Air.slipstream(dice, 30);
      case WIND_STRONG -> Air.slipstream(dice, 100);
      case BUFFET -> Air.buffet(dice);
      case BREEZE -> Air.breeze(dice);
      case LEAVES -> Air.leaves(dice);
      case FIRE -> Air.fire(dice);
      case TYRES_PAVED -> Wheels.paved(dice);
      case TYRES_GRASS -> Wheels.grass(dice);
      case TYRES_GRAVEL -> Wheels.gravel(dice);
      case BRAKES -> Wheels.brakes(dice);
      case SKID -> Wheels.skid(dice);
      case TYRE_CHIRP -> Wheels.chirp(dice);
      case TOUCHDOWN -> Wheels.touchdown(dice);
      case WATER_HISS -> Water.planing(dice);
      case WATER_SLAP -> Water.slap(dice);
      case SPLASH -> Water.splash(dice, 1);
      case SWIM -> Water.stroke(dice);
      case SURF -> Water.surf(dice);
      case LAPPING -> Water.lapping(dice);
      case SCRAPE -> Wreck.scrape(dice);
      case CRASH -> Wreck.crash(dice);
      case EXPLOSION -> Wreck.explosion(dice);
      case GEAR_MOTOR -> Machines.motor(dice, 46, 7);
      case FLAP_MOTOR -> Machines.motor(dice, 72, 9);
      case GEAR_LOCK -> Machines.gearLock(dice);
      case DOOR_OPEN -> Machines.doorOpen(dice);
      case DOOR_CLOSE -> Machines.doorClose(dice);
      case SWITCH -> Machines.snap(dice, 1500 - 300 * take, 0.018, 0.005);
      case BELT_BUCKLE -> Machines.snap(dice, 1100, 0.09, 0.03);
      case SHUTTER -> Machines.snap(dice, 800, 0.075, 0.012);
      case CATAPULT -> Machines.catapult(dice);
      case WIRE -> Machines.wire(dice);
      case STALL_HORN -> Alarms.stallHorn(dice);
      case STICK_SHAKER -> Alarms.stickShaker(dice);
      case OVERSPEED -> Alarms.overspeed(dice);
      case WARNING -> Alarms.warning();
      case BEEP -> Distress.beep();
      case FLARE -> Distress.flare(dice);
      case ICE_CRACK -> Distress.iceCrack(dice);
      case CAUTION -> Alarms.caution();
      case AUTOPILOT_OFF -> Alarms.autopilotOff();
      case BELT_CHIME -> Alarms.beltChime();
      case VARIO_CLIMB -> Alarms.varioClimb();
      case VARIO_SINK -> Alarms.varioSink();
      case RAIN -> Storm.rain(dice);
      case RAIN_CANOPY -> Storm.rainOnCanopy(dice);
      case THUNDER_NEAR -> Storm.thunder(dice, 300);
      case THUNDER_FAR -> Storm.thunder(dice, 4000);
      case CRICKETS -> NightChorus.crickets(dice);
      case FROGS -> NightChorus.frogs(dice);
      case TOWN -> Settlement.town(dice);
      case CHEERING -> Settlement.cheering(dice);
      case SHIP_ENGINE -> Settlement.shipEngine(dice);
      case SHIP_HORN -> Settlement.shipHorn(dice);
      case STEP_PAVED -> new Footsteps(dice).paved();
      case STEP_GRASS -> new Footsteps(dice).grass();
      case STEP_GRAVEL -> new Footsteps(dice).gravel();
      case STEP_SNOW -> new Footsteps(dice).snow();
      case STEP_SAND -> new Footsteps(dice).sand();
      case STEP_WOOD -> new Footsteps(dice).wood();
      case JUMP -> new Footsteps(dice).jump();
      case LAND -> new Footsteps(dice).land();
      case BLACKBIRD -> Songbirds.blackbird(dice);
      case CHAFFINCH -> Songbirds.chaffinch(dice);
      case GREAT_TIT -> Songbirds.greatTit(dice, take);
      case KISKADEE -> Songbirds.kiskadee(dice, take);
      case BULBUL -> Songbirds.bulbul(dice);
      case WILLOW_WARBLER -> Songbirds.willowWarbler(dice);
      case REDWING -> Songbirds.redwing(dice);
      case CUCKOO -> Callers.cuckoo(dice);
      case DOVE -> Callers.dove(dice);
      case PARROT -> Callers.parrot(dice);
      case RAVEN -> Callers.raven(dice);
      case WOODPECKER -> Callers.woodpecker(dice);
      case GULL -> Callers.gull(dice, take);
      case TAWNY_OWL -> Callers.tawnyOwl(dice, take);
      case BOREAL_OWL -> Callers.borealOwl(dice);
      case MENU_MOVE -> Chimes.move(dice);
      case MENU_SELECT -> Chimes.select(dice);
      case MENU_BACK -> Chimes.back(dice);
      case MENU_REFUSE -> Chimes.refuse(dice);
      case MENU_TICK -> Chimes.tick(dice);
      case CHECKPOINT -> Chimes.checkpoint(dice);
      case COUNTDOWN -> Chimes.countdown(dice);
      case RADIO -> Wireless.call(dice);
      case MISSION_START -> Chimes.missionStart(dice);
      case MISSION_COMPLETE -> Chimes.missionComplete(dice);
      case MISSION_FAILED -> Chimes.missionFailed(dice);
      case COIN -> Chimes.coin(dice);
      case STAR -> Chimes.star(dice);
    };
  }
}
