package fulmar.game.cli;

import fulmar.assets.content.UnknownIdException;
import fulmar.game.publisher.Keys;
import fulmar.game.publisher.Product;
import fulmar.game.publisher.Publisher;
import fulmar.game.publisher.Receipt;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.KeyPair;
import java.util.List;
import java.util.UUID;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code fulmar publisher}, which groups what only a publisher does. */
@Command(
    name = "publisher",
    description = "Makes a publisher's keys, and issues receipts.",
    subcommands = {PublisherCommand.MakeKeys.class, PublisherCommand.Issue.class})
final class PublisherCommand {
  @Command(name = "keys", description = "Makes a key pair, and adds its public key to the set-up.")
  static final class MakeKeys implements Job {
    @Option(
        names = "--private",
        required = true,
        paramLabel = "F.pem",
        description = "The new file for the private key. Keep it secret.")
    private Path secret = Path.of("");

    @Override
    public Report run(Invocation invocation) throws IOException {
      Publisher publisher = Publishing.require(invocation, invocation.loadContent());
      Path file = secret.toAbsolutePath().normalize();
      if (Files.exists(file)) {
        throw usage(file + " exists already, and a lost key is lost for good. Choose a new name.");
      }
      if (OutputFile.nearestExisting(file)
          .toRealPath()
          .startsWith(publisher.folder().toRealPath())) {
        throw usage(
            "Players get all of " + publisher.folder() + ". Keep the private key elsewhere.");
      }
      KeyPair pair = Keys.generate();
      String id = Keys.id(pair.getPublic());
      OutputFile shared =
          OutputFile.at(publisher.folder().resolve(Keys.FOLDER).resolve(id + ".pem"));
      writeSecret(OutputFile.at(file).path(), Keys.text(pair.getPrivate()));
      shared.write(out -> out.write(Keys.text(pair.getPublic()).getBytes(StandardCharsets.UTF_8)));
      return Report.of(
          new Fields().put("key", id).put("private", file).put("public", shared.path()));
    }

    /** Only its owner may read it, from its first moment, where the system has such rights. */
    private static void writeSecret(Path file, String text) throws IOException {
      Files.createDirectories(file.resolveSibling(""));
      if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.createFile(
            file,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
      }
      Files.writeString(file, text);
    }
  }

  @Command(name = "issue", description = "Signs a receipt for one of the set-up's products.")
  static final class Issue implements Job {
    @Option(
        names = "--private",
        required = true,
        paramLabel = "F.pem",
        description = "The private key.")
    private Path secret = Path.of("");

    @Option(
        names = "--product",
        required = true,
        paramLabel = "ID",
        description = "What was bought.")
    private String product = "";

    @Option(
        names = "--order",
        paramLabel = "ID",
        description = "The sale's own number. The same one pays only once (default: a random one).")
    private String order = UUID.randomUUID().toString();

    @Option(names = "--out", required = true, paramLabel = "F", description = "The file to write.")
    private Path out = Path.of("");

    @Override
    public Report run(Invocation invocation) throws IOException {
      Publisher publisher = Publishing.require(invocation, invocation.loadContent());
      List<String> sold = publisher.products().stream().map(Product::id).toList();
      Product bought =
          publisher
              .product(product)
              .orElseThrow(() -> new UnknownIdException("product", product, sold));
      if (!Receipt.isName(order)) {
        throw usage("'" + order + "' cannot be an order. Give " + Receipt.NAME_RULE + ".");
      }
      String text =
          new Receipt(bought, order)
              .sign(publisher, Keys.readPrivate(secret))
              .orElseThrow(
                  () ->
                      usage(
                          "The game would refuse this key's receipts: its public key is not in "
                              + publisher.folder().resolve(Keys.FOLDER)
                              + "."));
      if (Files.exists(out) && Files.isSameFile(out, secret)) {
        throw usage("--out names the private key. Choose another file.");
      }
      OutputFile file = OutputFile.at(out);
      file.write(stream -> stream.write((text + "\n").getBytes(StandardCharsets.UTF_8)));
      return Report.of(
          new Fields()
              .put("file", file.path())
              .put("product", product)
              .put("order", order)
              .put("receipt", text));
    }
  }

  private static CommandException usage(String message) {
    return new CommandException(ExitStatus.USAGE, message);
  }
}
