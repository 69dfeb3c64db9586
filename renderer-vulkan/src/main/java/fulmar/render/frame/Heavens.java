package fulmar.render.frame;

/** Where the moon and the stars are. */
public final class Heavens {
  Heavens() {}
}
