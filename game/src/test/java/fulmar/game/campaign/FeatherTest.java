package fulmar.game.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.collectibles.Collectible;
import fulmar.assets.collectibles.Collectible.Way;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.ecs.Snapshot;
import fulmar.ecs.World;
import fulmar.game.loop.Game;
import fulmar.systems.body.Motion;
import fulmar.systems.body.Pose;
import fulmar.systems.feathers.internal.Hoard;
import fulmar.systems.feathers.internal.Hoard.Feather;
import fulmar.systems.flight.Start;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Canvas;
import fulmar.systems.present.Input;
import fulmar.systems.present.internal.Mark;
import fulmar.systems.progress.Profile;
import fulmar.systems.replay.ReplayActions;
import fulmar.systems.sortie.Sorties;
import fulmar.systems.walker.Walker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeatherTest {
  /** The quick run looks for the way to one feather in so many. */
  private static final int SAMPLE = 5;

  private static Game game;
  private static World world;
  private static Hoard hoard;
  private static Profile profile;

  @BeforeAll
  static void open() {
    world = Islands.STAGE.app(1).start();
    game = new Game(world);
    game.fit(1920, 1080);
    hoard = world.resource(Hoard.class);
    profile = world.resource(Profile.class);
  }

  @AfterAll
  static void close() {
    game.close();
  }

  @BeforeEach
  void beginAfresh() {
    Sorties.clear(world);
    profile.load(new Profile().career());
    game.lockstep(1);
  }

  private static Feather named(String name) {
    return hoard.feathers().stream()
        .filter(feather -> feather.file().id().equals(Id.base("feather-" + name)))
        .findFirst()
        .orElseThrow();
  }

  private static boolean has(Feather feather) {
    return profile.hasCollected(feather.file().id());
  }

  /** Starts so many metres south and east of a feather, northwards. */
  private static long flyAt(Feather feather, double south, double east) {
    var start = Start.aloft(feather.x() + east, feather.y(), feather.z() + south, 0);
    long aircraft = Sorties.beginAt(world, Id.base("wren"), start);
    game.lockstep(1);
    return aircraft;
  }

  private static void standAt(Feather feather) {
    long aircraft = flyAt(named("cairn-the-horn"), 5000, 0);
    double ground = Islands.STAGE.landscape().terrain().height(feather.x(), feather.z());
    Walker.standAt(world, aircraft, new Vector3d(feather.x(), Math.max(0, ground), feather.z()), 0);
    game.lockstep(2);
  }

  private static boolean shows(String key) {
    Canvas canvas = world.resource(Canvas.class);
    return IntStream.range(0, canvas.markCount()).anyMatch(i -> key.equals(canvas.mark(i).name));
  }

  @Test
  void eachIslandHasFeathersOfEveryKindAndNoTwoAreTakenTogether() {
    assertEquals(120, hoard.feathers().size());
    assertEquals(Islands.STAGE.content().collectibles().size(), hoard.feathers().size());
    assertEquals(
        9,
        hoard.feathers().stream().map(it -> it.island() + " " + it.file().by()).distinct().count());
    for (Feather one : hoard.feathers()) {
      for (Feather other : hoard.feathers()) {
        double apart =
            Vector3d.distance(one.x(), one.y(), one.z(), other.x(), other.y(), other.z());
        assertTrue(one.equals(other) || apart > one.reach() + other.reach(), one + " " + other);
      }
    }
  }

  @Test
  void thereIsAWayToEveryFeather() {
    var ways = new Ways(world);
    List<Id> lost =
        IntStream.range(0, hoard.feathers().size())
            .filter(i -> Islands.FULL || i % SAMPLE == 0)
            .mapToObj(hoard.feathers()::get)
            .filter(feather -> !reaches(ways, feather))
            .map(feather -> feather.file().id())
            .toList();
    assertEquals(List.of(), lost);
  }

  private static boolean reaches(Ways ways, Feather it) {
    return switch (it.file().by()) {
      case AIR -> ways.byAir(it.x(), it.y(), it.z());
      case WATER -> ways.byWater(it.x(), it.z()) <= Ways.LONGEST_TAXI;
      case FOOT -> ways.isRoomy(it.x(), it.z()) && ways.onFoot(it.x(), it.z()) <= Ways.LONGEST_WALK;
    };
  }

  @Test
  void thereIsNoWayIntoAHillOrATowerOrToSailOnLandOrWalkUpTheHorn() {
    var ways = new Ways(world);
    Feather horn = named("cairn-the-horn");
    Feather lantern = named("aloe-lighthouse-lantern");
    assertFalse(ways.byAir(horn.x(), horn.y() - 100, horn.z()));
    assertFalse(ways.byAir(lantern.x(), lantern.y() - 35, lantern.z()));
    assertEquals(Double.POSITIVE_INFINITY, ways.byWater(horn.x(), horn.z()));
    assertEquals(Double.POSITIVE_INFINITY, ways.onFoot(horn.x() + 20, horn.z()));
  }

  @ParameterizedTest
  @CsvSource({"0,true", "16,true", "21,false"})
  void oneFrameAtSixHundredMetresASecondSkipsNothing(double beside, boolean taken) {
    Feather feather = named("bracken-mast-top");
    long aircraft = flyAt(feather, 70, beside);
    world.set(aircraft, Motion.VELOCITY, 0, 0, -600);
    game.lockstep(30);
    assertTrue(world.get(aircraft, Pose.POSITION, new Vector3d()).z < feather.z() - 40);
    assertEquals(taken, has(feather));
    assertEquals(taken, shows("feather.found"));
  }

  @Test
  void aTeleportTakesNothingOnTheWay() {
    Feather feather = named("bracken-mast-top");
    long aircraft = flyAt(feather, 300, 0);
    world.set(aircraft, Pose.POSITION, feather.x(), feather.y(), feather.z() - 300);
    game.lockstep(2);
    assertFalse(has(feather));
  }

  @Test
  void itPaysOnceAcrossRewindingAndLoadingAndLeavesTheStateAlone() {
    Feather feather = named("bracken-mast-top");
    flyAt(feather, 40, 0);
    Snapshot before = world.snapshot();
    game.lockstep(150);
    long hash = world.stateHash();
    assertEquals(20, profile.coins());

    world.restore(before);
    profile.load(profile.career());
    game.lockstep(1);
    game.lockstep(149);
    assertEquals(20, profile.coins());
    assertEquals(hash, world.stateHash());
  }

  @Test
  void nothingIsFoundInAReplayOrByEndingOne() {
    Feather feather = named("bracken-mast-top");
    flyAt(feather, 40, 0);
    Input input = world.resource(Input.class);
    input.setActive(ReplayActions.WATCHING, true);
    for (int frame = 0; frame < 10; frame++) {
      game.lockstep(20);
    }
    input.setActive(ReplayActions.WATCHING, false);
    game.lockstep(1);
    assertFalse(has(feather));
  }

  @Test
  void aFeatherOnTheWaterIsForThoseAfloat() {
    Feather feather = named("aloe-crater-lake");
    flyAt(feather, 8, 0);
    game.lockstep(10);
    assertFalse(has(feather));
    assertTrue(shows("feather.by-water"));
    Sorties.beginAt(world, Id.base("teal"), Start.parked(feather.x() + 6, feather.z(), 0));
    game.lockstep(4);
    assertEquals(30, profile.coins());
  }

  @Test
  void aFeatherOnTheGroundIsForWalkers() {
    Feather feather = named("bracken-ridge-edge");
    Sorties.beginAt(world, Id.base("pipit"), Start.parked(feather.x(), feather.z(), 0));
    game.lockstep(4);
    assertFalse(has(feather));
    standAt(feather);
    assertEquals(40, profile.coins());
  }

  @Test
  void findingThemAllPaysEachSetAndIslandOnceAndTheMapCountsDown() {
    for (int round = 0; round < 2; round++) {
      for (Feather feather : hoard.feathers()) {
        if (feather.file().by() == Way.AIR) {
          flyAt(feather, 0, 0);
        } else {
          standAt(feather);
        }
        assertTrue(has(feather), feather.toString());
        if (round == 0 && hoard.found() == 13) {
          assertEquals(1, profile.stars());
          assertEquals(List.of(23.0, 42.0, 42.0), countsOnTheMap());
        }
      }
      assertEquals(59 * 20 + 22 * 30 + 39 * 40 + 3 * 300, profile.coins());
      assertEquals(12 + 3 * 2, profile.stars());
      profile.load(profile.career());
    }
  }

  private static List<Double> countsOnTheMap() {
    world.resource(Screens.class).open(Screens.MAP);
    game.advance(0);
    game.advance(0);
    Canvas canvas = world.resource(Canvas.class);
    List<Double> counts =
        IntStream.range(0, canvas.markCount())
            .mapToObj(canvas::mark)
            .dropWhile(mark -> !"feather.heading".equals(mark.name))
            .filter(mark -> mark.kind == Mark.Kind.NUMBER)
            .map(mark -> mark.numbers[0])
            .limit(3)
            .toList();
    world.resource(Screens.class).closeAll();
    game.advance(0);
    return counts;
  }

  private static Catalog<Collectible> withMod(Path folder, String feathers) throws IOException {
    Files.writeString(folder.resolve("mod.toml"), "format = 1\nid = \"extra\"\n");
    Path file = Files.createDirectory(folder.resolve("collectibles")).resolve("more.toml");
    Files.writeString(file, "island = \"aloe\"\nfeather = [" + feathers + "]\n");
    return Collectible.load(Mods.base().with(Mod.open(folder)), Islands.STAGE.content().world());
  }

  @Test
  void aModAddsItsOwn(@TempDir Path folder) throws IOException {
    Catalog<Collectible> all =
        withMod(folder, "{ name = 'Mine', by = 'foot', coins = 7, at = { town = 'port-aloe' } }");
    assertEquals(7, all.get(new Id("extra", "feather-more-mine")).coins());
    assertEquals(37, wholeIsland(all));
  }

  private static int wholeIsland(Catalog<Collectible> all) {
    var larger = new Hoard(all.values(), Islands.STAGE.landscape());
    larger.follow(profile);
    return larger.left(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          { name = 'a', by = 'air', at = { town = 'port-aloe' } } | needs a height
          { name = 'a', by = 'rail', at = { town = 'port-aloe' } } | water
          { name = 'a b', by = 'foot', at = { town = 'port-aloe' } } | hyphens
          { name = 'a', by = 'foot', at = { town = 'port-alo' } } | port-aloe
          { name = 'a', by = 'foot', coins = -1, at = { town = 'port-aloe' } } | 0 or more
          { name = 'a', by = 'foot', at = { town = 'millend' } }, { name = 'A' } | another feather
          """)
  void aMistakeIsToldWithItsLine(String feathers, String words, @TempDir Path folder) {
    String told =
        assertThrows(ContentException.class, () -> withMod(folder, feathers)).getMessage();
    assertTrue(told.contains("more.toml:2") && told.contains(words), told);
  }
}
