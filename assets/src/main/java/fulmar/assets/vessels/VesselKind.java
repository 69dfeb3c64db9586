package fulmar.assets.vessels;

import fulmar.assets.mesh.Model;
import java.util.List;
import java.util.Locale;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A kind of ship or boat. More may be added. Its model has its waterline at y = 0, its middle at
 * the origin and its bow towards -z.
 */
public enum VesselKind {
  /** A car ferry. */
  FERRY(112, 20, 4.5f, 33),
  /** A warship that escorts. */
  FRIGATE(96, 12.5f, 4, 31),
  /** A fishing boat. */
  TRAWLER(21, 6.4f, 2.2f, 12),
  /** A sloop, under sail. */
  YACHT(13, 3.9f, 1.8f, 18),
  /** A fast motor boat. */
  LAUNCH(11, 3.4f, 0.8f, 4.2f);

  /** The first of the three channels of the hull's colour. */
  public static final int COLOUR = 0;

  /** The channel of the light in the windows, from 0 to 1. */
  public static final int CABIN_LIGHT = 3;

  /** The channel of the radians by which the sails swing out to starboard. */
  public static final int SHEET = 4;

  /** The channel of the sails' belly, from -1 to port to 1 to starboard. */
  public static final int BELLY = 5;

  /** The channel of the radians through which a radar has turned. */
  public static final int RADAR = 6;

  /** The channel that takes the helmsman away, at 1. */
  public static final int ABANDONED = 7;

  private final float length;
  private final float beam;
  private final float draught;
  private final float height;

  VesselKind(float length, float beam, float draught, float height) {
    this.length = length;
    this.beam = beam;
    this.draught = draught;
    this.height = height;
  }

  /** Returns its length in metres. */
  public float length() {
    return length;
  }

  /** Returns its width in metres. */
  public float beam() {
    return beam;
  }

  /** Returns the metres of water that it needs. */
  public float draught() {
    return draught;
  }

  /** Returns the metres from the water to its masthead. */
  public float height() {
    return height;
  }

  /** Builds its model. */
  public Model model() {
    Slipway slip =
        switch (this) {
          case FERRY -> Ships.ferry();
          case FRIGATE -> Ships.frigate();
          case TRAWLER -> Boats.trawler();
          case YACHT -> Boats.yacht();
          case LAUNCH -> Boats.launch();
        };
    return slip.model(name().toLowerCase(Locale.ROOT));
  }

  /** Returns where its white masthead light is. */
  public Vector3fc mastLight() {
    float z =
        switch (this) {
          case FERRY -> -22;
          case FRIGATE -> -6;
          case TRAWLER -> -1.2f;
          case YACHT -> -1.2f;
          case LAUNCH -> 1.5f;
        };
    return new Vector3f(0, height, z);
  }

  /** Returns where the lamps over its decks are. */
  public List<Vector3fc> deckLights() {
    return switch (this) {
      case FERRY ->
          List.of(
              new Vector3f(0, 15, -48.6f),
              new Vector3f(-7, 20, 6),
              new Vector3f(7, 20, 6),
              new Vector3f(0, 19.5f, 35));
      case FRIGATE -> List.of(new Vector3f(0, 11.2f, 28.5f));
      case TRAWLER -> List.of(new Vector3f(0, 7.3f, 8.4f));
      case YACHT, LAUNCH -> List.of();
    };
  }

  /** Returns where its green starboard light is. The red one is opposite. */
  public Vector3fc sideLight() {
    return switch (this) {
      case FERRY -> new Vector3f(11, 18.5f, -31);
      case FRIGATE -> new Vector3f(5.4f, 12, -15);
      case TRAWLER -> new Vector3f(2, 6.2f, -3.6f);
      case YACHT -> new Vector3f(0.45f, 1.9f, -5.6f);
      case LAUNCH -> new Vector3f(1.3f, 1.9f, -0.6f);
    };
  }
}
