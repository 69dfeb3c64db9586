package fulmar.game.campaign;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.Content;
import fulmar.assets.aircraft.AircraftSpec;
import fulmar.assets.aircraft.Price;
import fulmar.assets.aircraft.internal.AircraftFile;
import fulmar.assets.content.Catalog;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mod;
import fulmar.assets.content.Mods;
import fulmar.assets.mission.MissionSpec;
import fulmar.game.save.SaveException;
import fulmar.game.save.Shelf;
import fulmar.systems.economy.Currency;
import fulmar.systems.economy.Reward;
import fulmar.systems.economy.Shop;
import fulmar.systems.progress.Career;
import fulmar.systems.progress.Profile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Prices, purchases and pay. */
class ShopTest {
  private static final Content CONTENT = Islands.STAGE.content();
  private static final Catalog<AircraftSpec> FLEET = CONTENT.aircraft();
  private static final String KITE =
      """
      name = "Kite"
      wing = "mid"
      gear = "taildragger"
      mass = "350 kg"
      wing_area = "10.5 m2"
      span = "15 m"
      stall_speed = "38 kt"
      engines.kind = "none"
      """;

  @TempDir Path folder;

  private Catalog<AircraftSpec> fleetWithKite(String price) throws IOException {
    Path mod = folder.resolve("club");
    Files.createDirectories(mod.resolve("aircraft"));
    Files.writeString(mod.resolve("mod.toml"), "format = 1\nid = \"club\"\n");
    Files.writeString(mod.resolve("aircraft/kite.toml"), KITE + price);
    return AircraftFile.load(Mods.base().with(Mod.open(mod)), CONTENT.world().airports(), Map.of());
  }

  @Test
  void onlyTheWrenIsFree() {
    List<Id> free = FLEET.ids().stream().filter(id -> FLEET.get(id).price().isFree()).toList();
    assertEquals(List.of(Career.FIRST_AIRCRAFT), free);
  }

  @Test
  void aFileWithNoPriceIsOwnedAndOneWithHalfAPriceGetsTheRest() throws IOException {
    Catalog<AircraftSpec> fleet = fleetWithKite("");
    assertTrue(new Shop(fleet, new Profile()).owns(fleet.indexOf(new Id("club", "kite"))));
    assertEquals(new Price(600, 3), fleetWithKite("price.coins = 600").get("club:kite").price());
    assertEquals(new Price(1000, 4), fleetWithKite("price.stars = 4").get("club:kite").price());
  }

  @ParameterizedTest
  @ValueSource(strings = {"price = 600", "price.coins = -1", "price.stars = 2.5", "price.coin = 6"})
  void aMistakenPriceIsToldWithItsLine(String price) {
    String message = assertThrows(ContentException.class, () -> fleetWithKite(price)).getMessage();
    assertTrue(message.contains("kite.toml:9"), message);
  }

  @Test
  void noRunOfPayAndPurchasesOverdrawsOrHalfBuys() {
    int purchases = 0;
    int refusals = 0;
    for (int seed = 0; seed < 200; seed++) {
      var random = new SplittableRandom(seed);
      var profile = new Profile();
      var shop = new Shop(FLEET, profile);
      long coins = 0;
      long stars = 0;
      for (int move = 0; move < 100; move++) {
        int type = random.nextInt(FLEET.size());
        Price price = shop.price(type);
        boolean inCoins = random.nextBoolean();
        if (random.nextInt(3) == 0) {
          // Sometimes to just the price, or one short of it.
          long more = inCoins ? price.coins() - coins : price.stars() - stars;
          more = Math.max(0, more - random.nextInt(3));
          profile.earn(inCoins ? more : 0, inCoins ? 0 : more);
          coins += inCoins ? more : 0;
          stars += inCoins ? 0 : more;
        }
        Career before = profile.career();
        boolean due =
            !shop.owns(type) && (inCoins ? coins >= price.coins() : stars >= price.stars());
        assertEquals(
            due, shop.buy(type, inCoins ? Currency.COINS : Currency.STARS), "seed " + seed);
        if (due) {
          coins -= inCoins ? price.coins() : 0;
          stars -= inCoins ? 0 : price.stars();
          assertTrue(shop.owns(type));
          assertEquals(before.aircraft().size() + 1, profile.career().aircraft().size());
          purchases++;
        } else {
          assertEquals(before, profile.career(), "seed " + seed);
          refusals++;
        }
        assertEquals(List.of(coins, stars), List.of(profile.coins(), profile.stars()));
        assertTrue(coins >= 0 && stars >= 0);
      }
    }
    assertTrue(purchases > 1000 && refusals > 1000);
  }

  @Test
  void aReplayedMissionPaysOnlyTheStarsThatItImprovesBy() {
    MissionSpec circuit = CONTENT.missions().get("circuit");
    var profile = new Profile();
    assertEquals(new Reward(circuit.coins(), 1, true), Reward.pay(profile, circuit, 1, 200));
    assertEquals(new Reward(0, 0, true), Reward.pay(profile, circuit, 1, 190));
    assertEquals(new Reward(0, 2, false), Reward.pay(profile, circuit, 3, 210));
    assertEquals(new Reward(0, 0, false), Reward.pay(profile, circuit, 2, 195));
    assertEquals(circuit.coins(), profile.coins());
    assertEquals(3, profile.stars());
  }

  @Test
  void aModsAircraftIsStillOwnedAfterASaveWithoutTheMod() throws IOException, SaveException {
    Catalog<AircraftSpec> modded = fleetWithKite("price.coins = 600");
    int kite = modded.indexOf(new Id("club", "kite"));
    var shelf = new Shelf(folder.resolve("profiles"));
    Sittings.play(
        shelf,
        profile -> {
          profile.earn(1000, 0);
          assertTrue(new Shop(modded, profile).buy(kite, Currency.COINS));
        });
    Sittings.play(
        shelf,
        profile -> {
          var shop = new Shop(FLEET, profile);
          assertEquals(1, shop.owned());
          assertTrue(shop.buy(FLEET.indexOf(Id.base("pipit")), Currency.COINS));
        });
    Sittings.play(
        shelf,
        profile -> {
          assertTrue(new Shop(modded, profile).owns(kite));
          assertEquals(3, new Shop(modded, profile).owned());
        });
  }
}
