package fulmar.game.publisher;

import fulmar.game.home.DurableFile;
import fulmar.game.home.Folders;
import fulmar.systems.store.Storefront;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** The storefront that comes with the game: a folder of receipt files. It sells nothing itself. */
public record ReceiptFolder(Path folder) implements Storefront {
  /** The one in the home folder. */
  public static ReceiptFolder of(Folders folders) {
    return new ReceiptFolder(folders.home().resolve("receipts"));
  }

  /** Returns the shop on the class path, with this folder's receipts too, or else this alone. */
  public Storefront withShop() {
    return ServiceLoader.load(Storefront.class).findFirst().map(this::with).orElse(this);
  }

  private Storefront with(Storefront shop) {
    return new Storefront() {
      @Override
      public List<Delivery> receipts() throws IOException {
        return Stream.concat(shop.receipts().stream(), ReceiptFolder.this.receipts().stream())
            .toList();
      }

      @Override
      public Map<String, String> prices() throws IOException {
        return shop.prices();
      }

      @Override
      public void purchase(String product) throws IOException {
        shop.purchase(product);
      }
    };
  }

  /** Any file counts, whatever a browser has named it, but for the system's hidden ones. */
  @Override
  public List<Delivery> receipts() throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    List<Delivery> deliveries = new ArrayList<>();
    try (Stream<Path> listed = Files.list(folder)) {
      for (Path file : listed.filter(Files::isRegularFile).sorted().toList()) {
        if (!Files.isHidden(file)) {
          deliveries.add(read(file));
        }
      }
    }
    return deliveries;
  }

  /** Reads a file, or as much of a large one as shows that it is no receipt. */
  public static Delivery read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      String text = new String(in.readNBytes(Receipt.LONGEST), StandardCharsets.UTF_8);
      return new Delivery(String.valueOf(file.getFileName()), text);
    }
  }

  /** Keeps a genuine receipt's text, so that it can be restored. */
  public void keep(Receipt receipt, String text) throws IOException {
    if (receipts().stream().noneMatch(held -> held.receipt().equals(text))) {
      DurableFile.write(folder.resolve(receipt.id().name() + ".receipt"), text);
    }
  }
}
