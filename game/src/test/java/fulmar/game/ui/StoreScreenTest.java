package fulmar.game.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fulmar.assets.content.Id;
import fulmar.ecs.Query;
import fulmar.game.publisher.ExampleSetUp;
import fulmar.game.publisher.Keys;
import fulmar.game.publisher.Publisher;
import fulmar.game.publisher.Receipt;
import fulmar.game.publisher.ReceiptFolder;
import fulmar.game.store.StorePlugin;
import fulmar.systems.daytime.Clock;
import fulmar.systems.menu.MenuActions;
import fulmar.systems.menu.Screens;
import fulmar.systems.present.Models;
import fulmar.systems.present.Visible;
import fulmar.systems.progress.Profile;
import fulmar.systems.progress.Totals;
import fulmar.systems.store.Storefront;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example's store, worked by the menus' actions, which every gamepad has. */
class StoreScreenTest {
  /** The rows of the example's store. */
  private static final int SPOT = 5;

  private static final int RESTORE = 4;

  @TempDir Path folder;
  private final KeyPair keys = Keys.generate();

  private Publisher publisher() throws IOException {
    Path setUp = ExampleSetUp.copyTo(folder.resolve("publisher"));
    Path shared = Files.createDirectory(setUp.resolve(Keys.FOLDER));
    Files.writeString(shared.resolve("test.pem"), Keys.text(keys.getPublic()));
    return Publisher.find(setUp, Seat.STAGE.content()).orElseThrow();
  }

  private String receipt(Publisher publisher, String product) {
    var receipt = new Receipt(publisher.product(product).orElseThrow(), "1");
    return receipt.sign(publisher, keys.getPrivate()).orElseThrow();
  }

  private static void open(Seat seat, int row) {
    seat.world.resource(Screens.class).closeAll();
    seat.frame(0);
    seat.world.resource(Screens.class).open(Screens.STORE);
    seat.frame(0);
    seat.frame(0);
    for (int i = 0; i < row; i++) {
      seat.tap(MenuActions.DOWN);
    }
  }

  /** Picks the focused row, and waits for the storefront's thread. */
  private static void ask(Seat seat) {
    seat.tap(MenuActions.SELECT);
    while (seat.shows("store.asking")) {
      seat.frame(0);
    }
  }

  private static int billboards(Seat seat) {
    seat.frame(0);
    int first = seat.world.resource(Models.class).indexOf(Id.base("billboard-0-en"));
    int[] shown = {0};
    Query query = seat.world.query();
    var model = query.reads(Visible.MODEL);
    query.forEach(
        rows ->
            shown[0] +=
                (int) IntStream.range(0, rows.count()).filter(i -> model.get(i) >= first).count());
    query.close();
    return shown[0];
  }

  @Test
  void aDefaultBuildShowsNoStore() {
    try (var seat = new Seat()) {
      Screens screens = seat.world.resource(Screens.class);
      screens.open(Screens.TITLE);
      seat.play(0.2);
      assertTrue(seat.shows("title.settings"));
      assertFalse(screens.has(Screens.STORE) || seat.shows("store.title"));
    }
  }

  @Test
  void receiptsAreRedeemedFromTheFolderAndTakeTheAdvertsAway() throws IOException {
    Publisher publisher = publisher();
    Path receipts = Files.createDirectory(folder.resolve("receipts"));
    Files.writeString(receipts.resolve("pack"), receipt(publisher, "bush-pack"));
    Files.writeString(receipts.resolve("cut"), receipt(publisher, "merlin").substring(0, 80));
    try (var seat = new Seat(Seat.STAGE, new StorePlugin(publisher, new ReceiptFolder(receipts)))) {
      Profile profile = seat.world.resource(Profile.class);
      assertEquals(3, billboards(seat));
      seat.world.resource(Screens.class).open(Screens.TITLE);
      seat.play(0.2);
      assertTrue(seat.shows("store.title"));
      seat.assertFits();
      open(seat, RESTORE);
      seat.assertFits();
      ask(seat);
      assertTrue(seat.shows("store.granted") && seat.shows("receipt.truncated"));
      seat.assertFits();
      seat.assertAllocatesNothing();
      ask(seat);
      assertEquals(500, profile.coins());
      assertTrue(profile.owns(Id.base("teal")) && !profile.owns(Id.base("merlin")));
      assertFalse(seat.shows("store.watch"));
      assertEquals(0, billboards(seat));
    }
  }

  @Test
  void aSpotPaysAtItsEndAndNoClockBringsTheNext() throws IOException {
    try (var seat = new Seat(Seat.STAGE, new StorePlugin(publisher(), List::of))) {
      Profile profile = seat.world.resource(Profile.class);
      open(seat, SPOT);
      seat.assertFits();
      seat.tap(MenuActions.SELECT);
      seat.play(9);
      seat.assertFits();
      seat.tap(MenuActions.BACK);
      seat.play(2);
      assertEquals(0, profile.coins());
      seat.tap(MenuActions.SELECT);
      seat.play(25);
      assertEquals(40, profile.coins());
      seat.tap(MenuActions.BACK);

      Clock clock = seat.world.resource(Clock.class);
      clock.setDay(clock.day() + 30);
      profile.load(profile.career());
      seat.tap(MenuActions.SELECT);
      seat.play(11);
      assertTrue(seat.shows("store.wait"));
      assertEquals(40, profile.coins());

      profile.log(new Totals(300, 0, 1));
      seat.tap(MenuActions.SELECT);
      seat.play(11);
      assertEquals(80, profile.coins());
    }
  }

  @Test
  void aShopSellsFromWithinTheGameAndItsFailureGrantsNothing() throws IOException {
    Publisher publisher = publisher();
    var shop =
        new Storefront() {
          private final List<Delivery> sold = new ArrayList<>();
          private boolean reached;

          @Override
          public List<Delivery> receipts() {
            return List.copyOf(sold);
          }

          @Override
          public Map<String, String> prices() {
            return Map.of("coin-purse", "€1.99");
          }

          @Override
          public void purchase(String product) throws IOException {
            if (!reached) {
              reached = true;
              throw new IOException("offline");
            }
            sold.add(new Delivery(product, receipt(publisher, product)));
          }
        };
    try (var seat = new Seat(Seat.STAGE, new StorePlugin(publisher, shop))) {
      Profile profile = seat.world.resource(Profile.class);
      open(seat, 0);
      while (!seat.shows("store.failed")) {
        ask(seat);
      }
      assertEquals(0, profile.coins());
      ask(seat);
      assertEquals(1000, profile.coins());
      seat.assertFits();
    }
  }
}
