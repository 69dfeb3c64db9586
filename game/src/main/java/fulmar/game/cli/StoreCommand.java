package fulmar.game.cli;

import fulmar.assets.Content;
import fulmar.assets.text.Translations;
import fulmar.game.publisher.Campaign;
import fulmar.game.publisher.Ledger;
import fulmar.game.publisher.Product;
import fulmar.game.publisher.Publisher;
import fulmar.game.publisher.Receipt;
import fulmar.game.publisher.ReceiptFolder;
import fulmar.game.publisher.Redemption;
import fulmar.game.publisher.Refusal;
import fulmar.game.publisher.SpotCap;
import fulmar.game.save.Save;
import fulmar.systems.progress.Profile;
import fulmar.systems.store.Storefront;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code fulmar store}, which groups what a player does with a publisher's receipts. */
@Command(
    name = "store",
    description = "Redeems and restores purchases, if a publisher has set up a store.",
    subcommands = {StoreCommand.Show.class, StoreCommand.Redeem.class, StoreCommand.Restore.class})
final class StoreCommand {
  @Command(name = "show", description = "Checks the set-up, and shows what the profile has of it.")
  static final class Show implements Job {
    @Override
    public Report run(Invocation invocation) {
      Publisher publisher = Publishing.require(invocation, invocation.loadContent());
      var profile = new Profile();
      profile.load(CurrentProfile.open(invocation, Save::career));
      var ledger = new Ledger(profile);
      Optional<Campaign> campaign = publisher.campaign().filter(_ -> ledger.showsAdverts());
      List<Product> products = publisher.products();
      return Report.of(
          new Fields()
              .put("publisher", publisher.name().in(Translations.ENGLISH))
              .put("keys", List.copyOf(publisher.keys().keySet()))
              .put("products", products.stream().map(Product::id).toList())
              .put("owned", products.stream().filter(ledger::owns).map(Product::id).toList())
              .put("receipts_folder", ReceiptFolder.of(invocation.folders()).folder())
              .put("billboards", campaign.map(it -> it.billboards().size()).orElse(0))
              .put(
                  "next_spot_seconds",
                  campaign
                      .flatMap(Campaign::spot)
                      .map(terms -> new SpotCap(profile, terms).secondsToWait())
                      .orElse(null)));
    }
  }

  @Command(name = "redeem", description = "Grants a receipt to the current profile, and keeps it.")
  static final class Redeem implements Job {
    @Parameters(paramLabel = "FILE", description = "The receipt.")
    private Path file = Path.of("");

    @Override
    public Report run(Invocation invocation) {
      Content content = invocation.loadContent();
      Publisher publisher = Publishing.require(invocation, content);
      Storefront.Delivery delivery = read();
      Redemption checked = Redemption.check(delivery, publisher);
      Receipt receipt = checked.receipt();
      ReceiptFolder folder = ReceiptFolder.of(invocation.folders());
      try {
        if (receipt != null) {
          folder.keep(receipt, delivery.receipt());
        }
      } catch (IOException e) {
        throw new CommandException(
            ExitStatus.MACHINE,
            "Nothing was granted, for the receipt cannot be kept in "
                + folder.folder()
                + ". Make that a folder that can be written.",
            e);
      }
      Redemption done = grant(invocation, List.of(checked)).getFirst();
      return Report.of(describe(done, content)).passedIf(done.refusal() == null);
    }

    private Storefront.Delivery read() {
      try {
        return ReceiptFolder.read(file);
      } catch (IOException e) {
        String why =
            Files.isDirectory(file)
                ? "it is a folder"
                : Files.exists(file) ? "you may not read it" : "there is no such file";
        throw new CommandException(ExitStatus.USAGE, "Cannot read " + file + ": " + why + ".", e);
      }
    }
  }

  @Command(name = "restore", description = "Grants every receipt that is kept, and not yet paid.")
  static final class Restore implements Job {
    @Override
    public Report run(Invocation invocation) {
      Content content = invocation.loadContent();
      Publisher publisher = Publishing.require(invocation, content);
      ReceiptFolder folder = ReceiptFolder.of(invocation.folders());
      List<Redemption> checked;
      try {
        checked =
            folder.withShop().receipts().stream()
                .map(delivery -> Redemption.check(delivery, publisher))
                .toList();
      } catch (IOException e) {
        throw new CommandException(ExitStatus.MACHINE, "The receipts cannot be read: " + e, e);
      }
      List<Redemption> done = grant(invocation, checked);
      Report report = Report.of(done.stream().map(each -> describe(each, content)).toList());
      return done.isEmpty()
          ? report.withText("There are no receipts in " + folder.folder() + ".\n")
          : report.passedIf(done.stream().allMatch(each -> each.refusal() == null));
    }
  }

  /** One write holds what is granted and the note that it has been, so it is all or nothing. */
  private static List<Redemption> grant(Invocation invocation, List<Redemption> checked) {
    return CurrentProfile.open(
        invocation,
        save -> {
          var profile = new Profile();
          profile.load(save.career());
          var ledger = new Ledger(profile);
          int before = profile.changes();
          List<Redemption> done = checked.stream().map(each -> each.into(ledger)).toList();
          if (profile.changes() != before) {
            save.write(profile.career());
          }
          return done;
        });
  }

  private static Fields describe(Redemption done, Content content) {
    Receipt receipt = done.receipt();
    Refusal refusal = done.refusal();
    Ledger.Outcome outcome = done.outcome();
    return new Fields()
        .put("file", done.name())
        .put("result", outcome == null ? "refused" : outcome.name().toLowerCase(Locale.ROOT))
        .put("product", receipt == null ? null : receipt.product().id())
        .put(
            "coins",
            receipt != null && outcome == Ledger.Outcome.GRANTED ? receipt.product().coins() : 0)
        .put("cause", refusal == null ? null : refusal.code())
        .put("message", refusal == null ? null : content.translations().text(refusal.key()));
  }
}
