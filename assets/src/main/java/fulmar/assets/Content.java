package fulmar.assets;

import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.internal.AircraftFile;
import fulmar.assets.cast.Speaker;
import fulmar.assets.collectibles.Collectible;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.mission.Errand;
import fulmar.assets.mission.MissionSpec;
import fulmar.assets.particles.ParticleKind;
import fulmar.assets.particles.Plume;
import fulmar.assets.plants.Species;
import fulmar.assets.text.Translations;
import fulmar.assets.traffic.Roster;
import fulmar.assets.vessels.SeaRoute;
import fulmar.assets.weather.Conditions;
import fulmar.assets.world.WorldRecipe;
import java.nio.file.Path;
import java.util.Map;

/** Every definition from a set of mods, read and checked. Loading it generates nothing. */
public final class Content {
  private final Mods mods;
  private final Translations translations;
  private final Catalog<Species> plants;
  private final WorldRecipe world;
  private final Catalog<AircraftSpec> aircraft;
  private final Catalog<MissionSpec> missions;
  private final Catalog<Collectible> collectibles;

  private final Catalog<Conditions> weather;
  private final Catalog<ParticleKind> particles;
  private final Catalog<Plume> plumes;
  private final Catalog<SeaRoute> seaRoutes;
  private final Catalog<Roster> rosters;
  private final Catalog<Errand> errands;
  private final Catalog<Speaker> characters;

  private Content(Mods mods, Map<Id, Path> looseAircraft) {
    this.mods = mods;
    this.translations = Translations.load(mods);
    this.plants = Species.load(mods);
    this.world = WorldRecipe.load(mods, plants.values());
    this.aircraft = AircraftFile.load(mods, world.airports(), looseAircraft);
    this.missions = MissionSpec.load(mods, aircraft, world);
    this.characters = Speaker.load(mods);
    this.collectibles = Collectible.load(mods, world);
    this.weather = Conditions.load(mods);
    this.particles = ParticleKind.load(mods);
    this.errands = Errand.load(mods, translations::has);
    this.plumes = Plume.load(mods, particles);
    this.seaRoutes = SeaRoute.load(mods);
    this.rosters = Roster.load(mods, aircraft, world.airports());
  }

  /** Reads the mods' files, or throws {@link ContentException}. */
  public static Content load(Mods mods) {
    return new Content(mods, Map.of());
  }

  /** Reads the mods' files as {@link #load} does, and an aircraft's file from anywhere. */
  public static Content withAircraft(Mods mods, Id id, Path file) {
    return new Content(mods, Map.of(id, file));
  }

  /** Returns the mods that it came from. */
  public Mods mods() {
    return mods;
  }

  /** Returns the English text; {@link Translations#in} gives the other languages. */
  public Translations translations() {
    return translations;
  }

  /** Returns the species that forests are planted with. */
  public Catalog<Species> plants() {
    return plants;
  }

  /** Returns the recipe of the world, which also lists its airports and views. */
  public WorldRecipe world() {
    return world;
  }

  /** Returns the aircraft. */
  public Catalog<AircraftSpec> aircraft() {
    return aircraft;
  }

  /** Returns the missions. */
  public Catalog<MissionSpec> missions() {
    return missions;
  }

  /** Returns those who speak in missions and have a file. */
  public Catalog<Speaker> characters() {
    return characters;
  }

  /** Returns the golden feathers. */
  public Catalog<Collectible> collectibles() {
    return collectibles;
  }

  /** Returns the kinds of weather. */
  public Catalog<Conditions> weather() {
    return weather;
  }

  /** Returns the kinds of job that the boards offer. */
  public Catalog<Errand> errands() {
    return errands;
  }

  /** Returns the kinds of particle. */
  public Catalog<ParticleKind> particles() {
    return particles;
  }

  /** Returns the smoke and the trails that the world gives off by itself. */
  public Catalog<Plume> plumes() {
    return plumes;
  }

  /** Returns the routes that ships and boats sail. */
  public Catalog<SeaRoute> seaRoutes() {
    return seaRoutes;
  }

  /** Returns the aircraft that stand at airports and fly between them. */
  public Catalog<Roster> rosters() {
    return rosters;
  }
}
