package fulmar.game.cli;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.render.Renderer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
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
    var passes = new LinkedHashMap<Id, String>();
    renderer.stats().passes().forEach(pass -> passes.put(Id.base(pass), pass));
    Catalog<String> known = Catalog.of("pass", passes);
    hidden.forEach(pass -> renderer.show(known.get(pass), false));
  }
}
