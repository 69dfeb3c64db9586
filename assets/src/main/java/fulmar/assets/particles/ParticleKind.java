package fulmar.assets.particles;

import static fulmar.assets.content.Dimension.LENGTH;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.content.internal.Values;
import fulmar.assets.mesh.Color;
import java.util.List;

/** Something that is emitted as one, such as a fire: layers of flames, embers and smoke. */
public final class ParticleKind {
  /** The most layers in one kind. */
  public static final int MAX_LAYERS = 8;

  private final Id id;
  private final List<ParticleLayer> layers;
  private final boolean onGround;
  private final float life;
  private final float lightStrength;
  private final float lightReach;
  private final Color lightColour;

  private ParticleKind(Id id, Table file) {
    this.id = id;
    onGround = file.flag("on_ground", false);
    layers = file.tables("layer").stream().map(ParticleLayer::new).toList();
    if (layers.isEmpty() || layers.size() > MAX_LAYERS) {
      throw file.problem("layer", "give 1 to " + MAX_LAYERS + " tables, each headed [[layer]]");
    }
    life = (float) layers.stream().mapToDouble(ParticleLayer::life).max().orElseThrow();
    Table light = file.tableOrEmpty("light");
    lightStrength = (float) light.number("strength", 0, 50, file.has("light") ? 4 : 0);
    lightReach = (float) light.quantity("reach", LENGTH, 1, 1000, 40);
    lightColour = Values.colour(light, "colour", ParticleLayer.FIRE);
  }

  /** Reads every mod's {@code particles/} folder, or throws {@link ContentException}. */
  public static Catalog<ParticleKind> load(Mods mods) {
    return Catalog.load(mods, "particles", "kind of particle", ParticleKind::new);
  }

  /** Reads the text of one file, or throws {@link ContentException}. */
  public static ParticleKind parse(Id id, String text) {
    return Table.parse(id.name() + ".toml", text, file -> new ParticleKind(id, file));
  }

  /** Returns the name of its file. */
  public Id id() {
    return id;
  }

  /** Returns its layers. */
  public List<ParticleLayer> layers() {
    return layers;
  }

  /** Returns whether it is emitted on a surface, and so thins out towards that height. */
  public boolean onGround() {
    return onGround;
  }

  /** Returns the seconds for which its longest-lived particle lasts. */
  public float life() {
    return life;
  }

  /** Returns how brightly it lights what is close by: 1 is as sunlight does, and 0 not at all. */
  public float lightStrength() {
    return lightStrength;
  }

  /** Returns the metres at which that light has faded away. */
  public float lightReach() {
    return lightReach;
  }

  /** Returns that light's colour. */
  public Color lightColour() {
    return lightColour;
  }
}
