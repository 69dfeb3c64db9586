package fulmar.game.publisher;

import fulmar.assets.Content;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Table;
import fulmar.game.home.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PublicKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A publisher's set-up, read from its folder. Without one the game has no store and no adverts.
 *
 * @param where tells the player where products are sold
 * @param keys the public keys whose receipts are honoured, by {@link Keys#id}
 */
public record Publisher(
    Path folder,
    Words name,
    Words where,
    List<Product> products,
    Map<String, PublicKey> keys,
    Optional<Campaign> campaign) {
  /** The file that makes a folder a set-up. */
  public static final String FILE = "publisher.toml";

  /** The environment variable that names the folder, in place of {@code publisher} in the home. */
  public static final String VARIABLE = "FULMAR_PUBLISHER";

  /** Returns where the set-up is, if there is one. */
  public static Path folder(Map<String, String> environment, Folders folders) {
    return Folders.variable(environment, VARIABLE)
        .orElse(folders.home().resolve("publisher"))
        .toAbsolutePath();
  }

  /**
   * Reads the set-up in a folder, if it has one.
   *
   * @throws ContentException if it has a mistake
   */
  public static Optional<Publisher> find(Path folder, Content content) {
    if (!Files.exists(folder.resolve(FILE))) {
      return Optional.empty();
    }
    Map<String, PublicKey> keys = Keys.readFolder(folder.resolve(Keys.FOLDER));
    Optional<Campaign> campaign = Campaign.find(folder, content);
    return Optional.of(
        Table.read(
            folder.resolve(FILE),
            file ->
                new Publisher(
                    folder,
                    Words.read(file, "name", 32, content),
                    Words.read(file, "where", 120, content),
                    products(file.tableOrEmpty("product"), content),
                    keys,
                    campaign)));
  }

  private static List<Product> products(Table all, Content content) {
    List<Product> products = new ArrayList<>();
    for (String id : all.keys()) {
      if (!Receipt.isName(id)) {
        throw all.problem(id, "a product's id is " + Receipt.NAME_RULE);
      }
      products.add(Product.read(id, all.table(id), content));
    }
    return List.copyOf(products);
  }

  /** Returns the product with an id, if it is sold. */
  public Optional<Product> product(String id) {
    return products.stream().filter(product -> product.id().equals(id)).findFirst();
  }
}
