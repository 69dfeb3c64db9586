package fulmar.game.cli;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.render.Renderer;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The passes to leave out, mixed into the commands that draw offscreen. */
final class HideOption {
  @Option(
      names = "--hide",
      paramLabel = "PASS",
      split = ",",
      description = "Passes to leave out, as 'bench frame' names them.")
  private List<String> hidden = new ArrayList<>();

  /** Switches them off, in a renderer that has its scenery. */
  void applyTo(Renderer renderer) {
    Catalog<String> known = Catalog.of("pass", renderer.stats().passes(), Id::base);
    hidden.forEach(pass -> renderer.show(known.get(pass), false));
  }
}
