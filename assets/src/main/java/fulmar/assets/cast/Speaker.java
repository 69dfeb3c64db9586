package fulmar.assets.cast;

import fulmar.assets.content.Catalog;
import fulmar.assets.content.ContentException;
import fulmar.assets.content.Id;
import fulmar.assets.content.Mods;
import fulmar.assets.content.Table;
import fulmar.assets.mesh.Image;
import java.util.List;
import java.util.Optional;

/** How someone on the radio looks and sounds: a file in a mod's {@code characters} folder. */
public final class Speaker {
  private static final List<Integer> USUAL_COLOURS =
      List.of(0x8FD0FF, 0xFFB48A, 0xB9E48C, 0xE7B3F2, 0xFFDD75, 0x8CE6CF);

  private final int colour;
  private final double voice;
  private final Optional<Looks> looks;

  private Speaker(int colour, double voice, Optional<Looks> looks) {
    this.colour = colour;
    this.voice = voice;
    this.looks = looks;
  }

  /** Reads every mod's {@code characters} folder, or throws {@link ContentException}. */
  public static Catalog<Speaker> load(Mods mods) {
    return Catalog.load(mods, "characters", "character", Speaker::read);
  }

  private static Speaker read(Id id, Table file) {
    return new Speaker(
        Looks.colour(file, "colour", unseen(id.name()).colour),
        file.number("voice", 0.5, 2, 1),
        file.has("portrait") ? Optional.of(Looks.read(file.table("portrait"))) : Optional.empty());
  }

  /** Someone with no file: an outline with a headset, in a colour that the name picks. */
  public static Speaker unseen(String name) {
    int colour = USUAL_COLOURS.get(Math.floorMod(name.hashCode(), USUAL_COLOURS.size()));
    return new Speaker(colour, 1, Optional.empty());
  }

  /** The colour of their name and behind their portrait: sRGB, as {@code 0xRRGGBB}. */
  public int colour() {
    return colour;
  }

  /** The pitch of their voice, as a factor. */
  public double voice() {
    return voice;
  }

  /** Paints their head and shoulders in a square of a picture. */
  public void paint(Image picture, int left, int top, int side) {
    var easel = new Easel(picture, left, top, side);
    easel.fill((_, _) -> -1, Easel.mix(colour, 0x203040, 0.22));
    easel.fill(Shape.disc(0, -0.1, 0.78), colour);
    looks.ifPresentOrElse(
        known -> new Likeness(easel, known).paint(), () -> Likeness.outline(easel, colour));
  }
}
